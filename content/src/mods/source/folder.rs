//! A folder on a disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Listing, MOST_FILES, Source, is_litter, too_many_files, unreadable};
use crate::role::Role;

/// Of folders within folders.
const DEEPEST: usize = 8;

/// How much of a folder is listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// All of it. Links are not followed, since the pack may be a stranger's.
    Pack,
    /// Its own files, those directly in the folders that the game knows, and its chapters and themes.
    Loose,
}

pub struct Folder {
    listings: Vec<Listing>,
    /// By each listing's key: where it is, and when it last changed.
    files: Vec<(PathBuf, Option<SystemTime>)>,
    reach: Reach,
    entries_seen: usize,
}

impl Folder {
    pub fn open(root: &Path, reach: Reach) -> Result<Self, String> {
        let mut folder = Self { listings: Vec::new(), files: Vec::new(), reach, entries_seen: 0 };
        folder.walk(root, "", 0).map_err(unreadable)?;
        folder.listings.sort();
        if folder.entries_seen > MOST_FILES { Err(too_many_files()) } else { Ok(folder) }
    }

    pub fn path_of(&self, listing: &Listing) -> &Path {
        &self.files[listing.key].0
    }

    /// What shows whether any file has changed.
    pub fn times(&self) -> impl Iterator<Item = (&str, u64, Option<SystemTime>)> {
        self.listings.iter().map(|it| (it.path.as_str(), it.size, self.files[it.key].1))
    }

    fn walk(&mut self, on_disk: &Path, prefix: &str, depth: usize) -> io::Result<()> {
        for entry in fs::read_dir(on_disk)? {
            let entry = entry?;
            let (name, on_disk) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            if is_litter(&name) {
                continue;
            }
            self.entries_seen += 1;
            if self.entries_seen > MOST_FILES {
                break;
            }
            let path = format!("{prefix}{name}");
            // What is within a chapter or a theme may be a stranger's too.
            let follows_links = self.reach == Reach::Loose && depth <= 1;
            let facts = if follows_links { fs::metadata(&on_disk) } else { entry.metadata() };
            let fault = match &facts {
                Ok(facts) if facts.is_file() => None,
                Ok(facts) if facts.is_symlink() => Some("it is a link, not a file"),
                Ok(facts) if facts.is_dir() && !self.enters(&path, depth) => continue,
                Ok(facts) if facts.is_dir() => {
                    match self.walk(&on_disk, &format!("{path}/"), depth + 1) {
                        Ok(()) => continue,
                        Err(_) => Some("this folder cannot be read"),
                    }
                }
                // Opening anything but a plain file could wait for ever.
                _ => Some("this is not a file that can be read"),
            };
            let size = facts.as_ref().map_or(0, fs::Metadata::len);
            self.listings.push(Listing { path, size, fault, key: self.files.len() });
            self.files.push((on_disk, facts.and_then(|facts| facts.modified()).ok()));
        }
        Ok(())
    }

    fn enters(&self, path: &str, depth: usize) -> bool {
        let role = path.split('/').next().and_then(Role::of_folder);
        let is_known = role.is_some_and(|role| depth == 0 || role.is_bundle());
        depth < DEEPEST && (self.reach == Reach::Pack || is_known)
    }
}

impl Source for Folder {
    fn listings(&self) -> &[Listing] {
        &self.listings
    }

    fn open(&mut self, listing: &Listing) -> Result<Box<dyn Read + '_>, String> {
        Ok(Box::new(File::open(self.path_of(listing)).map_err(unreadable)?))
    }
}
