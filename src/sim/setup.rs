//! What is chosen before a night begins.

use std::str::FromStr;

use super::progress::{Progress, Standing};
use super::story::{Memory, Records};
use crate::content::value::keyword;
use crate::content::{Content, Difficulty, EnemyId, PlayerId, Powerup};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub unlocks: Unlocks,
    /// A map's id, or `None` for a new farm.
    pub map: Option<String>,
    /// A player card's id. The farmer stands in for one that is not loaded.
    pub player: String,
    /// The ids of the kinds that do not rise.
    pub enemies_off: Vec<String>,
    /// The id of the only kind that rises, whichever are off.
    pub zombie: Option<String>,
    /// Powerup ids and levels to carry in place of the usual start, with no level-ups.
    pub kit: Option<Vec<(String, u32)>>,
    /// Seconds after dusk at which to begin.
    pub clock: f32,
    /// The player is hurt as usual, but never below 1.
    pub immortal: bool,
    /// What a chapter's level starts from.
    pub memory: Option<Memory>,
    /// For a story's conditions.
    pub records: Records,
    /// The map is only a farm: its clock, goals and triggers are passed over.
    pub is_plain: bool,
}

/// The card with this id, or else the farmer's.
pub(super) fn card_named(content: &Content, id: &str) -> PlayerId {
    let farmer = content.players.entries().next().expect("the farmer is always there").0;
    content.players.id(id).unwrap_or(farmer)
}

/// Spares the last kind if every one would be off.
pub(super) fn all_but_one(content: &Content, off: impl Fn(EnemyId) -> bool) -> Vec<EnemyId> {
    let mut off: Vec<_> =
        content.enemies.entries().map(|(id, _)| id).filter(|&id| off(id)).collect();
    if off.len() == content.enemies.len() {
        off.retain(|&id| id != content.enemies.last);
    }
    off
}

/// Which powerups the cards may offer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Unlocks {
    /// As on a fresh save.
    #[default]
    Start,
    All,
    Earned(Progress),
}

impl Unlocks {
    pub fn standing(&self, powerup: &Powerup) -> Standing {
        match self {
            Self::Start => Progress::default().standing(powerup),
            Self::All => Standing::Unlocked,
            Self::Earned(progress) => progress.standing(powerup),
        }
    }
}

impl FromStr for Unlocks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_all = keyword(&[("start", false), ("all", true)])(text)?;
        Ok(if is_all { Self::All } else { Self::Start })
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SetupError {
    #[error("{0}")]
    UnknownPowerup(String),
    #[error("{0}")]
    UnknownMap(String),
    #[error("{0}")]
    UnknownZombie(String),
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
