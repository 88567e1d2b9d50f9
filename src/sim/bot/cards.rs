//! How a bot answers a hand: from what the cards say, not from their names.

use super::arms::Arm;
use crate::content::powerups::Kind;
use crate::content::stats::Boosts;
use crate::content::{Content, PowerupId};
use crate::sim::deck::{Card, Hand};
use crate::sim::dice::Dice;
use crate::sim::level_up::Pick;
use crate::sim::night::Night;
use crate::sim::progress::Standing;

/// How often a novice takes a FOUND card.
const CURIOSITY: f32 = 0.85;
/// The share by which a practised player may misjudge a card.
const WHIM: f32 = 0.2;
/// A find is worth this many usual cards more, since it is kept for good.
const FIND: f32 = 2.0;
/// A hand is poor if its best is worth less than this many usual cards.
const POOR: f32 = 0.9;
/// And it is better skipped if less than this many.
const WORTHLESS: f32 = 0.1;

// What each thing matters, against 1 for damage.
const TOUGHNESS: f32 = 0.45;
const SPEED: f32 = 0.5;
const MAGNET: f32 = 0.2;
/// At dusk. It falls to nothing by dawn.
const INCOME: f32 = 0.5;

/// Health that a usual bite takes, the seconds of mending that a bad spell allows, and the zombies
/// that a grenade catches.
const USUAL_BITE: f32 = 15.0;
const MENDING: f32 = 100.0;
const GRENADE_CROWD: f32 = 4.0;

/// Any card, but most likely a find.
pub fn glance(cards: &Hand, dice: &mut Dice) -> Pick {
    let find = cards.iter().position(|card| card.find).filter(|_| dice.chance(CURIOSITY));
    Pick::Take(find.unwrap_or_else(|| dice.below(cards.len())))
}

pub struct Appraiser<'a> {
    pub content: &'a Content,
    pub night: &'a Night,
    /// The build to steer towards, if any.
    pub favoured: &'a [PowerupId],
}

impl Appraiser<'_> {
    pub fn answer(&self, cards: &Hand, dice: &mut Dice) -> Pick {
        let (deck, usual) = (&self.night.deck, self.usual_worth());
        let ranks = cards.iter().enumerate().map(|(place, card)| {
            let worth = self.worth(card.powerup, card.level) * dice.between(1.0 - WHIM, 1.0 + WHIM);
            let worth = worth + if card.find { FIND * usual } else { 0.0 };
            let worth = if self.is_in_the_way(card) { 0.0 } else { worth };
            (self.favoured.contains(&card.powerup), worth, place)
        });
        let mut ranks: arrayvec::ArrayVec<_, 3> = ranks.collect();
        ranks.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
        let ((.., worst), (is_favoured, worth, best)) = (ranks[0], ranks[ranks.len() - 1]);
        let wants_favoured = self.favoured.iter().any(|&id| self.can_be_dealt(id));
        if is_favoured || !wants_favoured && worth >= POOR * usual {
            Pick::Take(best)
        } else if deck.can_banish(self.content, cards[worst])
            && self.night.build.level_of(cards[worst].powerup) == 0
        {
            Pick::Banish(worst)
        } else if deck.rerolls_left > 0 {
            Pick::Reroll
        } else if worth > WORTHLESS * usual {
            Pick::Take(best)
        } else {
            Pick::Skip
        }
    }

    /// Whether it is a new weapon that the favoured build has no use for.
    fn is_in_the_way(&self, card: &Card) -> bool {
        let is_weapon = |&id: &PowerupId| self.content.powerups[id].weapon().is_some();
        is_weapon(&card.powerup)
            && self.favoured.iter().any(is_weapon)
            && !self.favoured.contains(&card.powerup)
            && self.night.build.level_of(card.powerup) == 0
    }

    fn can_be_dealt(&self, id: PowerupId) -> bool {
        let (deck, build, powerup) =
            (&self.night.deck, &self.night.build, &self.content.powerups[id]);
        match build.level_of(id) {
            _ if powerup.is_filler() || deck.banished.contains(&id) => false,
            0 => deck.standing(id) == Standing::Unlocked && build.has_room_for(self.content, id),
            level => level < powerup.max,
        }
    }

    /// The mean worth of the cards in the deck.
    fn usual_worth(&self) -> f32 {
        let ids =
            self.content.powerups.entries().map(|(id, _)| id).filter(|&id| self.can_be_dealt(id));
        let worths = ids.clone().map(|id| self.worth(id, self.night.build.level_of(id) + 1));
        worths.sum::<f32>() / ids.count().max(1) as f32
    }

    /// About the share by which a card would make the player stronger.
    fn worth(&self, id: PowerupId, level: u32) -> f32 {
        let (night, powerup) = (self.night, &self.content.powerups[id]);
        let (had, level) = (night.build.level_of(id), level.min(powerup.max));
        let heal = match &powerup.kind {
            Kind::Weapon(_) => 0.0,
            Kind::Passive(levels) => {
                levels[had as usize..level as usize].iter().map(|level| level.heal).sum()
            }
            Kind::Filler(gift) => gift.heal,
        };
        let healed = (night.player.hp + heal).min(night.player.max_hp) / night.player.hp.max(1.0);
        let held = night.build.held.iter().map(|held| (held.powerup, held.level));
        let after = held.clone().filter(|&(other, _)| other != id).chain([(id, level)]);
        self.strength(after) - self.strength(held) + TOUGHNESS / 2.0 * log(healed)
    }

    /// On a scale where adding is multiplying, so that what a build lacks is worth the most.
    fn strength(&self, build: impl Iterator<Item = (PowerupId, u32)> + Clone) -> f32 {
        let (content, tuning) = (self.content, &self.content.tuning);
        let mut boosts = Boosts::default();
        for (id, level) in build.clone() {
            if let Kind::Passive(levels) = &content.powerups[id].kind {
                boosts += levels[level as usize - 1];
            }
        }
        let weapons = build.filter_map(|(id, level)| {
            Some(Arm::new(content, content.powerups[id].weapon()?, level, &boosts).output)
        });
        let burst = tuning.grenade.damage + boosts.cluster * tuning.grenade.bomblet_damage / 2.0;
        let grenades = GRENADE_CROWD * burst * boosts.blast * boosts.blast
            / (tuning.grenade.recharge * boosts.recharge).max(1.0);
        let damage = (weapons.sum::<f32>() + grenades) * (1.0 + tuning.player.crit + boosts.crit);
        let health = (self.night.player.max_hp - self.night.boosts.max_hp + boosts.max_hp)
            * (1.0 + boosts.revive / 2.0);
        let toughness = (health + MENDING * boosts.regen) / (USUAL_BITE - boosts.armor).max(1.0);
        let night_left = (1.0 - self.night.clock() / self.night.length(self.content)).max(0.0);
        log(damage)
            + TOUGHNESS * log(toughness)
            + SPEED * log(boosts.speed)
            + night_left
                * (MAGNET * log(boosts.magnet) + INCOME * log(boosts.greed + 2.0 * boosts.luck))
    }
}

/// A mod may bring any number down to nothing.
fn log(value: f32) -> f32 {
    libm::logf(value.max(f32::EPSILON))
}
