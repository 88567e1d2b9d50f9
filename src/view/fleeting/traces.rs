//! Attacks that are drawn in dots of light, having no sprite or none that the map can turn.

use glam::{Vec2, Vec3};

use crate::raster::{Colour, Glow, colour, with_opacity};
use crate::view::noise::noise;
use crate::view::stage::Stage;

const STEEL: Colour = colour(0xd8ecf4);
const LAMP: Colour = colour(0xfff0b8);
const SPARK: Colour = colour(0x6cb0ff);
/// However long a mod makes a line or an arc.
const MOST_DOTS: f32 = 64.0;
const SPARK_HEIGHT: f32 = 10.0;
/// A spark bends about this often, and by up to half as much.
const KINK: f32 = 9.0;
/// New shapes a second.
const CRACKLE: f32 = 20.0;

/// All but a spark go with the player. Angles are in radians.
#[derive(Clone, Copy)]
pub enum Trace {
    /// A blade's reach, on the map.
    Cut {
        direction: Vec2,
        half_angle: f32,
        radius: f32,
    },
    /// A thrust's line, on the map.
    Stab {
        direction: Vec2,
        range: f32,
    },
    /// A wave of light that runs down the lantern's beam.
    Pulse {
        direction: Vec2,
        half_angle: f32,
        range: f32,
    },
    Spark {
        from: Vec2,
        to: Vec2,
    },
}

/// Evenly from 0 to 1, about `spacing` apart along `length`.
fn steps(length: f32, spacing: f32) -> impl Iterator<Item = f32> {
    let count = (length / spacing).ceil().clamp(1.0, MOST_DOTS);
    (0..=count as u32).map(move |step| step as f32 / count)
}

fn arc(direction: Vec2, half_angle: f32, radius: f32, spacing: f32) -> impl Iterator<Item = Vec2> {
    let half_angle = half_angle.min(std::f32::consts::PI);
    let turns = steps(2.0 * half_angle * radius, spacing)
        .map(move |along| (2.0 * along - 1.0) * half_angle);
    turns.map(move |turn| Vec2::from_angle(turn).rotate(direction) * radius)
}

impl Trace {
    pub(super) fn seconds(&self) -> f32 {
        match self {
            Self::Pulse { .. } => 0.35,
            Self::Cut { .. } | Self::Stab { .. } | Self::Spark { .. } => 0.18,
        }
    }

    pub(super) fn draw(&self, stage: &mut Stage, age: f32) {
        let (share, player) = (age / self.seconds(), stage.player);
        let strength = 1.0 - share * share;
        match *self {
            Self::Cut { direction, half_angle, radius } => {
                let pixel = with_opacity(STEEL, strength);
                for offset in arc(direction, half_angle, radius * (0.8 + 0.2 * share), 7.0) {
                    stage.dot(player + offset, 2, pixel);
                }
            }
            Self::Stab { direction, range } => {
                for along in steps(range, 2.0) {
                    stage.dot(
                        player + direction * range * along,
                        2,
                        with_opacity(STEEL, strength * along),
                    );
                }
            }
            Self::Pulse { direction, half_angle, range } => {
                let radius = range * (0.15 + 0.85 * share);
                for offset in arc(direction, half_angle, radius, 3.5) {
                    stage.dot(player + offset, 2, with_opacity(LAMP, strength * 0.8));
                    glow(
                        stage,
                        (player + offset).extend(4.0),
                        Vec2::new(5.0, 4.0),
                        LAMP * strength * 0.3,
                    );
                }
            }
            Self::Spark { from, to } => {
                let shape = if stage.flashes { (age * CRACKLE) as i32 } else { 0 };
                let seed = (to.x * 7.0 + to.y * 13.0) as i32 % 10_000 + shape;
                let [from, to] = [from, to].map(|end| end.extend(SPARK_HEIGHT));
                let bend = crackle(stage, from, to, seed, strength);
                // A fork that goes to earth.
                let earth = bend + (to - from) * 0.25 + jitter(seed, -1) * 2.0;
                crackle(stage, bend, earth.with_z(0.0), seed + 1, strength * 0.6);
            }
        }
    }
}

fn glow(stage: &mut Stage, position: Vec3, half_size: Vec2, light: Colour) {
    if stage.view.may_see(position.truncate(), half_size.x)
        && stage.view.to_view(position.truncate()).y > 26.0
    {
        stage.scene.glows.push(Glow {
            position,
            half_size,
            pixel: Glow::adding(light),
            soft: true,
        });
    }
}

fn jitter(seed: i32, kink: i32) -> Vec3 {
    (Vec3::from([0, 1, 2].map(|axis| noise(seed, 3 * kink + axis))) - 0.5) * KINK
}

/// Draws a jagged line, and gives its middle.
fn crackle(stage: &mut Stage, from: Vec3, to: Vec3, seed: i32, strength: f32) -> Vec3 {
    let kinks = (from.distance(to) / KINK).ceil().clamp(2.0, 8.0);
    let corner = |kink: f32| {
        let is_end = kink == 0.0 || kink >= kinks;
        from.lerp(to, kink / kinks) + if is_end { Vec3::ZERO } else { jitter(seed, kink as i32) }
    };
    for (along, count) in steps(from.distance(to), 0.7).zip(0..) {
        let kink = along * kinks;
        let position = corner(kink.floor()).lerp(corner(kink.floor() + 1.0), kink.fract());
        glow(stage, position, Vec2::splat(0.9), Colour::splat(strength));
        if count % 2 == 0 {
            glow(stage, position, Vec2::splat(2.6), SPARK * strength * 0.45);
            stage.dot(
                position.truncate() - Vec2::Y * position.z / 2.0,
                2,
                with_opacity(SPARK + 0.3, strength),
            );
        }
    }
    corner((kinks / 2.0).floor())
}
