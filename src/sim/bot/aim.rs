//! Which way a bot faces, and what it blows up.

use glam::Vec2;

use super::arms::Cover;
use super::sight::{SOFTENING, Threat, barrels};
use super::{Look, REACTION};
use crate::sim::geometry::{forward, heading_of, turned, wrapped};

/// How many of the nearest zombies it thinks of turning for.
const CANDIDATES: usize = 6;
/// The share of a heading's worth that each radian of turning costs.
const TURNING_COST: f32 = 0.15;
/// The fewest zombies that are worth a barrel.
const BARREL_CROWD: usize = 4;
/// Pixels that it keeps between itself and any blast that it sets off.
const BERTH: f32 = 16.0;
/// Nearer than this, a zombie gets a novice's attention.
const ALARMING: f32 = 90.0;

/// The heading at which its weapons will do the most good, if any is better than another.
pub fn best_heading(look: &Look, from: Vec2, last: f32) -> Option<f32> {
    let targets = look.sight.targets();
    let nearest = targets.clone().next()?;
    if !look.skill.is_practised {
        return (nearest.distance < ALARMING).then(|| heading_of(nearest.at - from));
    }
    let cones = look.arms.iter().filter_map(|arm| match arm.cover {
        Cover::Cone { bearing, half } => Some((arm, bearing, half)),
        _ => None,
    });
    let worth = |heading: f32| {
        let each = cones.clone().map(|(arm, bearing, half)| {
            let (axis, edge) = (turned(forward(heading), bearing), libm::cosf(half));
            let covered = targets.clone().filter_map(|threat| {
                let offset = threat.at - from;
                let distance = offset.length();
                let is_covered = distance <= arm.reach && offset.dot(axis) >= edge * distance;
                is_covered.then(|| threat.bite / ((distance + SOFTENING) * (distance + SOFTENING)))
            });
            // A second target matters less than the first.
            arm.output * covered.sum::<f32>().sqrt()
        });
        each.sum::<f32>() * (1.0 - TURNING_COST * wrapped(heading - last).abs())
    };
    let (_, bearing, _) = cones.clone().max_by(|a, b| a.0.output.total_cmp(&b.0.output))?;
    let heading_for = |target: &Threat| heading_of(target.at - from) - bearing;
    let headings = targets.clone().take(CANDIDATES).map(heading_for).chain([last]);
    // Of equals the first is kept, so with nothing in reach it turns to the nearest.
    let best = headings.map(|heading| (heading, worth(heading))).min_by(|a, b| b.1.total_cmp(&a.1));
    best.map(|(heading, _)| heading)
}

/// A barrel with a crowd round it, which a gun can reach and which is safe to set off.
pub fn barrel(look: &Look) -> Option<Vec2> {
    let Look { content, night, skill, sight, arms } = *look;
    let guns = arms.iter().filter(|arm| arm.shoots_barrels && skill.is_practised);
    let range = guns.map(|gun| gun.reach).reduce(f32::max)?;
    let (radius, player) = (night.blast_radius(content.tuning.barrel.radius), night.player.at);
    barrels(night).find(|&at| {
        at.distance(player) <= range
            && is_clear_of(look, at, radius)
            && is_clear_of_barrels(look, at, radius)
            && sight.crowd_at(at, radius) >= BARREL_CROWD
    })
}

/// Where the biggest crowd will be when a grenade lands, if it is big enough and not too near.
pub fn grenade(look: &Look) -> Option<Vec2> {
    let Look { content, night, skill, sight, .. } = *look;
    let grenade = &content.tuning.grenade;
    let radius = night.blast_radius(grenade.radius);
    let spread = if night.boosts.cluster > 0.0 { 2.0 * radius } else { radius };
    let crowds = sight.targets().filter_map(|threat| {
        let at = threat.after(REACTION + grenade.flight, night.player.at);
        let is_safe = is_clear_of(look, at, spread) && is_clear_of_barrels(look, at, spread);
        is_safe.then(|| (at, sight.crowd_at(threat.at, radius)))
    });
    let biggest = crowds.max_by_key(|&(_, caught)| caught);
    biggest.filter(|&(_, caught)| caught >= skill.grenade_crowd).map(|(at, _)| at)
}

fn is_clear_of(look: &Look, blast: Vec2, radius: f32) -> bool {
    blast.distance(look.night.player.at) > radius * look.content.tuning.blast.near + BERTH
}

/// Whether the player is clear of the barrels that a blast would set off. A novice never asks.
fn is_clear_of_barrels(look: &Look, blast: Vec2, radius: f32) -> bool {
    let barrel_radius = look.night.blast_radius(look.content.tuning.barrel.radius);
    let mut lit = barrels(look.night).filter(|barrel| barrel.distance(blast) < radius + BERTH);
    !look.skill.is_practised || lit.all(|barrel| is_clear_of(look, barrel, barrel_radius))
}
