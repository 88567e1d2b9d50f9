//! How the game's values are written for the player.

use std::fmt;

use crate::content::powerups::{Unlock, Zone};
use crate::content::problem::printable;
use crate::content::{Content, Difficulty};
use crate::sim::Progress;

/// Seconds as minutes and seconds.
pub struct Minutes(pub f32);

impl fmt::Display for Minutes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{:02}", self.0 as u32 / 60, self.0 as u32 % 60)
    }
}

/// As the HUD's clock has it.
pub fn time_left(seconds: f32) -> String {
    match seconds {
        ..=0.0 => "dawn".into(),
        left => format!("{} left", Minutes(left.ceil())),
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
    }
}

pub fn zone(zone: Zone) -> &'static str {
    match zone {
        Zone::Ahead => "ahead",
        Zone::Around => "around",
        Zone::Behind => "behind",
        Zone::Map => "map",
    }
}

/// What an unlock asks for, and how far the player has got.
pub fn condition(progress: &Progress, unlock: Unlock) -> String {
    let (had, needed) = progress.towards(unlock);
    let plural = if needed == 1 { "" } else { "s" };
    match unlock {
        Unlock::Start => "open from the start".into(),
        Unlock::Kills(_) => format!("{had} of {needed} kill{plural}"),
        Unlock::Nights(_) => format!("{had} of {needed} night{plural} played"),
        Unlock::Dawns(_) => format!("{had} of {needed} dawn{plural} survived"),
        Unlock::Level(_) => format!("reach level {needed} (best {had})"),
        Unlock::Night(_) => {
            format!("last {} (best {})", Minutes(needed as f32), Minutes(had as f32))
        }
    }
}

/// The first of the player's files that was left out.
pub fn first_problem(content: &Content) -> Option<String> {
    const LONGEST: usize = 170;
    let left_out = &content.ledger.left_out;
    let first = printable(&quoted(left_out.first()?), LONGEST);
    Some(match left_out.len() {
        1 => format!("Left out: {first}"),
        count => format!("Left out ({count} problems; see Mods): {first}"),
    })
}

/// A message with its backticks as quotation marks, which the font draws better.
pub fn quoted(message: &impl ToString) -> String {
    message.to_string().replace('`', "\"")
}

/// The first few, and how many more there are.
pub fn some_of(names: &[String]) -> String {
    const FEW: usize = 4;
    match names.split_at_checked(FEW) {
        Some((few, rest)) if !rest.is_empty() => {
            format!("{} and {} more", few.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
