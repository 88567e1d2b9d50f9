//! Starting a chapter, a survivor, a theme and the rest, each as a small example that already works.

use super::drawing::Drawing;
use super::plan;
use super::text::{Text, name_for};
use super::workspace::{Entry, Target, Workspace};
use crate::content::chapter::Chapter;
use crate::content::files::{File, Origin};
use crate::content::mods::Pack;
use crate::content::role::INFO;
use crate::content::{Content, Files, Role};

const PERSON: &str = include_str!("person.txt");
const WORDS: &str = include_str!("words.txt");
const LANGUAGE: &str = "english";

/// Where a new one would be.
pub fn key_for(role: Role, id: &str) -> String {
    match role {
        Role::Info => INFO.into(),
        Role::Theme => role.path_of(&format!("{id}/{id}.txt")),
        _ => role.path_of(id),
    }
}

/// A chapter's files, at the paths where the editor keeps each kind.
pub fn files_of(chapter: &Chapter) -> Pack {
    let mut pack = chapter.unfolded();
    for file in &mut pack.files {
        let path = file.role.filter(|&role| Role::of(&file.path) != Some(role)).map(|_| file.key());
        *file = File::new(Origin::Loose, path.as_ref().unwrap_or(&file.path), file.bytes.clone());
    }
    pack
}

/// Lays one of the game's own chapters in the workspace, unless any of its files is there already.
pub fn copy_chapter(chapter: &Chapter, id: &str, workspace: &mut Workspace) -> Result<(), String> {
    let files = files_of(chapter).files;
    if let Some(taken) =
        files.iter().find(|it| workspace.get(&it.key()).is_some_and(Entry::is_yours))
    {
        return Err(format!("you already have a {}; start in an empty folder", taken.path));
    }
    let texts =
        Vec::from_iter(files.iter().filter(|it| it.role == Some(Role::Text)).map(File::key));
    files.into_iter().for_each(|file| _ = workspace.put(&file.key(), file.bytes));
    let mut old_name = String::new();
    change(workspace, INFO, |info| {
        old_name = format!("[{}]", info.get("", "Name").unwrap_or_default());
        info.set("", "Name", &name_for(id));
    });
    // Nothing would show the old name's words now.
    for key in texts {
        change(workspace, &key, |words| {
            if let Some(row) = words.rows().iter().position(|it| it.code.starts_with(&old_name)) {
                words.remove(row);
            }
        });
    }
    Ok(())
}

/// With the pictures beside it.
pub fn copy_theme(from: &Target, id: &str, workspace: &mut Workspace) {
    let folder = &from.key[..from.key.rfind('/').map_or(0, |slash| slash + 1)];
    let beside = workspace.entries().filter_map(|(key, entry)| {
        let name = key.strip_prefix(folder).filter(|name| name.ends_with(".png"))?;
        Some((Role::Theme.path_of(&format!("{id}/{name}")), entry.bytes()?.clone()))
    });
    let own = workspace
        .get(&from.key)
        .and_then(Entry::bytes)
        .map(|it| (key_for(Role::Theme, id), it.clone()));
    for (key, bytes) in Vec::from_iter(beside.chain(own)) {
        workspace.put(&key, bytes);
    }
    change(workspace, &key_for(Role::Theme, id), |theme| theme.set("", "name", &name_for(id)));
}

/// It may add to other files, such as the words that a survivor needs.
pub fn start(role: Role, id: &str, workspace: &mut Workspace, content: &Content) {
    let name = name_for(id);
    let filled = |pattern: &str| pattern.replace("{id}", id).replace("{name}", &name);
    let first_language =
        Role::Text.path_of(content.story.phrases.languages.first().map_or(LANGUAGE, |it| it));
    let bytes = match role {
        Role::Info => {
            let mut maps = own_maps(workspace);
            if maps.is_empty() {
                workspace.put(&Role::Map.path_of(id), plan::blank(&name, content).0.into());
                maps.push(id.into());
            }
            let levels = maps.iter().map(|map| format!("Level={}\n", Role::Map.path_of(map)));
            format!("Format=1\nName={name}\n{}", String::from_iter(levels)).into()
        }
        Role::Person => {
            change(workspace, &first_language, |words| words.0.extend(["\n", &filled(WORDS)]));
            let map = own_maps(workspace).into_iter().next().or(content
                .maps
                .keys()
                .next()
                .map(String::from));
            filled(PERSON).replace("{map}", &map.unwrap_or_default()).into()
        }
        // A translation starts as the original.
        Role::Text => workspace
            .get(&first_language)
            .and_then(Entry::bytes)
            .cloned()
            .unwrap_or("// Each [key] has its words after it.\n".into()),
        Role::Lighting => {
            Vec::from(Files::base().get(&role.path_of("outside")).unwrap_or_default()).into()
        }
        _ => Drawing::blank_picture().write(&[]).into(),
    };
    workspace.put(&key_for(role, id), bytes);
}

/// A chapter's files name one another, as a theme's do, so they are saved together.
pub fn with_companions(keys: &[String], workspace: &Workspace) -> Vec<String> {
    let role = |key: &String| workspace.get(key).map(|entry| entry.role);
    let is_theme = |key: &String| role(key) == Some(Role::Theme);
    let is_in_chapter = workspace.get(INFO).is_some();
    let goes_with = |key: &String, other: &String| {
        (is_in_chapter || role(key).is_some_and(Role::is_of_a_story))
            && is_theme(key) == is_theme(other)
    };
    let mut others = workspace.unsaved();
    others.retain(|other| !keys.contains(other) && keys.iter().any(|key| goes_with(key, other)));
    [keys, &others].concat()
}

fn own_maps(workspace: &Workspace) -> Vec<String> {
    let maps = workspace
        .entries()
        .map(|(_, entry)| entry)
        .filter(|it| it.role == Role::Map && it.is_yours());
    maps.map(|entry| entry.stem.clone()).collect()
}

fn change(workspace: &mut Workspace, key: &str, change: impl FnOnce(&mut Text)) {
    let mut text =
        workspace.get(key).and_then(Entry::bytes).map(|it| Text::decode(it)).unwrap_or_default();
    change(&mut text);
    workspace.put(key, text.0.into());
}
