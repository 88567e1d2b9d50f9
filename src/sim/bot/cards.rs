//! How a bot answers a hand: from what the cards say, not from their names.

use crate::content::powerups::{Kind, Zone};
use crate::content::{Content, PowerupId};
use crate::sim::deck::{Card, Hand};
use crate::sim::dice::Dice;
use crate::sim::level_up::Pick;
use crate::sim::night::Night;

/// How often a novice takes a FOUND card.
const CURIOSITY: f32 = 0.85;

/// Any card, but most likely a find.
pub fn glance(cards: &Hand, dice: &mut Dice) -> Pick {
    let find = cards.iter().position(|card| card.find).filter(|_| dice.chance(CURIOSITY));
    Pick::Take(find.unwrap_or_else(|| dice.below(cards.len())))
}

pub fn weigh(content: &Content, night: &Night, cards: &Hand, favoured: &[PowerupId]) -> Pick {
    let is_favoured = |place: usize| favoured.contains(&cards[place].powerup);
    let worth = |place: usize| worth(content, night, &cards[place]);
    let order = |&a: &usize, &b: &usize| {
        is_favoured(a).cmp(&is_favoured(b)).then(worth(a).total_cmp(&worth(b)))
    };
    let best = (0..cards.len()).max_by(order).unwrap_or(0);
    let worst = (0..cards.len()).min_by(order).unwrap_or(0);
    if favoured.is_empty() || is_favoured(best) {
        Pick::Take(best)
    } else if night.deck.rerolls_left > 0 {
        Pick::Reroll
    } else if night.deck.can_banish(content, cards[worst]) {
        Pick::Banish(worst)
    } else {
        Pick::Take(best)
    }
}

/// About 1 for a level of an ordinary weapon.
fn worth(content: &Content, night: &Night, card: &Card) -> f32 {
    let powerup = &content.powerups[card.powerup];
    let wounds = 1.0 - night.player.hp / night.player.max_hp;
    let a_level = match &powerup.kind {
        // These hit a whole crowd, whichever way the bot faces.
        Kind::Weapon(_) if matches!(powerup.zone, Some(Zone::Around | Zone::Map)) => 1.6,
        Kind::Weapon(_) => 1.0,
        Kind::Passive(levels) => {
            let first = &levels[0];
            let offence =
                9.0 * (first.damage - first.cooldown + first.crit) + 8.0 * (first.area - 1.0);
            let income = 2.0 * (first.magnet - 1.0) + 4.0 * (first.greed - 1.0);
            let defence =
                0.5 * first.armor + 4.0 * first.regen + first.revive + 0.02 * first.max_hp;
            offence + income + defence + 5.0 * (first.speed - 1.0) + 0.1 * first.heal * wounds
        }
        Kind::Filler(gift) => 0.05 * gift.heal * wounds,
    };
    a_level * if card.rare { 2.0 } else { 1.0 }
}
