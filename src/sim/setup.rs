//! What is chosen before a night begins.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::content::Difficulty;
use crate::content::powerups::Unlock;
use crate::content::value::keyword;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub unlocks: Unlocks,
    /// Powerup ids and levels to carry in place of the usual start, with no level-ups.
    pub kit: Option<Vec<(String, u32)>>,
    /// Seconds after dusk at which to begin.
    pub clock: f32,
    /// The player is hurt as usual, but never below 1.
    pub immortal: bool,
}

/// Which powerups the cards may offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unlocks {
    #[default]
    Start,
    All,
}

impl Unlocks {
    pub fn opens(self, unlock: Unlock) -> bool {
        self == Self::All || unlock == Unlock::Start
    }
}

impl FromStr for Unlocks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        keyword(&[("start", Self::Start), ("all", Self::All)])(text)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SetupError {
    #[error("{0}")]
    UnknownPowerup(String),
    #[error("`{id}` has levels 1 to {max}, not {level}")]
    NoSuchLevel { id: String, level: u32, max: u32 },
    #[error("`{0}` is a filler, which cannot be carried")]
    Filler(String),
    #[error("`{0}` is in the kit twice")]
    Repeated(String),
    #[error("the clock must start between 0 and {LATEST_START} seconds, not at {0}")]
    Clock(f32),
}

pub const LATEST_START: f32 = 86_400.0;
