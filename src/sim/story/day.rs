//! Getting about between nights: who is where, beds and doors.

use glam::Vec2;

use super::Mission;
use crate::content::Content;
use crate::content::map::Door;
use crate::content::story::clock;
use crate::content::story::lighting::{Lighting, OUTSIDE};
use crate::content::story::person::PersonId;
use crate::sim::TICKS_A_SECOND;
use crate::sim::farm::Farm;
use crate::sim::geometry::heading_of;
use crate::sim::night::Night;
use crate::sim::player;
use crate::sim::state::State;

/// In pixels.
const WITHIN_REACH: f32 = 28.0;
const BEDSIDE: f32 = 24.0;

/// A survivor who is on this map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub person: PersonId,
    pub at: Vec2,
    pub heading: Vec2,
    /// Pixels since they set off, unless they stand still.
    pub walked: Option<f32>,
}

/// What the player is near enough to use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usable {
    Person(PersonId),
    Bed,
}

impl State {
    /// Those whose schedules have them here, unless a goal has them in the player's charge.
    pub fn walkers<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Walker> {
        self.mission.iter().flat_map(|mission| self.walkers_on(content, &mission.map))
    }

    /// The same for any map, by its id.
    pub fn walkers_on<'a>(
        &'a self,
        content: &'a Content,
        map: &str,
    ) -> impl Iterator<Item = Walker> + use<'a> {
        let here = content.maps.id(map);
        let people = content.story.people.entries().take_while(move |_| here.is_some());
        people.filter_map(move |(id, person)| {
            let scenario = self.scenario(content)?;
            if self
                .wards()
                .iter()
                .any(|ward| ward.charge(scenario).is_some_and(|it| it.person == Some(id)))
            {
                return None;
            }
            let schedule =
                person.schedules.iter().find(|it| self.meets(content, &it.conditions))?;
            let found =
                schedule.whereabouts(self.minute(content)).filter(|it| Some(it.map) == here)?;
            Some(Walker { person: id, at: found.at, heading: found.heading, walked: found.walked })
        })
    }

    pub fn usable(&self, content: &Content) -> Option<Usable> {
        let (scenario, player) =
            (self.scenario(content).filter(|_| self.phase.is_live())?, self.player.at);
        let (mut nearest, mut least) = (None, WITHIN_REACH);
        for walker in self.walkers(content).filter(|it| it.at.distance(player) <= WITHIN_REACH) {
            if walker.at.distance(player) <= least {
                (nearest, least) =
                    (Some(Usable::Person(walker.person)), walker.at.distance(player));
            }
        }
        let bed = scenario.beds.iter().any(|bed| bed.distance_to(player) <= BEDSIDE.min(least));
        if bed { Some(Usable::Bed) } else { nearest }
    }

    /// The one that the player stands in.
    pub fn door<'a>(&self, content: &'a Content) -> Option<&'a Door> {
        let mut doors = self.scenario(content).filter(|_| self.is_day())?.doors.iter();
        doors.find(|door| door.area.holds(self.player.at)).map(|door| &door.value)
    }

    /// A night has none unless its map names one.
    pub fn lighting<'a>(&self, content: &'a Content) -> Option<&'a Lighting> {
        let named = self.scenario(content).and_then(|scenario| scenario.lighting.as_deref());
        let tables = &content.story.lighting;
        Some(&tables[tables.id(named.or(self.is_day().then_some(OUTSIDE))?)?])
    }

    pub fn are_lamps_lit(&self, content: &Content) -> bool {
        self.lighting(content).map_or(clock::Hours::DARK, |it| it.lamps).hold(self.minute(content))
    }
}

impl Night {
    /// Until a time of day next comes.
    pub fn sleep_until(&mut self, content: &Content, minute: f32) {
        let days = clock::until(self.minute(content), minute) / clock::DAY;
        let ticks_a_day = self.length(content) * TICKS_A_SECOND as f32;
        // Past the stroke, or rounding might leave it a minute short.
        self.state.ticks += (days * ticks_a_day) as u32 + 2;
    }

    /// The same day on the door's other side, unless that has gone from the files.
    pub fn through(&self, content: &Content, door: &Door) -> Option<Self> {
        let map = &content.maps[content.maps.id(&door.map)?];
        let arrival = map.place(&door.place).ok().filter(|_| map.scenario.is_day)?.middle();
        let mission = Mission {
            map: map.id.clone(),
            wards: Vec::new(),
            line: None,
            ..*self.mission.clone()?
        };
        let farm = Farm::from_map(content, map, self.seed);
        let mut night = Self::around(
            content,
            State { farm, mission: Some(mission.into()), ..self.state.clone() },
        );
        let at = night.obstacles.nearest_room(arrival, player::half_size(content));
        // With their back to the way that they came.
        let back = map
            .scenario
            .doors
            .iter()
            .find(|it| self.mission.as_ref().is_some_and(|old| old.map == it.map));
        let heading = back.map_or(self.player.heading, |back| heading_of(at - back.area.middle()));
        night.stage(content).place_player(at, heading);
        night.door(content).is_none().then_some(night)
    }
}
