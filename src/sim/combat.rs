//! Hurting zombies.

use glam::Vec2;

use super::event::Event;
use super::night::Night;
use super::pickups;
use super::zombies::Rank;
use crate::content::{Content, PowerupId};

/// Seconds since something that has never happened.
pub const LONG_AGO: f32 = 60.0;
/// A blow harder than this staggers a heavy zombie.
const STAGGERING_FORCE: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// A bullet, blade, bite, spark or blast.
    Blow,
    Light,
    Fire,
    Tacks,
}

#[derive(Clone, Copy)]
pub struct Blow {
    /// `None` for a grenade or a barrel.
    pub weapon: Option<PowerupId>,
    pub damage: f32,
    pub force: f32,
    pub harm: Harm,
}

/// Strikes the zombie at `index`, pushing it along `push`.
pub fn strike(night: &mut Night, content: &Content, index: usize, blow: Blow, push: Vec2) {
    if !night.zombies[index].can_be_hit() {
        return;
    }
    // Fire and tacks are no hits: they never crit, and their patches do the slowing.
    let is_a_hit = matches!(blow.harm, Harm::Blow | Harm::Light);
    if let Some(stats) =
        blow.weapon.filter(|_| is_a_hit).and_then(|id| night.weapon_stats(content, id))
    {
        night.state.zombies[index].slow_down(stats.slow, stats.duration);
    }
    let state = &mut night.state;
    let zombie = &mut state.zombies[index];
    let crit = is_a_hit && state.dice.chance(content.tuning.player.crit + night.boosts.crit);
    let damage = blow.damage.max(0.0) * if crit { 2.0 } else { 1.0 };
    *match blow.weapon {
        Some(weapon) => &mut state.stats.damage_by_powerup[weapon.index()],
        None => &mut state.stats.blast_damage,
    } += damage.min(zombie.hp);
    zombie.hp -= damage;
    // The rest hurt several times a second, and a crowd in them would never stop flashing.
    if blow.harm == Harm::Blow {
        zombie.since_hit = 0.0;
    }
    zombie.knock_back(content, push * blow.force);
    let staggers = content.enemies[zombie.kind].heavy && zombie.rank != Rank::Harvester;
    if staggers && (crit || blow.force > STAGGERING_FORCE) {
        zombie.stagger(content.tuning.zombies.stagger);
    }

    let (at, serial, kind, rank) = (zombie.at, zombie.serial, zombie.kind, zombie.rank);
    night.events.push(Event::ZombieHit { at, serial, kind, damage, crit, push, harm: blow.harm });
    if zombie.hp <= 0.0 {
        let facing = zombie.facing;
        night.events.push(Event::ZombieKilled { at, serial, kind, rank, facing, push });
        if state.phase.is_live() {
            state.stats.kills += 1;
            state.stats.kills_by_kind[kind.index()] += 1;
            pickups::drop_for_kill(night, content, at, kind, rank);
        }
    }
}

/// Strikes everything within `radius`, pushing it outwards.
pub fn strike_around(night: &mut Night, content: &Content, centre: Vec2, radius: f32, blow: Blow) {
    for index in 0..night.zombies.len() {
        let offset = night.zombies[index].at - centre;
        if offset.length_squared() <= radius * radius {
            strike(night, content, index, blow, offset.normalize_or(Vec2::Y));
        }
    }
}

/// Throws zombies back from the player, the nearest hardest.
pub fn shove_away(night: &mut Night, content: &Content, force: f32) {
    let (centre, radius) = (night.player.at, content.tuning.night.push);
    for zombie in &mut night.state.zombies {
        let distance = zombie.at.distance(centre);
        if distance < radius {
            let away = (zombie.at - centre).normalize_or(Vec2::Y);
            zombie.knock_back(content, away * force * (1.0 - distance / radius));
        }
    }
}
