//! Fires, flares, tacks and decoys.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3};

use super::{clearance, looping, stays_as};
use crate::content::Content;
use crate::raster::{Colour, colour, direction, with_opacity};
use crate::sim::{Decoy, Dice, Night, Patch};
use crate::view::noise::{noise, waver};
use crate::view::particles::{Matter, Particles};
use crate::view::stage::Stage;

const FIRE_LIGHT: Colour = Colour::new(1.0, 0.42, 0.1);
const FLARE_LIGHT: Colour = Colour::new(1.5, 0.22, 0.2);
/// Dulls tacks, which lie thick enough to distract from what walks on them.
const STEEL: Colour = Colour::new(0.8, 0.86, 0.96);
const DANGER: Colour = colour(0xff2e3c);
/// A decoy shows its blast's reach for this many seconds before it goes off.
const LAST_WARNING: f32 = 1.5;

/// From 0 to 1: it springs up, and dies down.
fn strength(patch: &Patch) -> f32 {
    (patch.age() * 8.0).min(patch.seconds_left() * 2.0).clamp(0.0, 1.0)
}

/// A number of its own, from 0 to 98.
fn quirk(patch: &Patch) -> usize {
    (noise(patch.at.x as i32, patch.at.y as i32) * 99.0) as usize
}

/// Sends up so many seconds' embers and sparks.
pub fn smoulder(
    particles: &mut Particles,
    dice: &mut Dice,
    content: &Content,
    night: &Night,
    seconds: f32,
) {
    let colours = &content.effects.colours;
    let mut shed = |matter, colour: [f32; 3], a_second: f32, position| {
        if dice.chance(seconds * a_second) {
            particles.burst(matter, colour.into(), 1, position, Vec2::ZERO);
        }
    };
    for fire in &night.fires {
        shed(Matter::EMBERS, colours.ember, 1.5, fire.at.extend(8.0));
    }
    for flare in &night.flares {
        shed(Matter::SPARKS, colours.ember, 30.0, flare.at.extend(11.0));
    }
    for decoy in &night.decoys {
        shed(Matter::SPARKS, colours.spark, 20.0, decoy.at.extend(18.0));
    }
}

pub fn light(stage: &mut Stage, night: &Night) {
    let flicker = |stage: &Stage, voice| 0.9 + 0.2 * waver(stage.time * 11.0, voice);
    for (flare, voice) in night.flares.iter().rev().zip(0..) {
        let light = FLARE_LIGHT * strength(flare) * flicker(stage, voice);
        stage.light(flare.at, 20.0 + 1.6 * flare.load.radius, light);
    }
    for decoy in &night.decoys {
        stage.light(decoy.at, 44.0, FIRE_LIGHT * 0.8);
    }
    // Fires come in pools and trails, so one light serves all that are near it.
    let mut last_lit = Vec2::MAX;
    for (fire, voice) in night.fires.iter().rev().zip(0..) {
        if fire.at.distance_squared(last_lit) > 30.0 * 30.0 {
            let light = FIRE_LIGHT * fire.seconds_left().min(1.0) * flicker(stage, voice);
            stage.light(fire.at, 38.0 + 2.0 * fire.load.radius, light);
            last_lit = fire.at;
        }
    }
}

pub fn draw(stage: &mut Stage, night: &Night) {
    night.tacks.iter().for_each(|tacks| draw_tacks(stage, tacks));
    night.fires.iter().for_each(|fire| draw_fire(stage, fire));
    night.flares.iter().for_each(|flare| draw_flare(stage, flare));
    night
        .decoys
        .iter()
        .for_each(|decoy| draw_decoy(stage, decoy, night.blast_radius(decoy.load.radius)));
}

