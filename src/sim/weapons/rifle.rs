//! Fires one piercing round, when a zombie lines up with the player's heading.

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::barrel(night, weapon)
        .or_else(|| aim::within(night, weapon.stats.range, weapon.half_spread()))?;
    Some(weapon.volley(night, direction, 1, 0.0))
}
