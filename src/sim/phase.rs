//! The phases of a night, and its endings.

use serde::{Deserialize, Serialize};

use super::deck::Hand;
use super::event::Event;
use super::geometry::forward;
use super::level_up::SLOW_MOTION;
use super::night::Night;
use super::state::State;
use super::{TICK, player};
use crate::content::Content;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Fighting,
    /// The slow-down before the cards. These seconds are real ones.
    LevellingUp {
        seconds_left: f32,
    },
    /// Nothing moves until [`super::Input::pick`] answers.
    Choosing {
        cards: Hand,
    },
    /// See [`State::fall`].
    Falling {
        seconds: f32,
    },
    /// Ticks go on: the dead burn, or follow the player away.
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Or all of a map's goals are met.
    Home,
    Fell,
    /// Somebody or something that had to be kept alive was not.
    Failed,
}

/// Seconds into a fall.
const DOWN: f32 = 0.4;
const SUNK: f32 = 1.2;
const RISING: f32 = 1.6;
const TURNED: f32 = 2.6;

/// How far a fall has got. The last three each run from 0 to 1, one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    pub seconds: f32,
    pub toppled: f32,
    pub sunk: f32,
    /// Once this is above 0, the player is a zombie of the last kind.
    pub risen: f32,
}

impl Phase {
    /// Whether the player is up and about, and the clock is running.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Fighting | Self::LevellingUp { .. })
    }
}

impl State {
    /// How fast ticks should run, as a share of their usual rate.
    pub fn time_scale(&self) -> f32 {
        if matches!(self.phase, Phase::LevellingUp { .. }) { SLOW_MOTION } else { 1.0 }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn fall(&self) -> Option<Fall> {
        let seconds = match self.phase {
            Phase::Falling { seconds } => seconds,
            Phase::Over(Outcome::Fell) => TURNED,
            _ => return None,
        };
        let between = |start: f32, end: f32| ((seconds - start) / (end - start)).clamp(0.0, 1.0);
        let (toppled, sunk) = (between(0.0, DOWN), between(DOWN, SUNK));
        Some(Fall { seconds, toppled, sunk, risen: between(RISING, TURNED) })
    }
}

pub(super) fn check_home(night: &mut Night, content: &Content) {
    let is_near = night.player.at.distance(night.farm.home) <= content.tuning.night.home;
    if is_near && night.has_dawned() && night.phase.is_live() && !night.has_goals(content) {
        night.state.phase = Phase::Over(Outcome::Home);
        night.events.push(Event::Home);
    }
}

pub(super) fn fall(night: &mut Night, content: &Content) {
    night.state.player.since_hurt += TICK;
    let Phase::Falling { seconds: before } = night.phase else {
        let shamble = forward(night.player.heading) * content.enemies[content.enemies.last].speed;
        return player::walk(night, content, shamble);
    };
    let seconds = before + TICK;
    night.state.phase = Phase::Falling { seconds };
    if before < RISING && seconds >= RISING {
        night.events.push(Event::PlayerRising);
    } else if seconds >= TURNED {
        night.state.phase = Phase::Over(Outcome::Fell);
        night.events.push(Event::Turned);
    }
}

/// One a tick, from the player outwards.
pub(super) fn burn_the_dead(night: &mut Night) {
    night.state.player.since_hurt += TICK;
    let distance = |index: usize| night.zombies[index].at.distance_squared(night.player.at);
    let nearest = (0..night.zombies.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    if let Some(nearest) = nearest {
        let zombie = night.state.zombies.remove(nearest);
        night.events.push(Event::ZombieBurnt { at: zombie.at, kind: zombie.kind });
    }
}
