//! Seeded sprites and scenes.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{IVec2, Vec2, Vec3};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;
use crate::content::sprite::{Frame, Stand, Views};

/// The colour that gives its own light in every test model.
pub const GLOWING: u32 = 0xffff_2e3c;

pub const STANDS: [Stand; 8] = [
    Stand::Prop { depth: 9 },
    Stand::Fold { row: 5 },
    Stand::Slab { height: 6, float: 0 },
    Stand::Slab { height: 2, float: 41 },
    Stand::Figure,
    Stand::Ground,
    Stand::Carve,
    Stand::Turned { depth: 4 },
];

pub fn plain_frame(picture: Picture) -> Frame {
    Frame { solid: picture.clone(), picture, views: None }
}

pub fn plain_views(south: Picture, east: Picture) -> Views {
    Views { south, east, north: None, west: None, footprint: None, roof: None }
}

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn whole(&mut self, range: Range<usize>) -> usize {
        range.start + self.0.next_u32() as usize % range.len()
    }

    pub fn number(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * (self.whole(0..1 << 24) as f32 / (1 << 24) as f32)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.whole(0..choices.len())]
    }

    pub fn colour(&mut self) -> Colour {
        Colour::new(self.number(0.0..1.0), self.number(0.0..1.0), self.number(0.0..1.0))
    }

    fn on_map(&mut self) -> Vec2 {
        Vec2::new(self.number(0.0..200.0), self.number(0.0..200.0))
    }

    /// A few colours, with one pixel in five clear.
    pub fn picture(&mut self, width: usize, height: usize) -> Picture {
        let mut colour = || self.0.next_u32() | 0xff00_0000;
        let palette = [0, colour(), colour(), colour(), GLOWING];
        Picture::from_fn(width, height, |_, _| self.pick(&palette))
    }

    /// With every drawing that a card can have. Sizes are drawn pixels.
    pub fn frame(&mut self, width: usize, height: usize, views: usize) -> Frame {
        let mut sometimes =
            |width, height| Some(self.picture(width, height)).filter(|_| self.pick(&[true, false]));
        let (north, west) = (sometimes(width, views), sometimes(height, views));
        let (footprint, roof) = (sometimes(width, height), sometimes(width, height));
        let (south, east) = (self.picture(width, views), self.picture(height, views));
        let views = Some(Views { south, east, north, west, footprint, roof });
        Frame { views, ..plain_frame(self.picture(width, height)) }
    }

    pub fn shape(&mut self, stand: Stand, detail: usize) -> Shape {
        let [width, height, views] = [6..20, 6..20, 4..50].map(|range| self.whole(range) * detail);
        Shape::new(&self.frame(width, height, views), stand, detail)
    }

    /// Every stand at `detail`, twice, `spacing` apart, and a camera that looks their way.
    pub(super) fn world(&mut self, detail: usize, spacing: f32) -> World {
        let mut world = World::empty();
        world.ground = Ground::new(200, 200, &self.picture(16, 16));
        let patch = self.picture(150, 170);
        world.ground.paint(IVec2::new(-9, 60), (150, 170), |x, y, _| patch.row(y)[x]);
        for (index, stand) in STANDS.into_iter().chain(STANDS).enumerate() {
            let place =
                Vec2::new((index % 4) as f32 - 1.5, (index / 4) as f32 - 1.5) * spacing + 100.0;
            let base = self.pick(&[0.0, 0.0, -2.3, 7.7]) + index as f32 * 0.01;
            let instance = world.add(self.shape(stand, detail), place.extend(base));
            instance.yaw = self.pick(&[0.0, 1.0]) * self.number(0.0..TAU);
            instance.scale =
                Vec3::new(self.pick(&[1.0, -1.0]), 1.0, 1.0) * self.pick(&[1.0, 1.0, 0.7, 1.3]);
            instance.lighting = self.pick(&[Lighting::ByFace, Lighting::Whole { least: 0.0 }]);
        }
        let camera = &mut world.scene.camera;
        camera.heading = self.number(0.0..TAU);
        let eye = 100.0 - direction(camera.heading) * self.number(0.0..140.0);
        camera.eye = eye.extend(self.number(12.0..60.0));
        (camera.shear, camera.field_of_view) = (self.number(0.0..0.5), self.number(0.8..1.5));
        world
    }

    /// Adds all that the plain reference does not draw: light, fog, a skyline and translucency.
    pub(super) fn dress(&mut self, scene: &mut Scene) {
        scene.air = Air { ambient: self.colour() * 0.5, fog: self.colour(), fog_start: 60.0 };
        let [hills, woods] = [0.1, 0.2].map(|highest| Skyline {
            colour: self.colour(),
            rises: (0..300).map(|_| self.number(0.0..highest)).collect(),
        });
        scene.sky = Sky { zenith: self.colour(), horizon: self.colour(), hills, woods };
        for _ in 0..12 {
            let radius = self.number(5.0..150.0);
            scene.lights.push(Light { position: self.on_map(), radius, colour: self.colour() });
            scene.shadows.push(Shadow {
                position: self.on_map(),
                radius: radius / 8.0,
                darkness: 0.5,
            });
            scene.glows.push(Glow {
                position: self.on_map().extend(self.number(0.0..30.0)),
                half_size: Vec2::new(self.number(0.1..12.0), self.number(0.1..12.0)),
                pixel: with_opacity(self.colour(), self.number(0.0..1.0))
                    & self.pick(&[u32::MAX, colour::RGB]),
                soft: self.pick(&[true, false]),
            });
        }
        for instance in &mut scene.instances {
            instance.is_billboard = self.pick(&[true, false]);
            (instance.opacity, instance.tint) =
                (self.pick(&[1.0, 1.0, 1.0, 0.4]), self.colour() + 0.5);
        }
    }

    /// Pictures and rectangles on and off a screen of about 200x200.
    pub fn blits(&mut self, pictures: &[Picture]) -> Vec<Blit> {
        let mut blit = |index: usize| {
            let corner = (self.on_map() * 1.3 - 30.0).as_ivec2();
            let tint = with_opacity(self.colour(), self.number(0.0..1.0));
            match pictures.get(index % (pictures.len() + 1)) {
                Some(_) => {
                    let blit = Blit::picture(pictures, index % (pictures.len() + 1), corner);
                    Blit { tint: self.pick(&[UNTINTED, tint]), ..blit }
                }
                None => Blit::rectangle(corner, (self.on_map() / 4.0).as_ivec2(), tint),
            }
        };
        (0..20).map(&mut blit).collect()
    }
}
