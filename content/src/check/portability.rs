//! What the original game would refuse or pass over, though ours takes it.

use std::collections::BTreeSet;

use crate::card::{self, Chunk, Holder};
use crate::files::File;
use crate::map::goals;
use crate::mods::Pack;
use crate::mods::write::proper_path;
use crate::text::{self, Written};
use crate::{Problem, Role};

const OUR_KEYS: [&str; 6] = ["instead", "glow", "toughening", "dearer", "extra", "skip"];
const OUR_MAP_KEYS: &str =
    "image legend clock length rate zombies music lighting facing place lamp bed door";
/// How the names of the sprites that only we have begin.
const OUR_SPRITES: &str = "ARROW BLOATER FLAME GRAVEDIGGER LINEBACKER LOGO SPARK SPIT UI_ BIG_DEAD \
    KID_DEAD PLAYER_DEAD SKINNY_DEAD ICON_BANISH ICON_COIN ICON_HEART ICON_HOME ICON_LOCK \
    ICON_REROLL ICON_SKIP ICON_SKULL";
const SPRITE_KEYS: [&str; 6] = ["art", "icon", "look", "crop", "sprites", "near"];

pub fn of_pack(pack: &Pack, name: &str, is_folder: bool) -> Vec<String> {
    let is_misplaced = pack.files.iter().any(|file| proper_path(&file.path) != file.path);
    let is_plain = !is_folder && name.ends_with(".pak") && pack.has_manifest && !is_misplaced;
    Vec::from_iter((!is_plain).then(|| "it is not laid out as `last-harvest pack` would".into()))
}

pub fn of_files(files: &[File], warnings: &[Problem]) -> Vec<String> {
    let bundles = [Role::Chapter, Role::Theme].into_iter();
    let held = bundles.filter(|&role| files.iter().any(|file| file.role == Some(role)));
    let mut needs = Vec::from_iter(held.map(|role| format!("{} are our own", role.folder())));
    for file in files {
        let mut reasons = reasons(file);
        let is_unknown =
            |it: &Problem| it.file == file.path && it.message.starts_with("unknown key");
        reasons.extend(warnings.iter().any(is_unknown).then(|| "an unknown key".into()));
        if !reasons.is_empty() {
            needs.push(format!("{}: {}", file.path, Vec::from_iter(reasons).join("; ")));
        }
    }
    needs
}

fn reasons(file: &File) -> BTreeSet<String> {
    let Some(role) = file.role else { return BTreeSet::new() };
    let only = |reason: &str| BTreeSet::from([reason.into()]);
    match role {
        Role::Patch => only("patches are our own"),
        Role::Sprite => only("replacing a sprite is our own"),
        Role::Font if !file.path.ends_with("AtkinsonHyperlegible-Regular.ttf") => only("its name"),
        Role::Font | Role::Sound | Role::Chapter | Role::Theme => BTreeSet::new(),
        Role::Person | Role::Text | Role::Lighting | Role::Picture | Role::Music | Role::Info => {
            only("stories are our own")
        }
        Role::Data | Role::Map => of_text(&file.bytes, role),
        Role::Enemy | Role::Player | Role::Prop => {
            card::read_chunks(&file.bytes, role).map(|all| of_card(&all, role)).unwrap_or_default()
        }
    }
}

fn of_card(chunks: &[Chunk], role: Role) -> BTreeSet<String> {
    let main = card::keyword(role).unwrap_or_default();
    let text = chunks.iter().find(|it| it.keyword == main).map_or("", |it| &it.text);
    let mut reasons = of_text(text.as_bytes(), role);
    let is_usual = |chunk: &Chunk| match chunk.keyword == main {
        true => chunk.holder == Holder::Unicode,
        false => {
            chunk.holder == Holder::Latin && (&*chunk.keyword, &*chunk.text) != (card::ROWS, "5")
        }
    };
    if !chunks.iter().all(is_usual) {
        reasons.insert("its text is not stored as `last-harvest card` would".into());
    }
    reasons
}

fn of_text(bytes: &[u8], role: Role) -> BTreeSet<String> {
    let mut reasons = BTreeSet::new();
    let has_bare_returns = bytes.windows(2).any(|pair| pair[0] == b'\r' && pair[1] != b'\n');
    if has_bare_returns || str::from_utf8(bytes).ok().is_none_or(|it| it.starts_with('\u{feff}')) {
        reasons.insert("it is not plain UTF-8 with LF or CRLF line ends".into());
    }
    let mut is_ground = false;
    for written in text::each_line(bytes, &<_>::default()).iter().flatten() {
        let is_word = |word| role == Role::Map && written.code.eq_ignore_ascii_case(word);
        is_ground = is_word("ground") || is_ground && !is_word("props");
        let tells_a_story = is_word("day") || role == Role::Map && goals::is_header(&written.code);
        reasons.extend(tells_a_story.then(|| "days, goals and triggers are our own".into()));
        reasons.extend(of_line(written, role).filter(|_| !is_ground));
    }
    reasons
}

fn of_line(written: &Written, role: Role) -> Option<String> {
    let line =
        written.split().filter(|line| !line.key.starts_with('[') && !line.value.is_empty())?;
    let (key, rest) = written.code.split_at_checked(line.key.len())?;
    // A map's props and a farm's scatter start with a sprite's name.
    let is_name = matches!(role, Role::Map | Role::Data) && key == key.to_uppercase();
    let is_our_map_key =
        role == Role::Map && !is_name && OUR_MAP_KEYS.split(' ').any(|it| it == line.key);
    if OUR_KEYS.contains(&&*line.key) || is_our_map_key {
        return Some(format!("the key `{}`", line.key));
    }
    let named = SPRITE_KEYS.contains(&&*line.key).then_some(line.value.as_str());
    let mut names = named.or(is_name.then_some(key)).into_iter().flat_map(str::split_whitespace);
    let is_ours =
        |name: &&str| OUR_SPRITES.split_whitespace().any(|it| name.to_uppercase().starts_with(it));
    if let Some(name) = names.find(is_ours) {
        return Some(format!("the sprite {}", name.to_uppercase()));
    }
    let is_loosely_spelt = key != line.key && !is_name || rest.trim_start() != line.value;
    is_loosely_spelt.then(|| "a key with capitals or `=`".into())
}
