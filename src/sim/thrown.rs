//! Things in the air, and what they do on landing.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::night::{Night, step_each};
use super::patches::{self, Load};
use super::{TICK, blasts};
use crate::content::Content;
use crate::content::powerups::Landing;

pub const MOST: usize = 128;
/// How far from their grenade bomblets land.
const BOMBLET_THROW: (f32, f32) = (16.0, 34.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Missile {
    Grenade,
    Bomblet,
    /// By a weapon.
    Lobbed(Landing, Load),
}

impl Missile {
    pub fn load(&self) -> Option<&Load> {
        match self {
            Self::Lobbed(_, load) => Some(load),
            Self::Grenade | Self::Bomblet => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thrown {
    pub missile: Missile,
    pub from: Vec2,
    pub to: Vec2,
    /// From 0 to 1.
    pub progress: f32,
    pub previous_progress: f32,
}

/// Whether there was room in the air for it.
pub fn launch(night: &mut Night, missile: Missile, from: Vec2, to: Vec2) -> bool {
    let has_room = night.thrown.len() < MOST;
    if has_room {
        let to = to.clamp(Vec2::ZERO, night.farm.extent());
        night.state.thrown.push(Thrown {
            missile,
            from,
            to,
            progress: 0.0,
            previous_progress: 0.0,
        });
        night.events.push(Event::Thrown { missile, from, to });
    }
    has_room
}

pub fn tick(night: &mut Night, content: &Content) {
    step_each(
        night,
        |state| &mut state.thrown,
        |night, thrown| {
            thrown.progress += TICK / content.tuning.grenade.flight;
            if thrown.progress >= 1.0 {
                land(night, content, thrown.missile, thrown.to);
            }
            thrown.progress < 1.0
        },
    );
}

fn land(night: &mut Night, content: &Content, missile: Missile, at: Vec2) {
    let grenade = &content.tuning.grenade;
    match missile {
        Missile::Grenade => {
            blasts::explode(night, content, at, grenade.radius, grenade.damage);
            for _ in 0..night.boosts.cluster as u32 {
                let dice = &mut night.state.dice;
                let offset = dice.direction() * dice.between(BOMBLET_THROW.0, BOMBLET_THROW.1);
                launch(night, Missile::Bomblet, at, at + offset);
            }
        }
        Missile::Bomblet => {
            blasts::explode(night, content, at, grenade.bomblet_radius, grenade.bomblet_damage);
        }
        Missile::Lobbed(landing, load) => {
            night.events.push(Event::Landed {
                weapon: load.weapon,
                landing,
                at,
                radius: load.radius,
            });
            match landing {
                Landing::Blast => blasts::set_off(night, content, at, load),
                Landing::Fire => patches::spill(night, at, load),
                Landing::Flare => patches::flare(night, at, load),
                Landing::Tacks => patches::strew(night, at, load),
            }
        }
    }
}
