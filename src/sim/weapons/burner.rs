//! Sets alight and slows everything across its spread, towards the nearest ahead.

use super::aim::{self, Cone};
use super::{Attack, Ready};
use crate::sim::night::Night;
use crate::sim::patches::Burn;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::ahead(night, weapon)?;
    let stats = &weapon.stats;
    let jet = Cone::new(night, direction, stats.range, weapon.half_spread());
    let burn = Burn { weapon: weapon.id, damage: stats.damage, seconds: stats.duration };
    aim::each_in(night, jet, |night, index, _| {
        let zombie = &mut night.state.zombies[index];
        zombie.ignite(burn);
        zombie.slow_down(stats.slow, stats.duration);
    });
    Some(Attack { direction, reach: stats.range })
}
