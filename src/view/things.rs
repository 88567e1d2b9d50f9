//! What flies, burns and lies about: bullets, throws, fires, pickups, and the beam over home.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use super::art::Cel;
use super::noise::{noise, waver};
use super::stage::Stage;
use crate::content::{Effect, PowerupId};
use crate::raster::{Colour, Glow, colour, with_opacity};
use crate::sim::{Loot, Missile, Night, TICK, heading_of};

const FIRE_LIGHT: Colour = Colour::new(1.0, 0.42, 0.1);
/// Seconds for which a drop bounces.
const BOUNCE: f32 = 0.4;
/// A throw rises by this share of its length, and a little more.
const ARC: f32 = 0.14;

/// An effect's frame now, for something that loops it. `phase` keeps neighbours out of step.
fn looping(stage: &Stage, effect: &Effect, phase: usize) -> Cel {
    stage.art.cel(effect.art, (stage.time * effect.fps) as usize + phase)
}

fn flies_as<'a>(stage: &Stage<'a>, weapon: PowerupId) -> Option<&'a Effect> {
    Some(&stage.content.effects[stage.content.powerups[weapon].weapon()?.bullet?])
}

/// Fires come in pools, so one light serves all that are near it.
pub fn light_fires(stage: &mut Stage, night: &Night) {
    let mut last_lit = Vec2::MAX;
    for (fire, index) in night.fires.iter().rev().zip(0..) {
        if fire.at.distance_squared(last_lit) > 30.0 * 30.0 {
            let strength =
                fire.seconds_left().min(1.0) * (0.9 + 0.2 * waver(stage.time * 11.0, index));
            stage.light(fire.at, 38.0 + 2.0 * fire.load.radius, FIRE_LIGHT * strength);
            last_lit = fire.at;
        }
    }
    if night.has_dawned() {
        stage.light(night.farm.home, 60.0, colour(0xffe070));
    }
}

pub fn draw(stage: &mut Stage, night: &Night) {
    draw_pickups(stage, night);
    draw_fires(stage, night);
    draw_bullets(stage, night);
    draw_throws(stage, night);
    if night.has_dawned() && night.outcome().is_none() {
        draw_beam(stage, night.farm.home);
    }
}

fn draw_pickups(stage: &mut Stage, night: &Night) {
    for pickup in &night.pickups {
        let place = stage.moving(pickup.previous, pickup.at);
        let (effect, size, halo) = match pickup.loot {
            Loot::Money(1) => (&stage.art.cast.money, 0.6, None),
            Loot::Money(_) => (&stage.art.cast.money, 0.9, None),
            Loot::Health => (&stage.art.cast.health, 0.8, Some(colour(0x802020))),
            Loot::Chest => (&stage.art.cast.chest, 1.0, Some(colour(0x907020))),
        };
        let landing = ((night.ticks - pickup.dropped) as f32 * TICK / BOUNCE).min(1.0);
        let lift = 30.0 * landing * (1.0 - landing) + (pickup.speed / 30.0).min(5.0);
        let (cel, position) =
            (looping(stage, effect, pickup.dropped as usize), place.extend(0.5 + lift));
        stage.mark(cel, position, false);
        if let Some(instance) = stage.stand_model(cel.model(), position, 8.0, 0.9) {
            instance.scale = Vec3::new(size, size * 0.6, size);
        }
        if let Some(halo) = halo {
            stage.halo(
                position + Vec3::Z * 5.0,
                11.0,
                halo * (1.0 + 0.3 * waver(stage.time * 4.0, 0)),
            );
        }
    }
}

fn draw_fires(stage: &mut Stage, night: &Night) {
    for fire in &night.fires {
        let phase = (noise(fire.at.x as i32, fire.at.y as i32) * 99.0) as usize;
        let strength = (fire.ticks as f32 * TICK * 8.0).min(fire.seconds_left() * 2.0).min(1.0);
        let cel = looping(stage, &stage.art.cast.fire, phase);
        stage.mark(cel, fire.at.extend(0.0), phase.is_multiple_of(2));
        if let Some(instance) = stage.stand(cel, fire.at.extend(0.0), 1.0) {
            let size = (0.55 + fire.load.radius / 24.0).min(1.3) * strength;
            instance.scale =
                Vec3::new(if phase.is_multiple_of(2) { -size } else { size }, 0.7, size);
        }
    }
}

fn draw_bullets(stage: &mut Stage, night: &Night) {
    for bullet in &night.bullets {
        let place = stage.moving(bullet.previous, bullet.at);
        stage.dot(place - Vec2::Y * 4.0, 2, with_opacity(colour(0xffe070), 1.0));
        let effect = flies_as(stage, bullet.weapon).unwrap_or(&stage.art.cast.bullet);
        let model = looping(stage, effect, 0).model();
        if let Some(instance) = stage.stand_model(model, place.extend(2.0), 6.0, 1.0) {
            (instance.yaw, instance.scale) =
                (heading_of(bullet.direction) - FRAC_PI_2, Vec3::new(0.8, 0.45, 0.9));
        }
    }
}

fn draw_throws(stage: &mut Stage, night: &Night) {
    for thrown in &night.thrown {
        let share =
            thrown.previous_progress + (thrown.progress - thrown.previous_progress) * stage.between;
        let place = thrown.from.lerp(thrown.to, share);
        let peak = 8.0 + thrown.from.distance(thrown.to) * ARC;
        let position = place.extend(8.0 * (1.0 - share) + 4.0 * peak * share * (1.0 - share));
        let (effect, size) = match thrown.missile {
            Missile::Grenade => (&stage.art.cast.grenade, 0.8),
            Missile::Bomblet => (&stage.art.cast.grenade, 0.5),
            Missile::Lobbed(_, load) => {
                (flies_as(stage, load.weapon).unwrap_or(&stage.art.cast.grenade), 0.8)
            }
        };
        if thrown.missile == Missile::Grenade {
            stage.ring(
                thrown.to,
                stage.content.tuning.grenade.radius,
                with_opacity(colour(0xff2e3c), 1.0),
            );
        }
        let cel = looping(stage, effect, 0);
        stage.mark(cel, position, false);
        stage.shadow(place, 3.5);
        if let Some(instance) = stage.stand(cel, position, 1.0) {
            (instance.yaw, instance.scale) = (share * 14.0, Vec3::splat(size));
        }
    }
}

/// It shows through any fog: from far off it stands at the fog's edge, in home's direction.
fn draw_beam(stage: &mut Stage, home: Vec2) {
    let eye = stage.view.eye.truncate();
    let place = eye + (home - eye).clamp_length_max(stage.view.reach * 0.9);
    // From close by it would dazzle.
    let strength =
        (home.distance(eye) / 150.0).min(1.0) * (0.85 + 0.15 * waver(stage.time * 3.0, 0));
    for (half_width, light) in [(15.0, colour(0x7a5a20)), (4.5, colour(0xe0d090))] {
        let (half_size, pixel) = (Vec2::new(half_width, 130.0), Glow::adding(light * strength));
        stage.scene.glows.push(Glow { position: place.extend(62.0), half_size, pixel, soft: true });
    }
}
