//! Loading the files again, or a chapter's over them, while the game goes on drawing.

use std::sync::Arc;
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use last_harvest_platform::SAMPLE_RATE;

use super::{Edition, Library, Loaded, Sequel, Shelf, Work};
use crate::HAS_THREADS;
use crate::app::Assets;
use crate::app::menus::{Loading, Title};
use crate::app::shell::Shell;
use crate::audio::Mixer;
use crate::content::Gauge;
use crate::content::chapter::Summary;
use crate::content::mods::Mods;

/// Art of more bytes than this is let go before more is loaded, since a handheld cannot hold both.
const HEAVY: usize = 64 << 20;

type Task = Box<dyn FnOnce(&Shelf, &Gauge) -> Result<Work> + Send>;

impl Shell {
    /// Does `next` with the player's files as they are now. If they have to be loaded for that, it
    /// is done from the title.
    pub fn refresh(&mut self, next: impl FnOnce(&mut Shell) + 'static) {
        self.load(None, Box::new(next));
    }

    /// The same, with a chapter's files on top. An editor's work is a chapter as it is.
    pub fn with_chapter(&mut self, id: &str, next: impl FnOnce(&mut Shell) + 'static) {
        if self.options.library.is_some() || self.assets.content.story.info.is_none() {
            self.library();
        }
        self.load(Some(id.into()), Box::new(next));
    }

    /// A game that has none still has its own chapters.
    fn library(&mut self) -> &mut Library {
        self.options.library.get_or_insert_with(|| Library::of_loaded(Mods::default()))
    }

    pub fn has_a_chapter_on_top(&self) -> bool {
        self.options
            .library
            .as_ref()
            .and_then(|it| it.edition.as_ref())
            .is_some_and(|it| it.chapter.is_some())
    }

    fn load(&mut self, chapter: Option<String>, next: Sequel) {
        let settings = &self.keeper.save.settings;
        let Some(library) = &mut self.options.library else { return next(self) };
        let language = chapter.as_ref().map_or(String::new(), |_| settings.language.clone());
        let edition = Edition { chapter, language, ..library.shelf.edition(&settings.packs_off) };
        if library.edition.replace(edition.clone()).as_ref() == Some(&edition) {
            return next(self);
        }
        self.restage_title();
        if self.assets.content.sprites.weight() > HEAVY {
            self.install(Assets::base().and_then(Loaded::new));
        }
        let load = move |shelf: &Shelf, gauge: &Gauge| {
            shelf.assets(&edition, gauge).and_then(Loaded::new).map(|it| Work::Loaded(it.into()))
        };
        self.start_work(Box::new(load), next);
    }

    /// Does `next` from the title, once [`Self::summaries`] are those of the files as they are now.
    pub fn survey_chapters(&mut self, next: impl FnOnce(&mut Shell) + 'static) {
        self.refresh(|shell| {
            if !shell.is_at_title {
                shell.show_title();
            }
            let language = shell.settings().language.clone();
            let library = shell.library();
            let edition = Edition { language, ..library.edition.clone().unwrap_or_default() };
            if library.summaries.as_ref().is_some_and(|(made_from, _)| *made_from == edition) {
                return next(shell);
            }
            let survey = move |shelf: &Shelf, gauge: &Gauge| {
                let summaries =
                    shelf.mods(&edition.packs_off, gauge).summaries(&edition.language, gauge)?;
                Ok(Work::Surveyed(edition, summaries))
            };
            shell.start_work(Box::new(survey), Box::new(next));
        });
    }

    pub fn summaries(&self) -> &[Summary] {
        self.options.library.as_ref().and_then(|it| it.summaries.as_ref()).map_or(&[], |it| &it.1)
    }

    fn start_work(&mut self, task: Task, next: Sequel) {
        self.show_menu(Loading);
        let library = self.library();
        library.gauge = Arc::default();
        let (shelf, gauge, waits) =
            (library.shelf.clone(), library.gauge.clone(), library.is_blocking);
        if !HAS_THREADS {
            return self.finish_work(task(&shelf, &gauge), next);
        }
        library.job = Some((std::thread::spawn(move || task(&shelf, &gauge)), next));
        self.follow_loading(waits);
    }

    /// Ends the loading if it is done, or if it is to be waited for.
    pub fn follow_loading(&mut self, waits: bool) {
        let is_due = |(job, _): &mut (JoinHandle<_>, _)| waits || job.is_finished();
        let library = self.options.library.as_mut();
        let Some((job, next)) = library.and_then(|it| it.job.take_if(is_due)) else { return };
        self.finish_work(job.join().unwrap_or_else(|_| Err(anyhow!("see crash.txt"))), next);
    }

    fn finish_work(&mut self, work: Result<Work>, next: Sequel) {
        match work {
            Ok(Work::Surveyed(edition, summaries)) => {
                self.library().summaries = Some((edition, summaries))
            }
            Ok(Work::Loaded(loaded)) => self.install(Ok(*loaded)),
            Err(error) => self.install(Err(error)),
        }
        self.just_loaded = true;
        self.show_menu(Title::default());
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
