//! How a skilled bot chooses a card: from what the card says, not from its name.

use crate::content::Content;
use crate::content::powerups::{Kind, Zone};
use crate::sim::deck::{Card, Hand};
use crate::sim::night::Night;

pub fn best(content: &Content, night: &Night, cards: &Hand) -> usize {
    let worths = cards.iter().map(|card| worth(content, night, card)).enumerate();
    worths.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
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
