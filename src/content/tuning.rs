//! `tuning.txt`: the game's numbers. The file's own comments say what each one means.

use std::ops::Index;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::files::Files;
use super::problem::{Problems, Report, unknown};
use super::text::{self, Keys, Section};
use super::value::{keyword, number};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        keyword(&Self::ALL.map(|difficulty| (difficulty.id(), difficulty)))(text)
    }
}

/// Declares a struct for each kind of section: its keys, and the range of each.
macro_rules! sections {
    ($($name:ident { $($key:ident: $range:expr,)* })*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $name {
            $(pub $key: f32,)*
        }

        impl $name {
            fn lay(&mut self, keys: &mut Keys, complete: bool) {$(
                let (key, read) = (stringify!($key), number($range));
                let value = if complete { keys.require(key, read) } else { keys.get(key, read) };
                self.$key = value.unwrap_or(self.$key);
            )*}
        }
    )*};
}

sections! {
    PlayerTuning {
        hp: 1.0..=1e6,
        speed: 0.0..=1000.0,
        magnet: 0.0..=5000.0,
        crit: 0.0..=1.0,
        pickup: 0.0..=1000.0,
        width: 1.0..=16.0,
        depth: 1.0..=16.0,
        turn: 0.0..=30.0,
    }
    NightTuning {
        length: 1.0..=86_400.0,
        dusk_near: 0.0..=2000.0,
        dusk_far: 0.0..=2000.0,
        dawn_near: 0.0..=2000.0,
        dawn_far: 0.0..=2000.0,
        home: 1.0..=2000.0,
        rare: 0.0..=1.0,
        push: 0.0..=2000.0,
    }
    DifficultyTuning {
        damage: 0.0..=100.0,
        toughening: 0.0..=100.0,
        hurt_time: 0.0..=60.0,
        health_drop: 0.0..=1e6,
        heal: 0.0..=1e6,
    }
    SpawnTuning {
        rate: 0.0..=1000.0,
        growth: 0.0..=1000.0,
        top: 0.0..=1000.0,
        horde_every: 1.0..=86_400.0,
        horde: 0.0..=2000.0,
        horde_growth: 0.0..=2000.0,
        bank: 0.0..=2000.0,
        release: 0.0..=1000.0,
        straggler: 0.0..=5000.0,
        straggler_time: 0.0..=3600.0,
    }
    LevelUpTuning {
        dearer: 0.0..=1000.0,
        extra: 0.0..=1e6,
        held_weight: 0.01..=100.0,
        reroll: 0.0..=99.0,
        banish: 0.0..=99.0,
        skip: 0.0..=0.9,
    }
    ZombieTuning {
        max: 0.0..=2000.0,
        rise: 0.0..=60.0,
        stagger: 0.0..=60.0,
        growth: 0.0..=100.0,
        leader_hp: 0.01..=1000.0,
        fury: 0.5..=2.0,
        width: 1.0..=16.0,
        depth: 1.0..=16.0,
        walk_fps: 0.0..=120.0,
        bite_reach: 0.0..=200.0,
        charge_reach: 0.0..=2000.0,
        spit_speed: 0.0..=1000.0,
        spit_every: 0.0..=3600.0,
        burrow_reach: 0.0..=2000.0,
        chew: 0.0..=1000.0,
    }
    HarvesterTuning {
        hp: 1.0..=1e7,
        speed: 0.0..=1000.0,
        bite: 0.0..=1000.0,
        rise: 0.0..=2000.0,
    }
    GrenadeTuning {
        recharge: 0.0..=3600.0,
        flight: 0.01..=60.0,
        radius: 0.0..=2000.0,
        damage: 0.0..=1e6,
        bomblet_radius: 0.0..=2000.0,
        bomblet_damage: 0.0..=1e6,
        aim_window: 0.0..=3600.0,
        aim_slow: 0.0..=1.0,
        aim_speed: 0.0..=5000.0,
        aim_memory: 0.0..=3600.0,
        aim_ahead: 0.0..=1e6,
    }
    BarrelTuning {
        hp: 1.0..=1000.0,
        radius: 0.0..=2000.0,
        damage: 0.0..=1e6,
    }
    WeaponTuning {
        view_half: 0.0..=3.2,
        behind_half: 0.0..=3.2,
        point_blank: 0.0..=2000.0,
        crow_reach: 0.0..=200.0,
        dog_reach: 0.0..=200.0,
        dog_stray: 0.0..=2000.0,
        dog_trot: 0.0..=10.0,
        fire_burn: 0.0..=600.0,
    }
    BlastTuning {
        hurt: 0.0..=1e6,
        near: 0.0..=10.0,
    }
}

/// Declares [`Tuning`], with a field for each section of the file.
macro_rules! tuning {
    ($($section:ident: $kind:ty,)*) => {
        /// Index it by a [`Difficulty`] for that difficulty's section.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Tuning {
            $(pub $section: $kind,)*
        }

        impl Tuning {
            fn lay(&mut self, section: &Section, complete: bool, report: &mut Report) {
                match section.name.to_lowercase().as_str() {
                    $(stringify!($section) => {
                        self.$section.lay(&mut Keys::new(section, report), complete)
                    })*
                    name => {
                        let known = [$(stringify!($section)),*];
                        report.warn(section.line, unknown("section", name, known));
                    }
                }
            }
        }
    };
}

tuning! {
    player: PlayerTuning,
    night: NightTuning,
    easy: DifficultyTuning,
    normal: DifficultyTuning,
    hard: DifficultyTuning,
    spawn: SpawnTuning,
    levelup: LevelUpTuning,
    zombies: ZombieTuning,
    harvester: HarvesterTuning,
    grenade: GrenadeTuning,
    barrel: BarrelTuning,
    weapons: WeaponTuning,
    blast: BlastTuning,
}

impl Tuning {
    /// The game's own file gives every key; each pack's changes only those that it lists.
    pub(super) fn load(files: &Files, problems: &mut Problems) -> Self {
        let mut tuning = Self::default();
        let mut report = problems.about("tuning.txt");
        for (layer, bytes) in files.versions("tuning.txt").enumerate() {
            let file = text::parse(bytes, &mut report);
            for section in text::headed(&file, &mut report) {
                tuning.lay(section, layer == 0, &mut report);
            }
        }
        tuning
    }
}

impl Index<Difficulty> for Tuning {
    type Output = DifficultyTuning;

    fn index(&self, difficulty: Difficulty) -> &DifficultyTuning {
        [&self.easy, &self.normal, &self.hard][difficulty as usize]
    }
}
