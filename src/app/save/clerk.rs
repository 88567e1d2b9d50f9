//! Everything that touches the storage, and what the player is told of it.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use last_harvest_platform::Storage;

use super::chapters::Bookmarks;
use super::guarded::{Found, Guarded};
use super::night::{self, StoredNight};
use super::pictures::Pictures;
use super::{Save, text};

pub const SAVE: &str = "save.txt";
pub const NIGHT: &str = "night.json.gz";
pub const CHAPTERS: &str = "chapters.json.gz";
/// Screenshots are about 6 MB each until a slow card has taken them.
const MOST_PICTURES_WAITING: usize = 16;

pub enum Job {
    /// Whichever have changed. They travel together so that the night is never ahead of the save.
    Keep {
        save: Option<Box<Save>>,
        night: Option<NightChange>,
    },
    Bookmarks(Arc<Bookmarks>),
    Pictures(Pictures),
}

pub enum NightChange {
    Store(Arc<StoredNight>),
    Remove,
}

pub struct Clerk {
    storage: Box<dyn Storage>,
    notices: Sender<String>,
    save_file: Guarded,
    night_file: Guarded,
    chapters_file: Guarded,
    /// What is still to be written. Only the latest save and night matter.
    save: Option<Box<Save>>,
    night: Option<NightChange>,
    bookmarks: Option<Arc<Bookmarks>>,
    pictures: VecDeque<Pictures>,
    /// Another copy of the game had the storage. What was read is stale even once that one quits.
    is_second: bool,
    is_failing: bool,
}

impl Clerk {
    pub fn new(storage: Box<dyn Storage>, notices: Sender<String>) -> Self {
        let mut clerk = Self {
            storage,
            notices,
            save_file: Guarded::new(SAVE),
            night_file: Guarded::new(NIGHT),
            chapters_file: Guarded::new(CHAPTERS),
            bookmarks: None,
            save: None,
            night: None,
            pictures: VecDeque::new(),
            is_second: false,
            is_failing: false,
        };
        clerk.claim();
        clerk
    }

    /// The best save there is, and whether `save.txt` can be left alone until it changes.
    pub fn read_save(&mut self) -> (Save, bool) {
        let [main, copy] = self.save_file.read(&*self.storage, text::read);
        let fault = match main {
            Found::Whole(text::Reading { save, bad_keys }) => {
                if !bad_keys.is_empty() {
                    self.warn(format!("save.txt has a bad value for {}", bad_keys.join(", ")));
                }
                return (save, true);
            }
            Found::Missing if matches!(copy, Found::Missing) => return (Save::default(), false),
            Found::Missing => "missing",
            Found::Damaged(_) => "damaged",
            Found::Unreadable => "unreadable",
        };
        let is_unreadable = matches!(main, Found::Unreadable);
        let (save, remedy) = match copy {
            Found::Whole(reading) => (Some(reading.save), "using the previous copy"),
            _ => match salvage([main, copy]) {
                None => (None, "starting afresh"),
                save => (save, "using what is left of it"),
            },
        };
        self.warn(format!("The save is {fault}: {remedy}"));
        // A file that could not be read may be sound, and readable next time.
        (save.unwrap_or_default(), is_unreadable)
    }

    /// The player hears of trouble only if the save names a night as `open`.
    pub fn read_night(&mut self, open: Option<u32>) -> Option<StoredNight> {
        use night::Reading::{Newer, Night};
        const LOST: &str = "is damaged, and cannot be continued";
        let (night, trouble) = match self.night_file.read(&*self.storage, night::read) {
            [Found::Whole(Night(night)), _] => return Some(*night),
            [Found::Missing, Found::Missing] => return None,
            [Found::Whole(Newer), _] | [_, Found::Whole(Newer)] => {
                (None, "needs a newer version of the game")
            }
            [_, Found::Whole(Night(night))] => {
                let is_open = Some(night.number) == open;
                (Some(*night), if is_open { "is damaged: using the previous copy" } else { LOST })
            }
            _ => (None, LOST),
        };
        if open.is_some() {
            self.warn(format!("The stored night {trouble}"));
        }
        night
    }

