//! An effect's frames, played through once.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, Vec3};

use crate::content::sprite::Stand;
use crate::content::{Effect, SpriteId};
use crate::sim::heading_of;
use crate::view::art::Art;
use crate::view::stage::Stage;

/// However wide a mod makes its weapons.
const LARGEST: f32 = 16.0;

#[derive(Clone, Copy)]
pub enum Motion {
    /// Faces the camera, and drifts.
    Drifting { position: Vec3, velocity: Vec3 },
    /// Goes with the player, from one offset to another, along a heading that turns by `sweep`.
    Held { from: Vec3, to: Vec3, heading: f32, sweep: f32 },
}

#[derive(Clone, Copy)]
pub struct Flipbook {
    sprite: SpriteId,
    pub(super) seconds: f32,
    motion: Motion,
    size: f32,
    /// Fades from this to nothing, unless it is 1.
    opacity: f32,
}

/// How far from its middle an effect's art reaches.
fn drawn_radius(art: &Art, effect: &Effect) -> f32 {
    let (least, most) = art.models[art.cel(effect.art, 0).model()].bounds();
    most.max(-least).truncate().max_element().max(1.0)
}

impl Motion {
    /// Straight out from the player, between two distances.
    pub fn outwards(direction: Vec2, near: f32, far: f32, height: f32) -> Self {
        let [from, to] = [near, far].map(|distance| (direction * distance).extend(height));
        Self::Held { from, to, heading: heading_of(direction), sweep: 0.0 }
    }
}

impl Flipbook {
    pub fn new(art: &Art, effect: &Effect, motion: Motion, size: f32) -> Self {
        let seconds = art.frame_count(effect.art) as f32 / effect.fps;
        Self { sprite: effect.art, seconds, motion, size: size.min(LARGEST), opacity: 1.0 }
    }

    pub fn still(art: &Art, effect: &Effect, position: Vec3, size: f32) -> Self {
        Self::new(art, effect, Motion::Drifting { position, velocity: Vec3::ZERO }, size)
    }

    /// Thins to nothing as it plays.
    pub fn fading(self) -> Self {
        Self { opacity: 0.85, ..self }
    }

    pub fn puff(art: &Art, effect: &Effect, place: Vec2, size: f32) -> Self {
        let motion =
            Motion::Drifting { position: place.extend(0.0), velocity: Vec3::Z * 9.0 * size };
        Self { opacity: 0.6, ..Self::new(art, effect, motion, size) }
    }

    /// Sweeps round the player, `radius` out and `half_angle` to either side of `direction`.
    pub fn swing(
        stand: Stand,
        art: &Art,
        effect: &Effect,
        direction: Vec2,
        half_angle: f32,
        radius: f32,
    ) -> Self {
        let (reach, sweep) = (radius * effect.reach, 1.8 * half_angle);
        // A full circle starts just short of its target, rather than behind the player.
        let heading = heading_of(direction) - (sweep / 2.0).min(FRAC_PI_2);
        // Flat art is an arc drawn round its own middle. Anything else is carried round.
        let (offset, size) = match stand {
            Stand::Slab { .. } if half_angle >= PI / 3.0 => {
                (0.0, reach / drawn_radius(art, effect))
            }
            Stand::Slab { .. } => (reach * 0.6, reach * 0.4 / drawn_radius(art, effect)),
            _ => (reach, 1.0),
        };
        let offset = (crate::raster::direction(heading) * offset).extend(0.0);
        let motion = Motion::Held { from: offset, to: offset, heading, sweep };
        Self { seconds: effect.life, opacity: 0.8, ..Self::new(art, effect, motion, size) }
    }

    /// Lunges along `direction`, to `range`.
    pub fn thrust(art: &Art, effect: &Effect, direction: Vec2, range: f32) -> Self {
        let half_length = (range * (1.0 - effect.reach)).clamp(8.0, 17.0);
        let motion = Motion::outwards(direction, half_length * 0.7, range * effect.reach, 2.0);
        let size = half_length / drawn_radius(art, effect);
        Self { seconds: effect.life, ..Self::new(art, effect, motion, size) }
    }

    pub(super) fn draw(&self, stage: &mut Stage, age: f32) {
        let share = age / self.seconds;
        let frames = stage.art.frame_count(self.sprite);
        let cel = stage.art.cel(self.sprite, ((share * frames as f32) as usize).min(frames - 1));
        let lies_flat = matches!(stage.content.sprites[self.sprite].stand, Stand::Slab { .. });
        let (position, heading) = match self.motion {
            Motion::Drifting { position, velocity } => (position + velocity * age, None),
            Motion::Held { from, to, heading, sweep } => {
                let offset = from.lerp(to, share * (2.0 - share));
                let place =
                    stage.player + Vec2::from_angle(sweep * share).rotate(offset.truncate());
                (place.extend(offset.z), Some(heading + sweep * share))
            }
        };
        // The map cannot turn a picture, so a trace stands in for flat art there.
        if !lies_flat || heading.is_none() {
            stage.mark(cel, position, false);
        }
        // Something huge right before the camera would hide the fight, so it thins as it nears.
        let depth = stage.view.to_view(position.truncate()).y;
        let clear_of_camera = if lies_flat { 1.0 } else { ((depth - 30.0) / 24.0).clamp(0.0, 1.0) };
        let Some(instance) = stage.stand_model(cel.model(), position, 16.0 * self.size, 0.6) else {
            return;
        };
        instance.scale = Vec3::splat(self.size);
        if lies_flat {
            instance.scale.z = self.size.min(0.5);
            // Flat art points east.
            instance.yaw = heading.map_or(instance.yaw, |heading| heading - FRAC_PI_2);
        }
        let fading = if self.opacity < 1.0 { 1.0 - share * share } else { 1.0 };
        instance.opacity = self.opacity * fading * clear_of_camera;
    }
}
