//! What a practised player knows about a weapon: where it hits, and about how hard.
//!
//! It all follows from the weapon's behaviour and numbers, so a mod's weapons are understood too.

use std::f32::consts::PI;

use crate::content::Content;
use crate::content::powerups::Behaviour::*;
use crate::content::powerups::{Aim, Landing, Weapon};
use crate::content::stats::{Boosts, WeaponStats};
use crate::sim::TICK;
use crate::sim::night::Night;
use crate::sim::weapons::boosted;

/// How many more zombies a swing catches for each pixel of its radius, in a usual crowd.
const CROWDING: f32 = 0.1;
/// The share of shots that hit something, and of their piercing that finds another victim.
const ACCURACY: f32 = 0.45;
const PIERCING: f32 = 0.25;
/// The share of its time for which a fire or a patch has a crowd in it.
const THROWN_POOL: f32 = 0.8;
const DROPPED_POOL: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    /// Within `half` radians of the heading turned by `bearing`.
    Cone { bearing: f32, half: f32 },
    /// All round the player.
    Ring,
    /// Left on the ground, for the dead to walk into.
    Ground,
    /// It finds its own targets.
    Anywhere,
}

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub cover: Cover,
    pub reach: f32,
    /// A guess at its damage a second.
    pub output: f32,
    pub shoots_barrels: bool,
}

impl Arm {
    pub fn new(content: &Content, weapon: &Weapon, level: u32, boosts: &Boosts) -> Self {
        let stats = boosted(weapon.levels[level as usize - 1], boosts);
        let (view, behind_half) =
            (content.tuning.weapons.view_half, content.tuning.weapons.behind_half);
        let ahead = Cover::Cone { bearing: 0.0, half: view * boosts.view };
        let behind = Cover::Cone { bearing: PI, half: behind_half };
        let sights = Cover::Cone { bearing: 0.0, half: stats.spread.to_radians() / 2.0 };
        let as_told = match weapon.aim {
            Aim::Ahead => ahead,
            Aim::Behind => behind,
            Aim::Nearest | Aim::Around => Cover::Ring,
        };
        let (cover, reach) = match weapon.does {
            Pistol | Shotgun | Lantern | Burner | Pitchfork => (ahead, stats.range),
            Rifle => (sights, stats.range),
            Holster => (behind, stats.range),
            Knife | Scythe | Crows => (Cover::Ring, stats.area),
            Zapper | Dog => (Cover::Ring, stats.range),
            Scarecrow => (Cover::Anywhere, stats.range),
            Lob if weapon.lands == Landing::Blast => (Cover::Anywhere, stats.range),
            Tacks | Gas | Molotov | Flare | Lob => (Cover::Ground, stats.area),
            Gun => (as_told, stats.range),
            Blade => (as_told, stats.area),
        };
        Self {
            cover,
            reach,
            output: stats.damage * hits(weapon, &stats) / stats.cooldown.max(TICK),
            shoots_barrels: matches!(weapon.does, Pistol | Shotgun | Rifle | Gun),
        }
    }
}

/// How many times over one attack deals its damage, to a usual crowd.
fn hits(weapon: &Weapon, stats: &WeaponStats) -> f32 {
    let (in_area, in_range) = (CROWDING * stats.area, CROWDING * stats.range);
    // Throws and thrusts overlap, so that a second adds less than the first.
    let spots = stats.count.sqrt();
    let pool = spots * in_area * stats.duration;
    let bullets = stats.count * (1.0 + PIERCING * stats.pierce);
    match weapon.does {
        Pistol => bullets,
        // These wait for the player to face a target, and waste much on one that is already dead.
        Shotgun | Rifle | Holster | Gun => bullets * ACCURACY,
        Knife | Scythe => in_area,
        Blade => in_area * (stats.spread / 360.0).sqrt(),
        Lantern => in_range / 2.0,
        Burner => in_range / 3.0 * stats.duration * stats.cooldown,
        Pitchfork => in_range / 5.0 * spots,
        Crows => in_area / 4.0 * stats.count,
        Zapper | Dog => stats.count,
        Scarecrow => in_area * 1.5,
        Lob if weapon.lands == Landing::Blast => in_area * spots,
        Molotov | Flare | Lob => pool * THROWN_POOL,
        Tacks => pool * DROPPED_POOL,
        // Its fires overlap, and burns do not add up.
        Gas => pool * DROPPED_POOL / 2.0,
    }
}

/// The weapons held, each with its share of their whole output in place of its own.
pub fn take_stock(arms: &mut Vec<Arm>, content: &Content, night: &Night) {
    arms.clear();
    arms.extend(night.build.held.iter().filter_map(|held| {
        Some(Arm::new(content, content.powerups[held.powerup].weapon()?, held.level, &night.boosts))
    }));
    let total: f32 = arms.iter().map(|arm| arm.output).sum();
    arms.iter_mut().for_each(|arm| arm.output /= total.max(f32::EPSILON));
}
