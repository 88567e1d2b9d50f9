//! Staged scenes: the title's backdrop, the benchmarks, and a picture of every page.

mod crowd;
mod mods;
mod pages;
mod story;
mod title;

use std::time::Duration;

pub use self::crowd::Director;
pub use self::title::{player, title};
use crate::content::Content;
use crate::sim::{Night, Setup};

/// A sixtieth of a second, rounded up so that every frame holds a tick.
pub const FRAME: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Scene {
    Quiet,
    Horde,
    Crush,
    Corn,
    Swarm,
    Title,
    Continue,
    Map,
    Settings,
    SettingsDevice,
    SettingsDisplay,
    InputTest,
    DisplayCheck,
    TouchCheck,
    SpeedTest,
    SpeedResult,
    Reset,
    Buttons,
    Binding,
    Player,
    Enemies,
    Stats,
    Unlocks,
    HowToPlay,
    Controls,
    CardsHelp,
    Credits,
    Mods,
    Problems,
    Trial,
    TrialZombie,
    Loading,
    LevelUp,
    Chest,
    Banish,
    Aim,
    WholeMap,
    FrameRate,
    Pause,
    PauseSettings,
    Photo,
    PhotoPose,
    PhotoProps,
    PhotoPlace,
    LowHealth,
    LowBattery,
    Dawn,
    Home,
    Fell,
    Gallery,
    GalleryEast,
    GalleryNorth,
    GalleryWest,
    Chapters,
    Chapter,
    SingleMap,
    Farmstead,
    Talk,
    Typing,
    Journal,
    Bed,
    Goals,
    Finale,
    Playground,
}

impl std::fmt::Display for Scene {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = clap::ValueEnum::to_possible_value(self).ok_or(std::fmt::Error)?;
        out.write_str(name.get_name())
    }
}

/// A night in which nothing rises unless it is raised.
fn still_night(content: &Content, setup: &Setup) -> Night {
    let mut night = Night::new(content, &Setup { is_plain: true, ..setup.clone() })
        .expect("a scene's setup is made from the content");
    night.stage(content).set_spawning(false);
    night
}
