//! Files by path, with packs laid over the game's own.

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, DirEntry, include_dir};

static BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Paths ignore letter case. Each keeps every version laid there, as some formats merge them.
#[derive(Clone, Debug, Default)]
pub struct Files {
    versions: BTreeMap<String, Vec<File>>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub origin: Origin,
    /// Without its folder, in the letter case that it was given.
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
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
}

impl File {
    /// What a message calls it.
    pub fn label(&self) -> String {
        match &self.origin {
            Origin::Pack(pack) => format!("{} in {pack}", self.name),
            Origin::Game | Origin::Loose => self.name.clone(),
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
                DirEntry::File(file) => self.lay(&file.path().to_string_lossy(), file.contents()),
            }
        }
    }

    /// Lays a file over any that is already at `path`.
    pub fn lay(&mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.lay_from(Origin::Game, path, bytes);
    }

    pub fn lay_from(&mut self, origin: Origin, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        let name = path.rsplit('/').next().unwrap_or(path).into();
        let file = File { origin, name, bytes: bytes.into() };
        self.versions.entry(path.to_lowercase()).or_default().push(file);
    }

    /// Every version of a file, the lowest first.
    pub fn versions(&self, path: &str) -> impl Iterator<Item = &[u8]> {
        self.versions.get(&path.to_lowercase()).into_iter().flatten().map(|file| &*file.bytes)
    }

    /// The topmost version of a file.
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.versions(path).last()
    }

    /// Each path in order, with its versions.
    pub fn stacks(&self) -> impl Iterator<Item = (&str, &[File])> {
        self.versions.iter().map(|(path, stack)| (path.as_str(), stack.as_slice()))
    }
}
