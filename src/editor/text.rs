//! Text in the game's line grammar, changed so that every other line stays exactly as it was.

use std::ops::Range;

use crate::content::value;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub String);

/// One line. Each part is trimmed.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// Counted from 0.
    pub index: usize,
    /// All that comes before any `#`.
    pub code: &'a str,
    pub key: &'a str,
    pub value: &'a str,
    pub comment: &'a str,
    /// In the text: where its code starts, and all of it with its ending.
    start: usize,
    whole: Range<usize>,
}

impl<'a> Row<'a> {
    fn new(index: usize, line: &'a str, offset: usize) -> Self {
        let (untrimmed, comment) = line.split_once('#').unwrap_or((line, ""));
        let code = untrimmed.trim();
        let end = code.find(|it: char| it.is_whitespace() || it == '=').unwrap_or(code.len());
        let (key, rest) = (&code[..end], code[end..].trim_start());
        let value = rest.strip_prefix('=').map(str::trim_start).filter(|it| !it.is_empty());
        let indent = if code.is_empty() { 0 } else { line.len() - line.trim_start().len() };
        let (start, whole) = (offset + indent, offset..offset + line.len());
        Self {
            index,
            code,
            key,
            value: value.unwrap_or(rest),
            comment: comment.trim(),
            start,
            whole,
        }
    }

