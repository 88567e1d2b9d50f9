//! Seeded chance, the same on every machine.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use glam::Vec2;
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::geometry::forward;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// From 0 up to, but never, 1.
    pub fn roll(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.roll() < chance
    }

    /// True one time in `odds`, and never for odds of 0.
    pub fn one_in(&mut self, odds: f32) -> bool {
        odds > 0.0 && self.chance(odds.recip())
    }

    /// An index into `count` things; 0 if there are none.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.clone().count()) as i32
    }

    pub fn pick<T: Copy>(&mut self, things: &[T]) -> Option<T> {
        things.get(self.below(things.len())).copied()
    }

    pub fn direction(&mut self) -> Vec2 {
        forward(self.between(0.0, TAU))
    }
}

#[test]
fn a_seed_always_gives_the_same_rolls() {
    let mut dice = Dice::new(1);
    assert_eq!([(); 4].map(|()| dice.below(1_000_000)), [499_871, 601_913, 854_509, 595_121]);
}
