//! Crows and fireflies, which take no part in the night.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use super::noise::{noise, waver};
use super::stage::Stage;
use crate::raster::{Colour, Glow, with_opacity};
use crate::sim::Dice;

const CROWS: usize = 12;
/// A crow leaves when the player is this near.
const WARY: f32 = 44.0;
const FLIGHT: Vec2 = Vec2::new(46.0, 17.0);
/// Nearer the eye than this, one would be a blot.
const TOO_NEAR: f32 = 34.0;
const GONE_AT_HEIGHT: f32 = 130.0;
/// Fireflies live one to a square of this side, or none.
const FIREFLY_HOME: f32 = 44.0;

struct Crow {
    position: Vec3,
    facing: Vec2,
    flying: bool,
}

pub struct Crows {
    crows: ArrayVec<Crow, CROWS>,
}

impl Crows {
    /// In threes, on a farm of `size`, wherever `is_open` allows.
    pub fn new(size: Vec2, is_open: impl Fn(Vec2) -> bool, dice: &mut Dice) -> Self {
        let mut crows = ArrayVec::new();
        for _ in 0..CROWS / 3 {
            let flock = size * Vec2::new(dice.between(0.25, 0.75), dice.between(0.25, 0.75));
            for _ in 0..3 {
                let place = flock + dice.direction() * dice.between(4.0, 16.0);
                if is_open(place) {
                    crows.push(Crow {
                        position: place.extend(0.0),
                        facing: dice.direction(),
                        flying: false,
                    });
                }
            }
        }
        Self { crows }
    }

    /// Sends off those within `radius` of a place. Gives where one was, if any.
    pub fn startle(&mut self, place: Vec2, radius: f32) -> Option<Vec2> {
        let mut startled = None;
        for crow in self.crows.iter_mut().filter(|crow| !crow.flying) {
            let away = crow.position.truncate() - place;
            if away.length() < radius {
                (crow.flying, crow.facing) =
                    (true, (away.normalize_or_zero() + crow.facing * 0.6).normalize_or(Vec2::X));
                startled = Some(crow.position.truncate());
            }
        }
        startled
    }

    pub fn advance(&mut self, seconds: f32, player: Vec2) -> Option<Vec2> {
        for crow in self.crows.iter_mut().filter(|crow| crow.flying) {
            crow.position += (crow.facing * FLIGHT.x).extend(FLIGHT.y) * seconds;
        }
        self.crows.retain(|crow| crow.position.z < GONE_AT_HEIGHT);
        self.startle(player, WARY)
    }

    pub fn draw(&self, stage: &mut Stage) {
        for (index, crow) in self.crows.iter().enumerate() {
            let (sprite, fps) = if crow.flying {
                (stage.art.cast.crow.art, stage.art.cast.crow.fps)
            } else {
                (stage.art.cast.pecking_crow, 3.0)
            };
            let cel = stage.art.cel(sprite, (stage.time * fps) as usize + index);
            let mirrored = crow.facing.dot(stage.view.right) < 0.0;
            let depth = stage.view.to_view(crow.position.truncate()).y;
            if let Some(instance) = stage.stand(cel, crow.position, 0.45) {
                instance.opacity = ((depth - TOO_NEAR) / 8.0).min(1.0);
                instance.scale.x = if mirrored { -1.0 } else { 1.0 };
            }
            stage.mark(cel, crow.position, crow.facing.x < 0.0);
        }
    }
}

pub fn draw_fireflies(stage: &mut Stage, colour: Colour, darkness: f32) {
    let middle =
        ((stage.view.eye.truncate() + stage.view.forward * 130.0) / FIREFLY_HOME).as_ivec2();
    for home in (0..49).map(|index| middle + glam::IVec2::new(index % 7 - 3, index / 7 - 3)) {
        let voice = home.x * 977 + home.y;
        let brightness = (waver(stage.time * 0.9, voice) * 2.0).min(1.0) * darkness;
        if noise(home.x, home.y) < 0.4 || brightness <= 0.0 {
            continue;
        }
        let [x, y, z] =
            [1, 2, 3].map(|axis| waver(stage.time * 0.3 + noise(voice, axis), voice * 3 + axis));
        let place = (home.as_vec2() + Vec2::new(x, y) / 2.0) * FIREFLY_HOME;
        if stage.view.to_view(place).y > 40.0 {
            let (position, brightness) =
                (place.extend(12.0 + 7.0 * z), brightness * stage.scene.clearness_at(place));
            stage.halo(position, 2.6, colour * 0.5 * brightness);
            let pixel = with_opacity(colour, brightness);
            stage.scene.glows.push(Glow {
                position,
                half_size: Vec2::splat(0.35),
                pixel,
                soft: false,
            });
        }
    }
}
