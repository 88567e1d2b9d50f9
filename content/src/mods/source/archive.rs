//! A `.pak` or a `.zip`, which are the same thing.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Component;
use std::rc::Rc;

use zip::CompressionMethod::{Deflate64, Deflated, Stored};
use zip::ZipArchive;

use super::{Listing, MEBIBYTE, MOST_FILES, Source, is_litter, too_many_files, unreadable};

/// The list of files is read whole before it can be counted, so the reading is rationed.
const LARGEST_LIST: u64 = 8 * MEBIBYTE;
const REZIP: &str = "zip it again with no password, and with Deflate, the usual method";

pub struct Archive<R> {
    zip: ZipArchive<Rationed<R>>,
    listings: Vec<Listing>,
}

struct Rationed<R> {
    reader: R,
    left: Rc<Cell<u64>>,
}

impl<R: Read> Read for Rationed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        let left = self.left.get().checked_sub(count as u64).ok_or(io::ErrorKind::FileTooLarge);
        self.left.set(left.unwrap_or(0));
        left.map(|_| count).map_err(io::Error::from)
    }
}

impl<R: Seek> Seek for Rationed<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(reader: R) -> Result<Self, String> {
        let left = Rc::new(Cell::new(LARGEST_LIST));
        let zip = ZipArchive::new(Rationed { reader, left: left.clone() }).map_err(|_| {
            format!(
                "this is not a whole ZIP archive of up to {MOST_FILES} files; copy it again, or, \
                 if it is a 7z or RAR, make a ZIP"
            )
        })?;
        left.set(u64::MAX);
        if zip.len() > 2 * MOST_FILES {
            return Err(too_many_files());
        }
        let mut listings = Vec::from_iter((0..zip.len()).filter_map(|key| list(&zip, key)));
        listings.sort_by(|a, b| a.path.cmp(&b.path));
        if listings.len() > MOST_FILES { Err(too_many_files()) } else { Ok(Self { zip, listings }) }
    }
}

fn list<R: Read + Seek>(zip: &ZipArchive<R>, key: usize) -> Option<Listing> {
    let entry = zip.by_index_data(key).ok().filter(|entry| !entry.is_dir())?;
    let written = entry.name().ok()?.replace('\\', "/");
    let is_plain = |part: Component| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_inside = std::path::Path::new(&written).components().all(is_plain)
        && !written.contains('\0')
        && written.get(1..2) != Some(":");
    let parts = Vec::from_iter(written.split('/').filter(|part| !matches!(*part, "" | ".")));
    let (path, fault) = match (is_inside, entry.is_symlink()) {
        (false, _) => (written.clone(), Some("its path leads out of the pack")),
        _ if parts.is_empty() || parts.iter().any(|part| is_litter(part)) => return None,
        (true, is_link) => (parts.join("/"), is_link.then_some("it is a link, not a file")),
    };
    Some(Listing { path, size: entry.size(), fault, key })
}

impl<R: Read + Seek> Source for Archive<R> {
    fn listings(&self) -> &[Listing] {
        &self.listings
    }

    fn open(&mut self, listing: &Listing) -> Result<Box<dyn Read + '_>, String> {
        let refusal = |cause: &dyn Display| format!("{}; {REZIP}", unreadable(cause));
        let file = self.zip.by_index(listing.key).map_err(|error| refusal(&error))?;
        match file.compression() {
            Stored | Deflated | Deflate64 => Ok(Box::new(file)),
            _ => Err(refusal(&"it is compressed in a way that the game does not know")),
        }
    }
}
