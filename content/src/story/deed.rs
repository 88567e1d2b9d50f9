//! What an answer, a trigger or a goal that is met does to the story.

use std::fmt;

use super::Sourced;
use super::condition::{LARGEST_COUNT, flag_name};
use super::passage::Passage;
use crate::Content;
use crate::keys::Keys;
use crate::value::{self, first_word, whole};

const MOST_RAISED: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// A flag, and a number.
    Set(String, u32),
    Add(String, u32),
    /// A goal's id, and its words.
    Open(String, Passage),
    Done(String),
    /// A powerup's id, and the level that it is brought up to.
    Give(String, u32),
    Notice(Passage),
    /// So many zombies, of a kind or of any.
    Raise(u32, Option<String>),
    WakeHarvester,
    /// A survivor, and a topic.
    Talk(String, String),
    /// Wins the level.
    Finish,
}

pub type Deeds = Vec<Sourced<Deed>>;

/// In the order of their lines.
pub fn read(keys: &mut Keys, content: &Content) -> Deeds {
    let phrases = &content.story.phrases;
    let mut deeds = Deeds::new();
    let mut listed = |key, read: &dyn Fn(&str) -> Result<Deed, String>| {
        deeds.append(&mut keys.listed(key, read));
    };
    listed("set", &|text| counted(text).map(|(flag, number)| Deed::Set(flag, number)));
    listed("add", &|text| counted(text).map(|(flag, number)| Deed::Add(flag, number)));
    listed("clear", &|text| Ok(Deed::Set(flag_name(text)?, 0)));
    listed("goal", &|text| {
        let id = value::id(text)?;
        Ok(Deed::Open(id.clone(), phrases.plain(&format!("goal.{id}"))?))
    });
    listed("done", &|text| Ok(Deed::Done(value::id(text)?)));
    listed("give", &|text| gift(text, content));
    listed("raise", &raising);
    listed("talk", &|text| match first_word(text) {
        (person, "") => Ok(Deed::Talk(value::id(person)?, super::topics::GREETING.into())),
        (person, topic) => Ok(Deed::Talk(value::id(person)?, value::id(topic)?)),
    });
    listed("finish", &|text| match value::flag(text)? {
        true => Ok(Deed::Finish),
        false => Err("leave the line out instead".into()),
    });
    deeds.append(&mut keys.sourced("notice", &|text| phrases.plain(text).map(Deed::Notice)));
    deeds.sort_by_key(|deed| deed.at.number);
    deeds
}

/// A flag, and a number that is 1 if it is left out.
fn counted(text: &str) -> Result<(String, u32), String> {
    let (name, number) = first_word(text);
    let number = if number.is_empty() { Ok(1) } else { whole(0..=LARGEST_COUNT)(number) };
    Ok((flag_name(name)?, number.map_err(|why| format!("{why} (flags have commas between them)"))?))
}

fn gift(text: &str, content: &Content) -> Result<Deed, String> {
    let (name, level) = first_word(text);
    let powerup = &content.powerups[content.powerups.find(name)?];
    let level = if level.is_empty() { 1 } else { whole(1..=powerup.max)(level)? };
    Ok(Deed::Give(powerup.id.clone(), level))
}

fn raising(text: &str) -> Result<Deed, String> {
    if text.eq_ignore_ascii_case("harvester") {
        return Ok(Deed::WakeHarvester);
    }
    let (count, kind) = first_word(text);
    let kind = (!kind.is_empty()).then(|| value::zombie_id(kind)).transpose()?;
    Ok(Deed::Raise(whole(1..=MOST_RAISED)(count)?, kind))
}

impl fmt::Display for Deed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Set(flag, number) => write!(out, "set {flag} {number}"),
            Self::Add(flag, number) => write!(out, "add {flag} {number}"),
            Self::Open(goal, _) => write!(out, "goal {goal}"),
            Self::Done(goal) => write!(out, "done {goal}"),
            Self::Give(powerup, level) => write!(out, "give {powerup} {level}"),
            Self::Notice(passage) => write!(out, "notice {}", passage.key),
            Self::Raise(count, None) => write!(out, "raise {count}"),
            Self::Raise(count, Some(kind)) => write!(out, "raise {count} {kind}"),
            Self::WakeHarvester => out.write_str("raise harvester"),
            Self::Talk(person, topic) => write!(out, "talk {person} {topic}"),
            Self::Finish => out.write_str("finish"),
        }
    }
}
