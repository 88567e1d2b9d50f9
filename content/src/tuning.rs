//! `tuning.txt`: the game's numbers. The file's own comments say what each one means.

use std::ops::{Index, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::keys::Keys;
use super::problem::{Report, later, unknown};
use super::text::{self, Section};
use super::value::{capped, keyword};

/// Any other number under its range counts as the least.
const NEVER_ZERO: [(&str, &str); 5] = [
    ("player", "hp"),
    ("night", "length"),
    ("grenade", "flight"),
    ("spawn", "horde_every"),
    ("levelup", "held_weight"),
];
/// What later versions of the original have: whole sections, and then keys of ours.
const LATER_DIFFICULTIES: [&str; 3] = ["stroll", "brutal", "dead"];
const LATER_SECTIONS: [&str; 6] = ["roam", "leader", "camp", "driver", "map", "photo"];

fn later_keys(section: &str) -> &'static str {
    match section {
        "player" => "merge_after merge_reach merge_grow",
        "easy" | "normal" | "hard" => "name blurb kit *.*",
        "spawn" => "per_player",
        "levelup" => "favor favor_weight favor_level breaker",
        "zombies" => "per_player health_per_player rise_bite rise_bite_from",
        "harvester" => "again most",
        "grenade" => "quick_near quick_far quick_grow",
        "weapons" => {
            "dog_leap dog_leap_height dog_leap_time dog_horde dog_horde_spread maul_shatter \
             drone_hold drone_reach drone_bullet soak_spread soak_blast"
        }
        "blast" => "clear",
        _ => "",
    }
}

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

    /// `None`, with a warning, for one that we do not have.
    pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Option<Self>, String> {
        if LATER_DIFFICULTIES.contains(&&*text.to_lowercase()) {
            warnings.push(later(&format!("the difficulty `{text}`"), "is not here"));
            return Ok(None);
        }
        text.parse().map(Some)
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
            fn read(keys: &mut Keys) -> Self {
                Self { $($key: read_number(keys, stringify!($key), $range),)* }
            }

            fn each(&self) -> Vec<(&'static str, f32)> {
                vec![$((stringify!($key), self.$key),)*]
            }
        }
    )*};
}

fn read_number(keys: &mut Keys, key: &'static str, range: RangeInclusive<f32>) -> f32 {
    let needs_some = NEVER_ZERO.contains(&(&*keys.section_name().to_lowercase(), key));
    keys.insist_on(key);
    let number = keys.get_with(key, |text, warnings| match text.parse::<f32>() {
        Ok(0.0) if needs_some => Err("must be above 0".into()),
        _ => capped(range.clone())(text, warnings),
    });
    number.unwrap_or(*range.start())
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
            const SECTIONS: &[&str] = &[$(stringify!($section)),*];

            fn read_section(&mut self, name: &str, keys: &mut Keys) {
                $(if name == stringify!($section) {
                    self.$section = <$kind>::read(keys);
                })*
            }

            /// Every section, with every key.
            pub fn each(&self) -> Vec<(&'static str, Vec<(&'static str, f32)>)> {
                vec![$((stringify!($section), self.$section.each()),)*]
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
    /// The packs' lines are already laid over the game's own file, which gives every key.
    pub(super) fn read(file: &[Section], report: &mut Report) -> Self {
        let (mut tuning, sections) = (Self::default(), text::headed(file, report));
        for section in sections {
            let name = &*section.name.to_lowercase();
            let is_later = LATER_SECTIONS.iter().chain(&LATER_DIFFICULTIES).any(|it| *it == name);
            if Self::SECTIONS.contains(&name) {
                let mut keys = Keys::new(section, report);
                keys.later(later_keys(name));
                tuning.read_section(name, &mut keys);
            } else if is_later || section.has("name") {
                report.warn(section.at(), later(&format!("[{name}]"), "does nothing here"));
            } else {
                report.warn(section.at(), unknown("section", name, Self::SECTIONS.iter().copied()));
            }
        }
        let is_there = |name: &&&str| sections.iter().any(|it| it.name.eq_ignore_ascii_case(name));
        for name in Self::SECTIONS.iter().filter(|name| !is_there(name)) {
            report.error(None, format!("[{name}] cannot be removed"));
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
