//! Fans pellets across its spread, at the nearest ahead.

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::barrel(night, weapon).or_else(|| aim::ahead(night, weapon))?;
    let pellets = (weapon.stats.count as u32).max(2);
    Some(weapon.volley(night, direction, pellets, weapon.stats.spread / (pellets - 1) as f32))
}
