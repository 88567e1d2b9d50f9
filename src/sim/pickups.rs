//! What the dead drop.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::night::{Night, step_each};
use super::zombies::Rank;
use super::{TICK, player};
use crate::content::{Content, EnemyId};

pub const MOST: usize = 400;
/// Pixels a second as the magnet takes hold, and the gain each second after.
const PULL_SPEED: f32 = 60.0;
const PULL_GAIN: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    Money(u32),
    Health,
    Chest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub loot: Loot,
    pub at: Vec2,
    pub previous: Vec2,
    /// The night's tick on which it fell.
    pub dropped: u32,
    /// 0 until the magnet has it.
    pub speed: f32,
}

pub fn drop_for_kill(night: &mut Night, content: &Content, at: Vec2, kind: EnemyId, rank: Rank) {
    let health_odds = content.tuning[night.difficulty].health_drop;
    let mut loot = match rank {
        Rank::Leader | Rank::Harvester => Loot::Chest,
        Rank::Common if night.state.dice.one_in(health_odds) => Loot::Health,
        Rank::Common => Loot::Money(content.enemies[kind].money),
    };
    if loot == Loot::Money(0) {
        return;
    }
    // On a littered farm the oldest money makes room, and adds its worth to a new drop of money.
    if night.pickups.len() >= MOST {
        let oldest = night.pickups.iter().position(|pickup| matches!(pickup.loot, Loot::Money(_)));
        let swept = night.state.pickups.remove(oldest.unwrap_or(0));
        if let (Loot::Money(worth), Loot::Money(more)) = (&mut loot, swept.loot) {
            *worth = worth.saturating_add(more);
        }
    }
    let dropped = night.ticks;
    night.state.pickups.push(Pickup { loot, at, previous: at, dropped, speed: 0.0 });
}

pub fn tick(night: &mut Night, content: &Content) {
    if !night.phase.is_live() {
        return;
    }
    let (tuning, player) = (&content.tuning.player, night.player.at);
    let magnet = night.magnet(content);
    step_each(
        night,
        |state| &mut state.pickups,
        |night, pickup| {
            if pickup.speed == 0.0 && pickup.at.distance_squared(player) > magnet * magnet {
                return true;
            }
            pickup.speed = pickup.speed.max(PULL_SPEED) + PULL_GAIN * TICK;
            pickup.at = pickup.at.move_towards(player, pickup.speed * TICK);
            let is_taken = pickup.at.distance(player) <= tuning.pickup;
            if is_taken {
                take(night, content, pickup);
            }
            !is_taken
        },
    );
}

fn take(night: &mut Night, content: &Content, pickup: &Pickup) {
    night.events.push(Event::PickedUp { loot: pickup.loot, at: pickup.at });
    match pickup.loot {
        Loot::Money(worth) => night.state.build.money += worth as f32 * night.boosts.greed.max(0.0),
        Loot::Health => player::heal(night, content.tuning[night.difficulty].heal),
        Loot::Chest => night.state.build.free_levels += 1,
    }
}
