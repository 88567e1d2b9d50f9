//! What plays once and is gone: puffs and blasts, swings, flashes of light, and corpses.

use std::f32::consts::{FRAC_PI_2, TAU};

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use super::art::{Art, Cel};
use super::noise::ease;
use super::stage::Stage;
use crate::content::Effect;
use crate::content::sprite::Stand;
use crate::raster::{Colour, with_opacity};

/// Seconds for which a corpse tips over, and after which it has sunk.
const TIPPING: f32 = 0.14;
const LYING: f32 = 1.8;
const SINKING: f32 = 0.5;

#[derive(Clone, Copy)]
pub enum Motion {
    /// Faces the camera, and drifts.
    Drifting { position: Vec3, velocity: Vec3 },
    /// Stays at an offset from the player, pointing along a heading that turns by `sweep`.
    Held { offset: Vec3, heading: f32, sweep: f32 },
}

/// An effect's frames, played through once.
#[derive(Clone, Copy)]
pub struct Flipbook {
    sprite: crate::content::SpriteId,
    seconds: f32,
    motion: Motion,
    size: f32,
    /// Fades from this to nothing, unless it is 1.
    opacity: f32,
}

impl Flipbook {
    pub fn new(art: &Art, effect: &Effect, motion: Motion, size: f32) -> Self {
        let seconds = art.frame_count(effect.art) as f32 / effect.fps;
        Self { sprite: effect.art, seconds, motion, size, opacity: 1.0 }
    }

    pub fn puff(art: &Art, effect: &Effect, place: Vec2, size: f32) -> Self {
        let motion =
            Motion::Drifting { position: place.extend(0.0), velocity: Vec3::Z * 9.0 * size };
        Self { opacity: 0.6, ..Self::new(art, effect, motion, size) }
    }

    /// Sweeps all the way round the player, `radius` out.
    pub fn swing(art: &Art, effect: &Effect, heading: f32, radius: f32) -> Self {
        let (least, most) = art.models[art.cel(effect.art, 0).model()].bounds();
        let drawn_radius = most.max(-least).truncate().max_element().max(1.0);
        let motion =
            Motion::Held { offset: Vec3::ZERO, heading: heading - FRAC_PI_2, sweep: TAU * 0.9 };
        Self {
            seconds: effect.life,
            opacity: 0.8,
            ..Self::new(art, effect, motion, radius * effect.reach / drawn_radius)
        }
    }

    fn draw(&self, stage: &mut Stage, age: f32) {
        let share = age / self.seconds;
        let frames = stage.art.frame_count(self.sprite);
        let cel = stage.art.cel(self.sprite, ((share * frames as f32) as usize).min(frames - 1));
        let lies_flat = matches!(stage.content.sprites[self.sprite].stand, Stand::Slab { .. });
        let (position, heading) = match self.motion {
            Motion::Drifting { position, velocity } => {
                stage.mark(cel, position + velocity * age, false);
                (position + velocity * age, None)
            }
            Motion::Held { offset, heading, sweep } => {
                (stage.player.extend(0.0) + offset, Some(heading + sweep * share))
            }
        };
        // Something huge right before the camera would hide the fight, so it thins as it nears.
        let depth = stage.view.to_view(position.truncate()).y;
        let clear_of_camera = if lies_flat { 1.0 } else { ((depth - 30.0) / 24.0).clamp(0.0, 1.0) };
        let Some(instance) = stage.stand_model(cel.model(), position, 16.0 * self.size, 0.6) else {
            return;
        };
        instance.scale = if lies_flat {
            Vec3::new(self.size, self.size, self.size.min(1.0))
        } else {
            Vec3::splat(self.size)
        };
        if let Some(heading) = heading.filter(|_| lies_flat) {
            // Flat art points east.
            instance.yaw = heading - FRAC_PI_2;
        }
        let fading = if self.opacity < 1.0 { 1.0 - share * share } else { 1.0 };
        instance.opacity = self.opacity * fading * clear_of_camera;
    }
}

