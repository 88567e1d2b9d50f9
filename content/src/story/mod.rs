//! What chapters are told with: survivors, their words, and the conditions that choose among them.

pub mod clock;
pub mod condition;
pub mod deed;
pub mod info;
pub mod lighting;
mod lint;
pub mod passage;
pub mod person;
pub mod phrasebook;
pub mod schedule;
pub mod topics;
mod unused;

use super::intake::Intake;
use super::problem::{Place, Problems};
use super::role::Role;
use super::table::Table;
use super::{Content, Files, Gauge, Map};
use info::{Info, Level};
use lighting::Lighting;
pub use lint::flags;
use person::Person;
use phrasebook::Phrasebook;
use topics::Topics;

#[derive(Clone, Debug, Default)]
pub struct Story {
    /// Only while a chapter's files are on top.
    pub info: Option<Info>,
    pub phrases: Phrasebook,
    pub topics: Topics,
    pub people: Table<Person>,
    pub lighting: Table<Lighting>,
}

impl Story {
    /// None outside a chapter.
    pub fn levels(&self) -> &[Level] {
        self.info.as_ref().map_or(&[], |info| &info.levels)
    }
}

/// A value with the line that gave it, for what can be checked only once every file is read.
#[derive(Clone, Debug)]
pub struct Sourced<T> {
    pub value: T,
    pub at: Place,
}

impl<T: PartialEq> PartialEq for Sourced<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T> std::ops::Deref for Sourced<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Content {
    /// Adds the maps, and all that they may name or be named by.
    pub fn take_story(&mut self, files: &Files, gauge: &Gauge) {
        let mut intake = Intake::new(files, gauge);
        self.pictures.add(files);
        intake.list(Role::Picture);
        intake.take(Role::Lighting, |file, report| {
            self.story.lighting.put(Lighting::read(file, report)?);
            Some(file.stem())
        });
        self.story.phrases.take_in(&mut intake, &info::first_language(files), &files.language);
        intake.take(Role::Person, |file, report| {
            let person = Person::read(file, self, report)?;
            self.story.people.put(person);
            Some(file.stem())
        });
        self.story.topics = Topics::of(&self.story.people, &self.story.phrases);
        intake.take(Role::Map, |file, report| {
            let map = Map::read(&file.stem(), &file.bytes, self, report)?;
            self.maps.put(map);
            Some(file.stem())
        });
        let is_whole = intake.ledger.left_out.is_empty();
        self.ledger.append(intake.ledger);

        let mut problems = Problems::default();
        schedule::plan_routes(self, &mut problems.about(""));
        lint::check(self, &mut problems.about(""));
        // Otherwise, all that names the file that was left out would be blamed too.
        if is_whole {
            self.ledger.note(problems);
        }

        let mut intake = Intake::new(files, gauge);
        intake.take(Role::Info, |file, report| {
            self.story.info = Some(Info::read(file, self, report)?);
            Some(file.stem())
        });
        self.ledger.append(intake.ledger);
        unused::warn(self);
    }
}
