//! The small text files through which drivers talk.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

pub fn text(file: &Path) -> Option<String> {
    Some(fs::read_to_string(file).ok()?.trim().into())
}

pub fn number<T: FromStr>(file: &Path) -> Option<T> {
    text(file)?.parse().ok()
}

pub fn says(file: &Path, word: &str) -> bool {
    text(file).is_some_and(|text| text == word)
}

/// In order of name. A folder that is missing is empty.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    paths
}

pub fn is_writable(file: &Path) -> bool {
    OpenOptions::new().write(true).open(file).is_ok()
}

/// Never makes a file.
pub fn write(file: &Path, text: &str) -> io::Result<()> {
    OpenOptions::new().write(true).truncate(true).open(file)?.write_all(text.as_bytes())
}

/// A stand-in for a machine's files.
#[cfg(test)]
pub struct Tree(tempfile::TempDir);

#[cfg(test)]
impl Tree {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let tree = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| tree.put(name, text));
        tree
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    /// All at once, as a driver would.
    pub fn put(&self, name: &str, text: &str) {
        let (draft, path) = (self.root().join("draft"), self.root().join(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&draft, format!("{text}\n")).unwrap();
        fs::rename(draft, path).unwrap();
    }

    pub fn get(&self, name: &str) -> String {
        text(&self.root().join(name)).unwrap_or_default()
    }

    /// The stock profile, with every path that it names moved into this tree.
    pub fn stock_profile(&self) -> crate::Profile {
        let mut profile = crate::Profile::named("stock").unwrap();
        for (key, value) in profile.lines().into_iter().filter(|line| line.1.starts_with('/')) {
            profile.set(key, &format!("{}{value}", self.root().display())).unwrap();
        }
        profile
    }
}
