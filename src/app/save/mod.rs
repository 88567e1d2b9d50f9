//! What outlasts a run of the game: settings, records, the night in progress and pictures.
//!
//! The save is the authority on the stored night. It names the night that is open, and says how
//! much of that night is already in its totals. It is always written first, so a night that a
//! power cut leaves behind is either recognised as over or counted only from where the save got to.

mod chapters;
mod clerk;
mod guarded;
mod keys;
mod night;
mod pictures;
mod reordering;
mod settings;
mod text;
mod transfer;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use last_harvest_platform::{Folder, Storage};

pub use self::pictures::encode as encode_png;
pub use self::settings::{Choice, Display, Grenades, Settings, TouchControls};
pub use self::transfer::{Import, export};
pub use self::writer::Receipt;

pub use self::chapters::Bookmark;
use self::chapters::Bookmarks;
use self::clerk::{Clerk, Job, NightChange};
use self::night::StoredNight;
use self::pictures::Pictures;
pub(super) use self::reordering::{Reordering, maps_of};
use self::writer::Writer;
use crate::content::picture::Picture;
use crate::content::{Content, Difficulty};
use crate::sim::{Counted, Night, Progress};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    pub progress: Progress,
    latest: LatestNight,
    /// The lines that were read, so that all that has not changed is written back as it was.
    lines: Arc<[String]>,
}

impl Save {
    /// What the game would open with. It writes nothing, and leaves the home free for a game.
    pub fn peek(home: &Path) -> Self {
        Self::peek_in(&Folder::new(home))
    }

    pub fn peek_in(storage: &dyn Storage) -> Self {
        clerk::peek(storage)
    }

    /// Enough to tell one save from another.
    pub fn summary(&self) -> String {
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let Progress { nights, dawns, kills, .. } = self.progress;
        [counted(nights, "night"), counted(dawns, "dawn"), counted(kills, "kill")].join(", ")
    }
}

/// The last night begun.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct LatestNight {
    number: u32,
    /// Its end is not yet decided, so it may be continued.
    is_open: bool,
    counted: Counted,
}

/// What the title says of the night that can be continued.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoredSummary {
    /// Seconds since dusk.
    pub clock: f32,
    /// From dusk to dawn, if its map set that.
    pub length: Option<f32>,
    pub difficulty: Difficulty,
    pub level: u32,
}

/// Owns the save and its writing. Only opening, [`Self::flush`] and dropping wait for the card.
pub struct Keeper {
    pub save: Save,
    /// The save as the writer last had it, unless the card needs it whatever it holds.
    sent: Option<Save>,
    night: Option<Arc<StoredNight>>,
    /// A new night's number is above this, so that no file left over can pass for it.
    highest_night: u32,
    bookmarks: Arc<Bookmarks>,
    writer: Writer,
    notices: Receiver<String>,
}

impl Keeper {
    pub fn open(home: &Path) -> Self {
        Self::with_a_thread(Box::new(Folder::new(home)))
    }

    pub fn with_a_thread(storage: Box<dyn Storage>) -> Self {
        Self::on(storage, Writer::on_a_thread)
    }

    /// For a host with no threads: each write is done before the call that asks for it returns.
    pub fn without_threads(storage: Box<dyn Storage>) -> Self {
        Self::on(storage, Writer::at_once)
    }

    /// A fresh save, which is never written anywhere.
    pub fn in_memory() -> Self {
        Self {
            save: Save::default(),
            sent: None,
            night: None,
            highest_night: 0,
            bookmarks: Arc::default(),
            writer: Writer::Nobody,
            notices: mpsc::channel().1,
        }
    }

    fn on(storage: Box<dyn Storage>, writer: fn(Clerk) -> Writer) -> Self {
        let (tell, notices) = mpsc::channel();
        let mut clerk = Clerk::new(storage, tell);
        let (save, is_on_the_card) = clerk.read_save();
        let open = save.latest.is_open.then_some(save.latest.number);
        let night = clerk.read_night(open);
        Self {
            sent: is_on_the_card.then(|| save.clone()),
            highest_night: night.as_ref().map_or(0, |night| night.number),
            night: night.filter(|night| Some(night.number) == open).map(Arc::new),
            bookmarks: clerk.read_bookmarks().into(),
            save,
            writer: writer(clerk),
            notices,
        }
    }

