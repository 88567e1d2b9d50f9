//! What a player has done over all their nights, and what that opens.

use super::phase::Outcome;
use super::state::State;
use crate::content::powerups::Unlock;
use crate::content::{Content, Powerup, PowerupId};

/// A night given up sooner than this is not a night played.
const SHORTEST_NIGHT: f32 = 60.0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub kills: u32,
    pub nights: u32,
    pub dawns: u32,
    pub best_seconds: u32,
    pub best_level: u32,
    /// Ids, which are kept even while the mod that they came from is away.
    pub found: Vec<String>,
}

/// What of one night is already in the totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counted {
    pub kills: u32,
    pub night: bool,
    pub dawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Standing {
    Locked,
    /// Its condition is met, and it waits on a FOUND card.
    Findable,
    Unlocked,
}

/// Roughly the seconds of play that a condition takes a new player.
fn effort(unlock: Unlock) -> u64 {
    let (needed, each) = match unlock {
        Unlock::Start => (0, 0),
        Unlock::Kills(needed) | Unlock::Night(needed) => (needed, 1),
        Unlock::Level(needed) => (needed, 30),
        Unlock::Nights(needed) => (needed, 400),
        Unlock::Dawns(needed) => (needed, 1000),
    };
    u64::from(needed) * each
}

impl Progress {
    /// Brings the totals up to date with a night, which may be done any number of times.
    pub fn take_in(&mut self, content: &Content, night: &State, counted: &mut Counted) {
        let is_decided = night.outcome().is_some() || night.fall().is_some();
        let now = Counted {
            kills: counted.kills.max(night.stats.kills),
            night: counted.night || is_decided || night.clock() >= SHORTEST_NIGHT,
            dawn: counted.dawn || night.outcome() == Some(Outcome::Home),
        };
        self.kills = self.kills.saturating_add(now.kills - counted.kills);
        self.nights = self.nights.saturating_add((now.night != counted.night).into());
        self.dawns = self.dawns.saturating_add((now.dawn != counted.dawn).into());
        *counted = now;
        self.best_seconds = self.best_seconds.max(night.clock() as u32);
        self.best_level = self.best_level.max(night.build.level);
        for powerup in night.deck.found.iter().map(|&id| &content.powerups[id]) {
            if !self.has_found(powerup) {
                self.found.push(powerup.id.clone());
            }
        }
    }

    fn has_found(&self, powerup: &Powerup) -> bool {
        self.found.iter().any(|id| id.eq_ignore_ascii_case(&powerup.id))
    }

    /// How much the player has of what a condition counts, and how much it takes.
    pub fn towards(&self, unlock: Unlock) -> (u32, u32) {
        match unlock {
            Unlock::Start => (0, 0),
            Unlock::Kills(needed) => (self.kills, needed),
            Unlock::Night(needed) => (self.best_seconds, needed),
            Unlock::Level(needed) => (self.best_level, needed),
            Unlock::Nights(needed) => (self.nights, needed),
            Unlock::Dawns(needed) => (self.dawns, needed),
        }
    }

    pub fn standing(&self, powerup: &Powerup) -> Standing {
        let (had, needed) = self.towards(powerup.unlock);
        if powerup.unlock == Unlock::Start || self.has_found(powerup) {
            Standing::Unlocked
        } else if had >= needed {
            Standing::Findable
        } else {
            Standing::Locked
        }
    }

    /// The locked powerup with the greatest share of its condition met; of equals, the quickest.
    pub fn closest(&self, content: &Content) -> Option<PowerupId> {
        let locked =
            content.powerups.entries().filter(|(_, p)| self.standing(p) == Standing::Locked);
        let nearness = |powerup: &Powerup| {
            let (had, needed) = self.towards(powerup.unlock);
            (
                u64::from(had) * 1_000_000 / u64::from(needed),
                std::cmp::Reverse(effort(powerup.unlock)),
            )
        };
        locked.max_by_key(|(_, powerup)| nearness(powerup)).map(|(id, _)| id)
    }
}
