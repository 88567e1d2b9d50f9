//! Saves are never lost.

mod card;
mod damage;
mod folder;
mod format;
mod killed;
mod nights;
mod samples;
mod transfer;

use last_harvest::app::save::Keeper;
use last_harvest::content::Content;
use last_harvest::sim::{Bot, BotKind, Night, Progress, Setup, Unlocks};

const SAVE: &str = "save.txt";
const SAVE_COPY: &str = "save.txt.bak";
const NIGHT: &str = "night.json.gz";
const NIGHT_COPY: &str = "night.json.gz.bak";
const SAMPLE: &str = include_str!("../samples/save-1.txt");

fn notices(keeper: &mut Keeper) -> Vec<String> {
    std::iter::from_fn(|| keeper.take_notice()).collect()
}

fn content() -> Content {
    Content::base().unwrap()
}

/// A night in which much waits to be found.
fn new_night(content: &Content, seed: u64) -> Night {
    let progress = Progress { kills: 9999, best_level: 99, nights: 99, ..Progress::default() };
    let setup =
        Setup { seed, immortal: true, unlocks: Unlocks::Earned(progress), ..Setup::default() };
    Night::new(content, &setup).unwrap()
}

/// With a new bot, so that what happens depends only on the night.
fn play(content: &Content, night: &mut Night, ticks: u32) {
    let mut bot = Bot::new(BotKind::Skilled, night);
    for _ in 0..ticks {
        let input = bot.input(content, night);
        night.tick(content, &input);
    }
}
