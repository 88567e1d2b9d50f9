//! Finds the player's files in their data folder.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::layout::{is_pack_name, zipped};
use super::source::{Archive, Folder, Reach, Source, is_litter, unreadable};
use super::{Mods, Pack, laying_order};
use crate::files::{BASE_PACK, Origin};
use crate::gauge::{Gauge, Stage};
use crate::problem::Problem;
use crate::role::Role;

const PACKS: &str = "mods";
/// Archives that people take for packs. Opening one says what to do instead.
const OTHER_ARCHIVES: [&str; 4] = [".7z", ".rar", ".tar", ".gz"];

/// Changes whenever the files in a data folder do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u64);

/// What a data folder holds, before any of it is read.
pub struct DataFolder {
    root: PathBuf,
    /// Their names and paths, in the order of laying.
    packs: Vec<(String, PathBuf)>,
    /// Files in `mods` that are no packs, and packs that are not in `mods`.
    strays: Vec<Problem>,
}

impl DataFolder {
    /// The folder need not exist.
    pub fn at(root: &Path) -> Self {
        let mut folder = Self { root: root.into(), packs: Vec::new(), strays: Vec::new() };
        for (name, path) in entries(root) {
            if name.eq_ignore_ascii_case(PACKS) {
                entries(&path).into_iter().for_each(|(name, path)| folder.add(name, path));
            } else if name.eq_ignore_ascii_case(BASE_PACK) {
                folder.packs.push((name, path));
            } else if is_pack_name(&name) {
                folder.note_stray(&name, PACKS);
            }
        }
        folder.packs.sort_by_cached_key(|(name, _)| laying_order(name));
        folder
    }

    fn add(&mut self, name: String, path: PathBuf) {
        let is_archive = OTHER_ARCHIVES.iter().any(|ending| name.to_lowercase().ends_with(ending));
        if path.is_dir() || is_pack_name(&name) || is_archive {
            self.packs.push((name, path));
        } else if let Some(role) = Role::of_name(&name) {
            self.note_stray(&format!("{PACKS}/{name}"), role.folder());
        }
    }

    fn note_stray(&mut self, path: &str, proper_folder: &str) {
        let message = format!("it is not read in this folder; move it to data/{proper_folder}");
        self.strays.push(Problem::with(&Origin::Loose.source(path), message));
    }

    /// Whether this is one, rather than a pack.
    pub fn is_one(root: &Path) -> bool {
        let is_telling =
            |name: &str| [PACKS, BASE_PACK].iter().any(|it| it.eq_ignore_ascii_case(name));
        entries(root).iter().any(|(name, _)| is_telling(name))
    }

    fn loose(&self) -> Option<Result<Folder, String>> {
        self.root.exists().then(|| Folder::open(&self.root, Reach::Loose))
    }

    /// Whether there is nothing that would take time to load.
    pub fn is_bare(&self) -> bool {
        let has_files = |folder: Folder| {
            folder
                .listings()
                .iter()
                .any(|it| Role::of(&it.path).is_some() || zipped(&it.path).is_some())
        };
        self.packs.is_empty() && !self.loose().is_some_and(|loose| loose.is_ok_and(has_files))
    }

    pub fn stamp(&self) -> Stamp {
        let mut hasher = DefaultHasher::new();
        // The loose files' own list has the packs that lie beside them.
        let mut folders = Vec::from_iter(self.loose());
        for (name, path) in &self.packs {
            let facts = fs::metadata(path).ok().map(|facts| (facts.len(), facts.modified().ok()));
            (name, facts).hash(&mut hasher);
            folders.extend(path.is_dir().then(|| Folder::open(path, Reach::Pack)));
        }
        for folder in folders.iter().flatten() {
            folder.times().for_each(|file| file.hash(&mut hasher));
        }
        self.strays.iter().for_each(|stray| stray.file.hash(&mut hasher));
        Stamp(hasher.finish())
    }

    /// Reads all but the packs that are turned `off`.
    pub fn read(&self, off: &[String], gauge: &Gauge) -> Mods {
        let (mut mods, loose) = (Mods::default(), self.loose());
        let loose_files = loose.iter().flatten().map(|it| it.listings().len()).sum::<usize>();
        gauge.begin(Stage::ReadingFiles, self.packs.len() + loose_files);
        // First, so that a heap of packs cannot take their room.
        let loose = loose.map(|folder| Pack::read(Origin::Loose, folder, mods.room(), gauge));
        mods.add_loose(loose.unwrap_or(Pack::empty(Origin::Loose)), &self.strays);
        for (name, path) in &self.packs {
            mods.add_unless_off(name, off, |room| read_pack(name, path, room));
            gauge.tick();
        }
        mods
    }
}

/// An archive or a folder.
pub fn read_pack(name: &str, path: &Path, room: u64) -> Pack {
    let (origin, gauge) = (Origin::Pack(name.into()), &Gauge::default());
    match path.is_dir() {
        true => Pack::read(origin, Folder::open(path, Reach::Pack), room, gauge),
        false => Pack::read(origin, open_archive(path), room, gauge),
    }
}

pub fn open_archive(path: &Path) -> Result<Archive<BufReader<File>>, String> {
    Archive::open(BufReader::new(open_file(path)?))
}

/// Opening anything but a plain file could wait for ever.
pub fn open_file(path: &Path) -> Result<File, String> {
    match fs::metadata(path).map_err(unreadable)?.is_file() {
        true => File::open(path).map_err(unreadable),
        false => Err("this is not a file that can be read".into()),
    }
}

/// The names and paths in a folder, in order and without litter.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.map(|it| (it.file_name().to_string_lossy().into_owned(), it.path()));
    let mut found = Vec::from_iter(named.filter(|(name, _)| !is_litter(name)));
    found.sort();
    found
}
