//! The game's sheared camera as OpenGL's clip space. The first row is the top of the picture.

use glam::{Mat4, Vec2, Vec4};
use last_harvest::raster::{Projection, Scene};

use crate::live::{HEIGHT, WIDTH};

pub const NEAR: f32 = 4.0;
pub const SCREEN: Vec2 = Vec2::new(WIDTH as f32, HEIGHT as f32);
/// The z of the ground and the sky, which hide nothing.
pub const BACKDROP: f32 = 0.99995;

pub struct Lens {
    pub view: Projection,
    pub to_clip: Mat4,
}

impl Lens {
    pub fn new(scene: &Scene) -> Self {
        let view = Projection::new(&scene.camera, (WIDTH, HEIGHT));
        let along = |way: Vec2| way.extend(0.0).extend(-way.dot(view.eye.truncate()));
        let (right, depth) = (along(view.right), along(view.forward));
        let below_eye = Vec4::new(0.0, 0.0, -1.0, view.eye.z);
        let rows = Mat4::from_cols(
            right * (2.0 * view.focal / SCREEN.x),
            (below_eye * view.focal + depth * view.horizon) * (2.0 / SCREEN.y) - depth,
            (depth * (view.reach + NEAR) - Vec4::W * (2.0 * view.reach * NEAR))
                / (view.reach - NEAR),
            depth,
        );
        Self { view, to_clip: rows.transpose() }
    }

    pub fn z_at(&self, depth: f32) -> f32 {
        let reach = self.view.reach;
        (reach + NEAR - 2.0 * reach * NEAR / depth) / (reach - NEAR)
    }

    pub fn on_ground(&self, point: Vec2) -> Vec4 {
        let clip = self.to_clip * point.extend(0.0).extend(1.0);
        clip.with_z(clip.w * BACKDROP)
    }

    /// The point on the map at a depth, from -1 at the screen's left edge to 1 at its right.
    pub fn across(&self, depth: f32, side: f32) -> Vec2 {
        let view = &self.view;
        view.eye.truncate() + (view.forward + view.right * (side * view.edge_slope())) * depth
    }
}

pub fn on_screen(pixel: Vec2, z: f32) -> Vec4 {
    (pixel * 2.0 / SCREEN - 1.0).extend(z).extend(1.0)
}