#[derive(Clone, Copy)]
pub struct Flash {
    pub place: Vec2,
    pub radius: f32,
    pub colour: Colour,
    pub seconds: f32,
    /// The radius of the blast that made it, which glares in the air; 0 for none.
    pub blast: f32,
}

#[derive(Clone, Copy)]
pub struct Corpse {
    pub standing: Cel,
    pub lying: usize,
    pub place: Vec2,
    /// The way that it is knocked, which is where its head ends up.
    pub push: Vec2,
    pub size: f32,
}

impl Corpse {
    fn draw(&self, stage: &mut Stage, age: f32) {
        let place = self.place + self.push * 9.0 * ease(age / (2.0 * TIPPING));
        if age < TIPPING {
            if let Some(instance) = stage.stand(self.standing, place.extend(0.0), 0.5) {
                instance.scale = Vec3::new(1.0 + age, 1.0, 1.0 - 0.7 * age / TIPPING) * self.size;
            }
            return;
        }
        let sunk = ((age - LYING) / SINKING + 1.0).max(0.0) * 2.0 * self.size;
        if let Some(instance) =
            stage.stand_model(self.lying, place.extend(-sunk), 12.0 * self.size, 0.0)
        {
            (instance.yaw, instance.scale) =
                (crate::sim::heading_of(self.push), Vec3::splat(self.size * 0.85));
            instance.tint = Colour::splat(0.7);
        }
    }
}

/// Things with their ages, oldest first. When it is full, the oldest makes room.
pub struct Aging<T, const MOST: usize>(ArrayVec<(T, f32), MOST>);

impl<T, const MOST: usize> Default for Aging<T, MOST> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<T, const MOST: usize> Aging<T, MOST> {
    pub fn add(&mut self, thing: T) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push((thing, 0.0));
    }

    fn advance(&mut self, seconds: f32, life: impl Fn(&T) -> f32) {
        self.0.retain(|(thing, age)| {
            *age += seconds;
            *age < life(thing)
        });
    }
}

#[derive(Default)]
pub struct Fleeting {
    /// Blasts and swings, which say where damage lands, are not pushed out by mere dressing.
    pub attacks: Aging<Flipbook, 24>,
    pub dressing: Aging<Flipbook, 16>,
    pub flashes: Aging<Flash, 8>,
    pub corpses: Aging<Corpse, 20>,
}

impl Fleeting {
    pub fn advance(&mut self, seconds: f32) {
        self.attacks.advance(seconds, |flipbook| flipbook.seconds);
        self.dressing.advance(seconds, |flipbook| flipbook.seconds);
        self.flashes.advance(seconds, |flash| flash.seconds);
        self.corpses.advance(seconds, |_| LYING);
    }

    pub fn light(&self, stage: &mut Stage) {
        for (flash, age) in &self.flashes.0 {
            let light = flash.colour * (1.0 - age / flash.seconds);
            stage.light(flash.place, flash.radius, light);
            if flash.blast > 0.0 {
                stage.halo(flash.place.extend(flash.blast / 3.0), flash.blast * 0.85, light * 0.4);
            }
        }
    }

    pub fn draw(&self, stage: &mut Stage) {
        // The map cannot enlarge a fireball, so it shows a blast's reach as a ring.
        for (flash, age) in self.flashes.0.iter().filter(|(flash, _)| flash.blast > 0.0) {
            let share = age / flash.seconds;
            let pixel = with_opacity(flash.colour, 1.0 - share * share);
            stage.ring(flash.place, flash.blast * (share * 4.0).min(1.0), pixel);
        }
        self.corpses.0.iter().for_each(|(corpse, age)| corpse.draw(stage, *age));
        self.dressing
            .0
            .iter()
            .chain(&self.attacks.0)
            .for_each(|(flipbook, age)| flipbook.draw(stage, *age));
    }
}
