//! Reads a section key by key, and accounts for every line of it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::picture::Picture;
use super::problem::{Place, Report, later, nearest};
use super::story::Sourced;
use super::text::{Line, Section};
use super::value;

/// In characters.
const LONGEST_NAME: usize = 40;

type ValueReader<'a, T> = &'a dyn Fn(&str) -> Result<T, String>;
type Reader<'a> = dyn FnMut(&Line, &mut Vec<String>) -> Result<(), String> + 'a;

/// When dropped, it warns of each line that nothing asked for.
pub struct Keys<'a, 'r> {
    pub section: &'a Section,
    report: &'a mut Report<'r>,
    asked: Vec<&'static str>,
    later: Vec<&'static str>,
}

impl<'a, 'r> Keys<'a, 'r> {
    pub fn new(section: &'a Section, report: &'a mut Report<'r>) -> Self {
        Self { section, report, asked: Vec::new(), later: Vec::new() }
    }

    pub fn section_name(&self) -> &str {
        &self.section.name
    }

    pub fn has(&self, key: &str) -> bool {
        self.section.has(key)
    }

    /// The value of each line with this key. `read` may add warnings about its line.
    pub fn each_with<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str, &mut Vec<String>) -> Result<T, String>,
    ) -> Vec<T> {
        let mut values = Vec::new();
        self.visit(key, &mut |line, warnings| {
            read(&line.value, warnings).map(|it| values.push(it))
        });
        values
    }

    /// Neither generic nor inlined, since a copy for each key would swell the binary.
    #[inline(never)]
    fn visit(&mut self, key: &'static str, read: &mut Reader) {
        self.asked.push(key);
        for line in self.section.lines.iter().filter(|line| line.key == key) {
            if self.report.is_full() {
                break;
            }
            let (mut warnings, about_key) = (Vec::new(), |why| format!("`{key}`: {why}"));
            self.report.check(Some(&line.at), read(line, &mut warnings).map_err(about_key));
            warnings.into_iter().for_each(|why| self.report.warn(Some(&line.at), about_key(why)));
        }
    }

    pub fn each<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Vec<T> {
        self.each_with(key, |text, _| read(text))
    }

    /// The value of each line with this key, and where it is.
    pub fn sourced<T>(&mut self, key: &'static str, read: ValueReader<T>) -> Vec<Sourced<T>> {
        self.parts(key, &[], read)
    }

    /// The same, where a line may have several with commas between.
    pub fn listed<T>(&mut self, key: &'static str, read: ValueReader<T>) -> Vec<Sourced<T>> {
        self.parts(key, &[','], read)
    }

    fn parts<T>(
        &mut self,
        key: &'static str,
        marks: &[char],
        read: ValueReader<T>,
    ) -> Vec<Sourced<T>> {
        let mut values = Vec::new();
        self.visit(key, &mut |line, _| {
            for part in line.value.split(marks) {
                values.push(Sourced { value: read(part.trim())?, at: line.at.clone() });
            }
            Ok(())
        });
        values
    }

    pub fn picture(
        &mut self,
        key: &'static str,
        open: &mut dyn FnMut(&str) -> Result<Arc<Picture>, String>,
    ) -> Option<Arc<Picture>> {
        let mut picture = None;
        self.warn_of_repeats(key);
        self.visit(key, &mut |line, _| open(&line.value).map(|it| picture = Some(it)));
        picture
    }

    /// Refuses a chapter or a theme that was made for a later game.
    pub fn format(&mut self) {
        self.get("format", |text| match text {
            "1" => Ok(()),
            _ => Err(format!("this game reads format 1, not `{text}`; it may need a newer game")),
        });
    }

    /// The value of the last line with this key.
    pub fn get_with<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str, &mut Vec<String>) -> Result<T, String>,
    ) -> Option<T> {
        let mut value = None;
        self.warn_of_repeats(key);
        self.visit(key, &mut |line, warnings| {
            read(&line.value, warnings).map(|it| value = Some(it))
        });
        value
    }

    #[inline(never)]
    fn warn_of_repeats(&mut self, key: &str) {
        let mut lines = self.section.lines.iter().filter(|line| line.key == key);
        if let Some(Line { at: Place { number, .. }, value, .. }) = lines.next_back() {
            for line in lines.filter(|line| line.value != *value) {
                let message = format!("`{key}` is given again on line {number}, which is used");
                self.report.warn(Some(&line.at), message);
            }
        }
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        self.get_with(key, |text, _| read(text))
    }

    pub fn require<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        self.insist_on(key);
        self.get(key, read)
    }

    pub fn insist_on(&mut self, key: &str) {
        if !self.has(key) {
            let whose = match self.section.name.as_str() {
                "" => "the file".into(),
                name => format!("[{name}]"),
            };
            self.error(key, format!("{whose} needs a `{key}` line"));
        }
    }

    /// See [`value::capped`].
    pub fn capped(&mut self, key: &'static str, range: RangeInclusive<f32>) -> Option<f32> {
        self.get_with(key, value::capped(range))
    }

    /// See [`value::count`].
    pub fn count(&mut self, key: &'static str, range: RangeInclusive<u32>) -> Option<u32> {
        self.get_with(key, value::count(range))
    }

    /// What menus call the thing: its `name`, or else its id.
    pub fn name(&mut self, id: &str) -> String {
        let name = self.get_with("name", value::words(LONGEST_NAME));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| id.into())
    }

    /// Whether the key is there, alone or with `yes`.
    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get(key, value::flag).unwrap_or(false)
    }

    /// Keys, with spaces between, that later versions of the original have. They only warn.
    pub fn later(&mut self, keys: &'static str) {
        self.later.extend(keys.split_whitespace());
    }

    /// Notes an error on the key's line, or on the header if there is none.
    pub fn error(&mut self, key: &str, message: impl Into<String>) {
        self.report.error(self.place_of(key), message);
    }

    /// Notes a warning on the key's line, or on the header if there is none.
    pub fn warn(&mut self, key: &str, message: impl Into<String>) {
        self.report.warn(self.place_of(key), message);
    }

    fn place_of(&self, key: &str) -> Option<&'a Place> {
        self.section.line(key).map(|line| &line.at).or(self.section.at())
    }

    fn why_unread(&self, Line { key, .. }: &Line) -> String {
        // `section.key` is how a later difficulty overrides another section.
        if self.later.iter().any(|known| known == key || *known == "*.*" && key.contains('.')) {
            return later(&format!("`{key}`"), "does nothing here");
        }
        match nearest(key, self.asked.iter().copied()) {
            Some(nearest) => format!("unknown key `{key}`; did you mean `{nearest}`?"),
            None => format!("unknown key `{key}`; the keys here are {}", self.asked.join(", ")),
        }
    }
}

impl Drop for Keys<'_, '_> {
    fn drop(&mut self) {
        for line in self.section.lines.iter().filter(|line| !self.asked.contains(&&*line.key)) {
            self.report.warn(Some(&line.at), self.why_unread(line));
        }
        let is_prose = |line: &&Line| ["name", "about", "say", "notice"].contains(&&*line.key);
        for Line { at, .. } in self.section.lines.iter().filter(is_prose) {
            if at
                .text
                .split_once('#')
                .is_some_and(|it| it.1.starts_with(|it: char| it.is_ascii_digit()))
            {
                self.report.warn(Some(at), "the words end at the #, which starts a comment");
            }
        }
    }
}
