//! `sim`: nights played by a bot, with no picture.

use std::ops::Range;

use anyhow::Result;
use clap::error::ErrorKind;

use super::flags::{self, Kit};
use super::{Common, logging};
use crate::content::Difficulty;
use crate::sim::{
    Bot, BotKind, Counted, Night, Progress, Report, Setup, SetupError, Standing, Unlocks,
};
use crate::ui::words::Minutes;

const NEW_FARM: &str = "random";

#[derive(clap::Args)]
pub struct Sim {
    /// The seeds to play, from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = seeds)]
    seeds: Range<u64>,
    #[arg(long, value_name = "easy|normal|hard", default_value = "easy")]
    difficulty: Difficulty,
    #[arg(long, value_name = "idle|novice|skilled", default_value = "skilled")]
    bot: BotKind,
    /// Which powerups the cards may offer
    #[arg(long, value_name = "start|all", default_value = "start")]
    unlock: Unlocks,
    /// Carry exactly these, with no level-ups
    #[arg(long, value_name = "ID:LEVEL,...")]
    kit: Option<Kit>,
    /// Play the seeds as successive nights on one new save, which is never written
    #[arg(long, conflicts_with_all = ["unlock", "kit"])]
    career: bool,
    /// Steer the bot's picks, rerolls and banishes to these powerups
    #[arg(long, value_name = "ID,...", value_delimiter = ',', conflicts_with = "kit")]
    favour: Vec<String>,
    /// The map to play on; `random` is a new farm for each seed
    #[arg(long, value_name = "ID", default_value = NEW_FARM)]
    map: String,
    #[command(flatten)]
    level: flags::Level,
    /// The player card to play as [default: the farmer]
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// The only kind of zombie that rises
    #[arg(long, value_name = "ID")]
    zombie: Option<String>,
    /// Stop each night after this long
    #[arg(long, value_name = "N", value_parser = flags::seconds)]
    seconds: Option<f32>,
    /// Never fall
    #[arg(long)]
    immortal: bool,
}

impl Sim {
    pub fn run(self, common: &Common) -> Result<()> {
        // Nights played without a file that was meant to change them would mislead.
        logging::warn_on_stderr();
        let content = flags::content(&common.home()?, self.level.chapter.as_deref())?;
        // A night falls back on the farmer, since a save may name a card that has gone.
        if let Some(Err(unknown)) = self.player.as_ref().map(|id| content.players.find(id)) {
            clap::Error::raw(ErrorKind::InvalidValue, unknown + "\n").exit();
        }
        let favoured = self.favour.iter().map(|id| id.trim()).filter(|id| !id.is_empty());
        let favoured: Result<Vec<_>, _> = favoured.map(|id| content.powerups.find(id)).collect();
        let favoured = favoured.map_err(SetupError::UnknownPowerup)?;
        let mut setup = Setup {
            difficulty: self.difficulty,
            unlocks: if self.career { Unlocks::Earned(Progress::default()) } else { self.unlock },
            map: Some(self.map).filter(|id| !id.eq_ignore_ascii_case(NEW_FARM)),
            player: self.player.unwrap_or_default(),
            kit: self.kit.map(|kit| kit.0),
            zombie: self.zombie,
            immortal: self.immortal,
            ..Setup::default()
        };
        if self.level.chapter.is_some() {
            let (map, memory) = self.level.find(&content)?;
            setup = Setup { map: Some(map), memory: Some(memory), unlocks: Unlocks::All, ..setup };
        }
        let is_locked = |powerup: &&_| Unlocks::Start.standing(powerup) == Standing::Locked;
        for powerup in favoured.iter().map(|&id| &content.powerups[id]).filter(is_locked) {
            if setup.unlocks == Unlocks::Start {
                eprintln!("warning: `{}` is locked, so it needs --unlock all", powerup.id);
            }
        }
        let mut home = 0;
        for seed in self.seeds.clone() {
            setup.seed = seed;
            let mut night = Night::new(&content, &setup)?;
            Bot::new(self.bot, &night).favouring(&favoured).play(
                &content,
                &mut night,
                self.seconds,
            );
            if let Unlocks::Earned(progress) = &mut setup.unlocks {
                progress.take_in(&content, &night, &mut Counted::default());
            }
            let report = Report::of(&content, &night);
            common.print(&report, describe(&report))?;
            home += u64::from(report.outcome == "home");
        }
        if common.json {
            return Ok(());
        }
        common.print(
            &(),
            format_args!("home on {home} of {} nights", self.seeds.end - self.seeds.start),
        )
    }
}

pub fn describe(report: &Report) -> String {
    let Report { seed, outcome, seconds, level, kills, found, unlocked, hash, .. } = report;
    let finds = match found.as_slice() {
        [] => String::new(),
        found => format!(", found {} ({unlocked} unlocked)", found.join(" and ")),
    };
    let clock = Minutes(*seconds);
    format!("seed {seed}: {outcome} at {clock}, level {level}, {kills} kills{finds}, hash {hash}")
}

fn seeds(text: &str) -> Result<Range<u64>, String> {
    let ends = text
        .split_once("..")
        .and_then(|(a, b)| Some(a.trim().parse().ok()?..b.trim().parse().ok()?));
    ends.filter(|seeds| !seeds.is_empty())
        .ok_or("it should be like 0..20, with the second number the greater".into())
}
