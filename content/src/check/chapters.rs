//! Checking a chapter, which is read only once it is laid over the game.

use std::path::Path;

use super::{Verdict, describe, read};
use crate::chapter::{Chapter, Summary};
use crate::files::File;
use crate::mods::{Mods, Pack};
use crate::role::{INFO, Role};
use crate::story::info::level_paths;
use crate::{Content, Problem, Problems, Taken};

/// Of folders between a chapter's own and one of its files.
const DEEPEST: usize = 3;

/// Adds what is in each chapter that `taken` has a file of, and what is wrong in any language.
pub fn add_to(
    verdict: &mut Verdict,
    mods: &Mods,
    content: &Content,
    taken: &[&Taken],
) -> Result<(), Problems> {
    let is_taken =
        |chapter: &&Chapter| taken.iter().any(|it| it.role == Role::Chapter && it.id == chapter.id);
    for chapter in content.chapters.iter().filter(is_taken) {
        let whole = mods.survey(chapter, "")?;
        let Summary { mut problems, languages, .. } = Summary::of(chapter, &whole);
        let own =
            Vec::from_iter(whole.ledger.taken.iter().filter(|it| it.origin == chapter.origin()));
        problems.errors.extend(super::undecodable(&whole, &own));
        for language in languages.iter().skip(1) {
            let theirs = Summary::of(chapter, &mods.survey(chapter, language)?).problems;
            for mut warning in theirs.errors.into_iter().chain(theirs.warnings) {
                if !problems.errors.contains(&warning) && !problems.warnings.contains(&warning) {
                    warning.message = format!("in {language}, {}", warning.message);
                    problems.warnings.push(warning);
                }
            }
        }
        verdict.problems.append(problems);
        verdict.content[Role::Chapter.folder()][&chapter.id] = describe::all(&whole, &own);
    }
    Ok(())
}

/// Drops any installed copy of a chapter that a pack has whole, which would hide what that lacks.
pub fn forget_copies(installed: &mut Mods, pack: &Pack) {
    let is_info =
        |key: &String| key.starts_with(Role::Chapter.folder()) && Role::Info.stem(key).is_some();
    for info in pack.files.iter().map(File::key).filter(is_info) {
        installed.retain(|file| !file.key().starts_with(&info[..info.len() - INFO.len()]));
    }
}

/// The folder of the chapter that a file lies in, and its path from there.
pub fn around(path: &Path) -> Option<(&Path, String)> {
    let is_chapter = |folder: &&Path| {
        read(&folder.join(INFO), Some(Role::Info)).is_ok_and(|info| !level_paths(&info).is_empty())
    };
    let folder = path.ancestors().skip(1).take(DEEPEST).find(is_chapter)?;
    Some((folder, path.strip_prefix(folder).ok()?.to_string_lossy().into()))
}

/// One file's share of its chapter's verdict.
pub fn share_of(mut whole: Verdict, path: &str) -> Verdict {
    let is_its = |problem: &Problem| problem.file == path;
    whole.problems.errors.retain(is_its);
    whole.problems.warnings.retain(is_its);
    whole.problems.iter_mut().for_each(|problem| problem.pack = None);
    let role = Role::of(path).unwrap_or(Role::Map);
    let id = File { role: Some(role), ..File::new(crate::files::Origin::Loose, path, Vec::new()) }
        .stem();
    let chapter =
        whole.content[Role::Chapter.folder()].as_object().and_then(|all| all.values().next());
    let content = chapter.map(|it| it[describe::group(role)][&id].clone()).unwrap_or_default();
    Verdict {
        kind: serde_json::json!(role),
        id: Some(id),
        content,
        needs_this_game: vec!["chapters are our own".into()],
        ..whole
    }
}
