//! Dogs that chase and bite whatever comes within range of the player. No wall stops them.

use glam::Vec2;

use super::animals::{self, Animal};
use super::{Attack, Ready, aim};
use crate::sim::night::Night;
use crate::sim::{TICK, combat, zombies};

/// Ticks between a dog's looks for a zombie.
const SNIFF_EVERY: u32 = 6;
/// A dog would rather run this much further than share another's zombie.
const RIVALRY: f32 = 30.0;
/// How many times a second an idle dog thinks of somewhere else to be.
const WHIMS: f32 = 0.7;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let mut taken = None;
    animals::each(night, weapon, |night, dog, number| {
        if (night.ticks + number).is_multiple_of(SNIFF_EVERY) {
            let quarry = quarry(night, weapon, dog.at, taken);
            (dog.goal, dog.is_hunting) = (quarry.unwrap_or(dog.goal), quarry.is_some());
        }
        dog.cooldown = (dog.cooldown - TICK).max(0.0);
        if dog.is_hunting {
            taken = Some(dog.goal);
            hunt(night, weapon, dog);
        } else {
            wander(night, weapon, dog);
        }
    });
    None
}

/// The zombie that is nearest to the dog and the player together.
fn quarry(night: &Night, weapon: &Ready, dog: Vec2, taken: Option<Vec2>) -> Option<Vec2> {
    let (player, range) = (night.player.at, weapon.stats.range);
    let near = aim::targets(night).filter(|at| at.distance_squared(player) <= range * range);
    let costed = near.map(|at| {
        let rivalry = taken.map_or(0.0, |taken| (RIVALRY - at.distance(taken)).max(0.0));
        (at, at.distance(dog) + at.distance(player) / 2.0 + rivalry)
    });
    costed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

fn hunt(night: &mut Night, weapon: &Ready, dog: &mut Animal) {
    let reach = weapon.content.tuning.weapons.dog_reach;
    let gap = (dog.at.distance(dog.goal) - reach / 2.0).max(0.0);
    dog.step(gap.min(weapon.stats.speed * TICK));
    let mut victim = None;
    if dog.cooldown == 0.0 {
        zombies::each_near(night, dog.at, reach, |_, index| victim = victim.or(Some(index)));
    }
    if let Some(index) = victim {
        dog.cooldown = weapon.stats.cooldown;
        combat::strike(night, weapon.content, index, weapon.blow(), dog.facing);
        weapon.announce(night, dog.at, Attack { direction: dog.facing, reach });
    }
}

fn wander(night: &mut Night, weapon: &Ready, dog: &mut Animal) {
    let (tuning, player) = (&weapon.content.tuning.weapons, night.player.at);
    let dice = &mut night.state.dice;
    if dog.goal.distance(player) > tuning.dog_stray || dice.chance(WHIMS * TICK) {
        let goal = player + dice.direction() * dice.between(0.3, 0.7) * tuning.dog_stray;
        dog.goal = goal.clamp(Vec2::ZERO, night.farm.extent());
    }
    let has_strayed = dog.at.distance(player) > tuning.dog_stray;
    dog.step(weapon.stats.speed * TICK * if has_strayed { 1.0 } else { tuning.dog_trot });
}
