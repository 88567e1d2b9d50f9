//! Fans pellets across its spread, at the nearest behind.

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::behind(night, weapon, weapon.stats.range)?;
    Some(weapon.fan(night, direction, weapon.count().max(2)))
}
