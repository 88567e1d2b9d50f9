//! `sim`: nights played by a bot, with no picture.

use std::ops::Range;

use anyhow::Result;

use super::Common;
use super::flags::{self, Kit, Map};
use crate::content::{Content, Difficulty};
use crate::sim::{self, BotKind, Report, Setup, Unlocks};
use crate::ui::hud::Minutes;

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
    #[command(flatten)]
    map: Map,
    /// Stop each night after this long
    #[arg(long, value_name = "N", value_parser = flags::seconds)]
    seconds: Option<f32>,
    /// Never fall
    #[arg(long)]
    immortal: bool,
}

impl Sim {
    pub fn run(self, common: &Common) -> Result<()> {
        let content = Content::base()?;
        let (kit, mut home) = (self.kit.map(|kit| kit.0), 0);
        let mut setup = Setup {
            difficulty: self.difficulty,
            unlocks: self.unlock,
            kit,
            immortal: self.immortal,
            ..Setup::default()
        };
        for seed in self.seeds.clone() {
            setup.seed = seed;
            let report = sim::play(&content, &setup, self.bot, self.seconds)?;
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

pub fn describe(Report { seed, outcome, seconds, level, kills, hash, .. }: &Report) -> String {
    format!(
        "seed {seed}: {outcome} at {}, level {level}, {kills} kills, hash {hash}",
        Minutes(*seconds)
    )
}

fn seeds(text: &str) -> Result<Range<u64>, String> {
    let ends = text
        .split_once("..")
        .and_then(|(a, b)| Some(a.trim().parse().ok()?..b.trim().parse().ok()?));
    ends.filter(|seeds| !seeds.is_empty())
        .ok_or("it should be like 0..20, with the second number the greater".into())
}
