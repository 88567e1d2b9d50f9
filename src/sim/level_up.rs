//! Level-ups: the shove, the slow-down, the deal and the pick.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::night::Night;
use super::phase::Phase;
use super::{TICK, combat, player};
use crate::content::powerups::Kind;
use crate::content::{Content, PowerupId};

pub const SLOW_MOTION: f32 = 0.15;
const SLOW_SECONDS: f32 = 0.7;
const SHOVE: f32 = 320.0;

/// Three cards, unless a mod has too few fillers; never none.
pub type Hand = ArrayVec<Card, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub powerup: PowerupId,
    /// The level that taking it leads to.
    pub level: u32,
    /// It gives two levels.
    pub rare: bool,
}

pub(super) fn tick(night: &mut Night, content: &Content) {
    if let Phase::LevellingUp { seconds_left } = &mut night.state.phase {
        *seconds_left -= TICK / SLOW_MOTION;
        if *seconds_left <= 0.0 {
            night.state.phase = Phase::Choosing { cards: deal(night, content) };
            night.events.push(Event::CardsDealt);
        }
    } else if night.phase == Phase::Fighting && night.state.build.buy_level() {
        night.state.phase = Phase::LevellingUp { seconds_left: SLOW_SECONDS };
        combat::shove_away(night, content, SHOVE);
        night.events.push(Event::LevelUp { level: night.build.level });
    }
}

fn deal(night: &mut Night, content: &Content) -> Hand {
    let mut hand = Hand::new();
    for fillers in [false, true] {
        while !hand.is_full()
            && let Some(powerup) = draw(night, content, &hand, fillers)
        {
            let next = night.build.level_of(powerup) + 1;
            let rare_chance = content.tuning.night.rare + night.boosts.luck;
            let can_be_rare = !fillers && next < content.powerups[powerup].max;
            let rare = can_be_rare && night.state.dice.chance(rare_chance);
            hand.push(Card { powerup, level: next + u32::from(rare), rare });
        }
    }
    hand
}

/// Draws from the fillers or from the rest, never repeating a card in the hand.
fn draw(night: &mut Night, content: &Content, hand: &Hand, fillers: bool) -> Option<PowerupId> {
    let roll = night.state.dice.roll();
    let weights = content.powerups.entries().filter_map(|(id, powerup)| {
        let is_filler = matches!(powerup.kind, Kind::Filler(_));
        if is_filler != fillers || hand.iter().any(|card| card.powerup == id) {
            return None;
        }
        let weight = match night.build.level_of(id) {
            0 if is_filler => 1.0,
            0 if night.unlocks.opens(powerup.unlock) && night.build.has_room_for(content, id) => {
                1.0
            }
            level if (1..powerup.max).contains(&level) => content.tuning.levelup.held_weight,
            _ => return None,
        };
        Some((id, weight))
    });
    let mut left = roll * weights.clone().map(|(_, weight)| weight).sum::<f32>();
    let mut drawn = None;
    for (id, weight) in weights {
        if left >= 0.0 {
            drawn = Some(id);
        }
        left -= weight;
    }
    drawn
}

pub(super) fn choose(night: &mut Night, content: &Content, pick: Option<usize>) {
    let Phase::Choosing { cards } = &night.phase else { return };
    let Some(&card) = pick.and_then(|index| cards.get(index)) else { return };
    night.state.phase = Phase::Fighting;
    night.events.push(Event::CardPicked { card });
    let powerup = &content.powerups[card.powerup];
    let (from, to) = (night.build.level_of(card.powerup), card.level.min(powerup.max));
    match &powerup.kind {
        Kind::Weapon(_) => night.state.build.set_level(card.powerup, to),
        Kind::Passive(levels) => {
            night.state.build.set_level(card.powerup, to);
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
