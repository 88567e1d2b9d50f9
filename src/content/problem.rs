//! What is wrong with a file, and where.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    /// Counted from 1; `None` when the problem is with the whole file.
    pub line: Option<usize>,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.message),
            None => write!(out, "{}: {}", self.file, self.message),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problems {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Problems {
    pub fn about<'a>(&'a mut self, file: &'a str) -> Report<'a> {
        Report { file, problems: self }
    }

    /// The highest in the first file that has any.
    pub fn first_error(&self) -> Option<Problem> {
        let file = &self.errors.first()?.file;
        let errors = self.errors.iter().filter(|error| error.file == *file);
        errors.min_by_key(|error| error.line.unwrap_or(usize::MAX)).cloned()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.errors.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Collects the problems of one file.
pub struct Report<'a> {
    file: &'a str,
    problems: &'a mut Problems,
}

impl Report<'_> {
    pub fn error(&mut self, line: Option<usize>, message: impl Into<String>) {
        self.problems.errors.push(Problem {
            file: self.file.into(),
            line,
            message: message.into(),
        });
    }

    pub fn warn(&mut self, line: Option<usize>, message: impl Into<String>) {
        let warning = Problem { file: self.file.into(), line, message: message.into() };
        self.problems.warnings.push(warning);
    }

    /// Whether this file has no errors so far.
    pub fn is_clean(&self) -> bool {
        self.problems.errors.iter().all(|error| error.file != self.file)
    }

    /// The value, or else `None` once its error is noted.
    pub fn check<T>(&mut self, line: Option<usize>, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.error(line, message)).ok()
    }
}

/// Says that there is no such `thing` as `name`, and suggests the nearest of `known` if any is near.
pub fn unknown<'a>(thing: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = name.to_lowercase();
    let nearest = known
        .into_iter()
        .map(|known| (strsim::damerau_levenshtein(&typed, &known.to_lowercase()), known))
        .filter(|&(edits, known)| edits <= known.len().div_ceil(2))
        .min_by_key(|&(edits, _)| edits);
    match nearest {
        Some((_, nearest)) => format!("unknown {thing} `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown {thing} `{name}`"),
    }
}
