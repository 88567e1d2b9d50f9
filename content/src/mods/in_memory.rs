//! Packs that a host holds as bytes, where there is no data folder.

use std::io::Cursor;

use super::source::Archive;
use super::{Mods, Pack, is_same_name, laying_order};
use crate::Gauge;
use crate::files::Origin;

/// Each archive, with its file's name.
#[derive(Clone, Default)]
pub struct Archives(Vec<(String, bytes::Bytes)>);

impl Archives {
    /// It takes the place of any by that name.
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.retain(|(other, _)| !is_same_name(other, &name));
        self.0.push((name, bytes.into()));
        self.0.sort_by_cached_key(|(name, _)| laying_order(name));
    }

    /// Reads all but those that are turned `off`.
    pub fn read(&self, off: &[String]) -> Mods {
        let mut mods = Mods::default();
        for (name, bytes) in &self.0 {
            mods.add_unless_off(name, off, |room| {
                let archive = Archive::open(Cursor::new(bytes));
                Pack::read(Origin::Pack(name.as_str().into()), archive, room, &Gauge::default())
            });
        }
        mods
    }
}
