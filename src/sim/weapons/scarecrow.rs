//! Plants a decoy behind the player, once there is something to lure.

use super::{Attack, Ready, aim};
use crate::content::powerups::Landing;
use crate::sim::geometry::forward;
use crate::sim::night::Night;
use crate::sim::{decoys, zombies};

const BEHIND: f32 = 12.0;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    aim::nearest(night, weapon.stats.range)?;
    let direction = -forward(night.player.heading);
    let at = night
        .obstacles
        .slide(night.player.at, zombies::half_size(weapon.content), direction * BEHIND)
        .at;
    decoys::plant(night, at, weapon.stats.range, weapon.load(Landing::Blast))
        .then_some(Attack { direction, reach: BEHIND })
}