    /// Call it after any change. If there was none, it only compares.
    pub fn write_save(&mut self) {
        self.write(None);
    }

    /// Starts the records of a new night, and drops the stored one.
    pub fn begin_night(&mut self) {
        let number = self.highest_night.max(self.save.latest.number).wrapping_add(1);
        self.save.latest = LatestNight { number, is_open: true, counted: Counted::default() };
        self.drop_night();
    }

    /// Takes the night that was begun or resumed into the records. It is stored too, unless its
    /// end is decided, which removes the stored one.
    pub fn keep_night(&mut self, content: &Content, night: &Night) {
        let Save { progress, latest, .. } = &mut self.save;
        progress.take_in(content, night, &mut latest.counted);
        latest.is_open &= night.outcome().is_none() && night.fall().is_none();
        if !latest.is_open {
            return self.drop_night();
        }
        let stored = Arc::new(StoredNight::new(latest.number, night.state().clone(), content));
        self.night = Some(Arc::clone(&stored));
        self.write(Some(NightChange::Store(stored)));
    }

    /// Keeps the player's place in a chapter, whose level this is.
    pub fn keep_level(&mut self, chapter: &str, content: &Content, night: &Night) {
        Arc::make_mut(&mut self.bookmarks).keep(chapter, content.story.levels(), night);
        self.writer.send(Job::Bookmarks(self.bookmarks.clone()));
    }

    pub fn bookmark(&self, chapter: &str) -> Option<&Bookmark> {
        self.bookmarks.chapters.iter().find(|bookmark| bookmark.id == chapter)
    }

    pub fn latest_bookmark(&self) -> Option<&Bookmark> {
        self.bookmarks.chapters.first()
    }

    pub fn stored_night(&self) -> Option<StoredSummary> {
        self.night.as_ref().map(|night| StoredSummary {
            clock: night.state.clock(),
            length: night.state.mission.as_ref().map(|mission| mission.length),
            difficulty: night.state.difficulty,
            level: night.state.build.level,
        })
    }

    /// The names of the mods, and of the things from mods, that the stored night had and now lacks.
    pub fn gone_from_night(&self, content: &Content) -> Vec<String> {
        self.night.as_ref().map_or(Vec::new(), |night| night.gone(content))
    }

    /// The night stays stored. The error is a line for the player.
    pub fn resume(&mut self, content: &Content) -> Result<Night, String> {
        let stored = self.night.as_ref().ok_or("There is no night to continue")?;
        Night::try_resume(content, stored.state.clone())
            .map_err(|why| format!("Cannot continue: {why}"))
    }

    /// Clears kills, records, finds, the stored night and the places in chapters. Settings stay.
    pub fn reset_progress(&mut self) {
        self.save.progress = Progress::default();
        self.save.latest.is_open = false;
        self.drop_night();
        if !std::mem::take(&mut self.bookmarks).chapters.is_empty() {
            self.writer.send(Job::Bookmarks(self.bookmarks.clone()));
        }
    }

    /// Saves each as `screenshots/STEM-NNNN<suffix>.png`, all with the first number that is free.
    pub fn save_pictures(&mut self, stem: &'static str, pictures: Vec<(&'static str, Picture)>) {
        self.writer.send(Job::Pictures(Pictures { stem, pictures }));
    }

    /// The next line for the player. It allocates nothing.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    /// Writes any change, tries again whatever failed, and waits.
    pub fn flush(&mut self) {
        self.start_flush().wait();
    }

    /// The same, but it does not wait.
    pub fn start_flush(&mut self) -> Receipt {
        self.write_save();
        self.writer.flush()
    }

    fn drop_night(&mut self) {
        self.night = None;
        self.write(Some(NightChange::Remove));
    }

    fn write(&mut self, night: Option<NightChange>) {
        let has_changed = self.sent.as_ref() != Some(&self.save);
        if has_changed {
            self.sent = Some(self.save.clone());
        }
        if has_changed || night.is_some() {
            let save = has_changed.then(|| Box::new(self.save.clone()));
            self.writer.send(Job::Keep { save, night });
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
        self.writer.stop();
    }
}
