//! A killed zombie: it tips over, lies a while, and leaves its shape in the ground for good.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use crate::raster::{Colour, Ground};
use crate::sim::heading_of;
use crate::view::art::{Art, Body};
use crate::view::noise::ease;
use crate::view::remains::Remains;
use crate::view::stage::Stage;
use crate::view::terrain;

/// Seconds from the kill until it has landed, and until it has sunk; and that sinking takes.
pub const TIPPING: f32 = 0.28;
pub const LYING: f32 = 9.0;
const SINKING: f32 = 1.0;
/// How far a blow carries its feet, and how high.
const THROW: f32 = 6.0;
const HOP: f32 = 2.5;
/// Darker than the living, which must stand out among them.
pub const DULLED: Colour = Colour::splat(0.8);

#[derive(Clone, Copy)]
pub struct Corpse {
    pub body: Body,
    pub place: Vec2,
    /// The way that it is knocked, which is where its head ends up.
    pub push: Vec2,
    pub size: f32,
}

impl Corpse {
    /// Of the body, when `share` of the way down.
    fn middle(&self, art: &Art, share: f32) -> Vec2 {
        let length = art.pictures[self.body.picture].height() as f32 * self.size;
        self.place + self.push * (THROW * ease(share) + length / 2.0 * tilt(share).x)
    }

    pub(super) fn leave_mark(&self, art: &Art, ground: &mut Ground, remains: &mut Remains) {
        let (picture, middle) = (&art.pictures[self.body.picture], self.middle(art, 1.0));
        if remains.takes_body(middle) {
            terrain::press_in(ground, picture, middle, self.push, self.size);
        }
    }

    pub(super) fn draw(&self, stage: &mut Stage, age: f32) {
        let share = (age / TIPPING).min(1.0);
        let sunk = ((age - LYING) / SINKING + 1.0).max(0.0) * 2.0;
        let height = (4.0 * HOP * share * (1.0 - share) - sunk) * self.size;
        let (model, shape, least_light) = match share {
            ..1.0 => (self.body.leaning, tilt(share).max(Vec2::splat(0.2)), 0.6),
            _ => (self.body.lying, Vec2::new(1.0, 0.7), 0.3),
        };
        let position = self.middle(stage.art, share).extend(height);
        if let Some(instance) = stage.stand_model(model, position, 12.0 * self.size, least_light) {
            instance.yaw = heading_of(self.push);
            instance.scale = Vec3::new(1.0, shape.x, shape.y) * self.size;
            instance.tint = Colour::new(1.3, 0.8, 0.75).lerp(DULLED, share);
        }
    }
}

/// How much of its length lies along the ground, and how much stands up. It gathers speed.
fn tilt(share: f32) -> Vec2 {
    let (sine, cosine) = libm::sincosf(FRAC_PI_2 * share * (0.5 + 0.5 * share));
    Vec2::new(sine, cosine)
}
