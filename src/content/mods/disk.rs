//! Finds the player's files in their data folder. Nothing else in `content` touches the disk.

use std::fs::{self, File};
use std::io::{BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Mods, is_on_a_shelf, unreadable};
use crate::content::shelf::{self, Shelf};
use crate::content::{Content, Problems};

const PACKS: Shelf = Shelf { folder: "mods", suffix: ".pak" };

impl Content {
    /// The game with the player's own files. The folder need not exist.
    pub fn with_player_files(data_folder: &Path) -> Result<Self, Problems> {
        let mut mods = Mods::default();
        for (folder, path) in mods.list(data_folder) {
            let mut shelves = shelf::ALL.iter().chain([&PACKS]);
            if shelves.any(|shelf| shelf.folder.eq_ignore_ascii_case(&folder)) {
                mods.add_folder(&folder, &path);
            }
        }
        Self::with_mods(&mods)
    }
}

impl Mods {
    fn add_folder(&mut self, folder: &str, on_disk: &Path) {
        for (name, on_disk) in self.list(on_disk) {
            let path = format!("{folder}/{name}");
            let is_pack = PACKS.stem(&path).is_some();
            if !is_pack && !is_on_a_shelf(&path) {
                continue;
            }
            // Opening anything but a plain file could wait for ever.
            if !on_disk.is_file() {
                self.leave_out(&name, "this is not a file".into());
                continue;
            }
            match File::open(on_disk) {
                Ok(file) if is_pack => self.add_pack(&name, BufReader::new(file)),
                Ok(file) => self.add_loose(&path, file),
                Err(error) => self.leave_out(&name, unreadable(error)),
            }
        }
    }

    /// The names and paths in a folder, in order.
    fn list(&mut self, folder: &Path) -> Vec<(String, PathBuf)> {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.unwrap_or_else(|error| {
            if error.kind() != ErrorKind::NotFound {
                self.leave_out(&folder.to_string_lossy(), unreadable(error));
            }
            Vec::new()
        });
        let name = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        let mut found: Vec<_> = entries.iter().map(|entry| (name(entry), entry.path())).collect();
        found.sort();
        found
    }
}
