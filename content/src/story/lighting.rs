//! `lighting/<id>.txt`: the light that falls on everything, by the time of day.

use glam::Vec3;

use super::clock::{self, Hours, Time};
use crate::files::File;
use crate::keys::Keys;
use crate::problem::Report;
use crate::table::Named;
use crate::{text, value};

/// What a map by day has, unless it names another.
pub const OUTSIDE: &str = "outside";

#[derive(Clone, Debug, PartialEq)]
pub struct Lighting {
    pub id: String,
    /// Times and their colours, in order; never empty.
    pub table: Vec<(f32, u32)>,
    /// When the lamps are lit.
    pub lamps: Hours,
    /// The sky is not seen.
    pub is_roofed: bool,
}

impl Named for Lighting {
    const NOUN: &str = "lighting table";

    fn key(&self) -> &str {
        &self.id
    }
}

impl Lighting {
    pub(super) fn read(file: &File, report: &mut Report) -> Option<Self> {
        let sections = text::parse(&file.bytes, report)?;
        if let Some(section) = sections.get(1) {
            report.error(section.at(), "a lighting table has no sections; make a file for each");
        }
        let mut keys = Keys::new(&sections[0], report);
        keys.insist_on("at");
        let mut table: Vec<(f32, u32)> = Vec::new();
        for (minute, colour) in keys.each("at", row) {
            if table.iter().any(|row| row.0 == minute) {
                keys.error("at", format!("two lines are at {}", Time(minute)));
            }
            table.insert(table.partition_point(|row| row.0 < minute), (minute, colour));
        }
        let lamps = keys.get("lamps", Hours::read).unwrap_or(Hours::DARK);
        let is_roofed = keys.flag("roofed");
        drop(keys);
        report.is_clean().then(|| Self { id: file.stem(), table, lamps, is_roofed })
    }

    /// From 0 to 1, between the rows on either side.
    pub fn ambient(&self, minute: f32) -> Vec3 {
        let (count, next) = (self.table.len(), self.table.partition_point(|row| row.0 <= minute));
        let [from, to] = [next + count - 1, next].map(|index| self.table[index % count]);
        let share = clock::until(from.0, minute) / clock::until(from.0, to.0).max(1.0);
        let shares =
            |pixel: u32| Vec3::from([16, 8, 0].map(|shift| (pixel >> shift & 0xff) as f32));
        shares(from.1).lerp(shares(to.1), share.min(1.0)) / 255.0
    }
}

fn row(text: &str) -> Result<(f32, u32), String> {
    let (time, colour) = value::first_word(text);
    Ok((clock::time(time)?, value::colour(colour)?))
}
