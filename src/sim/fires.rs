//! Fires on the ground, and the zombies that they set alight.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::TICK;
use super::combat::{self, Blow};
use super::event::Event;
use super::geometry::turned;
use super::night::Night;
use crate::content::{Content, PowerupId};

pub const MOST: usize = 80;
/// Ticks between a fire's checks for zombies, and between a burning zombie's hurts.
const CATCH_EVERY: u32 = 15;
const SCORCH_EVERY: u32 = 18;
/// A spill is a fire with this many round it; the two sizes are shares of its radius.
const RING_FIRES: u32 = 5;
const CENTRE_SIZE: f32 = 0.6;
const RING_SIZE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burn {
    pub weapon: Option<PowerupId>,
    /// A second.
    pub damage: f32,
    /// Still to run.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fire {
    pub at: Vec2,
    pub radius: f32,
    /// Since it was lit.
    pub ticks: u32,
    pub burn: Burn,
}

/// Lights a pool of fire, putting out the oldest fires if there are too many.
pub fn spill(night: &mut Night, at: Vec2, radius: f32, burn: Burn) {
    night.events.push(Event::FireLit { at, radius });
    let spoke = night.state.dice.direction() * radius * CENTRE_SIZE;
    let ring = (0..RING_FIRES).map(|step| turned(spoke, TAU * step as f32 / RING_FIRES as f32));
    for (offset, size) in ring.map(|offset| (offset, RING_SIZE)).chain([(Vec2::ZERO, CENTRE_SIZE)])
    {
        if night.fires.len() >= MOST {
            night.state.fires.remove(0);
        }
        night.state.fires.push(Fire { at: at + offset, radius: radius * size, ticks: 0, burn });
    }
}

pub fn tick(night: &mut Night, content: &Content) {
    let state = &mut night.state;
    state.fires.retain_mut(|fire| {
        if fire.ticks.is_multiple_of(CATCH_EVERY) {
            let caught = Burn { seconds: content.tuning.weapons.fire_burn, ..fire.burn };
            for zombie in &mut state.zombies {
                let is_inside = zombie.at.distance_squared(fire.at) <= fire.radius * fire.radius;
                if is_inside && zombie.can_be_hit() {
                    zombie.burn = Some(zombie.burn.map_or(caught, |burn| burn.fiercest(caught)));
                }
            }
        }
        fire.ticks += 1;
        fire.burn.seconds -= TICK;
        fire.burn.seconds > 0.0
    });
    for index in 0..night.zombies.len() {
        scorch(night, content, index);
    }
}

fn scorch(night: &mut Night, content: &Content, index: usize) {
    let zombie = &mut night.state.zombies[index];
    let Some(mut burn) = zombie.burn else { return };
    burn.seconds -= TICK;
    zombie.burn = (burn.seconds > 0.0).then_some(burn);
    if zombie.takes_turn(SCORCH_EVERY) {
        let damage = burn.damage * SCORCH_EVERY as f32 * TICK;
        let blow = Blow { weapon: burn.weapon, damage, force: 0.0, can_crit: false };
        combat::strike(night, content, index, blow, Vec2::ZERO);
    }
}

impl Burn {
    /// Burns do not stack: the higher rate and the longer time win.
    fn fiercest(self, other: Self) -> Self {
        let hotter = if other.damage > self.damage { other } else { self };
        Self { seconds: self.seconds.max(other.seconds), ..hotter }
    }
}
