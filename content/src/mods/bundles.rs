//! Telling a chapter or a theme from a mod, when one comes as a pack or a folder of its own.

use super::layout;
use super::source::{MEBIBYTE, Source};
use crate::role::{INFO, Role};
use crate::story::info::level_paths;
use crate::theme::is_theme;

/// Of a source's text files.
const MOST_TRIED: usize = 16;

/// The folders round everything, each with its `/`, and the kind of bundle that it is, if any.
pub fn top(source: &mut dyn Source) -> Result<(String, Option<Role>), String> {
    let is_candidate =
        |path: &str| path.to_lowercase().ends_with(".txt") && layout::shelf_in(path).is_none();
    let mut texts =
        Vec::from_iter(source.listings().iter().filter(|it| is_candidate(&it.path)).cloned());
    texts.retain(|listing| listing.size <= MEBIBYTE);
    let infos = texts.iter().filter(|listing| Role::Info.stem(&listing.path).is_some());
    let mut chapters = Vec::new();
    for info in infos.take(MOST_TRIED) {
        // A mod may have notes by that name.
        if source.read(info, MEBIBYTE).is_ok_and(|bytes| !level_paths(&bytes).is_empty()) {
            chapters.push(&info.path[..info.path.len() - INFO.len()]);
        }
    }
    match chapters[..] {
        [] => {}
        [only] => return Ok((only.into(), Some(Role::Chapter))),
        [first, second, ..] => {
            return Err(format!(
                "it has chapters in both {first} and {second}; put those in a `chapters` folder"
            ));
        }
    }
    // A manifest alone makes no mod, since a packed theme has one too.
    let wrapper = layout::wrapper(source.listings())?;
    let has_role = |path: &str, wrapper| path.strip_prefix(wrapper).and_then(Role::of).is_some();
    if let Some(wrapper) = &wrapper
        && source.listings().iter().any(|it| has_role(&it.path, wrapper))
    {
        return Ok((wrapper.clone(), None));
    }
    let mut texts = texts.iter().take(MOST_TRIED);
    let is_one = texts.any(|listing| source.read(listing, MEBIBYTE).is_ok_and(|it| is_theme(&it)));
    Ok((wrapper.unwrap_or_default(), is_one.then_some(Role::Theme)))
}
