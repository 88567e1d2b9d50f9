//! A map's `[goal ID]` and `[trigger ID]` sections.

use super::{Area, Floor, Map, Scenario};
use crate::keys::Keys;
use crate::problem::Report;
use crate::story::Sourced;
use crate::story::clock::{Hours, Time};
use crate::story::condition::{self, Asked, Condition, Conditions, Test};
use crate::story::deed::{self, Deed, Deeds};
use crate::story::passage::Saying;
use crate::story::person::PersonId;
use crate::text::Section;
use crate::value::{self, first_word, number, whole};
use crate::{Content, SpriteId};

const MOST_GOALS: usize = 32;
/// Of one goal, whose progress has a bit for each.
const MOST_THINGS: usize = 30;
const USUAL_HP: f32 = 100.0;
const LINE_SECONDS: f32 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub id: String,
    pub text: String,
    pub aim: Aim,
    /// It is given once these hold.
    pub conditions: Conditions,
    /// The level can be won without it.
    pub is_optional: bool,
    /// Done when it is met.
    pub deeds: Deeds,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// For so many seconds, or else until dawn.
    Survive(Option<f32>),
    Wait(Hours),
    Reach(Area),
    /// One of a sprite from each of some places.
    Fetch(SpriteId, Vec<Area>),
    Protect(Charge),
    Kill(u32),
    KillHarvester,
}

/// Somebody or something that the dead go for.
#[derive(Clone, Debug, PartialEq)]
pub struct Charge {
    pub area: Area,
    pub person: Option<PersonId>,
    pub hp: f32,
    /// The speed at which they follow the player, or 0.
    pub speed: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub id: Sourced<String>,
    /// With none, it goes off anywhere.
    pub areas: Vec<Area>,
    pub conditions: Conditions,
    pub saying: Option<Saying>,
    /// For which its line shows.
    pub seconds: f32,
    /// Each time the player comes back.
    pub repeats: bool,
    pub deeds: Deeds,
}

/// Whether a line starts one of these sections.
pub fn is_header(code: &str) -> bool {
    let kind = code.strip_prefix('[').map(|rest| first_word(rest.trim()).0.trim_end_matches(']'));
    kind.is_some_and(|kind| ["goal", "trigger"].iter().any(|it| it.eq_ignore_ascii_case(kind)))
}

pub(super) fn read(
    sections: &[Section],
    map: &mut Map,
    floor: &Floor,
    content: &Content,
    report: &mut Report,
) {
    let (mut goals, mut triggers) = (Vec::<Goal>::new(), Vec::<Trigger>::new());
    let reader = Reader { map, floor, content };
    for section in sections {
        let (kind, id) = first_word(&section.name);
        let id = match kind.to_lowercase().as_str() {
            "goal" | "trigger" if id.is_empty() => {
                Err(format!("give it an id, as in [{kind} gate]"))
            }
            "goal" if goals.len() == MOST_GOALS => {
                Err(format!("a map has at most {MOST_GOALS} goals"))
            }
            "goal" | "trigger" => value::id(id),
            _ => Err("a map's sections are [goal ID] and [trigger ID]".into()),
        };
        let Some(id) = report.check(section.at(), id) else { continue };
        let (is_goal, keys) = (kind.eq_ignore_ascii_case("goal"), &mut Keys::new(section, report));
        let is_taken = match is_goal {
            true => goals.iter().any(|goal| goal.id == id),
            false => triggers.iter().any(|trigger| *trigger.id == id),
        };
        if is_taken {
            keys.error("", format!("there is already a [{kind} {id}]; rename one"));
        }
        match is_goal {
            true => goals.extend(reader.goal(id, keys)),
            false => triggers.extend(reader.trigger(id, keys)),
        }
    }
    (map.scenario.goals, map.scenario.triggers) = (goals, triggers);
    if is_empty_of_the_dead(&map.scenario) {
        let culls = sections.iter().filter_map(|section| section.line("kill"));
        for line in culls.filter(|line| !line.value.eq_ignore_ascii_case("harvester")) {
            report.warn(Some(&line.at), "with `rate 0` and no `raise`, nothing rises to be killed");
        }
    }
}

fn is_empty_of_the_dead(Scenario { rate, goals, triggers, .. }: &Scenario) -> bool {
    let mut deeds =
        goals.iter().flat_map(|it| &it.deeds).chain(triggers.iter().flat_map(|it| &it.deeds));
    *rate == Some(0.0) && !deeds.any(|deed| matches!(deed.value, Deed::Raise(..)))
}

struct Reader<'a> {
    map: &'a Map,
    floor: &'a Floor,
    content: &'a Content,
}

