//! What the host and the command line have decided.

use last_harvest_platform::{Abilities, Device};

use super::library::Library;
use super::speed_test::Plan;
use crate::content::Difficulty;
use crate::sim::{BotKind, Setup};

/// How the game is run, which stays the same from night to night.
#[derive(Default)]
pub struct Options {
    /// The first night's seed, and any kit or clock. Each later night has the next seed.
    pub setup: Setup,
    /// These two stand in for the save's until the player changes them. No id is a random farm.
    pub difficulty: Option<Difficulty>,
    pub map: Option<Option<String>>,
    /// Who plays, if not a person.
    pub bot: Option<BotKind>,
    /// Its nights are not stored, and keep no records.
    pub is_trial: bool,
    /// What the player is taken to have at first. Only a handheld starts with a pad.
    pub device: Device,
    pub is_in_browser: bool,
    pub abilities: Abilities,
    /// The host has real screens, and no touchscreen or mouse for them.
    pub lacks_touch: bool,
    pub display_choice: DisplayChoice,
    /// The renderer's threads were asked for, and the save's count does not replace them.
    pub has_fixed_threads: bool,
    pub speed_test: Plan,
    /// Where the player's files are, if they are to be followed as they change.
    pub library: Option<Library>,
    /// In place of the size of a staged scene's crowd.
    pub zombies: Option<usize>,
}

/// Whether the Display setting means anything here.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum DisplayChoice {
    #[default]
    None,
    Open,
    /// By `device.txt`.
    Overruled,
}

impl Options {
    pub(super) fn is_in_window(&self) -> bool {
        self.device != Device::Pad
    }
}
