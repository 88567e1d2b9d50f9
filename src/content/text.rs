//! The line grammar that all the game's text shares: `[sections]` of `key value` lines.

use super::problem::{Report, unknown};
use super::value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: usize,
    /// In lower case.
    pub key: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// As written. Empty for the lines before the first header.
    pub name: String,
    /// The header's line.
    pub line: Option<usize>,
    pub lines: Vec<Line>,
}

impl Section {
    /// The number of the last line with this key.
    pub fn line_of(&self, key: &str) -> Option<usize> {
        self.lines.iter().rfind(|line| line.key == key).map(|line| line.number)
    }
}

/// A line as it was written: what comes before and after its `#`, each trimmed.
pub struct Written {
    pub number: usize,
    pub code: String,
    pub comment: String,
}

impl Written {
    /// Its key and value, unless it has none.
    pub fn split(&self) -> Option<Line> {
        (!self.code.is_empty()).then(|| split_line(&self.code, self.number))
    }
}

pub const NOT_TEXT: &str = "this is not UTF-8 text; save the file as UTF-8";

/// Every line that is not blank, or the number of one that is not text.
pub fn each_line(bytes: &[u8]) -> Vec<Result<Written, usize>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let read = |(line, number): (&str, usize)| {
        let (code, comment) = line.split_once('#').unwrap_or((line, ""));
        if code.contains('\0') || malformed && code.contains(char::REPLACEMENT_CHARACTER) {
            return Err(number);
        }
        Ok(Written { number, code: code.trim().into(), comment: comment.trim().into() })
    };
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..);
    lines.filter(|(line, _)| !line.trim().is_empty()).map(read).collect()
}

/// Every line that is not blank, as far as the file is text.
pub fn lines(bytes: &[u8], report: &mut Report) -> Vec<Written> {
    let lines = each_line(bytes).into_iter();
    lines.map_while(|line| line.map_err(|at| report.error(Some(at), NOT_TEXT)).ok()).collect()
}

/// The value of a `#! key value` line, which the original game takes for a comment.
pub fn annotation(lines: &[Written], key: &str) -> Option<String> {
    let comments = lines.iter().filter(|line| line.code.is_empty());
    comments
        .filter_map(|line| Some(split_line(line.comment.strip_prefix('!')?.trim(), line.number)))
        .rfind(|line| line.key == key)
        .map(|line| line.value)
}

/// Splits a file into sections. The first is always the nameless one before any header.
pub fn parse(bytes: &[u8], report: &mut Report) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut section = Section::default();
    for written in lines(bytes, report) {
        let (line, number) = (&written.code, written.number);
        if let Some(header) = line.strip_prefix('[') {
            let name = header.strip_suffix(']').map(str::trim).filter(|name| !name.is_empty());
            let name = name.ok_or(format!("`{line}` should be a name between [ and ]"));
            if let Some(name) = report.check(Some(number), name) {
                let next = Section { name: name.into(), line: Some(number), lines: Vec::new() };
                sections.push(std::mem::replace(&mut section, next));
            }
        } else {
            section.lines.extend(written.split());
        }
    }
    sections.push(section);
    sections
}

fn split_line(line: &str, number: usize) -> Line {
    let end = line.find(|c: char| c.is_whitespace() || c == '=').unwrap_or(line.len());
    let rest = line[end..].trim_start();
    // A lone `=` is a value: the ground code of a path.
    let value = rest.strip_prefix('=').map(str::trim_start).filter(|value| !value.is_empty());
    Line { number, key: line[..end].to_lowercase(), value: value.unwrap_or(rest).into() }
}

/// The sections with headers, in a format that has no use for lines before the first.
pub fn headed<'a>(file: &'a [Section], report: &mut Report) -> &'a [Section] {
    if let Some(line) = file[0].lines.first() {
        report.error(Some(line.number), format!("`{}` needs a [section] above it", line.key));
    }
    &file[1..]
}

/// Pairs each section with its id, leaving out any whose id is bad or taken.
pub fn by_id<'a>(sections: &'a [Section], report: &mut Report) -> Vec<(String, &'a Section)> {
    let mut found: Vec<(String, &Section)> = Vec::new();
    for section in sections {
        let Some(id) = report.check(section.line, value::id(&section.name)) else { continue };
        if found.iter().any(|(taken, _)| *taken == id) {
            report.error(section.line, format!("there is already a [{id}] section"));
        } else {
            found.push((id, section));
        }
    }
    found
}

/// Reads a section key by key. When dropped, it warns of each line that nothing asked for.
pub struct Keys<'a, 'r> {
    section: &'a Section,
    report: &'a mut Report<'r>,
    asked: Vec<&'static str>,
}

impl<'a, 'r> Keys<'a, 'r> {
    pub fn new(section: &'a Section, report: &'a mut Report<'r>) -> Self {
        Self { section, report, asked: Vec::new() }
    }

    /// The value of each line with this key.
    pub fn each<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Vec<T> {
        self.asked.push(key);
        let lines = self.section.lines.iter().filter(|line| line.key == key);
        lines
            .filter_map(|line| {
                let value = read(&line.value).map_err(|reason| format!("`{key}`: {reason}"));
                self.report.check(Some(line.number), value)
            })
            .collect()
    }

    /// The value of the last line with this key.
    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        self.each(key, read).pop()
    }

    pub fn require<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        if self.section.line_of(key).is_none() {
            let whose = match self.section.name.as_str() {
                "" => "the file".into(),
                name => format!("[{name}]"),
            };
            self.error(key, format!("{whose} needs a `{key}` line"));
        }
        self.get(key, read)
    }

    /// What menus call the thing: its `name`, or else its id.
    pub fn name(&mut self, id: &str) -> String {
        self.get("name", value::text).filter(|name| !name.is_empty()).unwrap_or_else(|| id.into())
    }

    /// Whether the key is there, alone or with `yes`.
    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get(key, value::flag).unwrap_or(false)
    }

    /// Notes an error on the key's line, or on the header if there is none.
    pub fn error(&mut self, key: &str, message: impl Into<String>) {
        self.report.error(self.section.line_of(key).or(self.section.line), message);
    }

    /// Notes a warning on the key's line, or on the header if there is none.
    pub fn warn(&mut self, key: &str, message: impl Into<String>) {
        self.report.warn(self.section.line_of(key).or(self.section.line), message);
    }
}

impl Drop for Keys<'_, '_> {
    fn drop(&mut self) {
        for line in &self.section.lines {
            if !self.asked.contains(&line.key.as_str()) {
                let message = unknown("key", &line.key, self.asked.iter().copied());
                self.report.warn(Some(line.number), message);
            }
        }
    }
}
