//! The line grammar that all the game's text shares: `[sections]` of `key value` lines.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::problem::{Place, Report, Source};
use super::value;

pub const MOST_LINES: usize = 25_000;
pub const MOST_SECTIONS: usize = 1024;
pub const NOT_TEXT: &str = "this is not UTF-8 text; save the file as UTF-8";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub at: Place,
    /// In lower case.
    pub key: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// As written. Empty for the lines before the first header.
    pub name: String,
    pub header: Option<Place>,
    pub lines: Vec<Line>,
}

impl Section {
    pub fn at(&self) -> Option<&Place> {
        self.header.as_ref()
    }

    /// The last line with this key.
    pub fn line(&self, key: &str) -> Option<&Line> {
        self.lines.iter().rfind(|line| line.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.line(key).is_some()
    }
}

/// A line as it was written: what comes before and after its `#`, each trimmed.
pub struct Written {
    pub at: Place,
    pub code: String,
    pub comment: String,
}

impl Written {
    /// Its key and value, unless it has none.
    pub fn split(&self) -> Option<Line> {
        (!self.code.is_empty()).then(|| split_line(&self.code, &self.at))
    }
}

/// The lines that are not blank, up to one more than the most. Those that are not text are errors.
pub fn each_line(bytes: &[u8], source: &Arc<Source>) -> Vec<Result<Written, Place>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let read = |(line, number): (&str, usize)| {
        let at = Place { source: source.clone(), number, text: line.trim().into() };
        let (code, comment) = line.split_once('#').unwrap_or((line, ""));
        if code.contains('\0') || malformed && code.contains(char::REPLACEMENT_CHARACTER) {
            return Err(at);
        }
        Ok(Written { at, code: code.trim().into(), comment: comment.trim().into() })
    };
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines.take(MOST_LINES + 1).map(read).collect()
}

/// Every line that is not blank. `None` for a file that cannot be read as text at all.
pub fn lines(bytes: &[u8], report: &mut Report) -> Option<Vec<Written>> {
    lines_of(bytes, &report.source.clone(), report)
}

fn lines_of(bytes: &[u8], source: &Arc<Source>, report: &mut Report) -> Option<Vec<Written>> {
    let mut lines = Vec::new();
    for line in each_line(bytes, source) {
        let (at, message) = match line {
            Ok(line) if lines.is_empty() && line.code.starts_with("{\\rtf") => {
                (line.at, "this is rich text; save the file as plain text".into())
            }
            Ok(line) if lines.len() == MOST_LINES => {
                (line.at, format!("a file has at most {MOST_LINES} lines; split it up"))
            }
            Ok(line) => {
                lines.push(line);
                continue;
            }
            Err(at) if at.text.contains('\0') => (at, NOT_TEXT.into()),
            // A stray letter of another encoding spoils only its own line.
            Err(at) => {
                report.error(Some(&at), NOT_TEXT);
                continue;
            }
        };
        report.error(Some(&at), message);
        return None;
    }
    Some(lines)
}

/// The last `#! key value` line with this key, which the original game takes for a comment.
pub fn annotation(lines: &[Written], key: &str) -> Option<Line> {
    let comments = lines.iter().filter(|line| line.code.is_empty());
    comments
        .filter_map(|line| Some(split_line(line.comment.strip_prefix('!')?.trim(), &line.at)))
        .rfind(|line| line.key == key)
}

/// Splits a file into sections. The first is always the nameless one before any header.
pub fn parse(bytes: &[u8], report: &mut Report) -> Option<Vec<Section>> {
    parse_from(bytes, &report.source.clone(), report)
}

/// As [`parse`], for one of several files that share a report.
pub fn parse_from(bytes: &[u8], source: &Arc<Source>, report: &mut Report) -> Option<Vec<Section>> {
    sections(&lines_of(bytes, source, report)?, report)
}

pub fn sections(lines: &[Written], report: &mut Report) -> Option<Vec<Section>> {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    for written in lines {
        let Some(header) = written.code.strip_prefix('[') else {
            section.lines.extend(written.split());
            continue;
        };
        let (name, rest) = header.rsplit_once(']').unwrap_or((header, "]"));
        if name.trim().is_empty() || !rest.is_empty() {
            let message = format!("`{}` should be a name between [ and ], alone", written.code);
            report.error(Some(&written.at), message);
        }
        if sections.len() == MOST_SECTIONS {
            report.error(Some(&written.at), format!("a file has at most {MOST_SECTIONS} sections"));
            return None;
        }
        let (name, header) = (name.trim().into(), Some(written.at.clone()));
        sections.push(std::mem::replace(&mut section, Section { name, header, lines: Vec::new() }));
    }
    sections.push(section);
    Some(sections)
}

pub(super) fn split_line(line: &str, at: &Place) -> Line {
    let end = line.find(|c: char| c.is_whitespace() || c == '=').unwrap_or(line.len());
    let rest = line[end..].trim_start();
    // A lone `=` is a value: the ground code of a path.
    let value = rest.strip_prefix('=').map(str::trim_start).filter(|value| !value.is_empty());
    Line { at: at.clone(), key: line[..end].to_lowercase(), value: value.unwrap_or(rest).into() }
}

/// The sections with headers, in a format that has no use for lines before the first.
pub fn headed<'a>(file: &'a [Section], report: &mut Report) -> &'a [Section] {
    if let Some(line) = file[0].lines.first() {
        report.error(Some(&line.at), format!("`{}` needs a [section] above it", line.key));
    }
    &file[1..]
}

/// Pairs each section with its id. One whose id is bad or taken is kept, to show its other mistakes.
pub fn by_id<'a>(sections: &'a [Section], report: &mut Report) -> Vec<(String, &'a Section)> {
    by_id_as(sections, value::id, report)
}

pub fn by_id_as<'a>(
    sections: &'a [Section],
    read: fn(&str) -> Result<String, String>,
    report: &mut Report,
) -> Vec<(String, &'a Section)> {
    let mut taken = BTreeSet::new();
    let pair = |section: &'a Section| {
        let id = report.check(section.at(), read(&section.name));
        if let Some(id) = id.as_ref().filter(|&id| !taken.insert(id.clone())) {
            report.error(section.at(), format!("there is already a [{id}] section; rename one"));
        }
        (id.unwrap_or_else(|| "_".into()), section)
    };
    sections.iter().map(pair).collect()
}
