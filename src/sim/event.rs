//! What happened in a tick, for the picture and the sound.

use glam::Vec2;

use super::combat::Harm;
use super::deck::Card;
use super::pickups::Loot;
use super::thrown::Missile;
use super::zombies::Rank;
use crate::content::powerups::Landing;
use crate::content::{EnemyId, PowerupId};

/// A `prop` is an index into the farm's props.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// `at` is the player or an animal, and `reach` is a swing's radius or a shot's range.
    Fired {
        weapon: PowerupId,
        at: Vec2,
        direction: Vec2,
        reach: f32,
    },
    /// One hop of the zapper.
    Sparked {
        weapon: PowerupId,
        from: Vec2,
        to: Vec2,
    },
    Thrown {
        missile: Missile,
        from: Vec2,
        to: Vec2,
    },
    Landed {
        weapon: PowerupId,
        landing: Landing,
        at: Vec2,
        radius: f32,
    },
    NoGrenade,
    GrenadeReady,
    Explosion {
        at: Vec2,
        radius: f32,
    },
    FireLit {
        at: Vec2,
        radius: f32,
    },

    /// The ground has begun to churn.
    ZombieRising {
        at: Vec2,
        kind: EnemyId,
        rank: Rank,
    },
    /// `push` is the direction of the blow, or zero for fire and tacks.
    ZombieHit {
        at: Vec2,
        serial: u32,
        kind: EnemyId,
        damage: f32,
        crit: bool,
        harm: Harm,
        push: Vec2,
    },
    ZombieKilled {
        at: Vec2,
        serial: u32,
        kind: EnemyId,
        rank: Rank,
        facing: Vec2,
        push: Vec2,
    },
    Charged {
        at: Vec2,
    },
    Spat {
        at: Vec2,
    },
    /// A spit has come down, on whatever it met.
    Splashed {
        at: Vec2,
    },
    /// A burrower has begun to climb out, or to dig back under.
    BrokeOut {
        at: Vec2,
    },
    DugIn {
        at: Vec2,
    },
    /// The sun took it, after the player got home.
    ZombieBurnt {
        at: Vec2,
        kind: EnemyId,
    },

    /// By a shot or, if `chewed`, by teeth.
    PropHit {
        prop: usize,
        at: Vec2,
        chewed: bool,
    },
    PropBroken {
        prop: usize,
        at: Vec2,
    },
    BarrelReturned {
        prop: usize,
        at: Vec2,
    },

    PlayerHurt {
        damage: f32,
        from: Vec2,
    },
    PlayerHealed {
        amount: f32,
    },
    Revived,
    PickedUp {
        loot: Loot,
        at: Vec2,
    },
    /// The slow-down before the cards has begun.
    LevelUp {
        level: u32,
    },
    CardsDealt,
    CardPicked {
        card: Card,
    },
    Rerolled,
    Banished,
    Skipped,

    Bell {
        minute: u32,
    },
    /// `at` is where its leader rises.
    Horde {
        at: Vec2,
    },
    Dawn,
    Fell,
    /// The fallen player has begun to climb back out.
    PlayerRising,
    /// The fall is over, and so is the night.
    Turned,
    Home,
    /// The rest are a story's.
    GoalGiven,
    GoalMet,
    Fetched {
        at: Vec2,
    },
    Gift,
    LineShown,
    WardHurt {
        at: Vec2,
    },
    WardLost,
}

const MOST: usize = 512;
/// The room that a massacre must leave for rarer events.
const RESERVED: usize = 64;

#[derive(Debug)]
pub struct Events(Vec<Event>);

impl Events {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MOST))
    }

    pub fn push(&mut self, event: Event) {
        use Event::*;
        let room = match event {
            ZombieHit { .. } | PropHit { .. } | PickedUp { .. } | Sparked { .. } => MOST / 2,
            Charged { .. } | Spat { .. } | Splashed { .. } | BrokeOut { .. } | DugIn { .. } => {
                MOST / 2
            }
            ZombieKilled { .. } | ZombieRising { .. } | Fired { .. } | Thrown { .. } => {
                MOST - RESERVED
            }
            _ => MOST,
        };
        if self.0.len() < room {
            self.0.push(event);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn all(&self) -> &[Event] {
        &self.0
    }
}
