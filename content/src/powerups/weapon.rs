//! A weapon's lines in `powerups.txt`: what it does, and how that looks, sounds and feels.

use serde::{Deserialize, Serialize};

use super::stand_in;
use crate::effects::{EffectId, Effects};
use crate::keys::Keys;
use crate::sounds::Cues;
use crate::stats::WeaponStats;
use crate::value::{self, array, keyword, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Pistol,
    Shotgun,
    Rifle,
    Lantern,
    Burner,
    Pitchfork,
    Knife,
    Scythe,
    Crows,
    Zapper,
    Dog,
    Tacks,
    Gas,
    Holster,
    Scarecrow,
    Molotov,
    Flare,
    Gun,
    Blade,
    Lob,
}

/// What a `gun` or a `blade` looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Nearest,
    Ahead,
    Behind,
    Around,
}

/// How a `gun` spreads its shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Fan,
    Ring,
    Spray,
}

/// What a throw does where it comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    Blast,
    Fire,
    Flare,
    Tacks,
}

/// A behaviour, with the effect, bullet and sound that it has unless a weapon names others.
#[derive(Clone, Copy)]
struct Stock(Behaviour, &'static str, &'static str, &'static str);

const BEHAVIOURS: [(&str, Stock); 20] = [
    ("pistol", Stock(Behaviour::Pistol, "muzzle_pistol", "", "shot")),
    ("shotgun", Stock(Behaviour::Shotgun, "shotgun_blast", "", "blast")),
    ("rifle", Stock(Behaviour::Rifle, "muzzle_rifle", "", "rifle")),
    ("lantern", Stock(Behaviour::Lantern, "", "", "beam")),
    ("burner", Stock(Behaviour::Burner, "flame", "", "burner")),
    ("pitchfork", Stock(Behaviour::Pitchfork, "pitchfork", "", "thrust")),
    ("knife", Stock(Behaviour::Knife, "slash", "", "slash")),
    ("scythe", Stock(Behaviour::Scythe, "scythe", "", "scythe")),
    ("crows", Stock(Behaviour::Crows, "crow", "", "peck")),
    ("zapper", Stock(Behaviour::Zapper, "spark", "", "zap")),
    ("dog", Stock(Behaviour::Dog, "dog", "", "bark")),
    ("tacks", Stock(Behaviour::Tacks, "tacks", "", "tacks")),
    ("gas", Stock(Behaviour::Gas, "fire", "", "pour")),
    ("holster", Stock(Behaviour::Holster, "shotgun_blast", "", "holster")),
    ("scarecrow", Stock(Behaviour::Scarecrow, "decoy", "", "stake")),
    ("molotov", Stock(Behaviour::Molotov, "fire", "molotov", "bottle")),
    ("flare", Stock(Behaviour::Flare, "flare", "flare", "flare")),
    ("gun", Stock(Behaviour::Gun, "muzzle_pistol", "", "shot")),
    ("blade", Stock(Behaviour::Blade, "slash", "", "slash")),
    ("lob", Stock(Behaviour::Lob, "", "grenade", "throw")),
];

/// What later versions of the original have, and for each behaviour the nearest of ours.
const LATER_BEHAVIOURS: [(&str, &str); 3] =
    [("maul", "blade"), ("drone", "gun"), ("sprayer", "burner")];
const LATER_KEYS: &str = "targets outside sound_every sound_after sound_delay kill_resets fetches \
    charge gap soak soak_burn";

pub const AIMS: [(&str, Aim); 4] = [
    ("nearest", Aim::Nearest),
    ("ahead", Aim::Ahead),
    ("behind", Aim::Behind),
    ("around", Aim::Around),
];
pub const PATTERNS: [(&str, Pattern); 3] =
    [("fan", Pattern::Fan), ("ring", Pattern::Ring), ("spray", Pattern::Spray)];
pub const LANDINGS: [(&str, Landing); 4] = [
    ("blast", Landing::Blast),
    ("fire", Landing::Fire),
    ("flare", Landing::Flare),
    ("tacks", Landing::Tacks),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub does: Behaviour,
    pub aim: Aim,
    pub pattern: Pattern,
    pub lands: Landing,
    /// From level 1 up.
    pub levels: Vec<WeaponStats>,
    /// Its muzzle flash, swing, animal or patch, or what plays where a `lob` lands.
    pub effect: Option<EffectId>,
    /// What its throws fly as, or its bullets if they are not the usual ones.
    pub bullet: Option<EffectId>,
    /// The cue played as it attacks.
    pub sound: String,
    /// Its behaviour's, for when there is no cue of that name.
    pub usual_sound: &'static str,
    pub kick: f32,
    pub punch: f32,
    pub shake: f32,
    pub flash: Option<Flash>,
}

/// A flash of light on each attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    /// Red, green and blue, which may be over 1.
    pub colour: [f32; 3],
    /// In tiles.
    pub reach: f32,
    pub seconds: f32,
}

