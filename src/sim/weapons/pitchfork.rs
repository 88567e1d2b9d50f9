//! Stabs along straight lines, the first at the nearest ahead.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::aim::{self, Cone};
use super::{Attack, Ready};
use crate::content::stats::WeaponStats;
use crate::sim::combat;
use crate::sim::geometry::turned;
use crate::sim::night::Night;

const MOST_THRUSTS: usize = 32;
/// Half a zombie's width.
const GIRTH: f32 = 3.0;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::ahead(night, weapon)?;
    let WeaponStats { range, area, .. } = weapon.stats;
    let lines: ArrayVec<_, MOST_THRUSTS> = thrusts(&weapon.stats, direction).collect();
    let reach = Cone::new(night, direction, range, std::f32::consts::PI);
    aim::each_in(night, reach, |night, index, _| {
        let offset = night.zombies[index].at - night.player.at;
        let is_on = |line: &&Vec2| {
            line.dot(offset) >= 0.0 && line.perp_dot(offset).abs() <= area / 2.0 + GIRTH
        };
        if let Some(&line) = lines.iter().find(is_on) {
            combat::strike(night, weapon.content, index, weapon.blow(), line);
        }
    });
    Some(Attack { direction, reach: range })
}

/// The lines of an attack. One always goes through the target, which an even fan would straddle.
pub fn thrusts(stats: &WeaponStats, direction: Vec2) -> impl Iterator<Item = Vec2> + use<> {
    let count = (stats.count as usize).min(MOST_THRUSTS);
    let apart = stats.spread.to_radians() / (count / 2 * 2).max(1) as f32;
    (0..count).map(move |thrust| turned(direction, (thrust as f32 - (count / 2) as f32) * apart))
}
