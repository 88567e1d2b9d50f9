//! The dead: what each one is, and what can be done to it.

mod crowd;
mod hunt;

pub use crowd::{Crowd, each_near};
pub(super) use hunt::tick;

use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};

use super::TICKS_A_SECOND;
use super::combat::LONG_AGO;
use super::event::Event;
use super::night::Night;
use super::patches::Burn;
use crate::content::{Content, EnemyId};

/// Room for the highest cap that tuning allows, and the Harvester.
pub const MOST: usize = 2048;
const HARVESTER_MASS: f32 = 6.0;
/// Pixels a second. A move costs by its length, so a mod's blows must have a limit.
pub(super) const HARDEST_KNOCK: f32 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    Common,
    Leader,
    Harvester,
}

/// `progress` runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    /// Still under the ground, where nothing can hit it.
    Churning {
        progress: f32,
    },
    Climbing {
        progress: f32,
    },
    /// A burrower on its way down.
    Digging {
        progress: f32,
    },
    /// A burrower under its mound, where nothing can hit it.
    Tunnelling,
    Walking,
    Charging,
    /// Standing to spit, which it does at 1.
    Spitting {
        progress: f32,
    },
    Chewing,
    Biting,
    Staggered {
        seconds_left: f32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zombie {
    /// Its own for the whole night, counting from 1.
    pub serial: u32,
    pub kind: EnemyId,
    pub rank: Rank,
    pub at: Vec2,
    pub previous: Vec2,
    /// A direction, of length 1.
    pub facing: Vec2,
    /// Frames walked; its whole part, wrapped, is the frame to show.
    pub walk: f32,
    pub activity: Activity,
    pub hp: f32,
    pub max_hp: f32,
    pub since_hit: f32,
    pub burn: Option<Burn>,
    /// Seconds spent far from the player.
    pub(super) strayed: f32,
    pub(super) burrows: bool,
    /// Velocities from blows and from its neighbours.
    pub(super) knock: Vec2,
    pub(super) jostle: Vec2,
    /// The share of its speed that it has lost.
    pub(super) slow: f32,
    /// Since it was raised. The times below are on this clock.
    ticks: u32,
    slowed_until: u32,
    next_peck: u32,
    next_spit: u32,
    surfaced: u32,
}

pub(super) fn half_size(content: &Content) -> Vec2 {
    Vec2::new(content.tuning.zombies.width, content.tuning.zombies.depth) / 2.0
}

/// Starts the ground churning at `at`, whatever the cap.
pub(super) fn raise(night: &mut Night, content: &Content, kind: EnemyId, rank: Rank, at: Vec2) {
    add(night, content, kind, rank, at, Activity::Churning { progress: 0.0 });
    night.events.push(Event::ZombieRising { at, kind, rank });
}

pub(super) fn add(
    night: &mut Night,
    content: &Content,
    kind: EnemyId,
    rank: Rank,
    at: Vec2,
    activity: Activity,
) {
    let (tuning, state) = (&content.tuning, &mut night.state);
    let toughening = 1.0.lerp(tuning[state.difficulty].toughening, state.lateness(content));
    let growth = tuning.zombies.growth * toughening;
    let grown = content.enemies[kind].hp * (1.0 + growth * state.minutes());
    let hp = match rank {
        Rank::Common => grown,
        Rank::Leader => grown * tuning.zombies.leader_hp,
        Rank::Harvester => tuning.harvester.hp,
    };
    let hp = (hp * state.fury()).max(1.0);
    state.pacing.last_serial += 1;
    state.zombies.push(Zombie {
        serial: state.pacing.last_serial,
        kind,
        rank,
        at,
        previous: at,
        facing: (state.player.at - at).normalize_or(Vec2::Y),
        // So that a crowd is out of step.
        walk: state.dice.between(0.0, 8.0),
        activity,
        hp,
        max_hp: hp,
        since_hit: LONG_AGO,
        burn: None,
        strayed: 0.0,
        burrows: content.enemies[kind].burrow > 0.0 && rank != Rank::Harvester,
        knock: Vec2::ZERO,
        jostle: Vec2::ZERO,
        slow: 0.0,
        ticks: 0,
        slowed_until: 0,
        next_peck: 0,
        next_spit: 0,
        surfaced: 0,
    });
}

fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_A_SECOND as f32).round() as u32
}

impl Zombie {
    /// How much of it is above the ground, from 0 to 1.
    pub fn emerged(&self) -> f32 {
        match self.activity {
            Activity::Churning { .. } | Activity::Tunnelling => 0.0,
            Activity::Climbing { progress } => progress,
            Activity::Digging { progress } => 1.0 - progress,
            _ => 1.0,
        }
    }

    pub fn speed(&self, content: &Content) -> f32 {
        match self.rank {
            Rank::Harvester => content.tuning.harvester.speed,
            _ => content.enemies[self.kind].speed,
        }
    }

    /// Before fury and difficulty.
    pub fn bite(&self, content: &Content) -> f32 {
        let might = if self.rank == Rank::Harvester { content.tuning.harvester.bite } else { 1.0 };
        content.enemies[self.kind].damage * might
    }

    pub fn is_slowed(&self) -> bool {
        self.ticks < self.slowed_until
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.hp > 0.0
            && match self.activity {
                Activity::Churning { .. } | Activity::Tunnelling => false,
                Activity::Climbing { .. } => !self.burrows,
                _ => true,
            }
    }

    fn is_up(&self) -> bool {
        use Activity::*;
        !matches!(self.activity, Churning { .. } | Climbing { .. } | Digging { .. } | Tunnelling)
    }

    /// True one tick in `every`, and on different ticks for different zombies.
    pub(super) fn takes_turn(&self, every: u32) -> bool {
        (self.ticks + self.serial).is_multiple_of(every)
    }

    pub(super) fn knock_back(&mut self, content: &Content, force: Vec2) {
        let bulk = if self.rank == Rank::Harvester { HARVESTER_MASS } else { 1.0 };
        let knock = force / (content.enemies[self.kind].mass * bulk);
        // A bullet must not cut short a flight that a blast began.
        if self.is_up() && knock.length_squared() > self.knock.length_squared() {
            self.knock = knock.clamp_length_max(HARDEST_KNOCK);
        }
    }

    pub(super) fn stagger(&mut self, seconds: f32) {
        if self.is_up() {
            self.activity = Activity::Staggered { seconds_left: seconds };
        }
    }

    /// Slows do not stack: the strongest holds until it wears off.
    pub(super) fn slow_down(&mut self, slow: f32, seconds: f32) {
        if slow > 0.0 && (slow >= self.slow || !self.is_slowed()) {
            self.slow = slow;
            self.slowed_until = self.slowed_until.max(self.ticks.saturating_add(ticks_in(seconds)));
        }
    }

    /// Nor do burns: the higher rate and the longer time win.
    pub(super) fn ignite(&mut self, burn: Burn) {
        let old = self.burn.unwrap_or(burn);
        let hotter = if burn.damage > old.damage { burn } else { old };
        self.burn = Some(Burn { seconds: old.seconds.max(burn.seconds), ..hotter });
    }

    /// Whether a crow may peck it, after which none may for `cooldown`.
    pub(super) fn take_peck(&mut self, cooldown: f32) -> bool {
        let is_due = self.ticks >= self.next_peck;
        if is_due {
            self.next_peck = self.ticks.saturating_add(ticks_in(cooldown));
        }
        is_due
    }
}
