//! Fires, flares and tacks on the ground, and the zombies that they set alight.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::combat::{self, Blow, Harm};
use super::event::Event;
use super::geometry::turned;
use super::night::{Night, step_each};
use super::state::State;
use super::{TICK, zombies};
use crate::content::{Content, PowerupId};

/// Of each sort.
pub const MOST: usize = 80;
/// Ticks between a patch's checks for zombies, and between a burning zombie's hurts.
const CATCH_EVERY: u32 = 15;
const SCORCH_EVERY: u32 = 18;
/// A spill is a fire with this many round it; the two sizes are shares of its radius.
const RING_FIRES: u32 = 5;
const CENTRE_SIZE: f32 = 0.6;
const RING_SIZE: f32 = 0.4;

/// What a weapon leaves on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub weapon: PowerupId,
    /// A second, unless it is a blast's.
    pub damage: f32,
    pub radius: f32,
    pub seconds: f32,
    pub slow: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub at: Vec2,
    /// Since it was laid.
    pub ticks: u32,
    pub load: Load,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burn {
    pub weapon: PowerupId,
    /// A second.
    pub damage: f32,
    /// Still to run.
    pub seconds: f32,
}

impl Patch {
    pub fn age(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    pub fn seconds_left(&self) -> f32 {
        self.load.seconds - self.age()
    }
}

/// The oldest of its sort makes room, if it must.
fn lay(patches: &mut Vec<Patch>, at: Vec2, load: Load) {
    if patches.len() >= MOST {
        patches.remove(0);
    }
    patches.push(Patch { at, ticks: 0, load });
}

pub fn light(night: &mut Night, at: Vec2, load: Load) {
    lay(&mut night.state.fires, at, load);
}

pub fn strew(night: &mut Night, at: Vec2, load: Load) {
    lay(&mut night.state.tacks, at, load);
}

pub fn flare(night: &mut Night, at: Vec2, load: Load) {
    lay(&mut night.state.flares, at, load);
}

/// Lights a pool of fires.
pub fn spill(night: &mut Night, at: Vec2, load: Load) {
    night.events.push(Event::FireLit { at, radius: load.radius });
    let spoke = night.state.dice.direction() * load.radius * CENTRE_SIZE;
    for step in 0..RING_FIRES {
        let offset = turned(spoke, TAU * step as f32 / RING_FIRES as f32);
        light(night, at + offset, Load { radius: load.radius * RING_SIZE, ..load });
    }
    light(night, at, Load { radius: load.radius * CENTRE_SIZE, ..load });
}

pub fn tick(night: &mut Night, content: &Content) {
    let ignite = |night: &mut Night, index: usize, Load { weapon, damage, .. }| {
        let seconds = content.tuning.weapons.fire_burn;
        night.state.zombies[index].ignite(Burn { weapon, damage, seconds });
    };
    age(night, |state| &mut state.fires, ignite);
    age(night, |state| &mut state.flares, ignite);
    age(
        night,
        |state| &mut state.tacks,
        |night, index, load| {
            let damage = load.damage * CATCH_EVERY as f32 * TICK;
            let blow = Blow { weapon: Some(load.weapon), damage, force: 0.0, harm: Harm::Tacks };
            combat::strike(night, content, index, blow, Vec2::ZERO);
        },
    );
    for index in 0..night.zombies.len() {
        scorch(night, content, index);
    }
}

/// Now and then each patch slows and `touch`es the zombies on it.
fn age(
    night: &mut Night,
    list: fn(&mut State) -> &mut Vec<Patch>,
    touch: impl Fn(&mut Night, usize, Load),
) {
    step_each(night, list, |night, patch| {
        if patch.ticks.is_multiple_of(CATCH_EVERY) {
            zombies::each_near(night, patch.at, patch.load.radius, |night, index| {
                let until_next = (CATCH_EVERY + 1) as f32 * TICK;
                night.state.zombies[index].slow_down(patch.load.slow, until_next);
                touch(night, index, patch.load);
            });
        }
        patch.ticks += 1;
        patch.seconds_left() > 0.0
    });
}

fn scorch(night: &mut Night, content: &Content, index: usize) {
    let zombie = &mut night.state.zombies[index];
    let Some(mut burn) = zombie.burn else { return };
    burn.seconds -= TICK;
    zombie.burn = (burn.seconds > 0.0).then_some(burn);
    if zombie.takes_turn(SCORCH_EVERY) {
        let damage = burn.damage * SCORCH_EVERY as f32 * TICK;
        let blow = Blow { weapon: Some(burn.weapon), damage, force: 0.0, harm: Harm::Fire };
        combat::strike(night, content, index, blow, Vec2::ZERO);
    }
}
