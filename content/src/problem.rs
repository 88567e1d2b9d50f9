//! What is wrong with a file, and where.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

/// Of errors, and of warnings. A file with more is most likely not what its name says.
const MOST_IN_A_FILE: usize = 100;
const TOO_MANY: &str = "there are more problems than these; mend them and check again";
/// In characters. A message may quote a line of any length.
const LONGEST_MESSAGE: usize = 400;
const LONGEST_QUOTE: usize = 200;

/// A file, as messages name it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub pack: Option<String>,
    pub file: String,
}

/// A line of a file. It knows which file, since the lines of several may be read as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub source: Arc<Source>,
    /// Counted from 1.
    pub number: usize,
    pub text: Arc<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// The pack's own name, for a problem with the whole of it.
    pub file: String,
    /// `None` when the problem is with the whole file.
    pub line: Option<usize>,
    /// That line, as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    pub message: String,
}

impl Problem {
    pub fn with(source: &Source, message: impl Into<String>) -> Self {
        Self {
            pack: source.pack.as_deref().map(|pack| printable(pack, LONGEST_QUOTE)),
            file: printable(&source.file, LONGEST_QUOTE),
            message: printable(&message.into(), LONGEST_MESSAGE),
            ..Self::default()
        }
    }

    pub fn at(place: &Place, message: impl Into<String>) -> Self {
        let text = Some(printable(&place.text, LONGEST_QUOTE));
        Self { line: Some(place.number), text, ..Self::with(&place.source, message) }
    }

    /// Whether it is about this pack or, for `None`, about a loose file.
    pub fn is_in(&self, pack: Option<&str>) -> bool {
        self.pack == pack.map(|pack| printable(pack, LONGEST_QUOTE))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(pack) = self.pack.as_ref().filter(|&pack| *pack != self.file) {
            write!(out, "{pack}: ")?;
        }
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.message),
            None => write!(out, "{}: {}", self.file, self.message),
        }
    }
}

/// A player's text, made safe for a terminal or a log, and cut in the middle if it is long.
pub fn printable(text: &str, longest: usize) -> String {
    let letters = text.chars().map(|letter| match letter {
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    });
    match text.chars().count().checked_sub(longest) {
        None | Some(0) => letters.collect(),
        Some(over) => {
            let end = letters.clone().skip(longest / 2 + over);
            letters.take(longest / 2).chain("...".chars()).chain(end).collect()
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problems {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Problems {
    pub fn about(&mut self, file: &str) -> Report<'_> {
        self.about_source(Source { pack: None, file: file.into() })
    }

    pub fn about_source(&mut self, source: Source) -> Report<'_> {
        let (first_error, first_warning) = (self.errors.len(), self.warnings.len());
        Report { source: source.into(), problems: self, first_error, first_warning }
    }

    pub fn append(&mut self, mut other: Self) {
        self.errors.append(&mut other.errors);
        self.warnings.append(&mut other.warnings);
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Problem> {
        self.errors.iter_mut().chain(&mut self.warnings)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.errors.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Collects the problems of one file. When dropped, it puts them in the order of their lines.
pub struct Report<'a> {
    pub source: Arc<Source>,
    problems: &'a mut Problems,
    first_error: usize,
    first_warning: usize,
}

impl Report<'_> {
    pub fn error(&mut self, at: Option<&Place>, message: impl Into<String>) {
        note(&mut self.problems.errors, self.first_error, &self.source, at, message);
    }

    pub fn warn(&mut self, at: Option<&Place>, message: impl Into<String>) {
        note(&mut self.problems.warnings, self.first_warning, &self.source, at, message);
    }

    /// Whether this file has no errors so far.
    pub fn is_clean(&self) -> bool {
        self.problems.errors.len() == self.first_error
    }

    /// Whether it has so many errors that looking for more would only waste time.
    pub fn is_full(&self) -> bool {
        self.problems.errors.len() > self.first_error + MOST_IN_A_FILE
    }

    /// The value, or else `None` once its error is noted.
    pub fn check<T>(&mut self, at: Option<&Place>, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.error(at, message)).ok()
    }
}

fn note(
    problems: &mut Vec<Problem>,
    first: usize,
    source: &Source,
    at: Option<&Place>,
    message: impl Into<String>,
) {
    match (problems.len() - first, at) {
        (..MOST_IN_A_FILE, Some(place)) => problems.push(Problem::at(place, message)),
        (..MOST_IN_A_FILE, None) => problems.push(Problem::with(source, message)),
        (MOST_IN_A_FILE, _) => problems.push(Problem::with(source, TOO_MANY)),
        _ => {}
    }
}

impl Drop for Report<'_> {
    fn drop(&mut self) {
        let order = |problem: &Problem| {
            (problem.line.is_none(), problem.pack.clone(), problem.file.clone(), problem.line)
        };
        self.problems.errors[self.first_error..].sort_by_cached_key(order);
        self.problems.warnings[self.first_warning..].sort_by_cached_key(order);
    }
}

/// The one of `known` that was most likely meant.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = name.to_lowercase();
    let most_edits = |known: &str| known.len().div_ceil(2);
    known
        .into_iter()
        .filter(|known| known.len().abs_diff(typed.len()) <= most_edits(known))
        .map(|known| (strsim::osa_distance(&typed, &known.to_lowercase()), known))
        .filter(|&(edits, known)| edits <= most_edits(known))
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, known)| known)
}

/// Says that there is no such `thing` as `name`, and suggests the nearest of `known` if any is near.
pub fn unknown<'a>(thing: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(name, known) {
        Some(nearest) => format!("unknown {thing} `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown {thing} `{name}`"),
    }
}

/// For what the original game added after the version that ours follows.
pub fn later(what: &str, outcome: &str) -> String {
    format!("{what} comes from a later version of the original game, and {outcome}")
}
