//! Strews a row of patches behind the player, whether or not anything follows.

use super::ready::centred;
use super::{Attack, Ready};
use crate::content::powerups::Landing;
use crate::sim::geometry::forward;
use crate::sim::night::Night;
use crate::sim::patches;

const BEHIND: f32 = 10.0;
/// From one patch to the next, in radii.
const SPACING: f32 = 1.5;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = -forward(night.player.heading);
    let middle = night.player.at + direction * BEHIND;
    for aside in centred(weapon.count(), weapon.stats.area * SPACING) {
        patches::strew(night, middle + direction.perp() * aside, weapon.load(Landing::Tacks));
    }
    Some(Attack { direction, reach: BEHIND })
}
