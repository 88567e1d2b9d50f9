//! The camera, and the projection that it gives on a screen of some size.
//!
//! It looks down by shearing, not pitching. Verticals stay vertical, so a voxel's face is one run
//! of one colour in each screen column, and each screen row sees the ground at one depth.

use glam::{Vec2, Vec3};

use super::lanes::Floats;

/// Nothing nearer than this is drawn, in game pixels.
pub const NEAR: f32 = 4.0;
/// Keeps positions where an `f32` still has fractions of a pixel.
const FURTHEST_POSITION: f32 = 100_000.0;
const FURTHEST_REACH: f32 = 768.0;
/// The nearness at the eye.
pub(super) const NEAREST: f32 = 255.9;
/// The least step of nearness, in a pixel.
pub(super) const ONE_STEP_NEARER: u32 = 1 << 24;

/// World space is in game pixels: x east, y south, z up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    /// Radians clockwise from north.
    pub heading: f32,
    /// Radians across a 4:3 screen. A wider screen sees more.
    pub field_of_view: f32,
    /// Radians below the horizon at the middle of the screen.
    pub shear: f32,
    /// Nothing further than this is drawn. The fog is solid there.
    pub reach: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub width: usize,
    pub height: usize,
    pub eye: Vec3,
    pub heading: f32,
    pub forward: Vec2,
    pub right: Vec2,
    /// Screen pixels that a game pixel covers at a depth of one.
    pub focal: f32,
    /// In rows from the top of the screen.
    pub horizon: f32,
    pub reach: f32,
    pub(super) nearness_a_depth: f32,
}

/// The direction of a heading on the map.
pub fn direction(heading: f32) -> Vec2 {
    let (sine, cosine) = libm::sincosf(heading);
    Vec2::new(sine, -cosine)
}

/// `value` held between two limits, with NaN as the lower.
pub(super) fn within(value: f32, low: f32, high: f32) -> f32 {
    if value >= low { value.min(high) } else { low }
}

impl Projection {
    /// Takes any camera: what cannot be drawn is held to the nearest that can.
    pub fn new(camera: &Camera, (width, height): (usize, usize)) -> Self {
        let on_map = |value| within(value, -FURTHEST_POSITION, FURTHEST_POSITION);
        let heading = within(camera.heading, -1e6, 1e6);
        let forward = direction(heading);
        let half_width = (width as f32).min(height as f32 * 4.0 / 3.0) / 2.0;
        let focal = half_width / libm::tanf(within(camera.field_of_view, 0.1, 2.0) / 2.0);
        // However wide the screen, the ground in view stays a bounded size.
        let focal = focal.max(width as f32 / 4.0);
        let reach = within(camera.reach, 2.0 * NEAR, FURTHEST_REACH);
        Self {
            width,
            height,
            eye: camera.eye.truncate().map(on_map).extend(within(camera.eye.z, 1.0, 1000.0)),
            heading,
            forward,
            right: forward.perp(),
            focal,
            horizon: height as f32 / 2.0 - focal * libm::tanf(within(camera.shear, -1.0, 1.0)),
            reach,
            nearness_a_depth: 252.0 / reach,
        }
    }

    /// How far right the ray through a screen position leans, for each step forward.
    #[inline]
    pub fn slope(&self, x: f32) -> f32 {
        (x - self.width as f32 / 2.0) / self.focal
    }

    /// The same through the middles of several columns.
    #[inline(always)]
    pub(super) fn slopes<F: Floats>(&self, first: usize) -> F {
        F::counting(first as f32 + 0.5 - self.width as f32 / 2.0, 1.0) / F::splat(self.focal)
    }

    /// The slope at the screen's right edge.
    pub fn edge_slope(&self) -> f32 {
        self.slope(self.width as f32)
    }

    /// How far down the ray through the screen's bottom edge goes, for each step forward.
    pub fn bottom_slope(&self) -> f32 {
        (self.height as f32 - self.horizon) / self.focal
    }

    /// A point on the map as its distance to the right of the eye, and its depth.
    #[inline]
    pub fn to_view(&self, point: Vec2) -> Vec2 {
        let offset = point - self.eye.truncate();
        Vec2::new(offset.dot(self.right), offset.dot(self.forward))
    }

    /// A point's screen position and its depth, if it is in front of the eye.
    #[inline]
    pub fn to_screen(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let view = self.to_view(point.truncate());
        let offset = Vec2::new(view.x, self.eye.z - point.z) * (self.focal / view.y);
        let vanishing_point = Vec2::new(self.width as f32 / 2.0, self.horizon);
        (view.y >= NEAR).then_some((vanishing_point + offset, view.y))
    }

    /// The point at some depth that a screen position shows.
    pub fn behind(&self, pixel: Vec2, depth: f32) -> Vec3 {
        let ray = self.forward + self.right * self.slope(pixel.x);
        self.eye + ray.extend((self.horizon - pixel.y) / self.focal) * depth
    }

    /// Whether a circle on the map may be inside the view and the fog's reach.
    #[inline]
    pub fn may_see(&self, centre: Vec2, radius: f32) -> bool {
        let (view, edge) = (self.to_view(centre), self.edge_slope());
        view.x.abs() <= view.y * edge + radius * (1.0 + edge)
            && view.length_squared() <= (self.reach + radius) * (self.reach + radius)
    }

    /// Whether the top of something upright is on the screen, and inside the fog's reach.
    pub fn sees(&self, place: Vec2, height: f32) -> bool {
        let top = self.to_screen(place.extend(height));
        self.may_see(place, 0.0) && top.is_some_and(|(at, _)| at.y < self.height as f32)
    }

    /// A depth as the top byte of a pixel, where the nearer pixel is the greater number.
    /// Beyond the reach it is 0, as for the sky; the skyline has 1.
    #[inline]
    pub(super) fn nearness(&self, depth: f32) -> u32 {
        if depth > self.reach { 0 } else { self.nearness_within(depth) }
    }

    /// The same for a depth from `NEAR` to the reach, where it is 3 or more.
    #[inline]
    pub(super) fn nearness_within(&self, depth: f32) -> u32 {
        ((NEAREST - depth * self.nearness_a_depth) as u32) << 24
    }
}
