//! Throws bottles of fire at crowds anywhere on the farm.

use super::{Attack, Ready, aim};
use crate::content::stats::WeaponStats;
use crate::sim::geometry::forward;
use crate::sim::night::Night;
use crate::sim::thrown::{self, Missile};

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let WeaponStats { damage, area, duration, count, .. } = weapon.stats;
    let bottle = Missile::Bottle { weapon: weapon.id, damage, radius: area, seconds: duration };
    let (from, ahead) = (night.player.at, forward(night.player.heading));
    let mut attack = None;
    for _ in 0..count as u32 {
        let to = aim::crowd(night)?;
        thrown::launch(night, bottle, from, to);
        attack =
            Some(Attack { direction: (to - from).normalize_or(ahead), reach: from.distance(to) });
    }
    attack
}
