//! A piece of text: its paragraphs, who speaks each, its highlights and its placeholders.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::condition::Quantity;
use super::phrasebook::Phrasebook;
use crate::keys::Keys;
use crate::value;

/// Starts or ends a highlight. These are of private use, so that no word can be taken for one.
pub const HIGHLIGHT: char = '\u{e001}';
const STRING: char = '\u{e002}';
const NUMBER: char = '\u{e003}';
/// In characters.
const LONGEST_PARAGRAPH: usize = 2000;

/// In the order of their places, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Voice {
    Speaker,
    Second,
    Player,
    Narration,
}

const VOICE_MARKS: [(&str, Voice); 5] = [
    ("$1", Voice::Speaker),
    ("$2", Voice::Second),
    ("$3", Voice::Player),
    ("$4", Voice::Narration),
    ("#", Voice::Narration),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paragraph {
    pub voice: Voice,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// Or its very words, if they were written in place of one.
    pub key: String,
    pub paragraphs: Arc<[Paragraph]>,
}

/// What takes the place of a `$s` or a `$v`.
#[derive(Clone, Debug, PartialEq)]
pub enum Filler {
    /// The name on their card.
    Player,
    /// What was asked.
    Word,
    Time,
    Text(Passage),
    Number(Quantity),
}

/// A passage, with a filler for each of its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub struct Saying {
    pub passage: Passage,
    pub fillers: Vec<Filler>,
}

impl Paragraph {
    /// The voice that a line's mark gives it, and the rest.
    pub(super) fn marked(line: &str) -> Option<(Voice, &str)> {
        let marked =
            VOICE_MARKS.iter().find_map(|&(mark, voice)| Some((voice, line.strip_prefix(mark)?)));
        // As in `$25`, or `#1`.
        marked.filter(|(_, rest)| !rest.starts_with(|it: char| it.is_ascii_digit()))
    }

    pub(super) fn read(written: &str) -> Result<Self, String> {
        let (voice, words) = Self::marked(written).unwrap_or((Voice::Speaker, written));
        let words = value::text(&words.replace([HIGHLIGHT, STRING, NUMBER], ""))?;
        let (mut letters, mut text) = (words.chars().peekable(), String::new());
        while let Some(letter) = letters.next() {
            text.push(match letter {
                '*' | '$' if letters.next_if_eq(&letter).is_some() => letter,
                '*' => HIGHLIGHT,
                '$' if letters.next_if_eq(&'s').is_some() => STRING,
                '$' if letters.next_if_eq(&'v').is_some() => NUMBER,
                _ => letter,
            });
        }
        match text.chars().count() {
            _ if text.matches(HIGHLIGHT).count() % 2 == 1 => {
                Err("a highlight needs a * at each end; write ** for a star".into())
            }
            0 => Err("this paragraph has no words".into()),
            1..=LONGEST_PARAGRAPH => Ok(Self { voice, text }),
            _ => Err(format!("a paragraph has at most {LONGEST_PARAGRAPH} characters; split it")),
        }
    }

    pub fn highlights(&self) -> impl Iterator<Item = &str> {
        self.text.split(HIGHLIGHT).skip(1).step_by(2)
    }
}

/// Paragraphs as one line, with no highlights.
pub fn flattened(paragraphs: &[Paragraph]) -> String {
    Vec::from_iter(paragraphs.iter().map(|it| it.text.replace(HIGHLIGHT, ""))).join(" ")
}

impl Passage {
    pub fn flattened(&self) -> String {
        flattened(&self.paragraphs)
    }

    /// How many `$s` it has, and how many `$v`.
    pub(super) fn placeholders(&self) -> [usize; 2] {
        let count = |mark| self.paragraphs.iter().map(|it| it.text.matches(mark).count()).sum();
        [count(STRING), count(NUMBER)]
    }
}

impl Saying {
    /// From `say` and `with`. With no `say`, it is the passage at the `usual` key, if one is given.
    pub(crate) fn read(keys: &mut Keys, phrases: &Phrasebook, usual: Option<&str>) -> Option<Self> {
        let said = keys.get("say", |text| phrases.passage(text));
        let fillers = keys.listed("with", &|text| Filler::read(text, phrases));
        let passage = match usual.filter(|_| !keys.has("say")) {
            Some(key) => phrases.passage(key).map_err(|why| keys.error("say", why)).ok()?,
            None => said?,
        };
        let saying = Self { passage, fillers: fillers.into_iter().map(|it| it.value).collect() };
        saying.check().map_err(|why| keys.error("with", why)).ok()?;
        Some(saying)
    }

    fn check(&self) -> Result<(), String> {
        let numbers = self.fillers.iter().filter(|it| matches!(it, Filler::Number(_))).count();
        let (given, [strings, values]) =
            (self.fillers.len() - numbers, self.passage.placeholders());
        ([given, numbers] == [strings, values]).then_some(()).ok_or(format!(
            "`{}` has {strings} $s and {values} $v, but `with` gives {given} strings and {numbers} numbers",
            self.passage.key
        ))
    }

    pub fn filled(&self, fill: &dyn Fn(&Filler) -> String) -> Vec<Paragraph> {
        let is_number = |filler: &&Filler| matches!(filler, Filler::Number(_));
        let mut numbers = self.fillers.iter().filter(is_number);
        let mut strings = self.fillers.iter().filter(|it| !is_number(it));
        let mut filled = |Paragraph { voice, text: pattern }: &Paragraph| {
            let mut text = String::new();
            for letter in pattern.chars() {
                match letter {
                    STRING => text.extend(strings.next().map(fill)),
                    NUMBER => text.extend(numbers.next().map(fill)),
                    _ => text.push(letter),
                }
            }
            Paragraph { voice: *voice, text }
        };
        self.passage.paragraphs.iter().map(&mut filled).collect()
    }
}

impl Filler {
    fn read(text: &str, phrases: &Phrasebook) -> Result<Self, String> {
        Ok(match text.to_lowercase().as_str() {
            "player" => Self::Player,
            "word" => Self::Word,
            "time" => Self::Time,
            key if key.contains('.') => Self::Text(phrases.plain(key)?),
            name => Self::Number(Quantity::read(name)?),
        })
    }
}

impl fmt::Display for Filler {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Player => out.write_str("player"),
            Self::Word => out.write_str("word"),
            Self::Time => out.write_str("time"),
            Self::Text(passage) => out.write_str(&passage.key),
            Self::Number(quantity) => quantity.fmt(out),
        }
    }
}

/// As a text file would have it.
impl fmt::Display for Paragraph {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mark = ["", "$2 ", "$3 ", "# "][self.voice as usize];
        let text = self.text.replace('*', "**").replace(HIGHLIGHT, "*");
        write!(out, "{mark}{}", text.replace(STRING, "$s").replace(NUMBER, "$v"))
    }
}
