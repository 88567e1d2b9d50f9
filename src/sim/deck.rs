//! Which powerups a night's cards may offer, and the deal.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::night::Night;
use super::progress::Standing;
use super::setup::Unlocks;
use crate::content::{Content, PowerupId};

/// Three cards, unless a mod has too few fillers; never none.
pub type Hand = ArrayVec<Card, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub powerup: PowerupId,
    /// The level that taking it leads to.
    pub level: u32,
    /// It gives two levels.
    pub rare: bool,
    /// Taking it unlocks it for good.
    pub find: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// By the powerup's index, as they stood at dusk.
    pub(super) standings: Vec<Standing>,
    /// Tonight.
    pub found: Vec<PowerupId>,
    pub banished: Vec<PowerupId>,
    pub rerolls_left: u32,
    pub banishes_left: u32,
    /// Whether the latest level-up came out of a chest.
    pub from_chest: bool,
}

impl Deck {
    pub(super) fn new(content: &Content, unlocks: &Unlocks) -> Self {
        Self {
            standings: content.powerups.iter().map(|powerup| unlocks.standing(powerup)).collect(),
            found: Vec::new(),
            banished: Vec::new(),
            rerolls_left: content.tuning.levelup.reroll as u32,
            banishes_left: content.tuning.levelup.banish as u32,
            from_chest: false,
        }
    }

    /// As it stood at dusk.
    pub fn standing(&self, powerup: PowerupId) -> Standing {
        self.standings[powerup.index()]
    }

    /// Fillers cannot be banished, so that there is always a card to deal.
    pub fn can_banish(&self, content: &Content, card: Card) -> bool {
        self.banishes_left > 0 && !content.powerups[card.powerup].is_filler()
    }
}

/// A new hand, with as few of the cards just `seen` as can be.
pub(super) fn deal(night: &mut Night, content: &Content, seen: &Hand) -> Hand {
    let mut hand = Hand::from_iter(find(night, content));
    let has_find = !hand.is_empty();
    while !hand.is_full()
        && let Some(card) = draw(night, content, &hand, seen)
    {
        hand.push(card);
    }
    if has_find {
        let place = night.state.dice.below(hand.len());
        hand.swap(0, place);
    }
    hand
}

/// One more card for a hand. It is a filler only if nothing else is left.
pub(super) fn draw(night: &mut Night, content: &Content, hand: &Hand, seen: &Hand) -> Option<Card> {
    let is_in = |cards: &Hand, id| cards.iter().any(|card| card.powerup == id);
    [(false, false), (false, true), (true, true)].into_iter().find_map(|(fillers, repeats)| {
        let powerup = weighted(night, content, |night, id| {
            let is_wanted = content.powerups[id].is_filler() == fillers
                && !is_in(hand, id)
                && (repeats || !is_in(seen, id));
            if is_wanted { weight(night, content, id) } else { 0.0 }
        })?;
        Some(card(night, content, powerup, false))
    })
}

fn weight(night: &Night, content: &Content, id: PowerupId) -> f32 {
    let powerup = &content.powerups[id];
    let is_open = night.deck.standing(id) == Standing::Unlocked;
    match night.build.level_of(id) {
        _ if powerup.is_filler() => 1.0,
        _ if night.deck.banished.contains(&id) => 0.0,
        0 if is_open && night.build.has_room_for(content, id) => 1.0,
        level if (1..powerup.max).contains(&level) => content.tuning.levelup.held_weight,
        _ => 0.0,
    }
}

/// A chest always holds a find if one is waiting, and one of its own for choice.
fn find(night: &mut Night, content: &Content) -> Option<Card> {
    let one_of = |night: &mut Night, chest_only: bool| {
        weighted(night, content, |night, id| {
            (content.powerups[id].find.chest_only == chest_only && is_waiting(night, content, id))
                .into()
        })
    };
    let powerup = match night.deck.from_chest {
        true => one_of(night, true).or_else(|| one_of(night, false))?,
        false => one_of(night, false)
            .filter(|&id| night.state.dice.chance(content.powerups[id].find.chance))?,
    };
    Some(card(night, content, powerup, true))
}

fn is_waiting(night: &Night, content: &Content, id: PowerupId) -> bool {
    night.deck.standing(id) == Standing::Findable
        && night.deck.found.len() < content.powerups.most_finds as usize
        && night.minutes() >= content.powerups[id].find.after
        && !night.deck.banished.contains(&id)
        && !content.powerups[id].is_filler()
        && night.build.level_of(id) == 0
        && night.build.has_room_for(content, id)
}

fn card(night: &mut Night, content: &Content, powerup: PowerupId, find: bool) -> Card {
    let next = night.build.level_of(powerup) + 1;
    let can_be_rare =
        !content.powerups[powerup].is_filler() && next < content.powerups[powerup].max;
    let rare =
        can_be_rare && night.state.dice.chance(content.tuning.night.rare + night.boosts.luck);
    Card { powerup, level: next + u32::from(rare), rare, find }
}

/// A powerup at random, in proportion to its weight.
fn weighted(
    night: &mut Night,
    content: &Content,
    weight: impl Fn(&Night, PowerupId) -> f32,
) -> Option<PowerupId> {
    let roll = night.state.dice.roll();
    let weights = content.powerups.entries().map(|(id, _)| (id, weight(night, id)));
    let weights = weights.filter(|&(_, weight)| weight > 0.0);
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
