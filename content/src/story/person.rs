//! `people/<id>.person.txt`: a survivor's looks, schedules and answers.

use std::sync::Arc;

use super::Sourced;
use super::condition::{self, Asked, Conditions};
use super::deed::{self, Deeds};
use super::passage::Saying;
use super::schedule::Schedule;
use super::topics::{GREETING, UNKNOWN, USUAL};
use crate::files::File;
use crate::keys::Keys;
use crate::picture::Picture;
use crate::problem::Report;
use crate::table::{Id, Named};
use crate::text::{self, Section};
use crate::{Content, PlayerId, value};

const MOST_PEOPLE: usize = 64;

pub type PersonId = Id<Person>;

#[derive(Clone, Debug)]
pub struct Person {
    pub id: String,
    pub name: String,
    /// The card that they look like.
    pub figure: PlayerId,
    pub portrait: Option<Arc<Picture>>,
    /// The first whose conditions hold is kept to. With none, they are nowhere.
    pub schedules: Vec<Schedule>,
    /// Of those to one topic, the first whose conditions hold is given.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub topic: Sourced<String>,
    pub conditions: Conditions,
    pub saying: Saying,
    /// Who speaks its `$2` paragraphs.
    pub second: Option<Sourced<String>>,
    /// Topics that it makes known without a highlight.
    pub offers: Vec<Sourced<String>>,
    pub deeds: Deeds,
    /// It is passed over once it has been heard.
    pub is_once: bool,
    /// Its topic is meant to be guessed and typed.
    pub is_secret: bool,
    pub ends_talk: bool,
}

impl Named for Person {
    const NOUN: &str = "survivor";

    fn key(&self) -> &str {
        &self.id
    }
}

impl Person {
    pub(super) fn read(file: &File, content: &mut Content, report: &mut Report) -> Option<Self> {
        let id = value::id(&file.stem()).map_err(|why| format!("{why}, and rename the file"));
        let id = report.check(None, id)?;
        if content.story.people.len() == MOST_PEOPLE {
            report.error(None, format!("the game holds at most {MOST_PEOPLE} survivors"));
        }
        let sections = text::parse(&file.bytes, report)?;
        let mut keys = Keys::new(&sections[0], report);
        let name = content.story.phrases.name(keys.name(&id));
        let figure = keys.get("figure", |card| content.players.find(card));
        let farmer = content.players.entries().next()?.0;
        let figure = figure.or(content.players.id(&id)).unwrap_or(farmer);
        let portrait = keys.picture("portrait", &mut |name| content.pictures.named(name));
        drop(keys);
        let (schedules, answers) = Default::default();
        let mut person = Self { id, name, figure, portrait, schedules, answers };
        for section in &sections[1..] {
            if section.name.eq_ignore_ascii_case("schedule") {
                person.schedules.push(Schedule::read(&mut Keys::new(section, report)));
            } else {
                person.answers.extend(Answer::read(&person.id, section, content, report));
            }
        }
        if report.is_clean() {
            person.add_plain_answers(&sections, content, report);
            person.check_usual_topics(report);
        }
        report.is_clean().then_some(person)
    }

    /// Whether any of their schedules stops on a map.
    pub fn visits(&self, map: &str) -> bool {
        self.schedules.iter().flat_map(|schedule| &schedule.stops).any(|stop| stop.map == map)
    }

    /// The text `[maud.well]` is enough to answer `well`, unless a line of this file names it.
    fn add_plain_answers(&mut self, sections: &[Section], content: &Content, report: &mut Report) {
        let lines = sections.iter().flat_map(|section| &section.lines);
        for passage in content.story.phrases.all() {
            let topic = passage.key.strip_prefix(&self.id).and_then(|rest| rest.strip_prefix('.'));
            let Some(topic) = topic.filter(|topic| !topic.contains('.')) else { continue };
            let is_named = lines.clone().any(|line| line.value.eq_ignore_ascii_case(&passage.key));
            if !is_named && !self.answers.iter().any(|it| it.saying.passage.key == passage.key) {
                let bare = Section {
                    name: topic.into(),
                    header: Some(passage.at.clone()),
                    lines: Vec::new(),
                };
                self.answers.extend(Answer::read(&self.id, &bare, content, report));
            }
        }
    }

    fn check_usual_topics(&self, report: &mut Report) {
        for topic in [GREETING, UNKNOWN].into_iter().chain(USUAL) {
            let is_sure =
                |it: &Answer| *it.topic == topic && it.conditions.is_empty() && !it.is_once;
            if !self.answers.iter().any(is_sure) {
                let fix =
                    format!("add [{}.{topic}] to the text, or a [{topic}] with no `if`", self.id);
                report.warn(None, format!("`{topic}` may have no answer; {fix}"));
            }
        }
    }
}

impl Answer {
    fn read(
        person: &str,
        section: &Section,
        content: &Content,
        report: &mut Report,
    ) -> Option<Self> {
        let topic = report.check(section.at(), value::id(&section.name))?;
        let keys = &mut Keys::new(section, report);
        let conditions = condition::read(keys, Asked::Once);
        let saying = Saying::read(keys, &content.story.phrases, Some(&format!("{person}.{topic}")));
        let (second, offers) =
            (keys.sourced("second", &value::id).pop(), keys.listed("offer", &value::id));
        let [is_once, is_secret, ends_talk] = ["once", "secret", "end"].map(|key| keys.flag(key));
        let deeds = deed::read(keys, content);
        let topic = Sourced { value: topic, at: section.header.clone()? };
        Some(Self {
            topic,
            conditions,
            saying: saying?,
            second,
            offers,
            deeds,
            is_once,
            is_secret,
            ends_talk,
        })
    }
}
