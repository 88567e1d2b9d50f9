//! Where a pack's files come from: a ZIP archive or a folder. No path in either reaches outside it.

mod archive;
mod folder;

use std::io::Read;

pub use self::archive::Archive;
pub use self::folder::{Folder, Reach};
use crate::role::Role;

pub const MEBIBYTE: u64 = 1 << 20;
/// In one pack, whatever they are.
pub const MOST_FILES: usize = 16_384;
/// Of all the mods together, by [`super::cost`].
pub const LARGEST_TOTAL: u64 = 128 * MEBIBYTE;

/// A file as its source lists it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listing {
    /// With `/` between its parts.
    pub path: String,
    pub size: u64,
    /// Why it cannot be read, if that is known already.
    pub fault: Option<&'static str>,
    /// Which it is, to its source.
    key: usize,
}

pub trait Source {
    /// In the order of their paths, and without litter.
    fn listings(&self) -> &[Listing];

    fn open(&mut self, listing: &Listing) -> Result<Box<dyn Read + '_>, String>;

    /// Never reads past the listed size, whatever is really there.
    fn read(&mut self, listing: &Listing, largest: u64) -> Result<Vec<u8>, String> {
        if let Some(fault) = listing.fault {
            return Err(fault.into());
        }
        if listing.size > largest {
            return Err(format!("it is over {} MiB, which is the most", largest / MEBIBYTE));
        }
        let mut bytes = Vec::with_capacity(listing.size as usize);
        self.open(listing)?.take(listing.size + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        let is_whole = bytes.len() as u64 == listing.size;
        is_whole.then_some(bytes).ok_or_else(|| unreadable("it is not the size that is listed"))
    }
}

/// In bytes, once unpacked.
pub fn largest_file(role: Option<Role>) -> u64 {
    MEBIBYTE
        * match role {
            Some(Role::Map | Role::Data | Role::Patch) => 1,
            Some(Role::Person | Role::Text | Role::Lighting | Role::Info) => 1,
            Some(Role::Font) => 8,
            _ => 32,
        }
}

/// What macOS and Windows leave in folders and archives.
pub fn is_litter(name: &str) -> bool {
    let known = ["__MACOSX", "Thumbs.db", "desktop.ini", "System Volume Information", "Icon\r"];
    name.starts_with('.') || known.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

pub fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("it cannot be read: {cause}")
}

fn too_many_files() -> String {
    format!("it holds over {MOST_FILES} files, which is the most")
}
