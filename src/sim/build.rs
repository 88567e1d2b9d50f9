//! What the player carries, and their progress towards the next level.

use serde::{Deserialize, Serialize};

use super::setup::{Setup, SetupError};
use crate::content::powerups::Kind;
use crate::content::stats::Boosts;
use crate::content::{Content, PlayerCard, PowerupId};

const DEAREST_LEVEL: f32 = 1e9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    /// Weapons and passives, in the order taken.
    pub held: Vec<Held>,
    pub level: u32,
    /// Saved towards the next level.
    pub money: f32,
    pub next_cost: u32,
    /// Level-ups owed by chests.
    pub free_levels: u32,
    /// A night begun with a kit has no level-ups.
    pub fixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub powerup: PowerupId,
    pub level: u32,
    /// Seconds until a weapon is ready.
    pub cooldown: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Payment {
    Money,
    Chest,
}

impl Build {
    pub(super) fn new(
        content: &Content,
        setup: &Setup,
        card: &PlayerCard,
    ) -> Result<Self, SetupError> {
        let mut build = Self {
            held: Vec::new(),
            level: 1,
            money: 0.0,
            next_cost: content.powerups.first_level,
            free_levels: 0,
            fixed: setup.kit.is_some(),
        };
        if let Some(kit) = &setup.kit {
            kit.iter().try_for_each(|(id, level)| build.add_from_kit(content, id, *level))?;
        } else {
            let usual = &content.powerups.start(setup.difficulty).weapons;
            for &weapon in card.start(setup.difficulty).unwrap_or(usual) {
                if build.has_room_for(content, weapon) {
                    build.set_level(weapon, 1);
                }
            }
        }
        Ok(build)
    }

    fn add_from_kit(&mut self, content: &Content, id: &str, level: u32) -> Result<(), SetupError> {
        let found = content.powerups.find(id).map_err(SetupError::UnknownPowerup)?;
        let (powerup, id) = (&content.powerups[found], id.to_owned());
        if powerup.is_filler() {
            Err(SetupError::Filler(id))
        } else if !(1..=powerup.max).contains(&level) {
            Err(SetupError::NoSuchLevel { id, level, max: powerup.max })
        } else if self.level_of(found) > 0 {
            Err(SetupError::Repeated(id))
        } else {
            self.set_level(found, level);
            Ok(())
        }
    }

    /// 0 for a powerup that is not held.
    pub fn level_of(&self, powerup: PowerupId) -> u32 {
        self.held.iter().find(|held| held.powerup == powerup).map_or(0, |held| held.level)
    }

    pub(super) fn set_level(&mut self, powerup: PowerupId, level: u32) {
        match self.held.iter_mut().find(|held| held.powerup == powerup) {
            Some(held) => held.level = level,
            None => self.held.push(Held { powerup, level, cooldown: 0.0 }),
        }
    }

    /// Whether a slot of the powerup's kind is free.
    pub(super) fn has_room_for(&self, content: &Content, powerup: PowerupId) -> bool {
        let powerups = &content.powerups;
        let is_weapon = |id| powerups[id].weapon().is_some();
        let alike = self.held.iter().filter(|held| is_weapon(held.powerup) == is_weapon(powerup));
        let slots = if is_weapon(powerup) { powerups.weapon_slots } else { powerups.passive_slots };
        alike.count() < slots as usize
    }

    pub(super) fn boosts(&self, content: &Content) -> Boosts {
        let mut total = Boosts::default();
        for held in &self.held {
            if let Kind::Passive(levels) = &content.powerups[held.powerup].kind {
                total += levels[held.level as usize - 1];
            }
        }
        total
    }

    /// Takes the price of a level-up, if one is owed or can be afforded. A chest's is free, and
    /// makes the next no dearer.
    pub(super) fn buy_level(&mut self, content: &Content) -> Option<Payment> {
        let payment = if self.fixed {
            return None;
        } else if self.free_levels > 0 {
            self.free_levels -= 1;
            Payment::Chest
        } else if self.money >= self.next_cost as f32 {
            self.money -= self.next_cost as f32;
            let (tuning, cost) = (&content.tuning.levelup, self.next_cost as f32);
            let rise = (cost * tuning.dearer / 100.0 + tuning.extra).ceil();
            self.next_cost = (cost + rise).min(DEAREST_LEVEL) as u32;
            Payment::Money
        } else {
            return None;
        };
        self.level += 1;
        Some(payment)
    }

    /// What passing over a hand is worth.
    pub fn skip_money(&self, content: &Content) -> f32 {
        (self.next_cost as f32 * content.tuning.levelup.skip).ceil()
    }
}
