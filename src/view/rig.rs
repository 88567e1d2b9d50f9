//! The camera that follows the player, and how hits and shots jolt it.

use glam::Vec2;

use super::Art;
use super::noise::waver;
use super::sky::FOG_END;
use crate::content::Content;
use crate::raster::{Camera, direction};
use crate::sim::Night;

/// Where the camera sits, in game pixels and degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mount {
    pub behind: f32,
    pub height: f32,
    pub shear: f32,
    /// Added to the player's heading, in radians.
    pub swing: f32,
    /// Where the player stands across a 4:3 screen, from -1 at its left edge to 1 at its right.
    pub aside: f32,
}

impl Mount {
    pub const PLAY: Self = Self { behind: 60.0, height: 41.0, shear: 20.0, swing: 0.0, aside: 0.0 };
    /// From in front and low down, with room above for a logo.
    pub const PORTRAIT: Self =
        Self { behind: 58.0, height: 15.0, shear: -10.0, swing: std::f32::consts::PI, aside: 0.0 };

    pub fn towards(self, to: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            behind: mix(self.behind, to.behind),
            height: mix(self.height, to.height),
            shear: mix(self.shear, to.shear),
            swing: mix(self.swing, to.swing),
            aside: mix(self.aside, to.aside),
        }
    }

    /// Further back and higher up if the player's card is a tall one.
    pub fn fitted(self, content: &Content, art: &Art, night: &Night) -> Self {
        let height = art.extent(&night.player_card(content).look).y;
        let growth = (height / ROOM_FOR).max(1.0).sqrt();
        Self { behind: self.behind * growth, height: self.height * growth, ..self }
    }
}

/// Degrees across a 4:3 screen.
pub const FIELD_OF_VIEW: f32 = 75.0;
/// The tallest player that mounts suit as they are.
const ROOM_FOR: f32 = 20.0;
/// Game pixels that the eye moves at a shake of one.
const SHAKE_REACH: f32 = 3.0;
/// The share of a jolt that goes each second.
const SETTLING: f32 = 9.0;

/// In the units of a weapon's `kick`, `punch` and `shake` lines.
#[derive(Clone, Copy, Default)]
pub struct Jolt {
    pub kick: f32,
    pub punch: f32,
    pub shake: f32,
}

impl Jolt {
    pub fn shake(shake: f32) -> Self {
        Self { shake, ..Self::default() }
    }

    /// Jolts do not add up, or six weapons at once would throw the picture about.
    pub fn take(&mut self, other: Self) {
        self.kick = self.kick.max(other.kick);
        self.punch = self.punch.max(other.punch);
        self.shake = self.shake.max(other.shake);
    }

    pub fn settle(&mut self, seconds: f32) {
        *self = self.scaled((1.0 - SETTLING * seconds).max(0.0));
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { kick: self.kick * by, punch: self.punch * by, shake: self.shake * by }
    }
}

pub fn camera(mount: Mount, player: Vec2, heading: f32, jolt: Jolt, time: f32) -> Camera {
    let heading = heading + mount.swing;
    let ahead = direction(heading);
    let [sideways, upwards] =
        [1, 2].map(|voice| waver(time * 34.0, voice) * jolt.shake * SHAKE_REACH);
    let aside = mount.aside * mount.behind * libm::tanf(FIELD_OF_VIEW.to_radians() / 2.0);
    Camera {
        eye: (player - ahead * mount.behind + ahead.perp() * (sideways - aside))
            .extend(mount.height + upwards),
        heading,
        field_of_view: (FIELD_OF_VIEW + jolt.punch * 0.5).to_radians(),
        shear: mount.shear.to_radians() - jolt.kick * 0.25,
        reach: FOG_END,
    }
}
