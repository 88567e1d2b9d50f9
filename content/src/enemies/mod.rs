//! `enemies.txt`: the kinds of zombie.

mod card;
mod mix;

#[cfg(test)]
mod tests;

use super::keys::Keys;
use super::look::Look;
use super::problem::Report;
use super::sounds::Cues;
use super::sprites::Sprites;
use super::table::{Id, Named, Table, derefs_to_table};
use super::text::{self, Section};
use super::value::{about, colour, number, whole, zombie_id};

const MOST_KINDS: usize = text::MOST_SECTIONS;

pub type EnemyId = Id<Enemy>;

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
    /// Its share of the last kind's spawns, in place of a `chance` of its own.
    pub instead: Option<f32>,
    /// Multiplies its speed near the player.
    pub charge: f32,
    /// How near it comes before it stands and spits; 0 if it never does.
    pub ranged: f32,
    /// Seconds that it stays up before it digs again; 0 if it never digs.
    pub burrow: f32,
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
    pub(super) fn read(
        file: &[Section],
        sprites: &Sprites,
        cues: &Cues,
        report: &mut Report,
    ) -> Option<Self> {
        let sections = text::headed(file, report);
        if sections.is_empty() {
            report.error(None, "the file needs at least one kind of zombie");
        }
        let stand_in = Look::find(sprites, "SKINNY").ok()?;
        let mut table = Table::default();
        let (mut leader, mut harvester) = (None, None);
        for (id, section) in text::by_id_as(sections, zombie_id, report) {
            let mut keys = Keys::new(section, report);
            // Only a card has a use for it, but a card's section may be copied here.
            walk_frames(&mut keys);
            let look = keys.require("look", |prefix| Look::find(sprites, prefix));
            let kind = table.put(Enemy::read(id, look.unwrap_or(stand_in), cues, &mut keys));
            for (key, role) in [("leader", &mut leader), ("harvester", &mut harvester)] {
                if keys.flag(key) {
                    *role = role.or(Some(kind));
                }
            }
        }
        let (first, last) = (table.entries().next()?.0, last_kind(&table)?);
        let [leader, harvester] = [leader, harvester].map(|role| role.unwrap_or(first));
        Some(Self { table, leader, harvester, last })
    }
}

/// The last that has no `instead`, if there is such a one.
fn last_kind(table: &Table<Enemy>) -> Option<EnemyId> {
    let rolled = table.entries().rfind(|(_, kind)| mix::is_rolled(kind));
    rolled.or(table.entries().next_back()).map(|(id, _)| id)
}

impl Enemy {
    fn read(id: String, look: Look, cues: &Cues, keys: &mut Keys) -> Self {
        keys.later("rise_bite");
        let usual_sound = format!("kill-{id}");
        // A card may carry that one itself.
        let sound = keys.get_with("sound", |text, warnings| match text.to_lowercase() {
            cue if cue == usual_sound => Ok(cue),
            _ => cues.read(text, warnings),
        });
        Self {
            name: keys.name(&id),
            about: keys.get("about", about).unwrap_or_default(),
            hp: keys.capped("hp", 0.0..=1e7).unwrap_or(10.0),
            speed: keys.capped("speed", 0.0..=1000.0).unwrap_or(20.0),
            damage: keys.capped("damage", 0.0..=1e6).unwrap_or(10.0),
            money: keys.capped("xp", 0.0..=1e6).unwrap_or(1.0) as u32,
            mass: keys.capped("mass", 0.1..=1e6).unwrap_or(1.0),
            gibs: keys.capped("gibs", 0.0..=1000.0).unwrap_or(9.0) as u32,
            sound: sound.unwrap_or(usual_sound),
            after: keys.capped("after", 0.0..=1440.0).unwrap_or(0.0),
            chance: keys.capped("chance", 0.0..=1.0).unwrap_or(1.0),
            per_minute: keys.capped("per_minute", 0.0..=1000.0).unwrap_or(0.0),
            instead: keys.get("instead", number(0.0..=1.0)),
            charge: keys.capped("charge", 0.1..=10.0).unwrap_or(1.0),
            ranged: keys.capped("ranged", 0.0..=160.0).unwrap_or(0.0),
            burrow: keys.capped("burrow", 0.0..=60.0).unwrap_or(0.0),
            blood: keys.get("blood", colour),
            heavy: keys.flag("heavy"),
            look,
            id,
        }
    }
}

pub fn walk_frames(keys: &mut Keys) -> usize {
    keys.get("walk", whole(1..=8)).unwrap_or(3) as usize
}
