//! Weapons, which fire on their own.
//!
//! A behaviour is a file with one function, `attack`. It returns `None` when it has no target, and
//! the weapon then stays ready. To add one, list it in `content`'s behaviours and in [`tick`].

mod aim;
pub(super) mod animals;
mod blade;
mod burner;
mod crows;
mod dog;
mod flare;
mod gas;
mod gun;
mod holster;
mod knife;
mod lantern;
mod lob;
mod molotov;
mod pistol;
mod pitchfork;
mod ready;
mod rifle;
mod scarecrow;
mod scythe;
mod shotgun;
mod tacks;
mod zapper;

pub use pitchfork::thrusts;

use self::ready::{Attack, Ready};
use super::TICK;
use super::geometry::FARTHEST;
use super::night::Night;
use crate::content::powerups::Behaviour;
use crate::content::stats::{Boosts, WeaponStats};
use crate::content::{Content, PowerupId};

pub fn tick(night: &mut Night, content: &Content, aim_barrels: bool) {
    for slot in 0..night.build.held.len() {
        let held = &mut night.state.build.held[slot];
        let Some(lines) = content.powerups[held.powerup].weapon() else { continue };
        held.cooldown = (held.cooldown - TICK).max(0.0);
        if held.cooldown > 0.0 {
            continue;
        }
        let unboosted = &lines.levels[held.level as usize - 1];
        let stats = boosted(*unboosted, &night.boosts);
        let weapon = Ready { content, id: held.powerup, lines, unboosted, stats, aim_barrels };
        let attack = match lines.does {
            Behaviour::Pistol => pistol::attack,
            Behaviour::Shotgun => shotgun::attack,
            Behaviour::Rifle => rifle::attack,
            Behaviour::Lantern => lantern::attack,
            Behaviour::Burner => burner::attack,
            Behaviour::Pitchfork => pitchfork::attack,
            Behaviour::Knife => knife::attack,
            Behaviour::Scythe => scythe::attack,
            Behaviour::Crows => crows::attack,
            Behaviour::Zapper => zapper::attack,
            Behaviour::Dog => dog::attack,
            Behaviour::Tacks => tacks::attack,
            Behaviour::Gas => gas::attack,
            Behaviour::Holster => holster::attack,
            Behaviour::Scarecrow => scarecrow::attack,
            Behaviour::Molotov => molotov::attack,
            Behaviour::Flare => flare::attack,
            Behaviour::Gun => gun::attack,
            Behaviour::Blade => blade::attack,
            Behaviour::Lob => lob::attack,
        };
        if let Some(attack) = attack(night, &weapon) {
            night.state.build.held[slot].cooldown = stats.cooldown;
            weapon.announce(night, night.player.at, attack);
        }
    }
}

impl Night {
    /// A held weapon's stats, after passives.
    pub fn weapon_stats(&self, content: &Content, weapon: PowerupId) -> Option<WeaponStats> {
        let level = (self.build.level_of(weapon) as usize).checked_sub(1)?;
        Some(boosted(content.powerups[weapon].weapon()?.levels[level], &self.boosts))
    }

    /// How far "ahead" reaches to each side of the heading, in radians.
    pub fn half_view(&self, content: &Content) -> f32 {
        content.tuning.weapons.view_half * self.boosts.view.max(0.0)
    }
}

pub(super) fn boosted(stats: WeaponStats, boosts: &Boosts) -> WeaponStats {
    let scaled = |stat: f32, boost: f32| stat * boost.max(0.0);
    WeaponStats {
        cooldown: scaled(stats.cooldown, boosts.cooldown),
        damage: scaled(stats.damage, boosts.damage),
        range: scaled(stats.range, boosts.reach).min(FARTHEST),
        area: scaled(stats.area, boosts.area).min(FARTHEST),
        knockback: scaled(stats.knockback, boosts.knockback),
        pierce: stats.pierce + boosts.pierce,
        ..stats
    }
}