impl Reader<'_> {
    /// Tiles, or the name of one or more places.
    fn areas(&self, text: &str) -> Result<Vec<Area>, String> {
        if text.is_empty() || text.contains(char::is_whitespace) {
            return Ok(vec![Area::read(text, self.map.size)?]);
        }
        self.map.place(text).map(|_| self.map.places(text).collect())
    }

    /// The same, where the player must be able to walk to within so many tiles of each.
    fn reachable(&self, text: &str, within: i32) -> Result<Vec<Area>, String> {
        let areas = self.areas(text)?;
        let is_cut_off =
            |area: &&Area| !area.grown(within).tiles().any(|it| self.floor.is_reached(it));
        match areas.iter().find(is_cut_off) {
            Some(Area { corner, .. }) => {
                Err(format!("no open ground joins `spawn` to {} {}", corner.x, corner.y))
            }
            None => Ok(areas),
        }
    }

    fn goal(&self, id: String, keys: &mut Keys) -> Option<Goal> {
        let mut aims = Vec::new();
        let mut aim = |key, read: &dyn Fn(&str) -> Result<Aim, String>| {
            aims.append(&mut keys.sourced(key, read))
        };
        aim("survive", &|text| match text {
            "" if self.map.scenario.is_day => {
                Err("by day there is no dawn, so give the seconds".into())
            }
            "" => Ok(Aim::Survive(None)),
            _ => number(1.0..=86_400.0)(text).map(|seconds| Aim::Survive(Some(seconds))),
        });
        aim("wait", &|text| Hours::read(text).map(Aim::Wait));
        aim("reach", &|text| Ok(Aim::Reach(self.reachable(text, 0)?[0])));
        aim("fetch", &|text| self.fetching(text));
        aim("protect", &|text| self.protecting(text));
        aim("kill", &|text| match text.eq_ignore_ascii_case("harvester") {
            _ if self.map.scenario.is_day => Err("by day nothing rises to be killed".into()),
            true => Ok(Aim::KillHarvester),
            false => whole(1..=100_000)(text).map(Aim::Kill),
        });
        let kinds = ["survive", "wait", "reach", "fetch", "protect", "kill"];
        if keys.section.lines.iter().filter(|line| kinds.contains(&&*line.key)).count() != 1 {
            keys.error("", format!("a goal has just one of these lines: {}", kinds.join(", ")));
        }
        let (hp, speed) =
            (keys.get("hp", number(1.0..=100_000.0)), keys.get("follow", number(0.0..=200.0)));
        let mut aim = aims.pop().map(|aim| aim.value);
        if let Some(Aim::Protect(charge)) = &mut aim {
            (charge.hp, charge.speed) = (hp.unwrap_or(USUAL_HP), speed.unwrap_or(0.0));
            if charge.speed > 0.0 && charge.person.is_none() {
                keys.error("follow", "only a survivor can follow: write `protect SURVIVOR PLACE`");
            }
        }
        let phrases = &self.content.story.phrases;
        let said = keys.get("say", |text| phrases.plain(text));
        let said = said.or_else(|| phrases.plain(&format!("goal.{id}")).ok());
        let (conditions, is_optional) =
            (condition::read(keys, Asked::Always), keys.flag("optional"));
        let waits_on_itself =
            |it: &Sourced<Condition>| !it.is_negated && it.test == Test::Done(id.clone());
        if conditions.iter().any(waits_on_itself) {
            keys.error("if", "a goal cannot wait until it is itself done");
        }
        let (deeds, aim) = (deed::read(keys, self.content), aim?);
        let text = said.map_or_else(|| self.usual_words(&aim), |passage| passage.flattened());
        Some(Goal { id, text, aim, conditions, is_optional, deeds })
    }

    fn fetching(&self, text: &str) -> Result<Aim, String> {
        let (name, places) = first_word(text);
        if places.is_empty() {
            return Err("write `fetch SPRITE PLACE`, with commas between several places".into());
        }
        let (sprite, mut areas) = (self.content.sprites.find(name)?, Vec::new());
        for place in places.split(',') {
            areas.append(&mut self.reachable(place.trim(), 0)?);
        }
        let fits = areas.len() <= MOST_THINGS;
        fits.then_some(Aim::Fetch(sprite, areas))
            .ok_or(format!("a goal has at most {MOST_THINGS} things"))
    }

    fn protecting(&self, text: &str) -> Result<Aim, String> {
        let (name, place) = first_word(text);
        let (person, place) = match place.is_empty() || value::finite(name).is_ok() {
            true => (None, text),
            false => (Some(self.content.story.people.find(name)?), place),
        };
        Ok(Aim::Protect(Charge {
            area: self.reachable(place, 1)?[0],
            person,
            hp: USUAL_HP,
            speed: 0.0,
        }))
    }

    fn usual_words(&self, aim: &Aim) -> String {
        match aim {
            Aim::Survive(None) => "Last until dawn".into(),
            Aim::Survive(Some(_)) => "Hold out".into(),
            Aim::Wait(hours) => format!("Wait until {}", Time(hours.from)),
            Aim::Reach(_) => "Reach the exit".into(),
            Aim::Fetch(..) => "Fetch what is marked".into(),
            Aim::Protect(Charge { person: Some(person), .. }) => {
                format!("Keep {} alive", self.content.story.people[*person].name)
            }
            Aim::Protect(_) => "Guard what is marked".into(),
            Aim::Kill(_) => "Put down the dead".into(),
            Aim::KillHarvester => "Put down the Harvester".into(),
        }
    }

    fn trigger(&self, id: String, keys: &mut Keys) -> Option<Trigger> {
        Some(Trigger {
            id: Sourced { value: id, at: keys.section.header.clone()? },
            areas: keys.each("at", |text| self.areas(text)).concat(),
            conditions: condition::read(keys, Asked::Once),
            saying: Saying::read(keys, &self.content.story.phrases, None),
            seconds: keys.get("time", number(0.1..=60.0)).unwrap_or(LINE_SECONDS),
            repeats: keys.flag("repeat"),
            deeds: deed::read(keys, self.content),
        })
    }
}
