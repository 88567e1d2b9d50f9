//! The player's files: packs laid over the game's own, and loose files over those.

mod bundles;
mod cost;
pub mod disk;
mod in_memory;
pub mod layout;
mod pack;
pub mod source;
pub mod write;

use std::path::Path;

pub use self::disk::{DataFolder, Stamp};
pub use self::in_memory::Archives;
pub use self::pack::Pack;
use self::source::LARGEST_TOTAL;
use super::files::{BASE_PACK, Files, Origin};
use super::problem::Problem;
use super::rules::Rules;
use super::{Content, Gallery, Gauge, Ledger, Problems, Role, Sprites};

const MOST_PACKS: usize = 1024;

/// What a player has brought, as bytes. It need not come from a disk.
#[derive(Clone, Default)]
pub struct Mods {
    /// In the order of laying. Each is used whole or not at all.
    parts: Vec<Pack>,
    /// The name of each pack, and whether it is turned on.
    names: Vec<(String, bool)>,
    /// See [`Files::language`].
    pub(super) language: String,
}

/// A pack that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Loaded,
    TurnedOff,
    LeftOut,
}

/// As a save keeps a pack's name: on one line, and in any letter case.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.replace(char::is_control, " ").trim().to_lowercase();
    plain(one) == plain(other)
}

/// Packs lie in the order of their names, over any that stands for the game's own.
fn laying_order(name: &str) -> (bool, String) {
    (!name.eq_ignore_ascii_case(BASE_PACK), name.to_lowercase())
}

impl Mods {
    /// Adds a pack over those so far, but under the loose files. `read` is told how much room is left.
    pub fn add(&mut self, read: impl FnOnce(u64) -> Pack) {
        let mut pack = read(self.room());
        let name = pack.origin.pack().unwrap_or_default().to_owned();
        if self.names.iter().filter(|(_, is_on)| *is_on).count() >= MOST_PACKS {
            let why = Err::<source::Folder, _>(format!("at most {MOST_PACKS} packs can be on"));
            pack = Pack::read(pack.origin, why, 0, &Gauge::default());
        }
        if pack.is_refused {
            (pack.files, pack.cost) = (Vec::new(), 0);
        }
        let index = self.parts.partition_point(|part| part.origin != Origin::Loose);
        self.parts.insert(index, pack);
        self.names.push((name, true));
    }

    fn add_unless_off(&mut self, name: &str, off: &[String], read: impl FnOnce(u64) -> Pack) {
        match off.iter().any(|off| is_same_name(off, name)) {
            true => self.add_off(name),
            false => self.add(read),
        }
    }

    pub fn add_off(&mut self, name: &str) {
        self.names.push((name.into(), false));
    }

    fn add_loose(&mut self, mut loose: Pack, strays: &[Problem]) {
        // In a source checkout, the data folder holds the game's own files.
        let base = Files::base();
        loose.files.retain(|file| base.get(&file.path) != Some(&file.bytes));
        loose.ledger.problems.warnings.extend_from_slice(strays);
        self.add_on_top(loose);
    }

    /// Over everything so far, and with each of its data files standing or falling alone.
    pub fn add_on_top(&mut self, pack: Pack) {
        self.parts.extend(Pack { is_refused: false, ..pack }.split());
    }

    /// Leaves only the files that `keep` wants, and forgets what was wrong with any.
    pub fn retain(&mut self, keep: impl Fn(&super::files::File) -> bool) {
        for part in &mut self.parts {
            part.files.retain(&keep);
            part.ledger = Ledger::default();
        }
    }

    /// What may still be added.
    pub fn room(&self) -> u64 {
        LARGEST_TOTAL.saturating_sub(self.parts.iter().map(|part| part.cost).sum())
    }

    /// The game's files, under the parts that `wanted` picks by their indices.
    pub(super) fn laid(&self, base: &Files, wanted: impl Fn(usize) -> bool) -> Files {
        let mut files = base.clone();
        files.language.clone_from(&self.language);
        for (_, part) in self.parts.iter().enumerate().filter(|(index, _)| wanted(*index)) {
            part.files.iter().for_each(|file| files.lay_file(file.clone()));
        }
        files
    }

