//! Strikes the nearest in range, and hops on from each victim to the nearest fresh one.

use arrayvec::ArrayVec;

use super::{Attack, Ready, aim};
use crate::sim::combat;
use crate::sim::event::Event;
use crate::sim::night::Night;

const MOST_VICTIMS: usize = 100;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::nearest(night, weapon.stats.range)?;
    let mut victims = ArrayVec::<usize, MOST_VICTIMS>::new();
    let (mut from, mut reach) = (night.player.at, weapon.stats.range);
    while victims.len() < (weapon.count() as usize).min(MOST_VICTIMS) {
        let distance = |index: usize| night.zombies[index].at.distance_squared(from);
        let fresh = (0..night.zombies.len()).filter(|&index| {
            distance(index) <= reach * reach
                && night.zombies[index].can_be_hit()
                && !victims.contains(&index)
        });
        let Some(index) = fresh.min_by(|&a, &b| distance(a).total_cmp(&distance(b))) else { break };
        let to = night.zombies[index].at;
        night.events.push(Event::Sparked { weapon: weapon.id, from, to });
        combat::strike(
            night,
            weapon.content,
            index,
            weapon.blow(),
            (to - from).normalize_or(direction),
        );
        victims.push(index);
        (from, reach) = (to, weapon.stats.area);
    }
    Some(Attack { direction, reach: weapon.stats.range })
}
