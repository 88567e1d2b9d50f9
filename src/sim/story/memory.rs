//! What a chapter remembers from level to level. It names things by id, and holds words as they were said.

use serde::{Deserialize, Serialize};

use crate::content::story::condition::LARGEST_COUNT;
use crate::content::story::passage::Paragraph;

const MOST_NOTICES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// Counted from 1. A single map's is 0.
    pub level: u32,
    pub flags: Vec<(String, u32)>,
    /// In the order that they were given.
    pub quests: Vec<Quest>,
    /// Powerups and their levels, which every night starts with.
    pub gifts: Vec<(String, u32)>,
    /// Those that have been highlighted, offered or guessed, the latest last.
    pub topics: Vec<String>,
    pub heard: Vec<Heard>,
    /// The latest last.
    pub notices: Vec<String>,
    /// In the levels that have been won.
    pub slain: u32,
    pub records: Records,
}

/// The save's, as the level began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub kills: u32,
    pub nights: u32,
    pub dawns: u32,
    pub best: u32,
}

/// A goal that has been given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quest {
    pub id: String,
    pub text: String,
    pub is_done: bool,
    /// Its map has taken it up, in the level in play.
    pub(super) is_begun: bool,
    /// By its aim: ticks lasted, a bit for each thing fetched, or the kills that came before it.
    pub(super) count: u32,
}

/// An entry in the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heard {
    /// The passage's.
    pub key: String,
    /// A survivor's id, or none for a trigger's line.
    pub person: String,
    /// The id of whoever spoke second.
    pub second: String,
    pub topic: String,
    pub paragraphs: Vec<Paragraph>,
}

/// The number by a name, which starts at 0.
fn entry<'a>(all: &'a mut Vec<(String, u32)>, name: &str) -> &'a mut u32 {
    let index = all.iter().position(|(other, _)| other == name).unwrap_or(all.len());
    all.extend((index == all.len()).then(|| (name.into(), 0)));
    &mut all[index].1
}

impl Memory {
    pub fn flag(&self, name: &str) -> u32 {
        self.flags.iter().find(|(other, _)| other == name).map_or(0, |&(_, number)| number)
    }

    pub fn set(&mut self, name: &str, number: u32) {
        *entry(&mut self.flags, name) = number.min(LARGEST_COUNT);
    }

    /// Gives whether that is more than was had.
    pub(super) fn keep_gift(&mut self, id: &str, level: u32) -> bool {
        let had = entry(&mut self.gifts, id);
        std::mem::replace(had, level.max(*had)) < level
    }

    pub fn quest(&self, id: &str) -> Option<&Quest> {
        self.quests.iter().find(|quest| quest.id == id)
    }

    pub(super) fn quest_mut(&mut self, id: &str) -> Option<&mut Quest> {
        self.quests.iter_mut().find(|quest| quest.id == id)
    }

    pub fn is_open(&self, id: &str) -> bool {
        self.quest(id).is_some_and(|quest| !quest.is_done)
    }

    pub fn has_heard(&self, person: &str, key: &str) -> bool {
        self.heard.iter().any(|heard| heard.person == person && heard.key == key)
    }

    /// What is said again is kept as it last was, in its first place.
    pub(super) fn hear(&mut self, new: Heard) {
        match self.heard.iter_mut().find(|old| old.person == new.person && old.key == new.key) {
            Some(old) => *old = new,
            None => self.heard.push(new),
        }
    }

    pub(super) fn learn(&mut self, topic: &str) {
        if !self.topics.iter().any(|known| known == topic) {
            self.topics.push(topic.into());
        }
    }

    pub(super) fn note(&mut self, notice: String) {
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }
}
