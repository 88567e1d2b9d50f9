//! The editor: its model with no window, and its window as someone would use it.

mod artist;
mod cards;
mod journey;
mod keeping;
mod maps;
mod pages;
mod pixels;
mod serving;
#[allow(dead_code, reason = "the game's tests use the rest")]
#[path = "../game/shell.rs"]
mod shell;
mod stories;
mod texts;
mod transfer;
mod undo;
