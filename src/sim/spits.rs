//! Spit in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::night::{Night, step_each};
use super::{TICK, player, props};
use crate::content::Content;

pub const MOST: usize = 128;
const HIT_RADIUS: f32 = 6.0;
/// It flies this many times its spitter's `ranged`.
const CARRY: f32 = 1.5;
/// Pixels a second, so that it always comes down in the end.
const SLOWEST: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spit {
    pub at: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub range_left: f32,
    /// Before difficulty.
    pub damage: f32,
}

/// From the zombie at `index`, straight at the player.
pub fn launch(night: &mut Night, content: &Content, index: usize) {
    let zombie = &night.zombies[index];
    let (at, direction) = (zombie.at, (night.player.at - zombie.at).normalize_or(zombie.facing));
    let range_left = content.enemies[zombie.kind].ranged * CARRY;
    let damage = zombie.bite(content) * night.fury();
    if night.spits.len() < MOST {
        night.state.spits.push(Spit { at, previous: at, direction, range_left, damage });
        night.events.push(Event::Spat { at });
    }
}

pub fn tick(night: &mut Night, content: &Content) {
    let step = content.tuning.zombies.spit_speed.max(SLOWEST) * TICK;
    step_each(
        night,
        |state| &mut state.spits,
        |night, spit| {
            let (from, player) = (spit.at, night.player.at);
            spit.at += spit.direction * step;
            spit.range_left -= step;
            let closest =
                from + spit.direction * (player - from).dot(spit.direction).clamp(0.0, step);
            if let Some(prop) = night.obstacles.cover_between(from, spit.at) {
                props::damage(night, prop, spit.damage);
            } else if closest.distance(player) <= HIT_RADIUS {
                let damage = spit.damage * content.tuning[night.difficulty].damage;
                player::hurt(night, content, damage, player - spit.direction * HIT_RADIUS);
            } else if spit.range_left > 0.0 {
                return true;
            }
            night.events.push(Event::Splashed { at: from });
            false
        },
    );
}
