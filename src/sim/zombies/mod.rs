//! The dead: rising, walking, chewing and biting.

mod crowd;

pub use crowd::Crowd;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::combat::LONG_AGO;
use super::event::Event;
use super::fires::Burn;
use super::night::Night;
use super::terrain::{Flow, Obstacles};
use super::{TICK, player, props};
use crate::content::{Content, EnemyId};

/// Room for the highest cap that tuning allows, and the Harvester.
pub const MOST: usize = 2048;
const CHURN_SECONDS: f32 = 0.6;
/// Ticks between a zombie's looks at the way ahead, and between its bites at a prop.
const STEER_EVERY: u32 = 8;
const CHEW_EVERY: u32 = 20;
/// The share of a knock that is lost each second.
const KNOCK_DECAY: f32 = 8.0;
/// Pixels a second below which a knock is spent.
const SPENT_KNOCK: f32 = 1.0;
const HARVESTER_MASS: f32 = 6.0;
/// The speed at which a zombie walks at tuning's `walk_fps`.
const USUAL_SPEED: f32 = 20.0;
/// A biter stops at this share of its reach, rather than standing on the player.
const ARM_LENGTH: f32 = 0.85;
/// The dead draw back this far from a fallen player, who is now one of them.
const FOLLOWING_DISTANCE: f32 = 30.0;

#[derive(Clone, Copy)]
struct Prey {
    at: Vec2,
    has_fallen: bool,
}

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
    /// Since it was raised.
    ticks: u32,
    /// Velocities from blows and from its neighbours.
    knock: Vec2,
    jostle: Vec2,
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
    let grown = content.enemies[kind].hp * (1.0 + tuning.zombies.growth * state.minutes());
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
        ticks: 0,
        knock: Vec2::ZERO,
        jostle: Vec2::ZERO,
    });
}

pub(super) fn tick(night: &mut Night, content: &Content) {
    let prey = Prey { at: night.player.at, has_fallen: night.fall().is_some() };
    let (fury, mut strongest) = (night.fury(), (0.0, prey.at));
    for index in 0..night.zombies.len() {
        let zombie = &mut night.state.zombies[index];
        let chewing = zombie.act(content, prey, &night.obstacles, &night.flow);
        if zombie.activity == Activity::Biting && zombie.bite(content) > strongest.0 {
            strongest = (zombie.bite(content), zombie.at);
        }
        if let Some(prop) = chewing.filter(|_| zombie.takes_turn(CHEW_EVERY)) {
            let bites = content.tuning.zombies.chew * CHEW_EVERY as f32 * TICK;
            let damage = zombie.bite(content) * bites * fury;
            night.events.push(Event::PropHit { prop, at: zombie.at, chewed: true });
            props::damage(night, prop, damage);
        }
    }
    let (bite, from) = strongest;
    player::hurt(night, content, bite * fury * content.tuning[night.difficulty].damage, from);
}

impl Zombie {
    /// How much of it is above the ground, from 0 to 1.
    pub fn emerged(&self) -> f32 {
        match self.activity {
            Activity::Churning { .. } => 0.0,
            Activity::Climbing { progress } => progress,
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

    pub(super) fn can_be_hit(&self) -> bool {
        self.hp > 0.0 && !matches!(self.activity, Activity::Churning { .. })
    }

    fn is_up(&self) -> bool {
        !matches!(self.activity, Activity::Churning { .. } | Activity::Climbing { .. })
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
            self.knock = knock;
        }
    }

    pub(super) fn stagger(&mut self, seconds: f32) {
        if self.is_up() {
            self.activity = Activity::Staggered { seconds_left: seconds };
        }
    }

    /// Returns the prop that it is chewing, if any.
    fn act(
        &mut self,
        content: &Content,
        prey: Prey,
        obstacles: &Obstacles,
        flow: &Flow,
    ) -> Option<usize> {
        self.ticks += 1;
        self.since_hit += TICK;
        match &mut self.activity {
            Activity::Churning { progress } => {
                *progress += TICK / CHURN_SECONDS;
                if *progress >= 1.0 {
                    self.activity = Activity::Climbing { progress: 0.0 };
                }
            }
            Activity::Climbing { progress } => {
                *progress += TICK / content.tuning.zombies.rise.max(TICK);
                if *progress >= 1.0 {
                    self.activity = Activity::Walking;
                }
            }
            Activity::Staggered { seconds_left } => {
                *seconds_left -= TICK;
                if *seconds_left <= 0.0 {
                    self.activity = Activity::Walking;
                }
                self.travel(content, Vec2::ZERO, obstacles);
            }
            _ => {
                return self.hunt(content, prey, obstacles, flow);
            }
        }
        None
    }

    fn hunt(
        &mut self,
        content: &Content,
        prey: Prey,
        obstacles: &Obstacles,
        flow: &Flow,
    ) -> Option<usize> {
        let tuning = &content.tuning.zombies;
        if self.takes_turn(STEER_EVERY) {
            let waypoint = flow.waypoint(self.at, prey.at, obstacles, half_size(content));
            self.facing = (waypoint - self.at).normalize_or(self.facing);
        }
        let (speed, distance) = (self.speed(content), self.at.distance(prey.at));
        // Inside its station it gives ground, so the crowd behind cannot push it into the player.
        let station =
            if prey.has_fallen { FOLLOWING_DISTANCE } else { tuning.bite_reach * ARM_LENGTH };
        let pace = speed * (distance - station).clamp(-3.0, 1.0);
        let in_the_way = self.travel(content, self.facing * pace, obstacles);
        self.walk += tuning.walk_fps * speed / USUAL_SPEED * TICK;

        // Brushing along a fence is not being stopped by it.
        let is_stopped = (self.at - self.previous).dot(self.facing) < pace * TICK / 2.0;
        let chewing = in_the_way.filter(|_| is_stopped);
        self.activity = match chewing {
            _ if distance <= tuning.bite_reach => Activity::Biting,
            Some(_) => Activity::Chewing,
            None => Activity::Walking,
        };
        chewing
    }

    /// Returns any chewable prop that got in the way.
    fn travel(
        &mut self,
        content: &Content,
        velocity: Vec2,
        obstacles: &Obstacles,
    ) -> Option<usize> {
        let step = (velocity + self.knock + self.jostle) * TICK;
        let is_spent = self.knock.length_squared() < SPENT_KNOCK * SPENT_KNOCK;
        self.knock = if is_spent { Vec2::ZERO } else { self.knock * (1.0 - KNOCK_DECAY * TICK) };
        let slid = obstacles.slide(self.at, half_size(content), step);
        self.at = slid.at;
        slid.chewable
    }
}
