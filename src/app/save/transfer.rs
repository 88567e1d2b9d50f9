//! Carrying a save, its night and its chapters out of a browser, or into one, as the files that a handheld has.

use std::io::{self, Cursor, Write};

use last_harvest_platform::Storage;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::chapters::Bookmarks;
use super::clerk::{CHAPTERS, NIGHT, SAVE};
use super::guarded::{Found, Guarded};
use super::{Save, night, text};
use crate::content::mods::source::{Archive, Source, largest_file};
use crate::content::problem::printable;

const LONGEST_NAME: usize = 80;

/// A ZIP archive of the best copy of each file, unless there is no save.
pub fn export(storage: &dyn Storage) -> io::Result<Option<Vec<u8>>> {
    let best = |name, parse| {
        // Even one that is damaged may be mended by hand.
        let [main, copy] = Guarded::new(name).read(storage, parse);
        match (main, copy) {
            (Found::Whole(bytes), _) | (_, Found::Whole(bytes)) => Some((name, bytes)),
            (Found::Damaged(bytes), _) => Some((name, bytes)),
            _ => None,
        }
    };
    let Some(save) = best(SAVE, |bytes| text::read(bytes).map(|_| bytes.to_vec())) else {
        return Ok(None);
    };
    let night = best(NIGHT, |bytes| night::read(bytes).map(|_| bytes.to_vec()));
    let chapters = best(CHAPTERS, |bytes| Bookmarks::read(bytes).map(|_| bytes.to_vec()));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [save].into_iter().chain(night).chain(chapters) {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(Some(zip.finish()?.into_inner()))
}

/// Files that have been found sound, and have replaced nothing yet.
pub struct Import {
    pub save: Save,
    text: Vec<u8>,
    night: Option<Vec<u8>>,
    chapters: Option<Vec<u8>>,
}

impl Import {
    /// From an export, or the files in one, by their names. The error is a line for the player.
    pub fn read(files: Vec<(String, Vec<u8>)>) -> Result<Self, String> {
        let [mut saves, mut nights, mut chapters] = [const { Vec::new() }; 3];
        for (name, bytes) in files {
            let shown = printable(&name, LONGEST_NAME);
            // A browser may have put a number in the name, so only its ending counts.
            match name.to_lowercase().rsplit('.').next() {
                Some("zip") => {
                    let mut zip = Archive::open(Cursor::new(bytes))
                        .map_err(|_| format!("{shown} is not a whole ZIP archive"))?;
                    for (wanted, found) in
                        [(SAVE, &mut saves), (NIGHT, &mut nights), (CHAPTERS, &mut chapters)]
                    {
                        found.extend(unzip(&mut zip, wanted)?);
                    }
                }
                Some("txt") => saves.push(bytes),
                Some("gz") if name.to_lowercase().starts_with("chapters") => chapters.push(bytes),
                Some("gz") => nights.push(bytes),
                _ => {
                    return Err(format!(
                        "{shown} is not a save; choose an exported .zip, or {SAVE}"
                    ));
                }
            }
        }
        if saves.len() > 1 || nights.len() > 1 || chapters.len() > 1 {
            return Err("there is more than one save there; choose one".into());
        }
        let text = saves.pop().ok_or(format!("there is no {SAVE} there"))?;
        let save = text::read(&text).filter(|reading| text::has_a_known_key(&reading.save));
        let save = save.ok_or(format!("{SAVE} is damaged, or is not this game's"))?.save;
        match chapters.last().map(|bytes| Bookmarks::read(bytes)) {
            Some(None) => return Err(format!("{CHAPTERS} is damaged; leave it out")),
            Some(Some(None)) => return Err(format!("{CHAPTERS} needs a newer game")),
            _ => {}
        }
        match nights.last().map(|bytes| night::read(bytes)) {
            Some(None) => Err(format!("{NIGHT} is damaged; choose {SAVE} alone")),
            Some(Some(night::Reading::Newer)) => Err(format!("{NIGHT} needs a newer game")),
            _ => Ok(Self { save, text, night: nights.pop(), chapters: chapters.pop() }),
        }
    }

    /// The night that was stored goes first, or it might pass for the new save's. The places in
    /// chapters stay, unless others come.
    pub fn install(&self, storage: &mut dyn Storage) -> io::Result<()> {
        let (mut save_file, mut night_file) = (Guarded::new(SAVE), Guarded::new(NIGHT));
        save_file.read(storage, text::read);
        night_file.remove(storage)?;
        save_file.write(storage, &self.text)?;
        if let Some(chapters) = &self.chapters {
            let mut file = Guarded::new(CHAPTERS);
            file.read(storage, Bookmarks::read);
            file.write(storage, chapters)?;
        }
        self.night.as_ref().map_or(Ok(()), |night| night_file.write(storage, night))
    }
}

/// Every file by that name, in any folder.
fn unzip(zip: &mut impl Source, name: &str) -> Result<Vec<Vec<u8>>, String> {
    let is_named =
        |path: &str| path.rsplit('/').next().is_some_and(|it| it.eq_ignore_ascii_case(name));
    let listings = zip.listings().iter().filter(|listing| is_named(&listing.path));
    // Two are enough to show that there are too many.
    let listings = Vec::from_iter(listings.take(2).cloned());
    let read =
        |listing| zip.read(listing, largest_file(None)).map_err(|why| format!("{name}: {why}"));
    listings.iter().map(read).collect()
}
