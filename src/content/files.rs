//! Files by path, with packs laid over the game's own.

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, DirEntry, include_dir};

static BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Paths ignore letter case. Each keeps every version laid there, as some formats merge them.
#[derive(Clone, Debug, Default)]
pub struct Files {
    versions: BTreeMap<String, Vec<Cow<'static, [u8]>>>,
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
        self.versions.entry(path.to_lowercase()).or_default().push(bytes.into());
    }

    /// Every version of a file, the lowest first.
    pub fn versions(&self, path: &str) -> impl Iterator<Item = &[u8]> {
        self.versions.get(&path.to_lowercase()).into_iter().flatten().map(AsRef::as_ref)
    }

    /// The topmost version of a file.
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.versions(path).last()
    }

    /// The path and bytes of each file directly in `folder` whose name ends in `suffix`, by name.
    pub fn in_folder(&self, folder: &str, suffix: &str) -> impl Iterator<Item = (&str, &[u8])> {
        self.versions
            .iter()
            .filter(move |(path, _)| {
                path.rsplit_once('/')
                    .is_some_and(|(parent, name)| parent == folder && name.ends_with(suffix))
            })
            .filter_map(|(path, versions)| Some((path.as_str(), versions.last()?.as_ref())))
    }
}
