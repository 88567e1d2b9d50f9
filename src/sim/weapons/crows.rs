//! Birds that circle the player, and peck each zombie that they pass once a cooldown.

use std::f32::consts::TAU;

use super::{Attack, Ready, animals};
use crate::sim::geometry::forward;
use crate::sim::night::Night;
use crate::sim::{TICK, combat, zombies};

/// Pixels a second to spare, for a bird that is out of its place.
const HURRY: f32 = 90.0;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let (stats, reach) = (&weapon.stats, weapon.content.tuning.weapons.crow_reach);
    let lead = (night.clock() * stats.speed % 360.0).to_radians();
    let pace = stats.speed.to_radians() * stats.area + night.player.velocity().length() + HURRY;
    animals::each(night, weapon, |night, crow, number| {
        let outwards = forward(lead + TAU * number as f32 / weapon.count().max(1) as f32);
        crow.goal = night.player.at + outwards * stats.area;
        crow.step(pace * TICK);
        let mut has_pecked = false;
        zombies::each_near(night, crow.at, reach, |night, index| {
            if night.state.zombies[index].take_peck(stats.cooldown) {
                combat::strike(night, weapon.content, index, weapon.blow(), outwards);
                has_pecked = true;
            }
        });
        if has_pecked {
            weapon.announce(night, crow.at, Attack { direction: outwards, reach });
        }
    });
    None
}
