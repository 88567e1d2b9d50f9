//! What can be asked about, and the words that ask.

use super::person::Person;
use super::phrasebook::Phrasebook;
use crate::value::capitalised;

pub const GREETING: &str = "greeting";
pub const UNKNOWN: &str = "unknown";
pub const BYE: &str = "bye";
/// Anybody can be asked these from the start.
pub const USUAL: [&str; 3] = ["name", "job", BYE];
/// Only so many letters of a word count.
pub const LETTERS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    pub id: String,
    /// What its button says.
    pub label: String,
    /// The letters that count of each word for it.
    pub stems: Vec<String>,
}

/// In the order of their ids.
#[derive(Clone, Debug, Default)]
pub struct Topics(Vec<Topic>);

/// In small Latin letters, so that the keyboard on the screen can type any.
fn stem(word: &str) -> String {
    let latin =
        word.chars().flat_map(|it| deunicode::deunicode_char(it).unwrap_or_default().chars());
    latin
        .filter(char::is_ascii_alphanumeric)
        .take(LETTERS)
        .map(|it| it.to_ascii_lowercase())
        .collect()
}

impl Topics {
    pub(super) fn of(people: &[Person], phrases: &Phrasebook) -> Self {
        let answered = people.iter().flat_map(|person| &person.answers).map(|it| it.topic.as_str());
        let mut ids =
            Vec::from_iter(answered.chain(USUAL).filter(|id| ![GREETING, UNKNOWN].contains(id)));
        ids.sort_unstable();
        ids.dedup();
        let topic = |id: &str| {
            let words = phrases
                .get(&format!("topic.{id}"))
                .map_or(id.replace('_', " "), |it| it.flattened());
            let label = capitalised(words.split(',').next().unwrap_or_default().trim());
            let stems = words.split(',').map(stem).filter(|stem| !stem.is_empty()).collect();
            Topic { id: id.into(), label, stems }
        };
        Self(ids.into_iter().map(topic).collect())
    }

    pub fn all(&self) -> &[Topic] {
        &self.0
    }

    pub fn get(&self, id: &str) -> Option<&Topic> {
        self.0.binary_search_by(|topic| topic.id.as_str().cmp(id)).ok().map(|index| &self.0[index])
    }

    /// The topic of a phrase, or else of one of its words. `fishing` asks about `fish`.
    pub fn asked_by(&self, phrase: &str) -> Option<&Topic> {
        let mut tries = [phrase].into_iter().chain(phrase.split_whitespace()).map(stem);
        tries.find_map(|typed| {
            let stems =
                self.0.iter().flat_map(|topic| topic.stems.iter().map(move |it| (it, topic)));
            let longest =
                stems.filter(|(stem, _)| typed.starts_with(*stem)).max_by_key(|it| it.0.len());
            longest.map(|(_, topic)| topic)
        })
    }
}
