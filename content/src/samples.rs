//! Small files for the tests and the fuzzers, as a player's would be.

use super::card::{Card, Holder};
use super::picture::Picture;
use super::{Content, Files};

pub const GREEN: u32 = 0xFF20_A040;

/// Each keyword is given without its `last-harvest-`.
pub fn card(keyword: &str, text: &str, notes: &[(&str, &str)], sheet: &Picture) -> Vec<u8> {
    let mut card = Card { sheet: sheet.clone(), ..Card::default() };
    card.set(keyword, Some(text.into()), Holder::Unicode);
    notes.iter().for_each(|&(keyword, text)| card.set(keyword, Some(text.into()), Holder::Latin));
    card.encode().unwrap()
}

pub fn enemy(text: &str) -> Vec<u8> {
    card("enemy", text, &[], &Picture::filled(48, 80, GREEN))
}

pub fn player(text: &str) -> Vec<u8> {
    card("player", text, &[], &Picture::filled(48, 80, GREEN))
}

pub fn prop(text: &str, width: usize, height: usize) -> Vec<u8> {
    card("prop", text, &[], &Picture::filled(width, height, GREEN))
}

/// 20 x 12 tiles of dirt, with the spawn at 2, 2 and home at 17, 9. Its props start on line 18.
pub fn map(props: &str) -> String {
    let ground = format!("{}\n", ".".repeat(20)).repeat(12);
    format!("size 20 12\nspawn 2 2\nhome 17 9\nground\n{ground}props\n{props}")
}

/// The game with these files laid over its own.
pub fn content<'a>(laid: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Content {
    let mut files = Files::base();
    laid.into_iter().for_each(|(path, bytes)| files.lay(path, bytes));
    Content::load(&files).unwrap()
}

/// A line for each file that was left out.
pub fn left_out(content: &Content) -> String {
    content.ledger.left_out.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}
