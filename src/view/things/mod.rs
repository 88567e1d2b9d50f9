//! What lasts in a fight besides its figures: shots, patches, animals, pickups and beams.

mod animals;
mod flying;
mod lantern;
mod patches;

pub use patches::smoulder;

use glam::{Vec2, Vec3};

use super::art::Cel;
use super::noise::waver;
use super::stage::Stage;
use crate::content::powerups::{Behaviour, Weapon};
use crate::content::{Effect, EffectId, PowerupId};
use crate::raster::{Glow, colour};
use crate::sim::{Loot, Night, TICK};

/// Seconds for which a drop bounces.
const BOUNCE: f32 = 0.4;

/// An effect's frame now, for something that loops it. `phase` keeps neighbours out of step.
fn looping(stage: &Stage, effect: &Effect, phase: usize) -> Cel {
    stage.art.cel(effect.art, (stage.time * effect.fps) as usize + phase)
}

fn look<'a>(
    stage: &Stage<'a>,
    weapon: PowerupId,
    line: fn(&Weapon) -> Option<EffectId>,
) -> Option<&'a Effect> {
    Some(&stage.content.effects[line(stage.content.powerups[weapon].weapon()?)?])
}

fn flies_as<'a>(stage: &Stage<'a>, weapon: PowerupId) -> Option<&'a Effect> {
    look(stage, weapon, |weapon| weapon.bullet)
}

/// A lob's effect plays as it lands, and is not the look of what it leaves.
fn stays_as<'a>(stage: &Stage<'a>, weapon: PowerupId) -> Option<&'a Effect> {
    look(stage, weapon, |weapon| weapon.effect.filter(|_| weapon.does != Behaviour::Lob))
}

/// From 0 right before the camera, where a thing would hide the player, to 1 level with them.
fn clearance(stage: &Stage, place: Vec2) -> f32 {
    let (player, thing) = (stage.view.to_view(stage.player), stage.view.to_view(place));
    let is_in_line = (thing.x - player.x).abs() < 24.0;
    if is_in_line { (1.0 - (player.y - thing.y) / 24.0).clamp(0.0, 1.0) } else { 1.0 }
}

pub fn light(stage: &mut Stage, night: &Night) {
    lantern::light(stage, night);
    if night.has_dawned() && !night.has_goals(stage.content) {
        stage.light(night.farm.home, 60.0, colour(0xffe070));
    }
    patches::light(stage, night);
}

pub fn draw(stage: &mut Stage, night: &Night) {
    patches::draw(stage, night);
    draw_pickups(stage, night);
    animals::draw(stage, night);
    flying::draw(stage, night);
    lantern::draw(stage, night);
    if night.has_dawned() && night.outcome().is_none() && !night.has_goals(stage.content) {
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

/// It shows through any fog: from far off it stands at the fog's edge, in home's direction.
pub fn draw_beam(stage: &mut Stage, home: Vec2) {
    let eye = stage.view.eye.truncate();
    let place = eye + (home - eye).clamp_length_max(stage.view.reach * 0.9);
    // From close by it would dazzle.
    let strength =
        (home.distance(eye) / 150.0).min(1.0) * (0.85 + 0.15 * waver(stage.time * 3.0, 0));
    for (half_width, light) in [(24.0, colour(0x9a7028)), (8.0, colour(0xf0e0a0))] {
        let (half_size, pixel) = (Vec2::new(half_width, 130.0), Glow::adding(light * strength));
        stage.scene.glows.push(Glow { position: place.extend(62.0), half_size, pixel, soft: true });
    }
}
