//! `powerups.txt`: the weapons, passives and fillers on level-up cards.

mod weapon;

pub use weapon::{Aim, Behaviour, Flash, Landing, Pattern, Weapon};

use super::effects::Effects;
use super::problem::Report;
use super::sprites::{SpriteId, Sprites};
use super::stats::{Boosts, Gift};
use super::table::{Id, Named, Table, derefs_to_table};
use super::text::{self, Keys, Section};
use super::tuning::Difficulty;
use super::value::{self, first_word, keyword, number, whole};

const MOST_POWERUPS: u32 = 64;

pub type PowerupId = Id<Powerup>;

#[derive(Clone, Debug, PartialEq)]
pub struct Powerup {
    pub id: String,
    pub name: String,
    pub blurb: String,
    /// `None` when it is a player's prop that is not loaded.
    pub icon: Option<SpriteId>,
    pub zone: Option<Zone>,
    pub unlock: Unlock,
    pub find: Find,
    /// Its highest level.
    pub max: u32,
    pub kind: Kind,
}

impl Named for Powerup {
    const NOUN: &str = "powerup";

    fn key(&self) -> &str {
        &self.id
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Weapon(Weapon),
    /// Its total at each level.
    Passive(Vec<Boosts>),
    Filler(Gift),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Ahead,
    Around,
    Behind,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Start,
    Kills(u32),
    /// Seconds survived in one night.
    Night(u32),
    Level(u32),
    Nights(u32),
    Dawns(u32),
}

/// How a powerup whose condition is met comes to be offered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Find {
    pub chance: f32,
    /// Minutes.
    pub after: f32,
    pub chest_only: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Powerups {
    table: Table<Powerup>,
    pub weapon_slots: u32,
    pub passive_slots: u32,
    /// In one night.
    pub most_finds: u32,
    /// Money for the first level-up.
    pub first_level: u32,
    /// By difficulty.
    starts: [Start; 3],
}

derefs_to_table!(Powerups, Powerup);

/// What a night begins with.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub weapons: Vec<PowerupId>,
    pub grenades: u32,
}

impl Powerups {
    pub(super) fn read(
        file: &[Section],
        sprites: &Sprites,
        effects: &Effects,
        report: &mut Report,
    ) -> Option<Self> {
        if file[1..].len() > MOST_POWERUPS as usize {
            report.error(None, format!("the file holds at most {MOST_POWERUPS} powerups"));
            return None;
        }
        let mut table = Table::default();
        for (id, section) in text::by_id(&file[1..], report) {
            table.put(Powerup::read(id, sprites, effects, &mut Keys::new(section, report)));
        }
        if !table.iter().any(Powerup::is_filler) {
            report.error(None, "the file needs at least one filler");
        }
        let mut keys = Keys::new(&file[0], report);
        let [weapon_slots, passive_slots] = read_slots(&mut keys);
        Some(Self {
            weapon_slots,
            passive_slots,
            most_finds: keys.get("finds", whole(0..=MOST_POWERUPS)).unwrap_or(2),
            first_level: keys.get("first_level", whole(0..=1_000_000)).unwrap_or(5).max(1),
            starts: read_starts(&table, &mut keys),
            table,
        })
    }

    pub fn start(&self, difficulty: Difficulty) -> &Start {
        &self.starts[difficulty as usize]
    }
}

fn read_slots(keys: &mut Keys) -> [u32; 2] {
    let mut slots = [6; 2];
    let read = |text: &str| {
        let (kind, count) = first_word(text);
        Ok((keyword(&[("weapons", 0), ("passives", 1)])(kind)?, whole(0..=MOST_POWERUPS)(count)?))
    };
    for (kind, count) in keys.each("slots", read) {
        slots[kind] = count;
    }
    slots
}

fn read_starts(table: &Table<Powerup>, keys: &mut Keys) -> [Start; 3] {
    let weapon = |name: &str| {
        let id = table.find(name)?;
        table[id].weapon().map(|_| id).ok_or(format!("`{name}` is not a weapon"))
    };
    let kits = keys.each("start", |text| {
        let (difficulty, names) = first_word(text);
        let weapons: Result<Vec<_>, _> = names.split_whitespace().map(weapon).collect();
        Ok((difficulty.parse::<Difficulty>()?, weapons?))
    });
    let grenades = keys.each("grenades", |text| match first_word(text) {
        (count, "") => Ok((None, whole(0..=100)(count)?)),
        (difficulty, count) => Ok((Some(difficulty.parse()?), whole(0..=100)(count)?)),
    });
    let first_weapon = table.entries().find_map(|(id, powerup)| powerup.weapon().map(|_| id));
    Difficulty::ALL.map(|difficulty| Start {
        weapons: (kits.iter().rfind(|(only, _)| *only == difficulty))
            .map_or(Vec::from_iter(first_weapon), |(_, weapons)| weapons.clone()),
        grenades: (grenades.iter().rfind(|(only, _)| only.is_none_or(|only| difficulty == only)))
            .map_or(3, |&(_, count)| count),
    })
}

impl Powerup {
    fn read(id: String, sprites: &Sprites, effects: &Effects, keys: &mut Keys) -> Self {
        let zones = [
            ("ahead", Zone::Ahead),
            ("around", Zone::Around),
            ("behind", Zone::Behind),
            ("map", Zone::Map),
        ];
        let max = keys.get("max", whole(0..=1000)).unwrap_or(1).max(1);
        let kinds = ["weapon", "passive", "filler"].map(|word| (word, word));
        let kind = match keys.get("kind", keyword(&kinds)) {
            Some("weapon") => Kind::Weapon(Weapon::read(&id, max, effects, keys)),
            Some("filler") => Kind::Filler(Gift::read(keys, 1)[0]),
            _ => Kind::Passive(Boosts::read(keys, max)),
        };
        let icon = keys.get("icon", value::text).unwrap_or(format!("ICON_{}", id.to_uppercase()));
        Self {
            name: keys.get("name", value::text).unwrap_or_else(|| id.clone()),
            blurb: keys.get("blurb", value::text).unwrap_or_default(),
            icon: sprites.find(&icon).map_err(|message| keys.warn("icon", message)).ok(),
            zone: keys.get("zone", keyword(&zones)),
            unlock: keys.get("unlock", Unlock::read).unwrap_or(Unlock::Start),
            find: Find {
                chance: keys.get("find", number(0.0..=1.0)).unwrap_or(0.25),
                after: keys.get("after", number(0.0..=1440.0)).unwrap_or(0.0),
                chest_only: keys.flag("chest"),
            },
            max,
            kind,
            id,
        }
    }

    pub fn is_filler(&self) -> bool {
        matches!(self.kind, Kind::Filler(_))
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        match &self.kind {
            Kind::Weapon(weapon) => Some(weapon),
            _ => None,
        }
    }
}

impl Unlock {
    fn read(text: &str) -> Result<Self, String> {
        type Condition = fn(u32) -> Unlock;
        let conditions: [(&str, Option<Condition>); 6] = [
            ("start", None),
            ("kills", Some(Self::Kills)),
            ("night", Some(Self::Night)),
            ("level", Some(Self::Level)),
            ("nights", Some(Self::Nights)),
            ("dawns", Some(Self::Dawns)),
        ];
        let (word, count) = first_word(text);
        match keyword(&conditions)(word)? {
            Some(condition) => Ok(condition(whole(0..=10_000_000)(count)?)),
            None => Ok(Self::Start),
        }
    }
}