    /// Finds the parts whose data files the game cannot run with, by adding one at a time. Those
    /// that fail get a second try, since one may need another that comes after it.
    fn sift(&self, base: &Files, sprites: &Sprites, refusals: &mut [Option<Problems>]) {
        let is_doubtful =
            |index: usize| self.parts[index].changes_rules() && refusals[index].is_none();
        let mut doubtful =
            Vec::from_iter((0..self.parts.len()).filter(|&index| is_doubtful(index)));
        let together = self.laid(base, |index| refusals[index].is_none());
        if doubtful.is_empty() || Rules::read(&together, sprites, &mut <_>::default()).is_some() {
            return;
        }
        // Of the rest, data files name only the sounds and the sprites.
        let is_heard = |part: &Pack| !part.changes_rules() && part.holds(Role::Sound);
        let mut is_in = Vec::from_iter(self.parts.iter().map(is_heard));
        for _ in 0..2 {
            doubtful.retain(|&index| {
                is_in[index] = true;
                let mut problems = Problems::default();
                let files = self.laid(base, |index| is_in[index]);
                is_in[index] = Rules::read(&files, sprites, &mut problems).is_some();
                refusals[index] = (!is_in[index]).then(|| self.parts[index].own(problems));
                !is_in[index]
            });
        }
    }
}

impl Pack {
    /// Its share of the problems that came of adding it. Every error is its doing, wherever it is.
    fn own(&self, mut problems: Problems) -> Problems {
        let pack = self.origin.pack();
        let is_own = |problem: &Problem| {
            problem.is_in(pack) && self.files.iter().any(|file| file.path == problem.file)
        };
        problems.warnings.retain(is_own);
        for error in problems.errors.iter_mut().filter(|error| !is_own(error)) {
            let culprit = self.files.iter().find(|file| file.role.is_some_and(|it| it.is_rules()));
            let source = culprit.map(super::files::File::source).unwrap_or_default();
            *error = Problem::with(&source, format!("with it, another file fails: {error}"));
        }
        problems
    }
}

impl Content {
    /// The game with all that is in a data folder. The folder need not exist.
    pub fn with_player_files(data_folder: &Path) -> Result<Self, Problems> {
        let gauge = &Gauge::default();
        Self::with_mods(&DataFolder::at(data_folder).read(&[], gauge), gauge)
    }

    /// Fails only if the game's own files do.
    pub fn with_mods(mods: &Mods, gauge: &Gauge) -> Result<Self, Problems> {
        let (base, mut refusals) = (Files::base(), vec![None; mods.parts.len()]);
        let refused = |refusals: &[Option<Problems>]| refusals.iter().flatten().count();
        let (files, gallery) = loop {
            let (before, files) =
                (refused(&refusals), mods.laid(&base, |it| refusals[it].is_none()));
            let gallery = Gallery::load(&files, gauge);
            mods.sift(&base, &gallery.sprites, &mut refusals);
            // A pack that is refused takes its sprites with it, which another may have needed.
            if refused(&refusals) == before {
                break (files, gallery);
            }
        };
        let mut content = Self::around(gallery, &files, gauge)?;
        let (mut ledger, mut left_out) = (Ledger::default(), Vec::new());
        for (part, refusal) in mods.parts.iter().zip(refusals) {
            left_out.extend(part.origin.pack().filter(|_| part.is_refused || refusal.is_some()));
            ledger.append(part.ledger.clone());
            ledger.note(refusal.unwrap_or_default());
        }
        ledger.append(std::mem::take(&mut content.ledger));
        let listed = |(name, is_on): &(String, bool)| Listed {
            name: name.clone(),
            standing: match (is_on, left_out.contains(&name.as_str())) {
                (false, _) => Standing::TurnedOff,
                (true, false) => Standing::Loaded,
                (true, true) => Standing::LeftOut,
            },
        };
        Ok(Self { packs: mods.names.iter().map(listed).collect(), ledger, ..content })
    }
}
