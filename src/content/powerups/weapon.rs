//! A weapon's lines in `powerups.txt`: what it does, and how that looks, sounds and feels.

use crate::content::effects::{EffectId, Effects};
use crate::content::stats::WeaponStats;
use crate::content::text::Keys;
use crate::content::value::{self, array, keyword, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Pistol,
    Shotgun,
    Rifle,
    Knife,
    Scythe,
    Molotov,
}

/// A behaviour, with the effect, bullet and sound that it has unless a weapon names others.
#[derive(Clone, Copy)]
struct Stock(Behaviour, &'static str, &'static str, &'static str);

const BEHAVIOURS: [(&str, Stock); 6] = [
    ("pistol", Stock(Behaviour::Pistol, "muzzle_pistol", "bullet", "shot")),
    ("shotgun", Stock(Behaviour::Shotgun, "shotgun_blast", "bullet", "blast")),
    ("rifle", Stock(Behaviour::Rifle, "muzzle_rifle", "bullet", "blast")),
    ("knife", Stock(Behaviour::Knife, "slash", "", "slash")),
    ("scythe", Stock(Behaviour::Scythe, "scythe", "", "slash")),
    ("molotov", Stock(Behaviour::Molotov, "fire", "molotov", "throw")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub does: Behaviour,
    /// From level 1 up.
    pub levels: Vec<WeaponStats>,
    /// Its muzzle flash or swing, or what plays where its throw lands.
    pub effect: Option<EffectId>,
    /// What its bullets or throws fly as.
    pub bullet: Option<EffectId>,
    /// The cue played as it attacks.
    pub sound: String,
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

impl Weapon {
    pub(super) fn read(id: &str, max: u32, effects: &Effects, keys: &mut Keys) -> Self {
        let does = keys.get("does", value::text).unwrap_or(id.into());
        let Stock(does, effect, bullet, sound) =
            keyword(&BEHAVIOURS)(&does).unwrap_or_else(|reason| {
                keys.error(
                    "does",
                    format!("a weapon needs a behaviour on a `does` line: {reason}"),
                );
                BEHAVIOURS[0].1
            });
        let mut look = |key, stock| {
            let named = keys.get(key, value::text).map(|name| effects.find(&name));
            let found = named.and_then(|found| found.map_err(|why| keys.warn(key, why)).ok());
            found.or_else(|| effects.id(stock))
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
        let sound = keys.get("sound", value::text).unwrap_or(sound.into()).to_lowercase();
        let levels = WeaponStats::read(keys, max);
        Self { does, levels, effect, bullet, sound, kick, punch, shake, flash }
    }
}
