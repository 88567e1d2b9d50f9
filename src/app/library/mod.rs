//! The player's files as the game runs: noticing that they have changed, and loading them again.

mod loading;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};

use super::Assets;
use super::shell::Shell;
use crate::content::chapter::Summary;
use crate::content::mods::{Archives, DataFolder, Mods, Stamp};
use crate::content::{Content, Gauge};
use crate::ui::Fonts;
use crate::view::Art;

type Sequel = Box<dyn FnOnce(&mut Shell)>;

/// All that decides what is loaded.
#[derive(Clone, Default, PartialEq)]
struct Edition {
    stamp: Option<Stamp>,
    packs_off: Vec<String>,
    /// The id of the one whose files are on top.
    chapter: Option<String>,
    language: String,
}

#[derive(Clone)]
enum Shelf {
    Folder(PathBuf),
    /// They never change.
    Archives(Archives),
    /// Nor do these, and none can be turned off.
    Read(Mods),
}

impl Shelf {
    fn edition(&self, off: &[String]) -> Edition {
        let (stamp, packs_off) = match self {
            Self::Folder(path) => (Some(DataFolder::at(path).stamp()), off.into()),
            Self::Archives(_) => (None, off.into()),
            Self::Read(_) => (None, Vec::new()),
        };
        Edition { stamp, packs_off, ..Edition::default() }
    }

    fn mods(&self, off: &[String], gauge: &Gauge) -> Mods {
        match self {
            Self::Folder(path) => DataFolder::at(path).read(off, gauge),
            Self::Archives(archives) => archives.read(off),
            Self::Read(mods) => mods.clone(),
        }
    }

    fn assets(&self, edition: &Edition, gauge: &Gauge) -> Result<Assets> {
        let mut mods = self.mods(&edition.packs_off, gauge);
        if let Some(id) = &edition.chapter {
            let chapter = mods.chapter(id).map_err(|why| anyhow!(why))?;
            mods = mods.with_chapter(&chapter, &edition.language);
        }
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
    /// Of every chapter, and what they were made from.
    summaries: Option<(Edition, Vec<Summary>)>,
    pub(super) gauge: Arc<Gauge>,
    job: Option<(JoinHandle<Result<Work>>, Sequel)>,
}

enum Work {
    Loaded(Box<Loaded>),
    Surveyed(Edition, Vec<Summary>),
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

    /// For a game whose assets have been made from these.
    pub fn of_loaded(mods: Mods) -> Self {
        Self { edition: Some(Edition::default()), ..Self::on(Shelf::Read(mods), true) }
    }

    fn on(shelf: Shelf, is_blocking: bool) -> Self {
        Self {
            shelf,
            is_blocking,
            edition: None,
            summaries: None,
            gauge: Arc::default(),
            job: None,
        }
    }

    /// What to open with. Unless they are `needed_at_once`, the player's files come a little later.
    pub fn first_assets(&mut self, off: &[String], needed_at_once: bool) -> Result<Assets> {
        let is_slow = matches!(&self.shelf, Shelf::Folder(path) if !DataFolder::at(path).is_bare());
        if is_slow && !needed_at_once && !self.is_blocking {
            return Assets::base();
        }
        self.shelf.assets(self.edition.insert(self.shelf.edition(off)), &self.gauge)
    }

    pub(super) fn is_unread(&self) -> bool {
        self.edition.is_none()
    }
}
