//! One pack, or the loose files, read into memory.

use std::collections::BTreeMap;

use super::cost;
use super::layout::{self, MANIFEST};
use super::source::{Listing, MEBIBYTE, Source, largest_file};
use crate::content::files::{File, Origin};
use crate::content::problem::{Problem, Problems};
use crate::content::role::{DATA_FILES, Role};
use crate::content::{Gauge, Ledger, text};

#[derive(Clone, Debug)]
pub struct Pack {
    pub origin: Origin,
    pub files: Vec<File>,
    /// Of the files that could not be read, or that the game has no use for.
    pub ledger: Ledger,
    /// Of all that was read.
    pub cost: u64,
    pub has_manifest: bool,
    /// None of it may be used.
    pub is_refused: bool,
}

impl Pack {
    pub fn empty(origin: Origin) -> Self {
        let (files, ledger) = Default::default();
        Self { origin, files, ledger, cost: 0, has_manifest: false, is_refused: false }
    }

    /// Reads what the game can use, unless that would cost more than `room`.
    pub fn read(
        origin: Origin,
        source: Result<impl Source, String>,
        room: u64,
        gauge: &Gauge,
    ) -> Self {
        let mut pack = Self::empty(origin);
        if let Err(why) = source.and_then(|mut source| pack.fill(&mut source, room, gauge)) {
            pack.leave_out(pack.origin.clone().pack().unwrap_or("data"), why);
            (pack.files, pack.cost, pack.is_refused) = (Vec::new(), 0, true);
        }
        pack
    }

    pub fn changes_rules(&self) -> bool {
        self.holds(Role::Data) || self.holds(Role::Patch)
    }

    pub fn holds(&self, role: Role) -> bool {
        self.files.iter().any(|file| file.role == Some(role))
    }

    /// As several, so that a mistake in a data file costs only that file.
    pub fn split(mut self) -> Vec<Self> {
        let is_rules = |file: &mut File| file.role.is_some_and(Role::is_rules);
        let mut rules = Vec::from_iter(self.files.extract_if(.., is_rules));
        rules.sort_by_key(|file| (DATA_FILES.iter().position(|it| *it == file.stem()), file.role));
        let alone = |file: File| Self { files: vec![file.clone()], ..Self::empty(file.origin) };
        [self].into_iter().chain(rules.into_iter().map(alone)).collect()
    }

    fn fill(&mut self, source: &mut impl Source, room: u64, gauge: &Gauge) -> Result<(), String> {
        let is_loose = self.origin == Origin::Loose;
        let wrapper = if is_loose { String::new() } else { layout::wrapper(source.listings())? };
        let (mut wanted, mut notices) = (Vec::new(), Vec::new());
        for listing in source.listings().to_vec() {
            let path = listing.path.strip_prefix(&wrapper).unwrap_or(&listing.path).to_owned();
            let is_inside = listing.path.starts_with(&wrapper);
            match (Role::of(&path).filter(|_| is_inside), listing.fault) {
                (Some(role), _) => wanted.push((listing, path, role)),
                (None, Some(fault)) => notices.push((path, format!("{fault}, so it is skipped"))),
                _ if is_loose && layout::is_pack_name(&path) && !path.contains('/') => {}
                _ if is_inside && !is_loose && path.eq_ignore_ascii_case(MANIFEST) => {
                    let bytes = source.read(&listing, MEBIBYTE);
                    bytes
                        .and_then(|it| check_format(&it))
                        .map_err(|why| format!("{path}: {why}"))?;
                    self.has_manifest = true;
                }
                _ => notices.extend(layout::notice(&path).map(|notice| (path, notice))),
            }
        }
        self.note_unread(&notices);
        let is_bare = wanted.is_empty() && !is_loose && !self.has_manifest;
        if is_bare && !notices.iter().any(|(path, _)| path.eq_ignore_ascii_case(layout::ATLAS)) {
            let hint = notices.first().map(|(path, notice)| format!(" ({path}: {notice})"));
            return Err(format!(
                "it holds nothing that the game reads{}",
                hint.unwrap_or_default()
            ));
        }
        self.read_files(source, wanted, room, gauge)
    }

    fn note_unread(&mut self, notices: &[(String, String)]) {
        const MOST: usize = 100;
        let warning =
            |(path, notice): &(String, _)| Problem::with(&self.origin.source(path), notice);
        self.ledger.problems.warnings.extend(notices.iter().take(MOST).map(warning));
    }

    fn read_files(
        &mut self,
        source: &mut impl Source,
        wanted: Vec<(Listing, String, Role)>,
        room: u64,
        gauge: &Gauge,
    ) -> Result<(), String> {
        let readable = wanted.iter().filter(|(it, _, role)| it.size <= largest_file(Some(*role)));
        cost::check(readable.map(|(it, _, role)| cost::listed(*role, it.size)).sum(), room)?;
        let mut paths = BTreeMap::new();
        for (listing, path, role) in wanted {
            gauge.tick();
            let file = match source.read(&listing, largest_file(Some(role))) {
                Ok(bytes) => File::new(self.origin.clone(), &path, bytes),
                Err(why) => {
                    self.is_refused |= role.is_rules() && self.origin != Origin::Loose;
                    self.leave_out(&path, why);
                    continue;
                }
            };
            self.cost += cost::of(role, &file.bytes);
            cost::check(self.cost, room)?;
            if let Some(other) = paths.insert(file.key(), path) {
                self.files.retain(|earlier| earlier.path != other);
                let message = format!("{other} counts as the same name, and is not used");
                self.ledger.problems.warnings.push(Problem::with(&file.source(), message));
            }
            self.files.push(file);
        }
        Ok(())
    }

    fn leave_out(&mut self, path: &str, why: String) {
        let errors = vec![Problem::with(&self.origin.source(path), why)];
        self.ledger.note(Problems { errors, warnings: Vec::new() });
    }
}

/// The manifest's top-level lines fit the game's own grammar.
fn check_format(manifest: &[u8]) -> Result<(), String> {
    let mut problems = Problems::default();
    let file = text::parse(manifest, &mut problems.about(MANIFEST)).ok_or(text::NOT_TEXT)?;
    let format = file[0].lines.iter().find(|line| line.key == "format");
    match format.map(|line| line.value.trim_matches(['"', '\''])) {
        None | Some("1") => Ok(()),
        Some(other) => Err(format!("it is in format {other}, and this game reads format 1")),
    }
}
