//! How far the player is in each chapter, as JSON in gzip.

use std::borrow::Cow;
use std::io;

use serde::{Deserialize, Serialize};

use super::night::{Unpacked, pack, unpack};
use super::reordering::{Reordering, maps_of};
use crate::content::story::info::Level;
use crate::sim::story::Memory;
use crate::sim::{Outcome, State};

/// Raised only for a change that `#[serde(default)]` cannot bridge: see `docs/saves.md`.
const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmarks {
    format: u32,
    /// The one that was last played comes first. That of a chapter that has gone is kept.
    pub chapters: Vec<Bookmark>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub id: String,
    /// The one to go on with, counted from 1. It is past the last once the chapter is finished.
    pub level: u32,
    /// What each level after the first starts from, as far as the player has ever got.
    pub starts: Vec<Memory>,
    /// The level as it was left, unless it is to start afresh.
    pub night: Option<State>,
    /// The map of each level when it was last played, which is what those numbers count.
    #[serde(default)]
    pub maps: Vec<String>,
}

impl Default for Bookmarks {
    fn default() -> Self {
        Self { format: FORMAT, chapters: Vec::new() }
    }
}

impl Bookmarks {
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        pack(&serde_json::to_vec(self)?, |json| serde_json::from_slice::<Self>(json).map(drop))
    }

    /// `None` unless the file is whole. Within that, `None` for one from a newer game.
    pub fn read(bytes: &[u8]) -> Option<Option<Self>> {
        let Unpacked::Json(json) = unpack(bytes, FORMAT)? else { return Some(None) };
        serde_json::from_slice(&json)
            .inspect_err(|error| log::warn!("the chapters: {error}"))
            .ok()
            .map(Some)
    }

    /// Follows a level that is in play, won or lost.
    pub fn keep(&mut self, id: &str, levels: &[Level], night: &State) {
        let Some(level) = night.mission.as_ref().map(|mission| mission.memory.level.max(1)) else {
            return;
        };
        let known = self.chapters.iter().position(|bookmark| bookmark.id == id);
        let mut bookmark = known.map_or(Bookmark::default(), |index| self.chapters.remove(index));
        if let Cow::Owned(moved) = bookmark.among(levels) {
            bookmark = moved;
        }
        (bookmark.id, bookmark.maps) = (id.into(), maps_of(levels));
        (bookmark.level, bookmark.night) = (level, None);
        match night.outcome() {
            _ if night.fall().is_some() => {}
            Some(Outcome::Home) if night.talk().is_none() => {
                let passed_over = bookmark.start_of(level);
                bookmark.starts.resize(bookmark.starts.len().max(level as usize), passed_over);
                (bookmark.starts[level as usize - 1], bookmark.level) =
                    (night.memory_after(), level + 1);
            }
            Some(Outcome::Failed) => {}
            _ => bookmark.night = Some(night.clone()),
        }
        self.chapters.insert(0, bookmark);
    }
}

impl Bookmark {
    /// Renumbered for the levels that the chapter has now.
    pub fn among(&self, levels: &[Level]) -> Cow<'_, Self> {
        let Some(reordering) = Reordering::between(&self.maps, levels) else {
            return Cow::Borrowed(self);
        };
        let (level, furthest) = (reordering.now(self.level), reordering.now(self.won() as u32 + 1));
        let start = |level| Memory { level, ..self.start_of(reordering.then(level)) };
        let mut night = self.night.clone();
        if let Some(mission) = night.as_mut().and_then(|it| it.mission.as_mut()) {
            mission.memory.level = level;
        }
        let starts = (2..=furthest).map(start).collect();
        Cow::Owned(Self { id: self.id.clone(), level, starts, night, maps: maps_of(levels) })
    }

    /// How many levels have ever been won.
    pub fn won(&self) -> usize {
        self.starts.len()
    }

    pub fn start_of(&self, level: u32) -> Memory {
        // The level before may have been faulty, and passed over.
        let kept = self.starts.iter().take((level as usize).saturating_sub(1)).next_back();
        Memory { level, ..kept.cloned().unwrap_or_default() }
    }
}
