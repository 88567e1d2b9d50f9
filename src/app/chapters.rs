//! Playing a chapter: starting, retrying and continuing its levels, and moving from one to the next.

use std::borrow::Cow;
use std::rc::Rc;

use super::menus::{Chapters, Finale, Pause, Title};
use super::save::{Bookmark, Reordering, maps_of};
use super::session::{Pilot, Session};
use super::shell::Shell;
use crate::audio::Cue;
use crate::content::story::info::Level;
use crate::sim::story::Memory;
use crate::sim::{Bot, Night, Setup, Unlocks};
use crate::ui::words;

/// The chapter that a session is a level of.
#[derive(Clone)]
pub struct Reading {
    pub id: String,
    /// What the level began with.
    pub start: Memory,
    /// A maker's trial leaves the player's place alone.
    pub is_kept: bool,
}

impl Shell {
    /// With the files as they are now.
    pub fn open_chapters(&mut self) {
        self.survey_chapters(|shell| {
            shell.show_menu(Title::at("Chapters"));
            shell.open_menu(Rc::new(Chapters));
        });
    }

    /// The player's place in a chapter that has these levels.
    pub fn place_in(&self, id: &str, levels: &[Level]) -> Option<Cow<'_, Bookmark>> {
        Some(self.keeper.bookmark(id)?.among(levels))
    }

    /// Where it was left: in the middle of a level, or at the start of one.
    pub fn continue_chapter(&mut self, id: &str) {
        let id = id.to_owned();
        self.with_chapter(&id.clone(), move |shell| {
            let bookmark = shell.place_in(&id, shell.assets.content.story.levels());
            let bookmark = bookmark.unwrap_or_default().into_owned();
            let start = bookmark.start_of(bookmark.level.max(1));
            let reading = Reading { id, start, is_kept: true };
            let level = shell.level(reading.start.level).map(|level| level.map.clone());
            // Its maker may have put another level in its place since.
            let is_same = |it: &crate::sim::State| {
                it.mission.as_ref().map(|it| &it.level_map) == level.as_ref()
            };
            match bookmark
                .night
                .filter(is_same)
                .map(|state| Night::try_resume(&shell.assets.content, state))
            {
                Some(Ok(night)) if night.scenario(&shell.assets.content).is_some() => {
                    shell.resume_level(reading, night)
                }
                Some(failure) => {
                    log::warn!(
                        "the level starts again: {}",
                        failure.err().unwrap_or("its map has gone".into())
                    );
                    shell.toast.say("This level cannot be continued, so it starts again.".into());
                    shell.begin_level(reading);
                }
                None => shell.begin_level(reading),
            }
        });
    }

    fn resume_level(&mut self, reading: Reading, night: Night) {
        let is_safe = night.is_day() || night.talk().is_some();
        self.enter_level(reading, night);
        if is_safe { self.follow_night() } else { self.show_menu(Pause) }
    }

    /// From its start, as the story stood then, and with its files read again.
    pub fn start_level(&mut self, mut reading: Reading) {
        let is_in_play = self.session.reading.as_ref().is_some_and(|it| it.id == reading.id);
        let maps = maps_of(if is_in_play { self.assets.content.story.levels() } else { &[] });
        self.with_chapter(&reading.id.clone(), move |shell| {
            if let Some(moved) = Reordering::between(&maps, shell.assets.content.story.levels()) {
                reading.start.level = moved.now(reading.start.level);
            }
            shell.begin_level(reading);
        });
    }

    /// For once the level in play is won.
    pub fn next_level(&mut self) {
        let Some(reading) = self.session.reading.clone() else { return };
        self.store_night();
        let start = self.session.night.memory_after();
        match self.level(start.level) {
            Some(_) => self.start_level(Reading { start, ..reading }),
            None => self.show_menu(Finale),
        }
    }

    fn level(&self, number: u32) -> Option<&Level> {
        self.assets.content.story.levels().get((number as usize).checked_sub(1)?)
    }

    fn begin_level(&mut self, reading: Reading) {
        let night = match self.level(reading.start.level) {
            None => Err(format!("the chapter has no level {}", reading.start.level)),
            Some(Level { fault: Some(fault), .. }) => Err(words::quoted(fault)),
            Some(Level { map, .. }) => {
                let (map, memory) = (Some(map.clone()), Some(reading.start.clone()));
                let setup = Setup { map, memory, unlocks: Unlocks::All, ..self.next_setup() };
                Night::new(&self.assets.content, &setup).map_err(|error| error.to_string())
            }
        };
        match night {
            Ok(night) => {
                log::info!(
                    "level {} of {} started: seed {}",
                    reading.start.level,
                    reading.id,
                    night.seed
                );
                self.options.setup.seed = night.seed.wrapping_add(1);
                self.play(if night.is_day() { Cue::MenuAccept } else { Cue::Start });
                self.enter_level(reading, night);
                self.session.announce_map();
                self.store_night();
            }
            Err(why) => {
                self.toast.say(format!("The level cannot start: {why}"));
                self.open_chapters();
            }
        }
    }

    fn enter_level(&mut self, reading: Reading, night: Night) {
        let bot = self
            .options
            .bot
            .filter(|_| !night.is_day())
            .map(|kind| Pilot::Bot(Box::new(Bot::new(kind, &night))));
        self.enter(Session::new(&self.assets, night, bot.unwrap_or(Pilot::Person)));
        self.session.reading = Some(reading);
    }
}
