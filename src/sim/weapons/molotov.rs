//! Throws bottles of fire at crowds anywhere on the farm.

use super::{Attack, Ready};
use crate::content::powerups::Landing;
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    weapon.lob_anywhere(night, Landing::Fire)
}
