//! Cuts all round, as soon as anything is in reach.

use super::{Attack, Ready};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    weapon.sweep(night, weapon.stats.area)
}
