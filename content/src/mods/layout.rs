//! Where a pack's own top is, and what to say of a file that the game will not read.

use std::collections::BTreeSet;

use super::source::Listing;
use crate::problem::{later, nearest};
use crate::role::{DATA_FILES, INFO, Role};

pub const MANIFEST: &str = "manifest.toml";
pub const ATLAS: &str = "art/atlas.rgba";

pub fn is_pack_name(name: &str) -> bool {
    [".pak", ".zip"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// The folders round everything, each with its `/`, unless nothing shows where that is. Zipping a
/// folder puts everything inside it.
pub fn wrapper(listings: &[Listing]) -> Result<Option<String>, String> {
    let paths = listings.iter().filter(|it| it.fault.is_none()).map(|it| it.path.as_str());
    let tops = Vec::from_iter(paths.filter_map(top));
    let depth = |top: &str| top.matches('/').count();
    let least = tops.iter().map(|top| depth(top)).min().unwrap_or(0);
    let highest = BTreeSet::from_iter(tops.into_iter().filter(|top| depth(top) == least));
    match Vec::from_iter(highest)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.into())),
        [first, second, ..] => Err(format!(
            "it has the game's files in both {first} and {second}; make a pack of each, or use the \
             folders that the game knows"
        )),
    }
}

/// What must be taken off a path for the game to read that file.
fn top(path: &str) -> Option<&str> {
    if let Some(start) = shelf_in(path) {
        return Some(&path[..start]);
    }
    let mut starts = path.rmatch_indices('/').map(|(index, _)| index + 1).chain([0]);
    let (name, folder) = (starts.next()?, starts.next());
    let is_read = |&start: &usize| {
        let rest = &path[start..];
        Role::of(rest).is_some_and(|role| !role.is_known_by_place())
            || [MANIFEST, ATLAS].iter().any(|it| it.eq_ignore_ascii_case(rest))
    };
    folder.into_iter().chain([name]).find(is_read).map(|start| &path[..start])
}

/// Where in a path the folder of chapters, or of themes, starts.
pub fn shelf_in(path: &str) -> Option<usize> {
    let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(index, _)| index + 1));
    starts.find(|&start| {
        Role::of(&path[start..]).is_some_and(Role::is_bundle) || zipped(&path[start..]).is_some()
    })
}

/// For a zip in the folder of chapters, or of themes: the folder that it stands for, with its `/`.
pub fn zipped(path: &str) -> Option<String> {
    let (folder, name) =
        path.split_once('/').filter(|(_, name)| is_pack_name(name) && !name.contains('/'))?;
    let role = Role::of_folder(folder).filter(|role| role.is_bundle())?;
    Some(role.path_of(&format!("{}/", name.rsplit_once('.')?.0)))
}

pub fn is_paperwork(name: &str) -> bool {
    let words = ["readme", "licen", "credit", "copying", "ofl", "palette", "notes"];
    words.iter().any(|word| name.to_lowercase().starts_with(word)) && Role::of_name(name).is_none()
}

/// For a file with no role: why it is not read, if its maker is likely to have meant it to be.
pub fn notice(path: &str) -> Option<String> {
    let path = path.to_lowercase();
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    if is_paperwork(name) {
        return None;
    }
    if path == ATLAS {
        let fix = "to change the game's art, put sprites in `sprites`";
        return Some(format!(
            "an atlas is for the original game's own code, and is skipped; {fix}"
        ));
    }
    if folder == "farms" {
        return Some(later("a farm of a player's own", "is not used"));
    }
    if is_pack_name(name) {
        return Some("a pack inside another is not opened; unzip this one, and use that".into());
    }
    if name == "save.txt" {
        return Some("this is a save, not a mod; in a browser, use Import".into());
    }
    if let Some(role) = Role::of_name(name) {
        return Some(format!("it is not read in this folder; move it to {}", proper_folder(role)));
    }
    if let Some(role) = Role::of_folder(folder.split('/').next()?)
        .filter(|it| it.is_bundle() || !folder.contains('/'))
    {
        return Some(format!(
            "it is not read, as names here end in {}",
            role.endings().join(" or ")
        ));
    }
    misnamed(name).filter(|_| folder.is_empty())
}

fn proper_folder(role: Role) -> String {
    match role.folder() {
        "" => "the top".into(),
        folder => format!("`{folder}`"),
    }
}

/// Such as `tuning.txt.txt`, `powerup.txt` and `ghoul.enemy (1).png`.
pub fn misnamed(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let marked = Role::ALL.into_iter().filter(|role| !role.is_rules()).map(|it| it.endings()[0]);
    for ending in marked.filter(|ending| ending.matches('.').count() == 2) {
        if name.contains(&ending[..ending.len() - ".png".len()]) {
            return Some(format!("it is not read, as its name does not end in {ending}"));
        }
    }
    if name.starts_with("info.") && name != INFO && name.contains(".txt") {
        return Some(format!("it is not read under this name; did you mean {INFO}?"));
    }
    let word = name.split(|letter: char| !letter.is_alphabetic()).next()?;
    let file = nearest(word, DATA_FILES).filter(|file| strsim::osa_distance(word, file) <= 2)?;
    let ending = if name.contains("patch") { ".patch.txt" } else { ".txt" };
    let is_text = name.contains(".txt") || name.ends_with(".rtf");
    is_text.then(|| format!("it is not read under this name; did you mean {file}{ending}?"))
}
