//! Cuts across its spread, towards what its `aim` finds.

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::as_told(night, weapon, weapon.stats.area)?;
    Some(weapon.cut(night, direction, weapon.half_spread()))
}