    pub fn header(&self) -> Option<&'a str> {
        Some(self.code.strip_prefix('[')?.strip_suffix(']')?.trim())
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// The value of a `#! key value` line.
    pub fn annotation(&self, key: &str) -> Option<&'a str> {
        let said = self.comment.strip_prefix('!').filter(|_| self.code.is_empty())?;
        let (own, value) = value::first_word(said.trim());
        own.eq_ignore_ascii_case(key).then_some(value)
    }
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Self {
        Self(encoding_rs::UTF_8.decode(bytes).0.into())
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let (mut rows, mut offset) = (Vec::new(), 0);
        while offset < self.0.len() {
            let rest = &self.0[offset..];
            let end = rest
                .find(['\n', '\r'])
                .map_or(rest.len(), |at| at + if rest[at..].starts_with("\r\n") { 2 } else { 1 });
            rows.push(Row::new(rows.len(), &rest[..end], offset));
            offset += end;
        }
        rows
    }

    /// Their names. The first is empty, if any key comes before the first header.
    pub fn sections(&self) -> Vec<&str> {
        let rows = self.rows();
        let opens_with_keys = rows.iter().find(|row| !row.code.is_empty()).map(Row::header);
        let opening = (opens_with_keys == Some(None)).then_some("");
        opening.into_iter().chain(rows.iter().filter_map(Row::header)).collect()
    }

    /// The rows after a section's header, as far as its last key.
    pub fn span(&self, section: &str) -> Option<Range<usize>> {
        let rows = self.rows();
        // Ground codes are one letter, whose case matters.
        let is_it = |it: &str| it == section || it.len() > 1 && it.eq_ignore_ascii_case(section);
        let start = match section {
            "" => 0,
            _ => rows.iter().position(|row| row.header().is_some_and(is_it))? + 1,
        };
        let body = rows[start..].iter().take_while(|row| row.header().is_none());
        Some(start..body.filter(|row| !row.code.is_empty()).last().map_or(start, |it| it.index + 1))
    }

    /// A section's rows that have keys.
    pub fn lines(&self, section: &str) -> Vec<Row<'_>> {
        let mut rows = self.rows();
        rows.drain(self.span(section).unwrap_or_default())
            .filter(|it| !it.code.is_empty())
            .collect()
    }

    pub fn get(&self, section: &str, key: &str) -> Option<&str> {
        self.lines(section).iter().rfind(|row| row.has_key(key)).map(|row| row.value)
    }

    /// Rewrites the line with this key, or adds one, and the section too if need be.
    pub fn set(&mut self, section: &str, key: &str, value: &str) {
        match self.lines(section).iter().rfind(|row| row.has_key(key)).map(|row| row.index) {
            Some(index) => self.set_value(index, value),
            None => self.add(section, &format!("{key} {value}")),
        }
    }

    /// As `set`, or with no value, removes every line with this key.
    pub fn set_or_unset(&mut self, section: &str, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.set(section, key, value),
            None => self.remove_where(section, |row| row.has_key(key)),
        }
    }

    pub fn remove_where(&mut self, section: &str, is_unwanted: impl Fn(&Row) -> bool) {
        let rows = self.lines(section).into_iter().rev().filter(is_unwanted);
        Vec::from_iter(rows.map(|row| row.index)).into_iter().for_each(|index| self.remove(index));
    }

    pub fn add(&mut self, section: &str, line: &str) {
        if self.span(section).is_none() {
            self.add_section(section);
        }
        let end = self.span(section).map_or(usize::MAX, |span| span.end);
        self.insert(end, line.trim());
    }

    pub fn add_section(&mut self, name: &str) {
        if !self.0.trim().is_empty() {
            self.insert(usize::MAX, "");
        }
        self.insert(usize::MAX, &format!("[{name}]"));
    }

    pub fn copy_section(&mut self, from: &str, name: &str) {
        let lines = Vec::from_iter(self.lines(from).iter().map(|row| row.code.to_owned()));
        self.add_section(name);
        lines.iter().for_each(|line| self.add(name, line));
    }

    /// At the end, in place of any by its name, and with its comments.
    pub fn take_section(&mut self, other: &Self, name: &str) {
        let (rows, span) = (other.rows(), other.span(name).unwrap_or_default());
        if !name.is_empty() {
            self.remove_section(name);
            self.add_section(name);
        }
        for row in &rows[span] {
            let end =
                if name.is_empty() { self.span("").map_or(0, |it| it.end) } else { usize::MAX };
            self.insert(end, other.0[row.whole.clone()].trim_end());
        }
    }

    /// Whether any line has it as a word, outside a comment.
    pub fn names(&self, word: &str) -> bool {
        self.rows()
            .iter()
            .flat_map(|row| row.code.split_whitespace())
            .any(|it| it.eq_ignore_ascii_case(word))
    }

    /// Whether a line ends in a path's last part.
    pub fn names_file(&self, path: &str) -> bool {
        let name = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        self.rows().iter().any(|row| name(row.value) == name(path))
    }

    pub fn remove_section(&mut self, name: &str) {
        if let Some(span) = self.span(name) {
            (span.start.saturating_sub(1)..span.end).rev().for_each(|index| self.remove(index));
        }
    }

    /// Before the row with this index, or at the end.
    pub fn insert(&mut self, index: usize, line: &str) {
        let ending =
            ["\r\n", "\n", "\r"].into_iter().find(|it| self.0.contains(it)).unwrap_or("\n");
        let at = self.rows().get(index).map(|row| row.whole.start);
        if at.is_none() && !self.0.is_empty() && !self.0.ends_with(['\n', '\r']) {
            self.0.push_str(ending);
        }
        let line = line.replace(['\n', '\r'], " ");
        self.0.insert_str(at.unwrap_or(self.0.len()), &(line + ending));
    }

    pub fn remove(&mut self, index: usize) {
        if let Some(whole) = self.rows().get(index).map(|row| row.whole.clone()) {
            self.0.replace_range(whole, "");
        }
    }

    /// Leaves only so many rows, and gives the rest.
    pub fn split_off(&mut self, rows: usize) -> String {
        self.0.split_off(self.rows().get(rows).map_or(self.0.len(), |row| row.whole.start))
    }

    pub fn set_value(&mut self, index: usize, value: &str) {
        let Some(row) = self.rows().get(index).cloned() else { return };
        let key = &row.code[..row.code.len() - row.value.len()];
        let space = if row.value.is_empty() { " " } else { "" };
        self.set_code(index, &format!("{key}{space}{}", value.trim()));
    }

    /// Any comment stays, in its column if there is room.
    pub fn set_code(&mut self, index: usize, code: &str) {
        let Some(row) = self.rows().get(index).cloned() else { return };
        let mut code = code.replace(['#', '\n', '\r'], " ").trim().to_owned();
        let mut old = row.start..row.start + row.code.len();
        let after = &self.0[old.end..row.whole.end];
        let gap = after.len() - after.trim_start_matches(' ').len();
        if gap > 1 && after[gap..].starts_with('#') {
            let width = (row.code.chars().count() + gap).max(code.chars().count() + 1);
            (code, old.end) = (format!("{code:width$}"), old.end + gap);
        }
        self.0.replace_range(old, &code);
    }

    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.rows().iter().rev().find_map(|row| row.annotation(key))
    }

    /// A new `#! key value` line goes before the row `near`. An empty value removes it.
    pub fn annotate(&mut self, key: &str, value: &str, near: usize) {
        let old = self.rows().iter().rposition(|row| row.annotation(key).is_some());
        old.into_iter().for_each(|index| self.remove(index));
        if !value.trim().is_empty() {
            self.insert(old.unwrap_or(near), &format!("#! {key} {}", value.trim()));
        }
    }
}

/// Without the noise of binary fractions.
pub fn plain(number: f32) -> String {
    ((f64::from(number) * 1e4).round() / 1e4 + 0.0).to_string()
}

/// A number such as `0.55` or `+10%`, moved by so many of its last digit.
pub fn stepped(written: &str, steps: f32) -> Option<String> {
    let (digits, unit) = written.strip_suffix('%').map_or((written, ""), |digits| (digits, "%"));
    let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len()).min(6);
    let number =
        f64::from(value::finite(digits).ok()?) + f64::from(steps) / 10_f64.powi(decimals as i32);
    let rounded: f64 = format!("{number:.decimals$}").parse().ok()?;
    let sign = if !unit.is_empty() && rounded >= 0.0 { "+" } else { "" };
    Some(format!("{sign}{:.decimals$}{unit}", rounded + 0.0))
}

/// `old_tom` is `Old Tom`.
pub fn name_for(id: &str) -> String {
    Vec::from_iter(id.to_lowercase().split('_').map(value::capitalised)).join(" ")
}
