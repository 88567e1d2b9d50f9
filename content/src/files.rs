//! Files by path, with packs laid over the game's own.

use std::collections::BTreeMap;

use bytes::Bytes;
use include_dir::{Dir, DirEntry, include_dir};

use super::problem::Source;
use super::role::Role;
use super::story::info::map_id;

static BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// The original game's own data. It lies under every other pack.
pub const BASE_PACK: &str = "game_data.pak";

/// Each path keeps every version laid there, as some formats merge them.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// By lower-case path, with the count of files that were laid before each.
    versions: BTreeMap<String, Vec<(usize, File)>>,
    laid: usize,
    /// The one of the story's languages that is wanted.
    pub language: String,
}

#[derive(Clone, Debug)]
pub struct File {
    pub origin: Origin,
    /// In the letter case that it was given.
    pub path: String,
    /// `None` for one that no pack can replace, such as a licence.
    pub role: Option<Role>,
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Game,
    /// The pack's file name.
    Pack(String),
    Loose,
}

impl Origin {
    /// Files of a higher rank load later.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::Game => 0,
            Self::Pack(_) => 1,
            Self::Loose => 2,
        }
    }

    pub fn pack(&self) -> Option<&str> {
        match self {
            Self::Pack(name) => Some(name),
            Self::Game | Self::Loose => None,
        }
    }

    /// Whether replacing its files is the point of a mod, rather than a clash.
    pub fn is_base(&self) -> bool {
        *self == Self::Game || self.pack().is_some_and(|it| it.eq_ignore_ascii_case(BASE_PACK))
    }

    pub fn source(&self, file: &str) -> Source {
        Source { pack: self.pack().map(String::from), file: file.into() }
    }
}

impl File {
    pub fn new(origin: Origin, path: &str, bytes: impl Into<Bytes>) -> Self {
        Self { origin, path: path.into(), role: Role::of(path), bytes: bytes.into() }
    }

    pub fn source(&self) -> Source {
        self.origin.source(&self.path)
    }

    /// Its name in lower case, without the ending that its role gives it.
    pub fn stem(&self) -> String {
        let stem = self.role.map(|role| role.stem(&self.path));
        // A chapter's level may have any name.
        stem.map(|stem| stem.unwrap_or_else(|| map_id(&self.path.to_lowercase()).into()))
            .unwrap_or_default()
    }

    /// Files with one key replace each other.
    pub fn key(&self) -> String {
        self.role.map_or_else(|| self.path.to_lowercase(), |role| role.path_of(&self.stem()))
    }

    /// How a message about another file refers to this one.
    pub fn mention(&self) -> String {
        match &self.origin {
            Origin::Game => format!("the game's own {}", self.path),
            Origin::Pack(pack) => format!("{} in {pack}", self.path),
            Origin::Loose => self.path.clone(),
        }
    }
}

impl Files {
    /// The `data` folder, as embedded at build time.
    pub fn base() -> Self {
        let mut files = Self::default();
        files.lay_folder(&BASE);
        files
    }

    fn lay_folder(&mut self, folder: &'static Dir) {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => self.lay_folder(inner),
                DirEntry::File(file) => {
                    let path = file.path().to_string_lossy();
                    self.lay_file(File::new(Origin::Game, &path, file.contents()));
                }
            }
        }
    }

    /// Lays a loose file over any that is already at `path`.
    pub fn lay(&mut self, path: &str, bytes: impl Into<Bytes>) {
        self.lay_file(File::new(Origin::Loose, path, bytes));
    }

    pub fn lay_file(&mut self, file: File) {
        self.versions.entry(file.key()).or_default().push((self.laid, file));
        self.laid += 1;
    }

    /// The topmost version of a file.
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        Some(&self.versions.get(&path.to_lowercase())?.last()?.1.bytes)
    }

    /// Every version of these files, in the order that they were laid.
    pub fn versions(&self, keys: &[String]) -> Vec<&File> {
        let mut all =
            Vec::from_iter(keys.iter().filter_map(|key| self.versions.get(key)).flatten());
        all.sort_by_key(|(order, _)| order);
        all.into_iter().map(|(_, file)| file).collect()
    }

    /// The versions at each path, in the order of the paths.
    pub fn stacks(&self) -> impl Iterator<Item = Vec<&File>> {
        self.versions.values().map(|stack| stack.iter().map(|(_, file)| file).collect())
    }

    /// Every file with this role, in the order that they were laid.
    pub fn with_role(&self, role: Role) -> Vec<&File> {
        let has_role = |stack: &Vec<&File>| stack[0].role == Some(role);
        self.versions(&Vec::from_iter(self.stacks().filter(has_role).map(|stack| stack[0].key())))
    }
}
