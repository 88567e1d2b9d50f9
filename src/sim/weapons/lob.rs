//! Throws at crowds in range, and leaves what its `lands` line says.

use super::{Attack, Ready};
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    weapon.lob(night, weapon.stats.range, weapon.lines.lands)
}
