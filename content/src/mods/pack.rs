//! One pack, or the loose files, read into memory.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::layout::{self, MANIFEST};
use super::source::{Archive, LARGEST_TOTAL, Listing, MEBIBYTE, Source, largest_file};
use super::{bundles, cost};
use crate::check::pack_id;
use crate::files::{File, Origin};
use crate::problem::{Problem, Problems};
use crate::role::{DATA_FILES, Role};
use crate::{Gauge, Ledger, text};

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
    /// Of the files that were added, by their keys.
    pub paths: BTreeMap<String, String>,
}

impl Pack {
    pub fn empty(origin: Origin) -> Self {
        let (files, ledger, paths) = Default::default();
        Self { origin, files, ledger, paths, cost: 0, has_manifest: false, is_refused: false }
    }

    /// Reads what the game can use, unless that would cost more than `room`.
    pub fn read(
        origin: Origin,
        source: Result<impl Source, String>,
        room: u64,
        gauge: &Gauge,
    ) -> Self {
        let mut pack = Self::empty(origin);
        if let Err(why) = source.and_then(|mut source| pack.fill(&mut source, None, room, gauge)) {
            pack.leave_out(pack.origin.clone().pack().unwrap_or("data"), why);
            (pack.files, pack.cost, pack.is_refused) = (Vec::new(), 0, true);
        }
        pack
    }

    /// A folder that is known to be a theme's, whatever else it holds.
    pub fn read_theme(name: &str, folder: Result<impl Source, String>) -> Self {
        let mut pack = Self::empty(Origin::Pack(name.into()));
        let (shelf, gauge) = (Some(Role::Theme.path_of(&format!("{name}/"))), &Gauge::default());
        if let Err(why) = folder.and_then(|mut it| pack.fill(&mut it, shelf, LARGEST_TOTAL, gauge))
        {
            pack.leave_out(name, why);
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

    /// `shelf` is the folder that all of the source goes in, if it is a zip within the pack.
    fn fill(
        &mut self,
        source: &mut dyn Source,
        shelf: Option<String>,
        room: u64,
        gauge: &Gauge,
    ) -> Result<(), String> {
        let is_loose = self.origin == Origin::Loose && shelf.is_none();
        let (wrapper, bundle) =
            if is_loose || shelf.is_some() { <_>::default() } else { bundles::top(source)? };
        let id = pack_id(self.origin.pack().unwrap_or_default());
        let is_zipped = shelf.is_some();
        let shelf =
            shelf.or(bundle.map(|role| role.path_of(&format!("{id}/")))).unwrap_or_default();
        let (mut wanted, mut notices, files_before) = (Vec::new(), Vec::new(), self.files.len());
        for listing in source.listings().to_vec() {
            let own_path = listing.path.strip_prefix(&wrapper).unwrap_or(&listing.path);
            let (path, is_inside) =
                (format!("{shelf}{own_path}"), listing.path.starts_with(&wrapper));
            let is_manifest = is_inside && !is_loose && own_path.eq_ignore_ascii_case(MANIFEST);
            match (Role::of(&path).filter(|_| is_inside), listing.fault) {
                // It has no levels, so it is only somebody's notes.
                (Some(Role::Info), _) => {}
                (Some(role), _) => wanted.push((listing, path, role)),
                (None, Some(fault)) => notices.push((path, format!("{fault}, so it is skipped"))),
                _ if is_loose && layout::is_pack_name(&path) && !path.contains('/') => {}
                _ if is_inside && layout::zipped(&path).is_some() => {
                    if let Err(why) = self.unzip(source, &listing, &path, room) {
                        self.leave_out(&path, why);
                    }
                }
                _ if is_manifest => {
                    let bytes = source.read(&listing, MEBIBYTE);
                    bytes
                        .and_then(|it| check_format(&it))
                        .map_err(|why| format!("{path}: {why}"))?;
                    self.has_manifest |= !is_zipped;
                }
                _ => notices.extend(layout::notice(&path).map(|notice| (path, notice))),
            }
        }
        self.note_unread(&notices);
        let has_bundles = self.files.len() > files_before;
        let is_bare =
            wanted.is_empty() && !has_bundles && !is_loose && (is_zipped || !self.has_manifest);
        if is_bare && !notices.iter().any(|(path, _)| path.eq_ignore_ascii_case(layout::ATLAS)) {
            let hint = notices.first().map(|(path, notice)| format!(" ({path}: {notice})"));
            return Err(format!(
                "it holds nothing that the game reads{}",
                hint.unwrap_or_default()
            ));
        }
        self.read_files(source, wanted, room, gauge)
    }

    /// Adds a chapter or a theme that is zipped, whole or not at all.
    fn unzip(
        &mut self,
        source: &mut dyn Source,
        listing: &Listing,
        path: &str,
        room: u64,
    ) -> Result<(), String> {
        let mut archive = Archive::open(Cursor::new(source.read(listing, LARGEST_TOTAL)?))?;
        let mut inner = Self::empty(self.origin.clone());
        inner.fill(
            &mut archive,
            layout::zipped(path),
            room.saturating_sub(self.cost),
            &Gauge::default(),
        )?;
        self.cost += inner.cost;
        self.ledger.append(inner.ledger);
        inner.files.into_iter().for_each(|file| self.add(file));
        Ok(())
    }

    /// In place of any with its key.
    pub fn add(&mut self, file: File) {
        if let Some(other) = self.paths.insert(file.key(), file.path.clone()) {
            self.files.retain(|earlier| earlier.path != other);
            let message = format!("{other} counts as the same name, and is not used");
            self.ledger.problems.warnings.push(Problem::with(&file.source(), message));
        }
        self.files.push(file);
    }

    fn note_unread(&mut self, notices: &[(String, String)]) {
        const MOST: usize = 100;
        let warning =
            |(path, notice): &(String, _)| Problem::with(&self.origin.source(path), notice);
        self.ledger.problems.warnings.extend(notices.iter().take(MOST).map(warning));
    }

    fn read_files(
        &mut self,
        source: &mut dyn Source,
        wanted: Vec<(Listing, String, Role)>,
        room: u64,
        gauge: &Gauge,
    ) -> Result<(), String> {
        let readable = wanted.iter().filter(|(it, _, role)| it.size <= largest_file(Some(*role)));
        cost::check(readable.map(|(it, path, _)| cost::listed(path, it.size)).sum(), room)?;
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
            self.cost += cost::of(&path, &file.bytes);
            cost::check(self.cost, room)?;
            self.add(file);
        }
        Ok(())
    }

    pub fn leave_out(&mut self, path: &str, why: String) {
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
