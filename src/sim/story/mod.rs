//! What a map with a scenario, or a chapter's level, adds to a night. A plain night has none of it.

mod charges;
mod conditions;
mod day;
mod deeds;
mod goals;
mod memory;
mod talk;
mod triggers;

use serde::{Deserialize, Serialize};

pub use self::charges::{Lure, Ward};
pub use self::day::{Usable, Walker};
pub(super) use self::deeds::hand_over_gifts;
pub use self::goals::{Mark, Tally};
pub use self::memory::{Heard, Memory, Quest, Records};
pub use self::talk::{Offer, Talk};
use super::night::Night;
use super::setup::Setup;
use super::state::State;
use super::{TICK, TICKS_A_SECOND};
use crate::content::map::Scenario;
use crate::content::story::clock;
use crate::content::story::passage::Paragraph;
use crate::content::{Content, Map};

/// In seconds: longer than any map may ask for, or anyone would play.
const ENDLESS: f32 = 1e7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    /// The id of the map that the player is on.
    pub map: String,
    /// That of the level's own, whose goals win it. Doors may lead to others.
    pub level_map: String,
    pub is_day: bool,
    /// Seconds from dusk to dawn or, by day, in all twenty-four hours.
    pub length: f32,
    /// Multiplies how many rise.
    pub rate: f32,
    /// Ticks played since the level began. Sleep adds none.
    pub played: u32,
    pub memory: Memory,
    pub wards: Vec<Ward>,
    /// The triggers that have gone off in this level, each as its map's id and its own.
    fired: Vec<[String; 2]>,
    /// What a trigger has said, and the seconds for which it still shows.
    pub line: Option<(Vec<Paragraph>, f32)>,
    pub talk: Option<Talk>,
    /// For each of the latest notices, the latest last: the seconds since it came.
    pub notice_ages: [f32; 3],
    /// The goals whose charges have been lost in this level.
    failed: Vec<String>,
}

impl Mission {
    pub(super) fn begin(content: &Content, map: &Map, setup: &Setup) -> Self {
        let mut memory = setup.memory.clone().unwrap_or_default();
        memory.records = setup.records;
        // A map may be played more than once in a chapter, and asks the same each time.
        let needed = || map.scenario.goals.iter().filter(|goal| !goal.is_optional);
        memory.quests.retain(|quest| !needed().any(|goal| goal.id == quest.id));
        Self {
            map: map.id.clone(),
            level_map: map.id.clone(),
            is_day: map.scenario.is_day,
            length: map.scenario.length(content),
            rate: map.scenario.rate.unwrap_or(1.0),
            memory,
            ..Self::endless()
        }
    }

    /// A night on no map, with no dawn and nothing rising.
    pub(super) fn endless() -> Self {
        Self {
            map: String::new(),
            level_map: String::new(),
            is_day: false,
            length: ENDLESS,
            rate: 0.0,
            played: 0,
            memory: Memory::default(),
            wards: Vec::new(),
            fired: Vec::new(),
            line: None,
            talk: None,
            notice_ages: [60.0; 3],
            failed: Vec::new(),
        }
    }

    fn notice(&mut self, text: String) {
        self.memory.note(text);
        self.notice_ages.rotate_left(1);
        self.notice_ages[2] = 0.0;
    }

    pub(super) fn is_sound(&self, is_on_farm: impl Fn(&[glam::Vec2]) -> bool) -> bool {
        (1.0..=ENDLESS).contains(&self.length)
            && (0.0..=10.0).contains(&self.rate)
            && self
                .wards
                .iter()
                .all(|ward| is_on_farm(&[ward.at, ward.previous]) && is_on_farm(&ward.trail))
    }
}

impl State {
    /// Seconds from dusk to dawn.
    pub fn length(&self, content: &Content) -> f32 {
        self.mission.as_ref().map_or(content.tuning.night.length, |mission| mission.length)
    }

    pub fn is_endless(&self) -> bool {
        self.mission.as_ref().is_some_and(|mission| mission.length == ENDLESS)
    }

    pub fn is_day(&self) -> bool {
        self.mission.as_ref().is_some_and(|mission| mission.is_day)
    }

    /// The time of day, in minutes since midnight.
    pub fn minute(&self, content: &Content) -> f32 {
        let share = f64::from(self.ticks) / f64::from(self.length(content) * TICKS_A_SECOND as f32);
        match self.is_day() {
            true => share.fract() as f32 * clock::DAY,
            false => (clock::DUSK + share as f32 * clock::NIGHT) % clock::DAY,
        }
    }

    /// Unless it is a plain night, or its map has gone.
    pub fn map<'a>(&self, content: &'a Content) -> Option<&'a Map> {
        Some(&content.maps[content.maps.id(&self.mission.as_ref()?.map)?])
    }

    pub fn scenario<'a>(&self, content: &'a Content) -> Option<&'a Scenario> {
        self.map(content).map(|map| &map.scenario)
    }

    /// Whether it is won by its goals, rather than by being home at dawn.
    pub fn has_goals(&self, content: &Content) -> bool {
        self.is_day()
            || self
                .scenario(content)
                .is_some_and(|it| it.goals.iter().any(|goal| !goal.is_optional))
    }
}

/// Out of line, so that a plain night's tick pays only for the test.
#[inline(never)]
pub(super) fn tick(night: &mut Night, content: &Content) {
    let Some(mission) = &mut night.state.mission else { return };
    mission.played += 1;
    mission.notice_ages = mission.notice_ages.map(|age| (age + TICK).min(60.0));
    mission.line.take_if(|(_, seconds_left)| {
        *seconds_left -= TICK;
        *seconds_left <= 0.0
    });
    let Some(scenario) = night.scenario(content) else { return };
    triggers::tick(night, content, scenario);
    charges::tick(night, content, scenario);
    goals::tick(night, content, scenario);
    // One of those may have begun a talk.
    if night.talk().is_some() {
        night.read_on(content);
    }
}
