//! One figure on show, for choosing it in a menu.

use std::f32::consts::PI;

use glam::Vec2;

use super::figure::{Figure, Stance, USUAL_HEIGHT};
use super::rig::Mount;
use super::stage::Stage;
use crate::content::Look;
use crate::raster::{Colour, direction};

/// Leaves the top third and the bottom sixth of the screen clear for text.
const MOUNT: Mount = Mount { behind: 37.0, height: 12.9, shear: 0.0, swing: PI, aside: 0.0 };
/// Radians a second.
const TURNING: f32 = 0.8;
/// The largest figures are shrunk to fit and the smallest enlarged, but keep this power of their
/// difference from the usual.
const KEPT_OF_SIZE: f32 = 0.125;
const SPOTLIGHT: Colour = Colour::new(0.8, 0.66, 0.4);

/// It stands where the player does, in place of the player and the dead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portrait {
    pub look: Look,
    /// As [`Mount::aside`].
    pub aside: f32,
}

impl Portrait {
    /// Where it starts and ends: close, so that the figure stands out from what is behind it.
    pub(super) const FOG: [f32; 2] = [40.0, 128.0];

    pub(super) fn mount(&self) -> Mount {
        Mount { aside: self.aside, ..MOUNT }
    }

    pub(super) fn light(stage: &mut Stage) {
        stage.light(stage.player, 40.0, SPOTLIGHT);
    }

    /// It faces the camera at first.
    pub(super) fn draw(&self, stage: &mut Stage, seconds_shown: f32) {
        let largeness = stage.art.extent(&self.look).max_element().max(4.0) / USUAL_HEIGHT;
        let heading = direction(stage.view.heading + PI - seconds_shown * TURNING);
        let walked = seconds_shown * stage.content.tuning.zombies.walk_fps;
        let figure = Figure {
            stance: Stance::walking(stage.art, &self.look, walked),
            scale: Vec2::splat(libm::powf(largeness, KEPT_OF_SIZE) / largeness),
            ..Figure::new(&self.look, stage.player, heading)
        };
        figure.draw(stage);
    }
}
