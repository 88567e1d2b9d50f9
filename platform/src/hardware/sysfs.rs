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
