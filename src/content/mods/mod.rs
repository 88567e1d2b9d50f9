//! The player's files: loose cards, props and maps, and packs laid over the game's own.

mod disk;
mod pack;

#[cfg(test)]
mod tests;

use std::io::{Read, Seek};

use super::files::{Files, Origin};
use super::problem::Problem;
use super::{Content, Problems, shelf};
use pack::Pack;

const MEBIBYTE: usize = 1 << 20;
/// In mebibytes, once unpacked.
const LARGEST_TEXT: usize = 1;
const LARGEST_PICTURE: usize = 32;
const LARGEST_TOTAL: usize = 128;

/// The original game's own data, which is no mod.
const ORIGINAL_PACK: &str = "game_data.pak";

/// A path in the data folder, and what is there.
type Entry = (String, Vec<u8>);

/// What a player has brought, as bytes. It need not come from a disk.
#[derive(Default)]
pub struct Mods {
    packs: Vec<Pack>,
    loose: Vec<Entry>,
    left_out: Vec<Problem>,
}

impl Mods {
    /// Adds a card, prop or map by its path, such as `maps/home.map.txt`.
    pub fn add_loose(&mut self, path: &str, source: impl Read) {
        match read_capped(path, source, self.room()) {
            Ok(bytes) => self.loose.push((path.into(), bytes)),
            Err(message) => self.leave_out(path, message),
        }
    }

    /// Packs apply in the order of their names, whatever order they are added in.
    pub fn add_pack(&mut self, name: &str, source: impl Read + Seek) {
        if name.eq_ignore_ascii_case(ORIGINAL_PACK) {
            return;
        }
        match Pack::read(name, source, self.room()) {
            Ok(pack) => self.packs.push(pack),
            Err(message) => self.leave_out(name, message),
        }
        self.packs.sort_by(|a, b| a.name.cmp(&b.name));
    }

    fn leave_out(&mut self, path: &str, message: String) {
        let file = path.rsplit('/').next().unwrap_or(path).into();
        self.left_out.push(Problem { file, line: None, message });
    }

    /// The bytes that may still be added.
    fn room(&self) -> usize {
        let entries = self.packs.iter().flat_map(|pack| &pack.entries).chain(&self.loose);
        LARGEST_TOTAL * MEBIBYTE - entries.map(|(_, bytes)| bytes.len()).sum::<usize>()
    }

    /// The game's files, under these packs and then the loose files.
    fn laid_with(&self, packs: &[&Pack]) -> Files {
        let base = Files::base();
        let mut files = base.clone();
        for pack in packs {
            for (path, bytes) in &pack.entries {
                files.lay_from(Origin::Pack(pack.name.clone()), path, bytes.clone());
            }
        }
        // In a source checkout, the data folder holds the game's own files.
        for (path, bytes) in self.loose.iter().filter(|(path, bytes)| base.get(path) != Some(bytes))
        {
            files.lay_from(Origin::Loose, path, bytes.clone());
        }
        files
    }

    /// The packs that the game can run with, found by adding one at a time, and why the rest fail.
    fn sift_packs(&self) -> (Vec<&Pack>, Vec<Problem>) {
        let (mut sound, mut refused) = (Vec::new(), Vec::new());
        for pack in &self.packs {
            sound.push(pack);
            if pack.changes_rules()
                && let Some(cause) = first_mistake(&self.laid_with(&sound))
            {
                sound.pop();
                refused.push(pack.problem(cause.to_string()));
            }
        }
        (sound, refused)
    }
}

impl Content {
    /// Fails only if the game's own files do.
    pub fn with_mods(mods: &Mods) -> Result<Self, Problems> {
        let (packs, refused) = mods.sift_packs();
        let mut content = Self::load(&mods.laid_with(&packs))?;
        content.loaded.packs = packs.len();
        content.left_out.splice(0..0, mods.left_out.iter().cloned().chain(refused));
        content.warnings.extend(packs.iter().flat_map(|pack| pack.notices()));
        Ok(content)
    }
}

/// In the data files alone: no card or map can stop the game, so none is read.
fn first_mistake(files: &Files) -> Option<Problem> {
    let mut problems = Problems::default();
    Content::read(files, &mut shelf::Intake::new(files), &mut problems);
    problems.first_error()
}

fn is_on_a_shelf(path: &str) -> bool {
    shelf::ALL.iter().any(|shelf| shelf.stem(path).is_some())
}

/// Never reads much past the limit, whatever size the source claims to be.
fn read_capped(path: &str, source: impl Read, room: usize) -> Result<Vec<u8>, String> {
    let largest =
        if path.to_lowercase().ends_with(".png") { LARGEST_PICTURE } else { LARGEST_TEXT };
    let mut bytes = Vec::new();
    source.take((largest * MEBIBYTE) as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > largest * MEBIBYTE {
        return Err(format!("it is over {largest} MiB"));
    }
    if bytes.len() > room {
        return Err(format!("all the mods together come to over {LARGEST_TOTAL} MiB"));
    }
    Ok(bytes)
}

fn unreadable(error: impl std::error::Error) -> String {
    format!("it cannot be read: {error}")
}
