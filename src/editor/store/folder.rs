//! A mod's folder. Nothing outside it is read or written, whatever path an order gives.

use std::fs;
use std::path::{Path, PathBuf};

use last_harvest_platform::Storage;

use super::{Blob, Holdings, Order, Reply, git};
use crate::content::Role;
use crate::content::check::{self, name_of};
use crate::content::mods::source::{self, Reach, Source, is_litter, largest_file};

const PALETTE: &str = "palette.txt";

pub struct ModFolder {
    root: PathBuf,
}

impl ModFolder {
    /// It is made if need be.
    pub fn open(root: &Path) -> std::io::Result<Self> {
        fs::create_dir_all(root)?;
        Ok(Self { root: root.canonicalize()? })
    }

    /// Its name, and enough of a digest of its path to tell it from any other.
    pub fn id(&self) -> String {
        let mut digest = flate2::Crc::new();
        digest.update(self.root.as_os_str().as_encoded_bytes());
        let name = name_of(&self.root).replace(|it: char| !it.is_ascii_alphanumeric(), "-");
        format!("{name:.40}-{:08x}", digest.sum())
    }

    pub fn carry_out(&self, order: Order) -> Reply {
        let outcome = match order {
            Order::Load => self.load().map(Reply::Loaded),
            Order::Save { path, bytes, over } => Ok(self
                .save(&path, bytes, over)
                .unwrap_or_else(|why| Reply::NotSaved { path, why })),
            Order::Versions { path } => self
                .check_path(&path)
                .and_then(|()| git::versions(&self.root, &path))
                .map(|versions| Reply::Versions { versions }),
            Order::Recall { path, commit } => self
                .check_path(&path)
                .and_then(|()| git::recall(&self.root, &path, &commit))
                .map(|bytes| Reply::Recalled { commit, bytes: Blob(bytes.into()) }),
            Order::Keep { .. } | Order::Download { .. } | Order::Pick => {
                Err("a folder takes no such order".into())
            }
        };
        outcome.unwrap_or_else(|why| Reply::Failed { why })
    }

    fn load(&self) -> Result<Holdings, String> {
        let mut holdings = Holdings { folder: Some(name_of(&self.root)), ..Holdings::default() };
        let mut folder = source::Folder::open(&self.root, Reach::Loose)?;
        for listing in folder.listings().to_vec() {
            let (path, role) = (&listing.path, Role::of(&listing.path));
            if role.is_some() || path == PALETTE {
                match self
                    .check_links(path)
                    .and_then(|()| folder.read(&listing, largest_file(role)))
                {
                    Ok(bytes) => drop(holdings.files.insert(path.clone(), Blob(bytes.into()))),
                    Err(why) => holdings.skipped.push(format!("{path}: {why}")),
                }
            }
        }
        Ok(holdings)
    }

    /// One that the game reads is at the top, or in one of its own folders.
    fn check_path(&self, path: &str) -> Result<(), String> {
        if Role::of(path).is_none() || path.contains('\\') || path.split('/').any(is_litter) {
            return Err("the game reads no file at that path".into());
        }
        self.check_links(path)
    }

    fn check_links(&self, path: &str) -> Result<(), String> {
        let (whole, temporary) = (self.root.join(path), self.root.join(format!("{path}.tmp")));
        let mut steps = whole.ancestors().take_while(|step| *step != self.root);
        match steps.any(Path::is_symlink) || temporary.is_symlink() {
            true => Err("it is behind a link, which may lead out of the folder".into()),
            false => Ok(()),
        }
    }

    fn save(&self, path: &str, bytes: Option<Blob>, over: Option<Blob>) -> Result<Reply, String> {
        self.check_path(path)?;
        let mut folder = last_harvest_platform::Folder::new(&self.root);
        let theirs = folder.exists(path).then(|| check::read(&self.root.join(path), None));
        let theirs = theirs.transpose()?.map(|bytes| Blob(bytes.into()));
        if theirs != over && theirs != bytes {
            return Ok(Reply::Changed { path: path.into(), theirs });
        }
        let written = match bytes {
            Some(Blob(bytes)) => folder.write(path, &bytes),
            None => folder.remove(path),
        };
        written.map(|()| Reply::Saved { path: path.into() }).map_err(|error| error.to_string())
    }
}
