//! Crows and dogs. Their weapons stay ready, and so move them every tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Ready;
use crate::content::PowerupId;
use crate::sim::night::Night;

pub const MOST: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animal {
    pub weapon: PowerupId,
    pub at: Vec2,
    pub previous: Vec2,
    /// A direction, of length 1.
    pub facing: Vec2,
    /// Where it is making for.
    pub goal: Vec2,
    /// Whether that is a zombie.
    pub is_hunting: bool,
    /// Seconds until it can bite again.
    pub cooldown: f32,
}

impl Animal {
    pub(super) fn step(&mut self, distance: f32) {
        self.facing = (self.goal - self.at).normalize_or(self.facing);
        self.at = self.at.move_towards(self.goal, distance);
    }
}

/// Moves each of a weapon's animals, given its number among them. New ones start at the player.
pub(super) fn each(
    night: &mut Night,
    weapon: &Ready,
    mut act: impl FnMut(&mut Night, &mut Animal, u32),
) {
    let mut number = 0;
    for index in 0..night.animals.len() {
        let mut animal = night.animals[index];
        if animal.weapon == weapon.id {
            act(night, &mut animal, number);
            night.state.animals[index] = animal;
            number += 1;
        }
    }
    let (at, animals) = (night.player.at, &mut night.state.animals);
    if number < weapon.count() && animals.len() < MOST {
        animals.push(Animal {
            weapon: weapon.id,
            at,
            previous: at,
            facing: Vec2::NEG_Y,
            goal: at,
            is_hunting: false,
            cooldown: 0.0,
        });
    } else if number > weapon.count()
        && let Some(spare) = animals.iter().rposition(|animal| animal.weapon == weapon.id)
    {
        animals.remove(spare);
    }
}
