//! Files on their way in, whatever they are called.

use std::io::Cursor;

use bytes::Bytes;

use super::document::Document;
use super::drawing::Drawing;
use super::palette::Palette;
use super::story;
use super::text::Text;
use crate::content::card::Card;
use crate::content::chapter::Chapter;
use crate::content::files::{File, Origin};
use crate::content::mods::source::{Archive, LARGEST_TOTAL};
use crate::content::mods::{Pack, layout, write};
use crate::content::picture::Picture;
use crate::content::role::INFO;
use crate::content::sounds::check_carried;
use crate::content::theme::is_theme;
use crate::content::{Gauge, Role, value};

pub enum Arrival {
    /// At its proper path.
    File(File),
    /// A PNG with no card's text, and an id from its name.
    Sheet(Picture, String),
    Palette(Palette),
    Refusal(String),
}

pub fn sort(name: &str, bytes: Bytes) -> Vec<Arrival> {
    let lower = name.to_lowercase();
    let at = |path: &str| {
        Arrival::File(File::new(Origin::Loose, &write::proper_path(path), bytes.clone()))
    };
    let arrival = match Role::of_name(name) {
        _ if layout::is_pack_name(name) => return unpack(name, &bytes),
        _ if lower.ends_with(".hex") => Palette::read(name, &bytes).map(Arrival::Palette),
        _ if lower.ends_with(".png") => picture(name, &bytes).map_err(|why| format!("{name}: {why}")),
        Some(Role::Map) | None if lower.contains(".map") && lower.ends_with(".txt") => Ok(at(&Role::Map.path_of(&id_in(name)))),
        None if lower == INFO => Ok(at(INFO)),
        None if lower.ends_with(".txt") && is_theme(&bytes) => Ok(at(&story::key_for(Role::Theme, &id_in(name)))),
        Some(role) if role.is_rules() => Ok(at(name)),
        Some(role) => Ok(at(&format!("{}/{name}", role.folder()))),
        None => Err(format!("{name}: {}", layout::misnamed(name).unwrap_or_else(|| {
            "the editor takes cards, PNG sheets, maps, data files, sounds, fonts, survivors, themes, .hex palettes and packs".into()
        }))),
    };
    vec![arrival.unwrap_or_else(Arrival::Refusal)]
}

/// A patch joins the `old` one. Any other file takes its place, and this names the sections that go.
pub fn laid_over(new: &File, old: Option<&Bytes>) -> (Bytes, Option<String>) {
    let Some(old) = old.filter(|old| **old != new.bytes && new.role.is_some_and(Role::is_rules))
    else {
        return (new.bytes.clone(), None);
    };
    let [mut mine, theirs] = [old, &new.bytes].map(|bytes| Text::decode(bytes));
    if new.role == Some(Role::Patch) {
        theirs.sections().into_iter().for_each(|name| mine.take_section(&theirs, name));
        return (Document::Text(mine).write(old), None);
    }
    let lost = mine.sections().into_iter().filter(|name| theirs.span(name).is_none());
    let lost = Vec::from_iter(lost.map(|name| format!("[{name}]"))).join(", ");
    (new.bytes.clone(), Some(lost).filter(|it| !it.is_empty()))
}

/// A card with the pixels of a `sheet` that a paint program has saved without the card's text.
pub fn repainted(role: Role, card: &[u8], sheet: &Picture) -> Option<Bytes> {
    let png = Card { sheet: sheet.clone(), ..Card::read(card, role).ok()? }.encode().ok()?;
    Drawing::read(role, &png).is_ok().then(|| png.into())
}

/// The pixels of a PNG that has no card's text.
pub fn plain_sheet(png: &[u8]) -> Option<Picture> {
    Card::read(png, Role::Prop).ok().filter(|card| card.role().is_none()).map(|card| card.sheet)
}

/// The nearest id to the start of a file's name.
pub fn id_in(name: &str) -> String {
    let stem = name.split('.').next().unwrap_or_default();
    let words =
        stem.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').filter(|it| !it.is_empty());
    let id = format!("{:.24}", Vec::from_iter(words).join("_"));
    value::id(&id).unwrap_or_else(|_| "imported".into())
}

/// A card goes by its text, since a browser renames a second download.
fn picture(name: &str, bytes: &Bytes) -> Result<Arrival, String> {
    let card = Card::read(bytes, Role::Prop).or_else(|_| Card::read(bytes, Role::Enemy))?;
    let Some(role) = card.role() else { return Ok(Arrival::Sheet(card.sheet, id_in(name))) };
    let own_id = || Drawing::read(role, bytes).map_or_else(|_| id_in(name), |it| id_in(&it.id()));
    let stem = role.stem(name).filter(|stem| value::id(stem).is_ok()).unwrap_or_else(own_id);
    Ok(Arrival::File(File::new(Origin::Loose, &role.path_of(&stem), bytes.clone())))
}

fn unpack(name: &str, bytes: &Bytes) -> Vec<Arrival> {
    let archive = Archive::open(Cursor::new(bytes));
    let mut pack = Pack::read(Origin::Pack(name.into()), archive, LARGEST_TOTAL, &Gauge::default());
    if let Some(chapter) = Chapter::whole_of(&pack) {
        let mut unfolded = story::files_of(&chapter);
        unfolded.ledger.append(pack.ledger);
        pack = unfolded;
    }
    let proper = |file: File| File::new(Origin::Loose, &write::proper_path(&file.path), file.bytes);
    let mut files = Vec::from_iter(pack.files.into_iter().map(proper));
    for card in Vec::from_iter(files.extract_if(.., |file| file.role == Some(Role::Enemy))) {
        let card = with_its_sound(card, &mut files);
        files.insert(0, card);
    }
    let refusals = pack.ledger.left_out.iter().map(|problem| Arrival::Refusal(problem.to_string()));
    files.into_iter().map(Arrival::File).chain(refusals).collect()
}

/// A death sound that a card can carry goes back into it.
fn with_its_sound(card: File, others: &mut Vec<File>) -> File {
    let Ok(mut drawing) = Drawing::read(Role::Enemy, &card.bytes) else { return card };
    let key = Role::Sound.path_of(&format!("kill-{}", drawing.id().to_lowercase()));
    let is_its = |file: &mut File| file.key() == key && check_carried("", &file.bytes).is_ok();
    match others.extract_if(.., is_its).next() {
        Some(sound) if drawing.sound.as_ref() != Some(&sound.bytes) => {
            drawing.sound = Some(sound.bytes);
            File { bytes: drawing.write(&card.bytes).into(), ..card }
        }
        _ => card,
    }
}
