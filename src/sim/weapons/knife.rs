//! Cuts all round, as soon as anything is in reach.

use std::f32::consts::PI;

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::nearest(night, weapon.stats.area)?;
    Some(weapon.cut(night, direction, PI))
}
