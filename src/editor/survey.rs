//! How often the skilled bot gets home. It plays a little at a time, since a browser has one thread.

use crate::content::{Content, Difficulty};
use crate::sim::{Bot, BotKind, Night, OVERTIME, Report, Setup, SetupError};

pub const NIGHTS: usize = 20;

pub struct Survey {
    content: Content,
    setup: Setup,
    playing: Option<(Night, Bot)>,
    pub reports: Vec<Report>,
}

impl Survey {
    /// Its seeds count up from the setup's.
    pub fn new(content: Content, setup: Setup) -> Result<Self, SetupError> {
        Night::new(&content, &setup)?;
        Ok(Self { content, setup, playing: None, reports: Vec::new() })
    }

    pub fn start_again(&mut self, difficulty: Difficulty) {
        (self.setup.difficulty, self.playing) = (difficulty, None);
        self.reports.clear();
    }

    pub fn is_done(&self) -> bool {
        self.reports.len() == NIGHTS
    }

    pub fn night_length(&self) -> f32 {
        self.content.tuning.night.length
    }

    /// The clock of the night in play.
    pub fn clock(&self) -> f32 {
        self.playing.as_ref().map_or(0.0, |(night, _)| night.clock())
    }

    pub fn times_home(&self) -> usize {
        self.reports.iter().filter(|report| report.outcome == "home").count()
    }

    pub fn play_a_second(&mut self) {
        if self.is_done() {
            return;
        }
        let (night, bot) = self.playing.get_or_insert_with(|| {
            let setup =
                Setup { seed: self.setup.seed + self.reports.len() as u64, ..self.setup.clone() };
            let night = Night::new(&self.content, &setup).expect("only the seed has changed");
            let bot = Bot::new(BotKind::Skilled, &night);
            (night, bot)
        });
        bot.play(&self.content, night, Some(1.0));
        if night.outcome().is_some() || night.clock() >= night.length(&self.content) + OVERTIME {
            self.reports.push(Report::of(&self.content, night));
            self.playing = None;
        }
    }
}
