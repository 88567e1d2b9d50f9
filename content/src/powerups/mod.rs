//! `powerups.txt`: the weapons, passives and fillers on level-up cards.

mod opening;
mod weapon;

pub(super) use opening::next_weapon;
pub use weapon::{AIMS, Aim, Behaviour, Flash, LANDINGS, Landing, PATTERNS, Pattern, Weapon};

use super::effects::Effects;
use super::keys::Keys;
use super::problem::{Report, later};
use super::sounds::Cues;
use super::sprites::{SpriteId, Sprites};
use super::stats::{Boosts, Gift};
use super::table::{Id, Named, Table, derefs_to_table};
use super::text::{self, Section};
use super::tuning::Difficulty;
use super::value::{self, first_word, keyword, number, whole};

const MOST_POWERUPS: u32 = 256;
/// In characters.
const LONGEST_BLURB: usize = 200;
pub const ZONES: [(&str, Zone); 5] = [
    ("ahead", Zone::Ahead),
    ("around", Zone::Around),
    ("behind", Zone::Behind),
    ("map", Zone::Map),
    ("far", Zone::Map),
];
/// Later versions of the original let a filler have these.
const PASSIVE_STATS: &str = "damage cooldown area knockback reach speed magnet greed view recharge \
    blast max_hp armor regen crit luck pierce revive grenades cluster drums";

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
        cues: &Cues,
        report: &mut Report,
    ) -> Option<Self> {
        if file[1..].len() > MOST_POWERUPS as usize {
            report.error(None, format!("the file holds at most {MOST_POWERUPS} powerups"));
            return None;
        }
        let mut table = Table::default();
        for (id, section) in text::by_id(&file[1..], report) {
            table.put(Powerup::read(id, sprites, effects, cues, &mut Keys::new(section, report)));
        }
        if !table.iter().any(Powerup::is_filler) {
            report.error(None, "the file needs at least one powerup with `kind filler`");
        }
        let mut keys = Keys::new(&file[0], report);
        let [weapon_slots, passive_slots] = opening::slots(&mut keys);
        Some(Self {
            weapon_slots,
            passive_slots,
            most_finds: keys.count("finds", 0..=MOST_POWERUPS).unwrap_or(2),
            first_level: keys.count("first_level", 0..=1_000_000).unwrap_or(5).max(1),
            starts: opening::starts(&table, weapon_slots, &mut keys),
            table,
        })
    }

    pub fn start(&self, difficulty: Difficulty) -> &Start {
        &self.starts[difficulty as usize]
    }
}

impl Powerup {
    fn read(
        id: String,
        sprites: &Sprites,
        effects: &Effects,
        cues: &Cues,
        keys: &mut Keys,
    ) -> Self {
        keys.later("player");
        let max = keys.count("max", 0..=1000).unwrap_or(1).max(1);
        let kinds = ["weapon", "passive", "filler"].map(|word| (word, word));
        let kind = match keys.get("kind", keyword(&kinds)) {
            Some("weapon") => Kind::Weapon(Weapon::read(&id, max, effects, cues, keys)),
            Some("filler") => {
                keys.later(PASSIVE_STATS);
                Kind::Filler(Gift::read(keys, 1)[0])
            }
            _ => Kind::Passive(Boosts::read(keys, max)),
        };
        let icon = keys.get("icon", value::text).unwrap_or(format!("ICON_{}", id.to_uppercase()));
        let icon = sprites.find(&icon).map_err(|why| match keys.has("icon") {
            true => keys.warn("icon", format!("`icon`: {why} (its card has no picture)")),
            false => {
                keys.warn("icon", format!("[{id}] needs an `icon` line, or its card is blank"))
            }
        });
        Self {
            name: keys.name(&id),
            blurb: keys.get_with("blurb", value::words(LONGEST_BLURB)).unwrap_or_default(),
            icon: icon.ok(),
            zone: keys.get("zone", keyword(&ZONES)),
            unlock: keys.get_with("unlock", Unlock::read).unwrap_or(Unlock::Start),
            find: Find {
                chance: keys.get("find", number(0.0..=1.0)).unwrap_or(0.25),
                after: keys.capped("after", 0.0..=1440.0).unwrap_or(0.0),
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
    fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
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
        let word = stand_in(word, &[("breakers", "nights"), ("breaker_dawns", "dawns")], warnings);
        match keyword(&conditions)(word)? {
            Some(condition) => Ok(condition(whole(0..=10_000_000)(count)?)),
            None if count.is_empty() => Ok(Self::Start),
            None => Err("nothing may follow `start`".into()),
        }
    }
}

/// The word itself or, for one of a later version of the original, the nearest that we have.
fn stand_in<'a>(word: &'a str, pairs: &[(&str, &'a str)], warnings: &mut Vec<String>) -> &'a str {
    let Some((theirs, ours)) = pairs.iter().find(|(it, _)| it.eq_ignore_ascii_case(word)) else {
        return word;
    };
    warnings.push(later(&format!("`{theirs}`"), &format!("counts as `{ours}` here")));
    ours
}
