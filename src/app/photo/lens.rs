//! The camera: it circles the player, and looks at a spot just beyond them, or zoomed in, at them.

use glam::Vec2;

use crate::content::sprite::TILE;
use crate::raster::{Camera, direction};
use crate::sim::Player;
use crate::view::{FIELD_OF_VIEW, Mount};

/// Radians, powers of e and game pixels, each a second.
const ORBITING: f32 = 1.5;
const ZOOMING: f32 = 1.2;
const RISING: f32 = 1.5 * TILE as f32;
const CLOSEST: f32 = 8.0;
/// Over the ground, and over where it starts.
const LOWEST: f32 = 0.2 * TILE as f32;
const HIGHEST: f32 = 4.0 * TILE as f32;
/// It looks at chest height.
const FOCUS_HEIGHT: f32 = 8.0;
/// The most that it looks down for each step forward: 35 degrees. More shear would stretch the
/// picture, so a high camera draws back instead.
const STEEPEST: f32 = 0.7;

pub struct Lens {
    start: Mount,
    player: Vec2,
    pub heading: f32,
    height: f32,
    zoom: f32,
}

impl Lens {
    pub fn new(start: Mount, player: &Player) -> Self {
        Self { start, player: player.at, heading: player.heading, height: start.height, zoom: 1.0 }
    }

    /// Each `push` runs from -1 to 1.
    pub fn orbit(&mut self, push: f32, seconds: f32) {
        self.heading += push * ORBITING * self.steadiness() * seconds;
    }

    pub fn zoom(&mut self, push: f32, seconds: f32) {
        self.zoom = (self.zoom * libm::expf(push * ZOOMING * seconds)).clamp(1.0, CLOSEST);
    }

    pub fn raise(&mut self, push: f32, seconds: f32) {
        let height = self.height + push * RISING * seconds;
        self.height = height.clamp(LOWEST, self.start.height + HIGHEST);
    }

    /// Slows what moves across the picture, which would race when seen closely.
    pub fn steadiness(&self) -> f32 {
        1.0 / self.zoom.sqrt()
    }

    /// From the eye to the focus along the ground, before any drawing back.
    fn range(&self) -> f32 {
        let widest = (self.start.height - FOCUS_HEIGHT) / libm::tanf(self.start.shear.to_radians());
        self.start.behind + (widest - self.start.behind) / (self.zoom * self.zoom)
    }

    fn drawn_back(&self) -> f32 {
        ((self.height - FOCUS_HEIGHT) / STEEPEST - self.range()).max(0.0)
    }

    /// From the eye to the player along the ground.
    pub fn behind(&self) -> f32 {
        self.start.behind + self.drawn_back()
    }

    /// Where on the farm it looks.
    pub fn focus(&self) -> Vec2 {
        self.player + direction(self.heading) * (self.range() - self.start.behind)
    }

    pub fn camera(&self, reach: f32) -> Camera {
        Camera {
            eye: (self.player - direction(self.heading) * self.behind()).extend(self.height),
            heading: self.heading,
            field_of_view: FIELD_OF_VIEW.to_radians() / self.zoom,
            shear: libm::atan2f(self.height - FOCUS_HEIGHT, self.range() + self.drawn_back()),
            reach,
        }
    }
}
