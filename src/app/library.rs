//! The player's files as the game runs: noticing that they have changed, and loading them again.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use last_harvest_platform::SAMPLE_RATE;

use super::Assets;
use super::menus::Loading;
use super::shell::Shell;
use crate::HAS_THREADS;
use crate::audio::Mixer;
use crate::content::mods::{Archives, DataFolder, Mods, Stamp};
use crate::content::{Content, Gauge};
use crate::ui::Fonts;
use crate::view::Art;

/// Art of more bytes than this is let go before more is loaded, since a handheld cannot hold both.
const HEAVY: usize = 64 << 20;

/// The state of the files, and the packs that are turned off.
type Edition = (Option<Stamp>, Vec<String>);
type Sequel = Box<dyn FnOnce(&mut Shell)>;

#[derive(Clone)]
enum Shelf {
    Folder(PathBuf),
    /// They never change.
    Archives(Archives),
}

impl Shelf {
    fn edition(&self, off: &[String]) -> Edition {
        match self {
            Self::Folder(path) => (Some(DataFolder::at(path).stamp()), off.into()),
            Self::Archives(_) => (None, off.into()),
        }
    }

    fn assets(&self, off: &[String], gauge: &Gauge) -> Result<Assets> {
        let mods = match self {
            Self::Folder(path) => DataFolder::at(path).read(off, gauge),
            Self::Archives(archives) => archives.read(off),
        };
        let content = content(&mods, gauge)?;
        Ok(Assets {
            art: Art::gauged(&content, gauge).map_err(|missing| anyhow!(missing))?,
            content,
        })
    }
}

pub struct Library {
    shelf: Shelf,
    /// It loads within the frame that asks, so that a script plays the same each time.
    is_blocking: bool,
    /// What the game's assets were made from, unless they are only its own.
    edition: Option<Edition>,
    pub(super) gauge: Arc<Gauge>,
    job: Option<(JoinHandle<Result<Loaded>>, Sequel)>,
}

struct Loaded {
    assets: Assets,
    fonts: Arc<Fonts>,
}

impl Loaded {
    fn new(assets: Assets) -> Result<Self> {
        Ok(Self { fonts: fonts(&assets.content)?, assets })
    }
}

pub fn fonts(content: &Content) -> Result<Arc<Fonts>> {
    Ok(Fonts::new(&content.fonts).map_err(|why| anyhow!("the font cannot be read: {why}"))?.into())
}

/// The game with the player's files, whose problems go to the log.
pub fn content(mods: &Mods, gauge: &Gauge) -> Result<Content> {
    let content = Content::with_mods(mods, gauge)?;
    let problems = &content.ledger.problems;
    problems.errors.iter().for_each(|problem| log::warn!("left out: {problem}"));
    problems.warnings.iter().for_each(|problem| log::warn!("warning: {problem}"));
    Ok(content)
}

impl Library {
    pub fn new(data_folder: PathBuf, is_blocking: bool) -> Self {
        Self::on(Shelf::Folder(data_folder), is_blocking)
    }

    pub fn of_archives(archives: Archives) -> Self {
        Self::on(Shelf::Archives(archives), true)
    }

    fn on(shelf: Shelf, is_blocking: bool) -> Self {
        Self { shelf, is_blocking, edition: None, gauge: Arc::default(), job: None }
    }

    /// What to open with. Unless they are `needed_at_once`, the player's files come a little later.
    pub fn first_assets(&mut self, off: &[String], needed_at_once: bool) -> Result<Assets> {
        let is_slow = matches!(&self.shelf, Shelf::Folder(path) if !DataFolder::at(path).is_bare());
        if is_slow && !needed_at_once && !self.is_blocking {
            return Assets::base();
        }
        self.edition = Some(self.shelf.edition(off));
        self.shelf.assets(off, &self.gauge)
    }

    pub(super) fn is_unread(&self) -> bool {
        self.edition.is_none()
    }
}

impl Shell {
    /// Does `next` with the player's files as they are now. If they have to be loaded for that, it
    /// is done from the title.
    pub fn refresh(&mut self, next: impl FnOnce(&mut Shell) + 'static) {
        let off = self.settings().packs_off.clone();
        let Some(library) = &mut self.options.library else { return next(self) };
        let edition = Some(library.shelf.edition(&off));
        if library.edition == edition {
            return next(self);
        }
        (library.edition, library.gauge) = (edition, Arc::default());
        let (shelf, gauge) = (library.shelf.clone(), library.gauge.clone());
        let is_blocking = library.is_blocking;
        self.restage_title();
        if self.assets.content.sprites.weight() > HEAVY {
            self.install(Assets::base().and_then(Loaded::new));
        }
        self.show_menu(Loading);
        let load = move || shelf.assets(&off, &gauge).and_then(Loaded::new);
        if !HAS_THREADS {
            return self.finish_loading(load(), next);
        }
        if let Some(library) = &mut self.options.library {
            library.job = Some((std::thread::spawn(load), Box::new(next)));
        }
        self.follow_loading(is_blocking);
    }

    /// Ends the loading if it is done, or if it is to be waited for.
    pub fn follow_loading(&mut self, waits: bool) {
        let is_due = |(job, _): &mut (JoinHandle<_>, _)| waits || job.is_finished();
        let library = self.options.library.as_mut();
        let Some((job, next)) = library.and_then(|it| it.job.take_if(is_due)) else { return };
        self.finish_loading(job.join().unwrap_or_else(|_| Err(anyhow!("see crash.txt"))), next);
    }

    fn finish_loading(&mut self, loaded: Result<Loaded>, next: impl FnOnce(&mut Shell)) {
        self.install(loaded);
        self.show_title();
        next(self);
    }

    fn install(&mut self, loaded: Result<Loaded>) {
        match loaded {
            Ok(Loaded { assets, fonts }) => {
                if assets.content.sounds != self.assets.content.sounds {
                    self.mixer = Mixer::new(SAMPLE_RATE, &assets.content.sounds);
                    self.follow_settings();
                }
                (self.assets, self.fonts) = (assets, fonts);
                self.restage_title();
            }
            Err(error) => {
                log::error!("the player's files cannot be loaded: {error:#}");
                self.toast.say(format!("Your files cannot be loaded: {error}"));
            }
        }
    }
}
