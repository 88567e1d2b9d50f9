//! Level-ups: the shove, the slow-down and the pick.

use super::build::Payment;
use super::deck::{self, Card, Hand};
use super::event::Event;
use super::night::Night;
use super::phase::Phase;
use super::{TICK, combat, player};
use crate::content::powerups::Kind;
use crate::content::{Content, PowerupId};

pub const SLOW_MOTION: f32 = 0.15;
const SLOW_SECONDS: f32 = 0.7;
const SHOVE: f32 = 320.0;

/// The player's answer to a hand. A number is a place in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Take(usize),
    /// A new hand.
    Reroll,
    /// That card leaves the night's deck, and another takes its place.
    Banish(usize),
    /// No card, for some money towards the next level.
    Skip,
}

pub(super) fn tick(night: &mut Night, content: &Content) {
    if let Phase::LevellingUp { seconds_left } = &mut night.state.phase {
        *seconds_left -= TICK / SLOW_MOTION;
        if *seconds_left <= 0.0 {
            night.state.phase = Phase::Choosing { cards: deck::deal(night, content, &Hand::new()) };
            night.events.push(Event::CardsDealt);
        }
    } else if night.phase == Phase::Fighting
        && let Some(payment) = night.state.build.buy_level(content)
    {
        night.state.deck.from_chest = payment == Payment::Chest;
        night.state.phase = Phase::LevellingUp { seconds_left: SLOW_SECONDS };
        combat::shove_away(night, content, SHOVE);
        night.events.push(Event::LevelUp { level: night.build.level });
    }
}

pub(super) fn choose(night: &mut Night, content: &Content, pick: Option<Pick>) {
    let Phase::Choosing { mut cards } = night.phase.clone() else { return };
    match pick {
        Some(Pick::Take(place)) if place < cards.len() => take(night, content, cards[place]),
        Some(Pick::Reroll) if night.deck.rerolls_left > 0 => {
            night.state.deck.rerolls_left -= 1;
            night.state.phase = Phase::Choosing { cards: deck::deal(night, content, &cards) };
            night.events.push(Event::Rerolled);
        }
        Some(Pick::Banish(place))
            if cards.get(place).is_some_and(|&card| night.deck.can_banish(content, card)) =>
        {
            night.state.deck.banishes_left -= 1;
            night.state.deck.banished.push(cards.remove(place).powerup);
            if let Some(card) = deck::draw(night, content, &cards, &Hand::new()) {
                cards.insert(place, card);
            }
            night.state.phase = Phase::Choosing { cards };
            night.events.push(Event::Banished);
        }
        Some(Pick::Skip) => {
            night.state.build.money += night.build.skip_money(content);
            night.state.phase = Phase::Fighting;
            night.events.push(Event::Skipped);
        }
        _ => {}
    }
}

fn take(night: &mut Night, content: &Content, card: Card) {
    night.state.phase = Phase::Fighting;
    night.events.push(Event::CardPicked { card });
    if card.find {
        night.state.deck.found.push(card.powerup);
    }
    grant(night, content, card.powerup, card.level);
}

/// Brings a powerup up to a level, or uses a filler.
pub(super) fn grant(night: &mut Night, content: &Content, id: PowerupId, level: u32) {
    let powerup = &content.powerups[id];
    let from = night.build.level_of(id);
    let to = level.clamp(from.max(1), powerup.max);
    match &powerup.kind {
        Kind::Weapon(_) => night.state.build.set_level(id, to),
        Kind::Passive(levels) => {
            night.state.build.set_level(id, to);
            player::refit(night, content);
            let gained = &levels[from as usize..to as usize];
            player::heal(night, gained.iter().map(|level| level.heal).sum());
        }
        Kind::Filler(gift) => {
            player::heal(night, gift.heal);
            night.state.build.money += gift.money;
            if gift.refill > 0.0 {
                night.state.player.grenades = night.player.max_grenades;
            }
        }
    }
}
