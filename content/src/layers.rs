//! Makes one data file of the game's own, the packs' copies of it, and their patches.

use std::sync::Arc;

use super::files::{File, Files};
use super::problem::{Place, Report, Source, unknown};
use super::role::Role;
use super::text::{self, Line, Section};
use super::{effects, farm, value};

/// A patch's lines with these keys are added to those that are there. Any other replaces its key's.
const BUILDING_UP: [&str; 5] = ["slots", "start", "grenades", "near", "sprites"];

/// How a file is laid over what is beneath it.
#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// Its sections replace those of their names.
    BySection,
    ByLine,
    /// As by line, and it may remove sections and keys.
    Patch,
}

struct Merged<'a, 'r> {
    /// The data file's, without `.txt`.
    name: &'a str,
    sections: Vec<Section>,
    /// The files whose lines a mod may replace without a clash.
    bases: Vec<Arc<Source>>,
    /// The patches' sections that have removed one.
    removals: Vec<Section>,
    report: &'a mut Report<'r>,
}

/// The file whose sections the rest are laid over.
pub fn foundation<'a>(files: &'a Files, name: &str) -> Option<&'a File> {
    let copies = files.versions(&[Role::Data.path_of(name)]);
    if merges_copies(name) { copies.first().copied() } else { copies.last().copied() }
}

/// Whether a pack's copy need hold only what it changes.
fn merges_copies(name: &str) -> bool {
    matches!(name, "tuning" | "effects")
}

/// `report` is about the [`foundation`].
pub fn merge(files: &Files, name: &str, report: &mut Report) -> Option<Vec<Section>> {
    let foundation = foundation(files, name)?;
    let mut merged =
        Merged { name, sections: Vec::new(), bases: Vec::new(), removals: Vec::new(), report };
    merged.sections = merged.parse(foundation)?;
    for file in files.versions(&[Role::Data, Role::Patch].map(|role| role.path_of(name))) {
        let manner = match file.role {
            _ if std::ptr::eq(file, foundation) => continue,
            Some(Role::Patch) => Manner::Patch,
            _ if name == "tuning" => Manner::ByLine,
            _ if merges_copies(name) => Manner::BySection,
            _ => {
                merged.warn_of_replacing(file, foundation);
                continue;
            }
        };
        let sections = merged.parse(file)?;
        if manner == Manner::BySection {
            text::by_id(&sections[1..], merged.report);
        }
        sections.into_iter().for_each(|section| merged.lay(section, manner));
    }
    Some(merged.sections)
}

/// A chapter's files are meant to come before the player's, which is no clash.
fn is_a_chapter(pack: Option<&str>) -> bool {
    pack.is_some_and(|name| name.starts_with(&Role::Chapter.path_of("")))
}

impl Merged<'_, '_> {
    fn parse(&mut self, file: &File) -> Option<Vec<Section>> {
        let source = Arc::new(file.source());
        self.bases.extend(file.origin.is_base().then(|| source.clone()));
        text::parse_from(&file.bytes, &source, self.report)
    }

    fn warn_of_replacing(&mut self, covered: &File, by: &File) {
        if !covered.origin.is_base() && covered.bytes != by.bytes && !is_a_chapter(by.origin.pack())
        {
            let (other, name) = (covered.mention(), self.name);
            let fix = format!("to have both, put the changes of one in a {name}.patch.txt");
            self.report.warn(None, format!("clash: it replaces the whole of {other}; {fix}"));
        }
    }

    fn lay(&mut self, mut new: Section, manner: Manner) {
        let is_ground = self.name == "ground";
        let is_same = |it: &Section| {
            it.name == new.name || !is_ground && it.name.eq_ignore_ascii_case(&new.name)
        };
        let (index, removal) =
            (self.sections.iter().position(is_same), self.removals.iter().find(|it| is_same(it)));
        let removal = removal.and_then(|it| it.header.clone());
        if manner == Manner::Patch && new.header.is_some() {
            let lines = Vec::from_iter(new.lines.extract_if(.., |line| line.key == "remove"));
            let read = |line: &Line| self.report.check(Some(&line.at), value::flag(&line.value));
            if lines.last().and_then(read) == Some(true) {
                return self.remove(index, new);
            }
        }
        let Some(index) = index else {
            if let Some(removal) = removal.filter(|_| !self.is_whole(&new)) {
                let message = format!("clash: [{}] was removed at {}", new.name, mention(&removal));
                return self.report.warn(new.at(), message);
            }
            return self.add(new, manner);
        };
        let is_by_line = new.header.is_none() || new.name.eq_ignore_ascii_case("colors");
        // Two mods that each add a section of one name do not mean their lines to be mixed.
        let is_patch = |at: &Place| Role::of_name(&at.source.file) == Some(Role::Patch);
        let is_rival = self.is_whole(&new) && self.sections[index].at().is_some_and(is_patch);
        if is_rival || manner == Manner::BySection && !is_by_line {
            let old = std::mem::replace(&mut self.sections[index], new.clone());
            if let (Some(old_at), Some(at)) = (old.at(), new.at())
                && !same_lines(&old, &new)
            {
                self.warn_of_clash(&format!("[{}]", new.name), at, old_at);
            }
        } else {
            if manner == Manner::Patch {
                self.unset(index, &mut new);
            }
            self.lay_lines(index, new.lines);
        }
    }

