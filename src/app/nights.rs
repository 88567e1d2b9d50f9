//! Starting, pausing, storing and leaving nights.

use super::menus::{Pause, Title};
use super::scenes;
use super::session::{Pilot, Session};
use super::shell::{Page, Shell};
use crate::audio::Cue;
use crate::content::Difficulty;
use crate::sim::story::Records;
use crate::sim::{Bot, Night, Progress, Setup, SetupError, Unlocks};
use crate::ui::words;

/// Giving up a night this many seconds old takes a second press.
pub const WORTH_A_WARNING: f32 = 60.0;

impl Shell {
    pub fn difficulty(&self) -> Difficulty {
        self.options.difficulty.unwrap_or(self.settings().difficulty)
    }

    /// A saved map that is no longer there is a random farm, and stays in the save.
    pub fn map(&self) -> Option<String> {
        let is_loaded = |id: &String| self.assets.content.maps.id(id).is_some();
        self.options.map.clone().unwrap_or(self.settings().map.clone().filter(is_loaded))
    }

    pub fn next_setup(&self) -> Setup {
        let (settings, given) = (self.settings(), self.options.setup.clone());
        let Progress { kills, nights, dawns, best_seconds: best, .. } = self.keeper.save.progress;
        let earned = || Unlocks::Earned(self.keeper.save.progress.clone());
        Setup {
            difficulty: self.difficulty(),
            map: self.map(),
            player: scenes::player(&self.assets.content, settings).id.clone(),
            enemies_off: settings.enemies_off.clone(),
            records: Records { kills, nights, dawns, best },
            unlocks: if given.unlocks == Unlocks::All { Unlocks::All } else { earned() },
            ..given
        }
    }

    pub fn start_night(&mut self) -> Result<(), SetupError> {
        self.start(false)
    }

    fn start(&mut self, is_tried: bool) -> Result<(), SetupError> {
        let (content, usual) = (&self.assets.content, self.next_setup());
        let setup = if is_tried { self.trial.setup(content, usual) } else { usual };
        let night = Night::new(content, &setup)?;
        log::info!("night started: seed {}, {}", night.seed, night.difficulty.id());
        self.options.setup.seed = night.seed.wrapping_add(1);
        let bot = self.options.bot.map(|kind| Pilot::Bot(Box::new(Bot::new(kind, &night))));
        self.enter(Session::new(&self.assets, night, bot.unwrap_or(Pilot::Person)));
        self.session.is_tried = is_tried;
        self.session.announce_map();
        if !self.options.is_trial && !is_tried && !self.session.night.is_day() {
            self.keeper.begin_night();
            self.session.keeps_records = true;
        }
        self.play(Cue::Start);
        Ok(())
    }

    /// Another like the one in play or, from the title, a plain one.
    pub fn new_night(&mut self) {
        match (self.session.reading.clone(), &self.session.playground) {
            (Some(reading), _) => self.start_level(reading),
            (_, Some(playground)) => self.start_playground(playground.map.clone()),
            _ => self.start_afresh(self.session.is_tried),
        }
    }

    pub fn warning_of_stored_night(&self) -> Option<&'static str> {
        let stored = self.keeper.stored_night().filter(|_| !self.options.is_trial);
        stored
            .filter(|night| night.clock >= WORTH_A_WARNING)
            .map(|_| "Press again to give up the stored night")
    }

    /// With the player's files as they are now. It is for a menu, which can only say what went wrong.
    pub fn start_afresh(&mut self, is_tried: bool) {
        let known = self.assets.content.ledger.left_out.clone();
        self.refresh(move |shell| {
            let mut left_out = shell.assets.content.ledger.left_out.iter();
            if let Some(problem) = left_out.find(|problem| is_tried || !known.contains(problem)) {
                shell.toast.say(format!("Left out: {}", words::quoted(problem)));
            }
            if let Err(error) = shell.start(is_tried) {
                shell.toast.say(format!("The night cannot start: {error}"));
            }
        });
    }

    /// It opens paused, since the dead are where they were.
    pub fn continue_night(&mut self) {
        match self.keeper.resume(&self.assets.content) {
            Ok(night) => {
                log::info!("night continued: seed {}, at {:.0} s", night.seed, night.clock());
                self.enter(Session::new(&self.assets, night, Pilot::Person));
                self.session.keeps_records = true;
                self.show_menu(Pause);
            }
            Err(why) => self.toast.say(why),
        }
    }

    pub fn show_title(&mut self) {
        if self.has_a_chapter_on_top() {
            return self.refresh(|_| {});
        }
        self.restage_title();
        self.show_menu(Title::default());
    }

    /// Leaves whatever menu is up as it is.
    pub fn restage_title(&mut self) {
        self.store_night();
        self.session = scenes::title(&self.assets, self.options.setup.seed, self.settings());
        (self.is_at_title, self.just_loaded) = (true, true);
    }

    pub fn enter(&mut self, session: Session) {
        self.store_night();
        (self.session, self.is_at_title, self.just_loaded) = (session, false, true);
        self.show(Page::Night);
    }

    pub fn store_night(&mut self) {
        if self.session.keeps_records {
            self.keeper.keep_night(&self.assets.content, &self.session.night);
        } else if let Some(reading) = self.session.reading.as_ref().filter(|it| it.is_kept) {
            self.keeper.keep_level(&reading.id, &self.assets.content, &self.session.night);
        }
    }

    /// For when a person cannot be attending. A bot plays on.
    pub fn pause_unattended(&mut self) {
        // Losing the window lets go of every button, which is not a wish to throw.
        self.session.pending.grenade = None;
        match (&self.page, &self.session.pilot) {
            (Page::Night | Page::Aiming(_) | Page::WholeMap(_), Pilot::Person) => self.open_pause(),
            _ => self.store_night(),
        }
    }

    pub fn open_pause(&mut self) {
        self.play(Cue::MenuBack);
        self.store_night();
        self.show_menu(Pause);
    }
}
