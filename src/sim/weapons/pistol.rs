//! Shoots whatever is at point-blank range, or else the nearest ahead.

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let point_blank = weapon.content.tuning.weapons.point_blank.min(weapon.stats.range);
    let direction = aim::barrel(night, weapon)
        .or_else(|| aim::nearest(night, point_blank))
        .or_else(|| aim::ahead(night, weapon))?;
    Some(weapon.volley(night, direction, weapon.count(), weapon.stats.spread))
}