    fn remove(&mut self, index: Option<usize>, patch: Section) {
        let Some(index) = index else {
            return self.warn_of_unknown(&patch, "there is nothing to remove");
        };
        let old = self.sections.remove(index);
        let by_mod = old.lines.iter().map(|line| &line.at).find(|at| !self.is_base(at));
        if let Some(other) = by_mod {
            let message = format!("clash: this removes what {} sets", mention(other));
            self.report.warn(patch.at(), message);
        }
        self.removals.push(patch);
    }

    fn unset(&mut self, index: usize, patch: &mut Section) {
        let section = &mut self.sections[index];
        for line in patch.lines.extract_if(.., |line| line.key == "unset") {
            for key in line.value.to_lowercase().split_whitespace() {
                if !section.has(key) {
                    self.report.warn(Some(&line.at), format!("there is no `{key}` line to unset"));
                }
                section.lines.retain(|line| line.key != key);
            }
        }
    }

    fn lay_lines(&mut self, index: usize, lines: Vec<Line>) {
        let builds_up = |key: &str| BUILDING_UP.contains(&key);
        let replacement = |old: &Line| {
            lines.iter().rfind(|new| new.key == old.key).filter(|new| !builds_up(&new.key))
        };
        let mut kept = Vec::new();
        for old in std::mem::take(&mut self.sections[index].lines) {
            match replacement(&old) {
                None => kept.push(old),
                Some(new) if new.value.split_whitespace().eq(old.value.split_whitespace()) => {}
                Some(new) => self.warn_of_clash(&format!("`{}`", new.key), &new.at, &old.at),
            }
        }
        kept.extend(lines);
        self.sections[index].lines = kept;
    }

    fn is_base(&self, place: &Place) -> bool {
        self.bases.iter().any(|base| Arc::ptr_eq(base, &place.source))
    }

    fn warn_of_clash(&mut self, what: &str, new: &Place, old: &Place) {
        if !self.is_base(old) && !is_a_chapter(new.source.pack.as_deref()) {
            let message = format!("clash: this {what} replaces the one at {}", mention(old));
            self.report.warn(Some(new), message);
        }
    }

    fn warn_of_unknown(&mut self, section: &Section, outcome: &str) {
        let names = self.sections.iter().map(|section| section.name.as_str());
        let message = format!("{} ({outcome})", unknown("section", &section.name, names));
        self.report.warn(section.at(), message);
    }

    fn add(&mut self, new: Section, manner: Manner) {
        if let Some(key) =
            self.founding_key(&new).filter(|key| manner == Manner::Patch && !new.has(key))
        {
            let outcome = format!("it is skipped, as a new one needs its `{key}` line");
            return self.warn_of_unknown(&new, &outcome);
        }
        if self.sections.len() > text::MOST_SECTIONS {
            let message = format!("a file has at most {} sections", text::MOST_SECTIONS);
            return self.report.error(new.at(), message);
        }
        // As a card does, a new kind joins just before the one that takes the rolls left over.
        let last_kind =
            self.sections.iter().rposition(|it| it.at().is_some() && !it.has("instead"));
        let index = last_kind.filter(|_| self.name == "enemies").unwrap_or(self.sections.len());
        self.sections.insert(index, new);
    }

    /// The key that makes a section a new thing, so that a misspelt name adds none.
    fn founding_key(&self, section: &Section) -> Option<&'static str> {
        match self.name {
            "powerups" => Some("kind"),
            "enemies" => Some("look"),
            "effects" if effects::is_shot_style(section) => None,
            "ground" | "effects" => Some("art"),
            "farm" => farm::is_building(&section.name).then_some("within"),
            _ => None,
        }
    }

    fn is_whole(&self, section: &Section) -> bool {
        self.founding_key(section).is_some_and(|key| section.has(key))
    }
}

fn mention(place: &Place) -> String {
    let Source { pack, file } = &*place.source;
    let within = pack.as_ref().map_or(String::new(), |pack| format!(" in {pack}"));
    format!("{file}:{}{within}", place.number)
}

fn same_lines(one: &Section, other: &Section) -> bool {
    let said = |line: &Line| (line.key.clone(), line.value.to_lowercase());
    one.lines.iter().map(said).eq(other.lines.iter().map(said))
}
