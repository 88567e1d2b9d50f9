//! The lines of `powerups.txt` before its first section, which say what a night starts with.

use super::{Powerup, PowerupId, Start};
use crate::keys::Keys;
use crate::table::Table;
use crate::tuning::Difficulty;
use crate::value::{self, first_word, keyword};

const MOST_SLOTS: u32 = 64;

/// For weapons, and for passives.
pub fn slots(keys: &mut Keys) -> [u32; 2] {
    let mut slots = [6; 2];
    let read = |text: &str, warnings: &mut Vec<String>| {
        let (kind, count) = first_word(text);
        Ok((
            keyword(&[("weapons", 0), ("passives", 1)])(kind)?,
            value::count(0..=MOST_SLOTS)(count, warnings)?,
        ))
    };
    for (kind, count) in keys.each_with("slots", read) {
        slots[kind] = count;
    }
    slots
}

/// By difficulty.
pub fn starts(table: &Table<Powerup>, slots: u32, keys: &mut Keys) -> [Start; 3] {
    let kits = keys.each_with("start", |text, warnings| {
        let ((difficulty, names), mut kit) = (first_word(text), Vec::new());
        let difficulty = Difficulty::read(difficulty, warnings)?;
        for name in names.split_whitespace() {
            weapon(name, table)?;
            match next_weapon(name, &kit, table, slots) {
                Ok(weapon) => kit.push(weapon),
                Err(why) => warnings.push(format!("{why} (it is dropped)")),
            }
        }
        Ok((difficulty, kit))
    });
    let grenades = keys.each_with("grenades", |text, warnings| {
        let (difficulties, count) = match first_word(text) {
            (count, "") => (Difficulty::ALL.into(), count),
            (name, count) => (Vec::from_iter(Difficulty::read(name, warnings)?), count),
        };
        Ok((difficulties, value::count(0..=100)(count, warnings)?))
    });
    let first_weapon = table.entries().find_map(|(id, powerup)| powerup.weapon().map(|_| id));
    Difficulty::ALL.map(|difficulty| Start {
        weapons: (kits.iter().rfind(|(only, _)| *only == Some(difficulty)))
            .map_or(Vec::from_iter(first_weapon.filter(|_| slots > 0)), |(_, kit)| kit.clone()),
        grenades: (grenades.iter().rfind(|(those, _)| those.contains(&difficulty)))
            .map_or(3, |&(_, count)| count),
    })
}

fn weapon(name: &str, table: &Table<Powerup>) -> Result<PowerupId, String> {
    let id = table.find(name)?;
    table[id].weapon().map(|_| id).ok_or(format!("`{name}` is not a weapon"))
}

/// One that can join a kit.
pub fn next_weapon(
    name: &str,
    kit: &[PowerupId],
    table: &Table<Powerup>,
    slots: u32,
) -> Result<PowerupId, String> {
    match weapon(name, table)? {
        id if kit.contains(&id) => Err(format!("`{name}` is there twice")),
        _ if kit.len() >= slots as usize => Err(format!("`{name}` has no slot")),
        id => Ok(id),
    }
}
