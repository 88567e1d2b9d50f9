//! `text/<language>.txt`: every passage by its key, with one language laid over the first.

use std::sync::OnceLock;

use super::Sourced;
use super::passage::{Paragraph, Passage};
use crate::files::File;
use crate::intake::Intake;
use crate::problem::{Place, Problems, Report, unknown};
use crate::role::Role;
use crate::text;

const LONGEST_KEY: usize = 80;
const MOST_KEYS: usize = 4096;
/// Of the keys that a translation lacks.
const MOST_NAMED: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    /// The first is the one that the story is written in.
    pub languages: Vec<String>,
    /// In the order of their keys.
    passages: Vec<Sourced<Passage>>,
    /// For each, set once a file has asked for it.
    used: Vec<OnceLock<()>>,
}

impl Phrasebook {
    pub(super) fn take_in(&mut self, intake: &mut Intake, first: &str, chosen: &str) {
        let mut books = Vec::new();
        intake.take(Role::Text, |file, report| {
            books.push((file.stem(), file.source(), Self::read(file, report)?));
            Some(file.stem())
        });
        if books.is_empty() {
            return;
        }
        let (language, _, mut whole) =
            books.remove(books.iter().position(|it| it.0 == first).unwrap_or(0));
        whole.languages.push(language);
        let mut translated = Vec::new();
        for (language, source, mut book) in books {
            let mut problems = Problems::default();
            book.keep_to(&whole, &mut problems.about_source(source));
            intake.ledger.note(problems);
            if language == chosen {
                translated = book.passages;
            }
            whole.languages.push(language);
        }
        for passage in translated {
            match whole.search(&passage.key) {
                Ok(index) => whole.passages[index] = passage,
                Err(index) => whole.passages.insert(index, passage),
            }
        }
        *self = Self { used: vec![OnceLock::new(); whole.passages.len()], ..whole };
    }

    /// Drops what cannot stand in for the original's, and names what is lacking.
    fn keep_to(&mut self, original: &Self, report: &mut Report) {
        let name = &original.languages[0];
        let lacking = Vec::from_iter(original.keys().filter(|key| self.get(key).is_none()));
        if !lacking.is_empty() {
            let some = lacking[..lacking.len().min(MOST_NAMED)].join(", ");
            let more = if lacking.len() > MOST_NAMED { ", ..." } else { "" };
            report.warn(
                None,
                format!("what it lacks stays in {name} ({} in all): {some}{more}", lacking.len()),
            );
        }
        self.passages.retain(|passage| {
            let fault = match original.get(&passage.key).map(Passage::placeholders) {
                // A topic needs no line in the language of its id.
                None if passage.key.starts_with("topic.") => return true,
                None => format!("in {name}, {}", unknown("key", &passage.key, original.keys())),
                Some(counts) if counts == passage.placeholders() => return true,
                Some([strings, numbers]) => {
                    format!("in {name}, it has {strings} $s and {numbers} $v")
                }
            };
            report.warn(Some(&passage.at), format!("this is not used: {fault}"));
            false
        });
    }

    fn read(file: &File, report: &mut Report) -> Option<Self> {
        let mut drafts: Vec<(Sourced<String>, Vec<Sourced<String>>)> = Vec::new();
        let mut last_line = 0;
        for at in text::lines(&file.bytes, report)?.into_iter().map(|line| line.at) {
            let mut line = &*at.text;
            let follows = std::mem::replace(&mut last_line, at.number) + 1 == at.number;
            if let Some((key, rest)) = line.strip_prefix('[').and_then(|it| it.split_once(']')) {
                drafts.push((
                    Sourced { value: key.trim().to_lowercase(), at: at.clone() },
                    Vec::new(),
                ));
                line = rest.trim();
            }
            let is_words = !line.is_empty() && !line.starts_with("//");
            let Some((_, paragraphs)) = drafts.last_mut().filter(|_| is_words) else { continue };
            if line.contains(char::REPLACEMENT_CHARACTER) {
                report.error(Some(&at), text::NOT_TEXT);
            }
            match paragraphs.last_mut().filter(|_| follows && Paragraph::marked(line).is_none()) {
                Some(paragraph) => paragraph.value.extend([" ", line]),
                None => paragraphs.push(Sourced { value: line.into(), at: at.clone() }),
            }
        }
        let mut book = Self::default();
        for (key, written) in drafts {
            let read = |it: &Sourced<String>| report.check(Some(&it.at), Paragraph::read(it));
            let paragraphs = written.iter().filter_map(read).collect();
            let fault = match book.search(&key) {
                _ if !is_key(&key) => {
                    "a key is words with dots between, such as [maud.name]".into()
                }
                _ if written.is_empty() => format!("[{}] has no words", *key),
                _ if book.passages.len() == MOST_KEYS => {
                    format!("a file has at most {MOST_KEYS} keys")
                }
                Ok(_) => format!("there is already a [{}]; rename one", *key),
                Err(index) => {
                    let value = Passage { key: key.value, paragraphs };
                    book.passages.insert(index, Sourced { value, at: key.at });
                    continue;
                }
            };
            report.error(Some(&key.at), fault);
        }
        report.is_clean().then_some(book)
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.passages.binary_search_by(|passage| passage.key.as_str().cmp(key))
    }

    pub fn all(&self) -> &[Sourced<Passage>] {
        &self.passages
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.passages.iter().map(|passage| passage.key.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&Passage> {
        let index = self.search(key).ok()?;
        if let Some(used) = self.used.get(index) {
            used.get_or_init(|| ());
        }
        Some(&self.passages[index].value)
    }

    pub(super) fn unused(&self) -> impl Iterator<Item = &Sourced<Passage>> {
        self.passages.iter().zip(&self.used).filter(|it| it.1.get().is_none()).map(|it| it.0)
    }

    pub(super) fn place_of(&self, key: &str) -> Option<&Place> {
        self.search(key).ok().map(|index| &self.passages[index].at)
    }

    /// What a line gives: a key, or else the words themselves.
    pub fn passage(&self, written: &str) -> Result<Passage, String> {
        let key = written.to_lowercase();
        if !is_key(&key) {
            return Ok(Passage {
                key: written.into(),
                paragraphs: [Paragraph::read(written)?].into(),
            });
        }
        self.get(&key).cloned().ok_or_else(|| match self.languages.first() {
            Some(language) => {
                format!("text/{language}.txt lacks it: {}", unknown("key", &key, self.keys()))
            }
            None => format!("`{key}` looks like a key, but no file in `text` has been taken"),
        })
    }

    /// The same, where there is nothing to fill a placeholder with.
    pub fn plain(&self, written: &str) -> Result<Passage, String> {
        let passage = self.passage(written)?;
        let is_plain = passage.placeholders() == [0, 0];
        is_plain.then_some(passage).ok_or(format!("`{written}` can have no $s or $v here"))
    }

    /// A name, which is only a key if there is such a one.
    pub fn name(&self, written: String) -> String {
        self.get(&written.to_lowercase()).map_or(written, Passage::flattened)
    }
}

fn is_key(text: &str) -> bool {
    let is_part = |part: &str| {
        !part.is_empty() && part.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
    };
    text.len() <= LONGEST_KEY && text.contains('.') && text.split('.').all(is_part)
}
