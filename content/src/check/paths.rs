//! What a path that is to be checked holds, by its name and by what lies round it.

use std::io::Read;
use std::path::Path;

use crate::card::Card;
use crate::files::Origin;
use crate::mods::source::{Folder, LARGEST_TOTAL, MEBIBYTE, Reach, largest_file, unreadable};
use crate::mods::{Pack, disk, layout};
use crate::{Gauge, Role};

pub(super) fn why_unknown(path: &Path, name: &str) -> String {
    let bytes = match read(path, None) {
        Ok(bytes) => bytes,
        Err(why) => return why,
    };
    let role = Card::read(&bytes, Role::Prop).ok().and_then(|card| card.role());
    let rename = role.map(|it| format!("to be read, its name must end in {}", it.endings()[0]));
    rename.or_else(|| layout::misnamed(name)).unwrap_or_else(|| {
        "the game reads no file of this name. It takes .enemy.png, .player.png, .prop.png, .map.txt, \
         .person.txt, .ogg, .wav, .ttf, .otf, .pak and .zip, the seven data files and their .patch.txt, \
         a chapter's files, and themes"
            .into()
    })
}

/// The files of the pack that a file seems to lie in.
pub(super) fn neighbours(path: &Path, role: Role) -> Pack {
    let path = std::path::absolute(path).unwrap_or_default();
    let folder = path.parent().unwrap_or(&path);
    let is_shelved = name_of(folder).eq_ignore_ascii_case(role.folder());
    let top = folder.parent().filter(|_| is_shelved).unwrap_or(folder);
    Pack::read(Origin::Loose, Folder::open(top, Reach::Loose), LARGEST_TOTAL, &Gauge::default())
}

/// By its name and, for a sprite, its folder.
pub fn role_of(path: &Path) -> Option<Role> {
    let name = name_of(path);
    let folder = std::path::absolute(path).ok()?.parent().map(name_of).unwrap_or_default();
    Role::of(&format!("{folder}/{name}"))
        .filter(|role| !role.is_bundle())
        .or_else(|| Role::of_name(&name))
}

pub fn name_of(path: &Path) -> String {
    let whole = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    whole.as_deref().unwrap_or(path).file_name().unwrap_or_default().to_string_lossy().into()
}

/// A pack's name without its ending.
pub fn pack_id(name: &str) -> &str {
    name.rsplit_once('.').filter(|_| layout::is_pack_name(name)).map_or(name, |(id, _)| id)
}

/// Refuses a file that is too large for its role.
pub fn read(path: &Path, role: Option<Role>) -> Result<Vec<u8>, String> {
    let (largest, mut bytes) = (largest_file(role), Vec::new());
    disk::open_file(path)?.take(largest + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    let fits = bytes.len() as u64 <= largest;
    fits.then_some(bytes).ok_or(format!("it is over {} MiB, which is the most", largest / MEBIBYTE))
}
