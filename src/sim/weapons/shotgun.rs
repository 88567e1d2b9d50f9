//! Fans pellets across its spread, at the nearest ahead.

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::barrel(night, weapon).or_else(|| aim::ahead(night, weapon))?;
    Some(weapon.fan(night, direction, weapon.count().max(2)))
}
