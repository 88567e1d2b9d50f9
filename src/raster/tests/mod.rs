//! Tests of whole pictures.

mod extremes;
mod flat;
mod looks;
pub(super) mod random;
mod reference;
mod twins;

use glam::Vec3;

use super::*;
use crate::content::picture::Picture;

/// Fills the pixels that a pitch leaves between rows, which nothing may write to.
const UNTOUCHED: u32 = 0x1234_5678;

struct World {
    scene: Scene,
    shapes: Vec<Shape>,
    models: Vec<Model>,
    ground: Ground,
}

impl World {
    /// Evenly lit grey ground under a blue sky, seen northwards from above (100, 200).
    fn empty() -> Self {
        let eye = Vec3::new(100.0, 200.0, 36.0);
        let mut scene =
            Scene::new(Camera { eye, heading: 0.0, field_of_view: 1.3, shear: 0.35, reach: 280.0 });
        (scene.sky.zenith, scene.sky.horizon) = (Colour::Z, Colour::Z);
        let ground = Ground::new(200, 200, &Picture::filled(16, 16, 0xff40_4040));
        Self { scene, shapes: Vec::new(), models: Vec::new(), ground }
    }

    fn add(&mut self, shape: Shape, position: Vec3) -> &mut Instance {
        self.scene.instances.push(Instance::new(self.models.len(), position));
        self.models.push(Model::new(&shape, &[random::GLOWING]));
        self.shapes.push(shape);
        self.scene.instances.last_mut().unwrap()
    }

    fn draw_with(
        &self,
        renderer: &mut Renderer,
        size: (usize, usize),
        overlay: Overlay,
    ) -> Picture {
        capture(size, |target| {
            renderer.draw_scene(&self.scene, &self.models, &self.ground, overlay, target)
        })
    }

    fn draw(&self, size: (usize, usize)) -> Picture {
        self.draw_with(&mut Renderer::new(Simd::best(), 1), size, Overlay::default())
    }
}

/// What `draw` puts on a screen with an awkward pitch, without the top bytes.
fn capture((width, height): (usize, usize), draw: impl FnOnce(Target)) -> Picture {
    let pitch = width + 3;
    let mut pixels = vec![UNTOUCHED; pitch * height];
    draw(Target::new(&mut pixels, width, height, pitch));
    for row in pixels.chunks(pitch) {
        assert_eq!(row[width..], [UNTOUCHED; 3], "wrote past the end of a row");
        assert!(!row[..width].contains(&UNTOUCHED), "left a pixel unwritten");
    }
    Picture::from_fn(width, height, |x, y| pixels[y * pitch + x] & colour::RGB)
}

/// Red, green and blue.
fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}
