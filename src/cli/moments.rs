//! When the things that are worth a closer look happened in a run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::App;
use crate::sim::{Event, Night};

/// For each page and each notable event, the first and the last frame in which it came up.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Moments {
    frames: BTreeMap<&'static str, [u64; 2]>,
    #[serde(skip)]
    page: &'static str,
    #[serde(skip)]
    ticks: u64,
}

impl Moments {
    /// After each frame, which holds a tick at most.
    pub fn note(&mut self, app: &App, frame: u64) {
        let is_new_page = std::mem::replace(&mut self.page, app.page_name()) != self.page;
        // A night's events stay as they are until its next tick.
        let has_ticked = std::mem::replace(&mut self.ticks, app.ticks()) != self.ticks;
        let events = app.night().filter(|_| has_ticked).map_or(&[][..], Night::events);
        let names = events.iter().filter_map(|event| match event {
            Event::Explosion { .. } => Some("explosion"),
            Event::Horde { .. } => Some("horde"),
            Event::Dawn => Some("dawn"),
            _ => None,
        });
        for name in names.chain(is_new_page.then_some(self.page)) {
            self.frames.entry(name).or_insert([frame; 2])[1] = frame;
        }
    }
}