    /// A newer game's file counts as damaged, so that it is kept aside rather than written over.
    pub fn read_bookmarks(&mut self) -> Bookmarks {
        let (bookmarks, trouble) =
            match self.chapters_file.read(&*self.storage, |it| Bookmarks::read(it).flatten()) {
                [Found::Whole(bookmarks), _] => return bookmarks,
                [Found::Missing, Found::Missing] => return Bookmarks::default(),
                [Found::Damaged(bytes), _] if Bookmarks::read(&bytes).is_some() => {
                    (None, "needs a newer version of the game")
                }
                [_, Found::Whole(bookmarks)] => {
                    (Some(bookmarks), "is damaged: using the previous copy")
                }
                _ => (None, "is damaged: starting afresh"),
            };
        self.warn(format!("Your place in the chapters {trouble}"));
        bookmarks.unwrap_or_default()
    }

    pub fn take(&mut self, job: Job) {
        match job {
            Job::Keep { save, night } => {
                self.save = save.or(self.save.take());
                self.night = night.or(self.night.take());
            }
            Job::Bookmarks(bookmarks) => self.bookmarks = Some(bookmarks),
            Job::Pictures(_) if self.pictures.len() >= MOST_PICTURES_WAITING => {
                self.warn("Cannot save the picture: too many are waiting".into());
            }
            Job::Pictures(pictures) => self.pictures.push_back(pictures),
        }
    }

    /// Whether the last try at the save or the night failed.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn has_pictures(&self) -> bool {
        !self.pictures.is_empty()
    }

    /// Writes the save, the night and one set of pictures. A failed save or night stays to be done.
    pub fn work(&mut self) {
        if (self.save.is_some() || self.night.is_some() || self.bookmarks.is_some()) && self.claim()
        {
            let result = self.write_save_and_night().and(self.write_bookmarks());
            match (&result, self.is_failing) {
                (Err(error), false) => self.warn(format!("Cannot save: {}", cause(error))),
                (Ok(()), true) => self.tell("Saving works again".into()),
                _ => {}
            }
            self.is_failing = result.is_err();
        }
        match self.pictures.pop_front().map(|pictures| pictures.write(&mut *self.storage)) {
            Some(Ok(name)) => self.tell(format!("Saved {name}")),
            Some(Err(error)) => self.warn(format!("Cannot save the picture: {}", cause(&error))),
            None => {}
        }
    }

    fn write_save_and_night(&mut self) -> io::Result<()> {
        let saved = self.write_save();
        match &self.night {
            None => return saved,
            Some(NightChange::Store(night)) => {
                saved?;
                self.night_file.write(&mut *self.storage, &night.encode()?)?;
            }
            // Even if the save failed: the night is over, and a full card may now have room.
            Some(NightChange::Remove) => self.night_file.remove(&mut *self.storage)?,
        }
        self.night = None;
        self.write_save()
    }

    fn write_bookmarks(&mut self) -> io::Result<()> {
        if let Some(bookmarks) = &self.bookmarks {
            self.chapters_file.write(&mut *self.storage, &bookmarks.encode()?)?;
        }
        self.bookmarks = None;
        Ok(())
    }

    fn write_save(&mut self) -> io::Result<()> {
        if let Some(save) = &self.save {
            self.save_file.write(&mut *self.storage, text::write(save).as_bytes())?;
        }
        self.save = None;
        Ok(())
    }

    /// Asked before each write too, since a card that was away at the start could not be claimed.
    fn claim(&mut self) -> bool {
        if !self.is_second && !self.storage.claim() {
            self.is_second = true;
            self.warn("The game is already running: this copy will not save".into());
        }
        !self.is_second
    }

    fn tell(&self, notice: String) {
        log::info!("{notice}");
        self.notices.send(notice).ok();
    }

    fn warn(&self, notice: String) {
        log::warn!("{notice}");
        self.notices.send(notice).ok();
    }
}

/// The save that [`Clerk::read_save`] would give.
pub fn peek(storage: &dyn Storage) -> Save {
    match Guarded::new(SAVE).read(storage, text::read) {
        [Found::Whole(reading), _] | [_, Found::Whole(reading)] => reading.save,
        files => salvage(files).unwrap_or_default(),
    }
}

/// Whichever damaged file has more left of it, unless nothing is.
fn salvage(files: [Found<text::Reading>; 2]) -> Option<Save> {
    let saves = files.into_iter().rev().filter_map(|file| match file {
        Found::Damaged(bytes) => Some(text::salvage(&bytes)),
        _ => None,
    });
    saves.filter(|save| !save.lines.is_empty()).max_by_key(|save| save.lines.len())
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the storage is full".into(),
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => {
            "the storage is read-only".into()
        }
        _ => error.to_string(),
    }
}
