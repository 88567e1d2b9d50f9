//! `enemies.txt`: the kinds of zombie.

use super::problem::Report;
use super::sprites::{SpriteId, Sprites};
use super::table::{Id, Named, Table, derefs_to_table};
use super::text::{self, Keys, Section};
use super::value::{self, colour, number, whole};

const MOST_KINDS: usize = 64;

pub type EnemyId = Id<Enemy>;

/// A figure's sprites. `flash`, `hurt` and `dead` have a frame for each of front, side and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Walk cycles: front, side (facing right) and back.
    pub walk: [SpriteId; 3],
    pub flash: SpriteId,
    pub hurt: SpriteId,
    pub dead: Option<SpriteId>,
}

impl Look {
    pub(super) fn find(sprites: &Sprites, prefix: &str) -> Result<Self, String> {
        let find = |part| sprites.find(&format!("{prefix}_{part}"));
        Ok(Self {
            walk: [find("FRONT")?, find("SIDE")?, find("BACK")?],
            flash: find("FLASH")?,
            hurt: find("HURT")?,
            dead: sprites.id(&format!("{prefix}_DEAD")),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub id: String,
    pub name: String,
    pub about: String,
    pub look: Look,
    pub hp: f32,
    pub speed: f32,
    pub damage: f32,
    pub money: u32,
    pub mass: f32,
    /// Blood particles at its death.
    pub gibs: u32,
    /// The cue played at its death.
    pub sound: String,
    /// The first minute in which it rises.
    pub after: f32,
    pub chance: f32,
    pub per_minute: f32,
    /// An opaque pixel, where it does not bleed the usual colour.
    pub blood: Option<u32>,
    pub heavy: bool,
}

impl Named for Enemy {
    const NOUN: &str = "zombie";

    fn key(&self) -> &str {
        &self.id
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enemies {
    table: Table<Enemy>,
    pub leader: EnemyId,
    pub harvester: EnemyId,
    /// Takes every roll that the others miss; a fallen player rises as one.
    pub last: EnemyId,
}

derefs_to_table!(Enemies, Enemy);

impl Enemies {
    pub(super) fn read(file: &[Section], sprites: &Sprites, report: &mut Report) -> Option<Self> {
        let sections = text::headed(file, report);
        if !(1..=MOST_KINDS).contains(&sections.len()) {
            report.error(None, format!("the file needs 1 to {MOST_KINDS} kinds of zombie"));
            return None;
        }
        let mut table = Table::default();
        let (mut leader, mut harvester) = (None, None);
        for (id, section) in text::by_id(sections, report) {
            let mut keys = Keys::new(section, report);
            let kind = Enemy::read(id, sprites, &mut keys).map(|enemy| table.put(enemy));
            for (key, role) in [("leader", &mut leader), ("harvester", &mut harvester)] {
                if keys.flag(key) {
                    *role = role.or(kind);
                }
            }
        }
        let (first, last) = (table.entries().next()?.0, table.entries().next_back()?.0);
        let [leader, harvester] = [leader, harvester].map(|role| role.unwrap_or(first));
        Some(Self { table, leader, harvester, last })
    }

    /// The kind that a roll from 0 to 1 gives, so many minutes into the night.
    pub fn pick(&self, roll: f32, minutes: f32) -> EnemyId {
        self.entries()
            .find(|(_, kind)| {
                minutes >= kind.after && roll < kind.chance + kind.per_minute * minutes
            })
            .map_or(self.last, |(id, _)| id)
    }
}

impl Enemy {
    fn read(id: String, sprites: &Sprites, keys: &mut Keys) -> Option<Self> {
        Some(Self {
            name: keys.get("name", value::text).unwrap_or_else(|| id.clone()),
            about: keys.get("about", about).unwrap_or_default(),
            hp: keys.get("hp", number(0.0..=1e7)).unwrap_or(10.0),
            speed: keys.get("speed", number(0.0..=1000.0)).unwrap_or(20.0),
            damage: keys.get("damage", number(0.0..=1e6)).unwrap_or(10.0),
            money: keys.get("xp", number(0.0..=1e6)).unwrap_or(1.0) as u32,
            mass: keys.get("mass", number(0.0..=1e6)).unwrap_or(1.0).max(0.1),
            gibs: keys.get("gibs", whole(0..=1000)).unwrap_or(9),
            sound: keys.get("sound", value::text).unwrap_or(format!("kill-{id}")).to_lowercase(),
            after: keys.get("after", number(0.0..=1440.0)).unwrap_or(0.0),
            chance: keys.get("chance", number(0.0..=1.0)).unwrap_or(1.0),
            per_minute: keys.get("per_minute", number(0.0..=1.0)).unwrap_or(0.0),
            blood: keys.get("blood", colour),
            heavy: keys.flag("heavy"),
            look: keys.require("look", |prefix| Look::find(sprites, prefix))?,
            id,
        })
    }
}

fn about(text: &str) -> Result<String, String> {
    let fits = text.len() <= 80 && text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    fits.then(|| text.into()).ok_or("takes up to 80 printable ASCII characters".into())
}
