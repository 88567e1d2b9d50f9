//! Leaves small fires behind a player who is walking.

use super::{Attack, Ready};
use crate::content::powerups::Landing;
use crate::sim::geometry::forward;
use crate::sim::night::Night;
use crate::sim::patches;

const BEHIND: f32 = 4.0;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    if night.player.at == night.player.previous {
        return None;
    }
    let direction = -forward(night.player.heading);
    patches::light(night, night.player.at + direction * BEHIND, weapon.load(Landing::Fire));
    Some(Attack { direction, reach: BEHIND })
}