impl Behaviour {
    pub fn all() -> impl Iterator<Item = Self> {
        BEHAVIOURS.iter().map(|(_, stock)| stock.0)
    }

    /// The cue that it plays unless a weapon names another.
    pub fn sound(self) -> &'static str {
        BEHAVIOURS[self as usize].1.3
    }

    pub fn id(self) -> &'static str {
        BEHAVIOURS[self as usize].0
    }
}

fn read_behaviour(id: &str, keys: &mut Keys) -> Stock {
    let read = |word: &str, warnings: &mut Vec<String>| {
        keyword(&BEHAVIOURS)(stand_in(word, &LATER_BEHAVIOURS, warnings))
    };
    let mut stock = keys.get_with("does", read);
    if !keys.has("does") {
        let mut warnings = Vec::new();
        stock = read(id, &mut warnings).ok();
        warnings.into_iter().for_each(|warning| keys.warn("does", warning));
        if stock.is_none() {
            keys.error("does", "a weapon needs a behaviour, such as `does gun`, `blade` or `lob`");
        }
    }
    stock.unwrap_or(BEHAVIOURS[0].1)
}

impl Weapon {
    pub(super) fn read(
        id: &str,
        max: u32,
        effects: &Effects,
        cues: &Cues,
        keys: &mut Keys,
    ) -> Self {
        keys.later(LATER_KEYS);
        let Stock(does, effect, bullet, usual_sound) = read_behaviour(id, keys);
        let mut look = |key, stock| {
            let named = keys.get_with(key, |name, warnings| {
                let found = effects.find(&value::text(name)?);
                Ok(found.map_err(|why| warnings.push(format!("{why} (the usual is used)"))).ok())
            });
            named.flatten().or_else(|| effects.id(stock))
        };
        let (effect, bullet) = (look("effect", effect), look("bullet", bullet));
        let mut feel = |key| keys.get(key, number(0.0..=10.0)).unwrap_or(0.0);
        let (kick, punch, shake) = (feel("kick"), feel("punch"), feel("shake"));
        let flash = keys.get("flash", array(number(0.0..=10.0))).map(
            |[red, green, blue, reach, seconds]| Flash {
                colour: [red, green, blue],
                reach,
                seconds,
            },
        );
        let sound = keys.get_with("sound", |text, warnings| cues.read(text, warnings));
        let pattern = keys.get_with("pattern", |word, warnings| {
            keyword(&PATTERNS)(stand_in(word, &[("burst", "spray")], warnings))
        });
        Self {
            does,
            aim: keys.get("aim", keyword(&AIMS)).unwrap_or(Aim::Nearest),
            pattern: pattern.unwrap_or(Pattern::Fan),
            lands: keys.get("lands", keyword(&LANDINGS)).unwrap_or(Landing::Blast),
            levels: WeaponStats::read(keys, max),
            effect,
            bullet,
            sound: sound.unwrap_or(usual_sound.into()),
            usual_sound,
            kick,
            punch,
            shake,
            flash,
        }
    }
}