fn draw_tacks(stage: &mut Stage, tacks: &Patch) {
    let effect = stays_as(stage, tacks.load.weapon).unwrap_or(&stage.art.cast.tacks);
    let (cel, quirk) = (looping(stage, effect, 0), quirk(tacks));
    if let Some(blit) = stage.mark(cel, tacks.at.extend(-5.0), quirk.is_multiple_of(2)) {
        blit.tint = with_opacity(STEEL, strength(tacks));
    }
    let size = (tacks.load.radius / 18.0).clamp(0.6, 0.85) * (0.4 + 0.6 * strength(tacks));
    if let Some(instance) = stage.stand(cel, tacks.at.extend(0.0), 0.8) {
        (instance.yaw, instance.scale) = (quirk as f32, Vec3::new(size, size, 1.0));
        instance.tint = STEEL;
    }
}

fn draw_fire(stage: &mut Stage, fire: &Patch) {
    let effect = stays_as(stage, fire.load.weapon).unwrap_or(&stage.art.cast.fire);
    let (cel, mirrored) = (looping(stage, effect, quirk(fire)), quirk(fire).is_multiple_of(2));
    stage.mark(cel, fire.at.extend(0.0), mirrored);
    let size = (0.45 + fire.load.radius / 24.0).min(1.3) * strength(fire);
    // A trail of them runs from the player's heels to the camera, and must burn low there.
    let height = size * (0.35 + 0.65 * clearance(stage, fire.at).powi(3));
    if let Some(instance) = stage.stand(cel, fire.at.extend(0.0), 1.0) {
        instance.scale = Vec3::new(if mirrored { -size } else { size }, 0.7, height);
    }
}

fn draw_flare(stage: &mut Stage, flare: &Patch) {
    let effect = stays_as(stage, flare.load.weapon).unwrap_or(&stage.art.cast.flare);
    let (cel, strength) = (looping(stage, effect, quirk(flare)), strength(flare));
    stage.ring(flare.at, flare.load.radius * strength, with_opacity(colour(0xff8a60), 0.8));
    stage.mark(cel, flare.at.extend(0.0), false);
    stage.stand(cel, flare.at.extend(0.0), 1.0);
    stage.halo(flare.at.extend(11.0), 15.0, FLARE_LIGHT * 0.45 * strength);
}

fn draw_decoy(stage: &mut Stage, decoy: &Decoy, blast_radius: f32) {
    let Some(effect) = stays_as(stage, decoy.load.weapon) else { return };
    let (cel, is_about_to_go) = (looping(stage, effect, 0), decoy.fuse < LAST_WARNING);
    let is_lit = is_about_to_go && (!stage.flashes || (decoy.fuse * 8.0) as i32 % 2 == 0);
    stage.ring(decoy.at, blast_radius, with_opacity(DANGER, if is_lit { 1.0 } else { 0.5 }));
    if is_about_to_go {
        for dash in 0..16_u8 {
            let heading = TAU * f32::from(dash) / 16.0;
            let place = decoy.at + direction(heading) * blast_radius;
            stage.bar(place, heading + FRAC_PI_2, Vec3::new(1.2, 7.0, 1.0), DANGER * 1.3);
        }
    }
    stage.mark(cel, decoy.at.extend(0.0), false);
    stage.shadow(decoy.at, 5.0);
    let planted = ((decoy.load.seconds - decoy.fuse) * 7.0).clamp(0.0, 1.0);
    let player = stage.player;
    let (clearance, sway) = (clearance(stage, decoy.at), (stage.time * 9.0).sin() * 0.35);
    if let Some(instance) = stage.stand(cel, decoy.at.extend(0.0), 0.9) {
        instance.scale = Vec3::new(0.65, 0.65, 0.65 * planted);
        (instance.yaw, instance.is_billboard) = (instance.yaw + sway, false);
        // It is planted where the player stands, and shows as they step away.
        let stepped_away = (decoy.at.distance(player) / 8.0 - 0.3).clamp(0.0, 1.0);
        instance.opacity = (0.45 + 0.55 * clearance.powi(2)) * stepped_away;
        instance.tint = if is_lit { Colour::new(1.8, 0.9, 0.7) } else { Colour::ONE };
    }
}
