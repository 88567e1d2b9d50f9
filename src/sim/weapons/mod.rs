//! Weapons, which fire on their own.
//!
//! A behaviour is a file with one function, `attack`. It returns `None` when it has no target, and
//! the weapon then stays ready. To add one, list it in `content`'s behaviours and in [`tick`].

mod aim;
mod knife;
mod molotov;
mod pistol;
mod rifle;
mod scythe;
mod shotgun;

use glam::Vec2;

use super::combat::{self, Blow};
use super::event::Event;
use super::geometry::turned;
use super::night::Night;
use super::{TICK, bullets};
use crate::content::powerups::Behaviour;
use crate::content::stats::{Boosts, WeaponStats};
use crate::content::{Content, PowerupId};

/// A weapon that is ready, with its stats after passives.
struct Ready<'a> {
    content: &'a Content,
    id: PowerupId,
    stats: WeaponStats,
    aim_barrels: bool,
}

/// An attack that was made.
struct Attack {
    direction: Vec2,
    reach: f32,
}

pub fn tick(night: &mut Night, content: &Content, aim_barrels: bool) {
    for slot in 0..night.build.held.len() {
        let held = &mut night.state.build.held[slot];
        let Some(weapon) = content.powerups[held.powerup].weapon() else { continue };
        held.cooldown = (held.cooldown - TICK).max(0.0);
        if held.cooldown > 0.0 {
            continue;
        }
        let stats = boosted(weapon.levels[held.level as usize - 1], &night.boosts);
        let ready = Ready { content, id: held.powerup, stats, aim_barrels };
        let attack = match weapon.does {
            Behaviour::Pistol => pistol::attack,
            Behaviour::Shotgun => shotgun::attack,
            Behaviour::Rifle => rifle::attack,
            Behaviour::Knife => knife::attack,
            Behaviour::Scythe => scythe::attack,
            Behaviour::Molotov => molotov::attack,
        };
        if let Some(Attack { direction, reach }) = attack(night, &ready) {
            night.state.build.held[slot].cooldown = stats.cooldown;
            let at = night.player.at;
            night.events.push(Event::Fired { weapon: ready.id, at, direction, reach });
        }
    }
}

fn boosted(stats: WeaponStats, boosts: &Boosts) -> WeaponStats {
    let scaled = |stat: f32, boost: f32| stat * boost.max(0.0);
    WeaponStats {
        cooldown: scaled(stats.cooldown, boosts.cooldown),
        damage: scaled(stats.damage, boosts.damage),
        range: scaled(stats.range, boosts.reach),
        area: scaled(stats.area, boosts.area),
        knockback: scaled(stats.knockback, boosts.knockback),
        pierce: stats.pierce + boosts.pierce,
        ..stats
    }
}

impl Ready<'_> {
    /// Fires `count` bullets, `apart` degrees from each other and centred on `direction`.
    fn volley(&self, night: &mut Night, direction: Vec2, count: u32, apart: f32) -> Attack {
        for shot in 0..count {
            let degrees = (shot as f32 - (count - 1) as f32 / 2.0) * apart;
            bullets::fire(night, self.id, &self.stats, turned(direction, degrees.to_radians()));
        }
        Attack { direction, reach: self.stats.range }
    }

    /// Cuts everything within the weapon's area, once anything is within `trigger`.
    fn sweep(&self, night: &mut Night, trigger: f32) -> Option<Attack> {
        let direction = aim::nearest(night, trigger)?;
        let WeaponStats { damage, knockback, area, .. } = self.stats;
        let blow = Blow { weapon: Some(self.id), damage, force: knockback, can_crit: true };
        combat::strike_around(night, self.content, night.player.at, area, blow);
        Some(Attack { direction, reach: area })
    }
}
