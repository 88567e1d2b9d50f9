//! An `if` line: conditions with commas between, all of which must hold.

use std::fmt;

use super::Sourced;
use super::clock::Hours;
use crate::keys::Keys;
use crate::value::{self, first_word, whole};

pub const LARGEST_COUNT: u32 = 1_000_000;

/// Something that has a number.
#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    /// These four are the save's records.
    Kills,
    Nights,
    Dawns,
    Best,
    /// Kills in this chapter.
    Slain,
    Level,
    /// Since the level began.
    Seconds,
    /// It is 0 until it is set.
    Flag(String),
}

const QUANTITIES: [(&str, Quantity); 7] = [
    ("kills", Quantity::Kills),
    ("nights", Quantity::Nights),
    ("dawns", Quantity::Dawns),
    ("best", Quantity::Best),
    ("slain", Quantity::Slain),
    ("level", Quantity::Level),
    ("seconds", Quantity::Seconds),
];
const OTHER_WORDS: [&str; 10] =
    ["not", "on", "flag", "goal", "done", "time", "near", "chance", "player", "word"];

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// Both ends count.
    Between(Quantity, u32, u32),
    /// A goal has been given, and is not yet done.
    Open(String),
    Done(String),
    Time(Hours),
    /// A survivor is within earshot of the player.
    Near(String),
    /// The player is on this map.
    On(String),
    Chance(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub test: Test,
    pub is_negated: bool,
}

pub type Conditions = Vec<Sourced<Condition>>;

/// Whether a roll of the dice makes sense, which it does not for what is asked all the time.
#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    Once,
    Always,
}

pub fn read(keys: &mut Keys, asked: Asked) -> Conditions {
    keys.listed("if", &|text| match Condition::read(text)? {
        Condition { test: Test::Chance(_), .. } if asked == Asked::Always => {
            Err("`chance` is only for answers and triggers; have one of those set a flag".into())
        }
        condition => Ok(condition),
    })
}

pub fn flag_name(text: &str) -> Result<String, String> {
    let name = value::id(text)?;
    let is_taken = OTHER_WORDS.contains(&&*name) || QUANTITIES.iter().any(|it| it.0 == name);
    if is_taken {
        Err(format!("`{name}` has a meaning of its own; rename the flag"))
    } else {
        Ok(name)
    }
}

impl Quantity {
    pub fn read(text: &str) -> Result<Self, String> {
        let known = QUANTITIES.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        known.map_or_else(|| flag_name(text).map(Self::Flag), |(_, quantity)| Ok(quantity))
    }
}

impl Condition {
    fn read(text: &str) -> Result<Self, String> {
        let (word, rest) = first_word(text);
        if text.contains('!') {
            return Err("there is no `!`; write `not` before the condition".into());
        } else if text.split_whitespace().any(|it| it.eq_ignore_ascii_case("or")) {
            return Err("there is no `or`; write the section again for each case".into());
        }
        let test = match word.to_lowercase().as_str() {
            "not" if !first_word(rest).0.eq_ignore_ascii_case("not") => {
                return Self::read(rest).map(|it| Self { is_negated: true, ..it });
            }
            "goal" => Test::Open(value::id(rest)?),
            "done" => Test::Done(value::id(rest)?),
            "time" => Test::Time(Hours::read(rest)?),
            "near" => Test::Near(value::id(rest)?),
            "on" => Test::On(value::id(rest)?),
            "chance" => Test::Chance(value::number(0.0..=1.0)(rest)?),
            "flag" => comparison(rest)?,
            _ => comparison(text)?,
        };
        Ok(Self { test, is_negated: false })
    }
}

/// `clues`, `clues 3`, `level = 5` or `kills<100`.
fn comparison(text: &str) -> Result<Test, String> {
    let is_sign = |letter: char| "<=>".contains(letter);
    let end = text.find(|it: char| it.is_whitespace() || is_sign(it)).unwrap_or(text.len());
    let (quantity, rest) = (Quantity::read(&text[..end])?, text[end..].trim());
    let (sign, number) = rest.split_at(rest.find(|it| !is_sign(it)).unwrap_or(rest.len()));
    let number = match rest {
        "" => 1,
        _ => whole(0..=LARGEST_COUNT)(number.trim())
            .map_err(|why| format!("{why} (conditions have commas between them)"))?,
    };
    let (least, most) = match sign {
        "" | ">=" => (number, u32::MAX),
        ">" => (number + 1, u32::MAX),
        "=" | "==" => (number, number),
        "<=" => (0, number),
        "<" => (0, number.checked_sub(1).ok_or("nothing is under 0")?),
        _ => return Err(format!("`{sign}` is not one of =, <, >, <= and >=")),
    };
    Ok(Test::Between(quantity, least, most))
}

impl fmt::Display for Quantity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(name) => out.write_str(name),
            _ => out.write_str(QUANTITIES.iter().find(|it| it.1 == *self).map_or("", |it| it.0)),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.is_negated { "not " } else { "" })?;
        match &self.test {
            Test::Between(quantity, least, u32::MAX) => write!(out, "{quantity} >= {least}"),
            Test::Between(quantity, least, most) if least == most => {
                write!(out, "{quantity} = {most}")
            }
            Test::Between(quantity, _, most) => write!(out, "{quantity} <= {most}"),
            Test::Open(goal) => write!(out, "goal {goal}"),
            Test::Done(goal) => write!(out, "done {goal}"),
            Test::Time(hours) => write!(out, "time {hours}"),
            Test::Near(person) => write!(out, "near {person}"),
            Test::On(map) => write!(out, "on {map}"),
            Test::Chance(chance) => write!(out, "chance {chance}"),
        }
    }
}
