//! Carrying on from a stored state, even if the game's content has changed since.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::night::Night;
use super::phase::Phase;
use super::setup::{self, Unlocks};
use super::soundness;
use super::state::State;
use super::thrown::Missile;
use super::zombies::Activity;
use crate::content::powerups::Behaviour;
use crate::content::table::{Id, Named, Table};
use crate::content::{Content, PowerupId};

/// What each index in a state stood for when it was stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Names {
    sprites: Vec<String>,
    enemies: Vec<String>,
    powerups: Vec<String>,
    players: Vec<String>,
}

impl Names {
    pub fn of(content: &Content) -> Self {
        Self {
            sprites: content.sprites.keys().map(String::from).collect(),
            enemies: content.enemies.keys().map(String::from).collect(),
            powerups: content.powerups.keys().map(String::from).collect(),
            players: content.players.keys().map(String::from).collect(),
        }
    }
}

/// For each stored index, today's id, if the thing still exists.
struct Renumbering<T>(Vec<Option<Id<T>>>);

impl<T: Named> Renumbering<T> {
    fn new(stored: &[String], today: &Table<T>) -> Self {
        Self(stored.iter().map(|name| today.id(name)).collect())
    }

    fn get(&self, id: Id<T>) -> Option<Id<T>> {
        self.0.get(id.index()).copied().flatten()
    }

    /// Brings an id up to date, or says that it cannot be.
    fn update(&self, id: &mut Id<T>) -> bool {
        self.get(*id).map(|today| *id = today).is_some()
    }

    fn reorder<N: Copy + Default>(&self, tallies: &[N], today: &Table<T>) -> Vec<N> {
        let mut reordered = vec![N::default(); today.len()];
        for (id, &tally) in self.0.iter().zip(tallies) {
            if let Some(id) = id {
                reordered[id.index()] = tally;
            }
        }
        reordered
    }
}

impl State {
    /// The names of the things in this night that `content` lacks.
    pub fn gone_from(&self, content: &Content) -> Vec<String> {
        fn gone<T: Named>(
            used: impl Iterator<Item = usize>,
            stored: &[String],
            today: &Table<T>,
        ) -> impl Iterator<Item = String> {
            let names = BTreeSet::from_iter(used).into_iter().filter_map(|index| stored.get(index));
            // A sprite's copies and wreckage have a word after its name.
            let gone = names.filter(|name| today.id(name).is_none());
            gone.filter_map(|name| Some(format!("the {} {}", T::NOUN, name.split(' ').next()?)))
        }
        let (names, farm) = (&self.names, &self.farm);
        let is_on = |&kind: &usize| !self.enemies_off.iter().any(|off| off.index() == kind);
        let held = self.build.held.iter().map(|held| held.powerup.index());
        let placed =
            farm.props.iter().map(|it| it.sprite).chain(farm.decals.iter().map(|it| it.sprite));
        let mut all = Vec::from_iter(gone(
            (0..names.enemies.len()).filter(is_on),
            &names.enemies,
            &content.enemies,
        ));
        all.extend(gone([self.card.index()].into_iter(), &names.players, &content.players));
        all.extend(gone(held, &names.powerups, &content.powerups));
        all.extend(gone(placed.map(Id::index), &names.sprites, &content.sprites));
        all.dedup();
        all
    }
}

impl Night {
    /// Props and powerups that no longer exist are dropped, and such zombies become the last kind.
    pub fn resume(content: &Content, mut state: State) -> Self {
        let stored = std::mem::replace(&mut state.names, Names::of(content));
        renumber_sprites(&mut state, &stored, content);
        renumber_enemies(&mut state, &stored, content);
        renumber_powerups(&mut state, &stored, content);
        let card = stored.players.get(state.card.index());
        state.card = setup::card_named(content, card.map_or("", String::as_str));
        Self::around(content, state)
    }

    /// As [`Self::resume`], but refuses a state that play could not have led to, and says why.
    pub fn try_resume(content: &Content, state: State) -> Result<Self, String> {
        soundness::check(&state)?;
        Ok(Self::resume(content, state))
    }
}

fn renumber_sprites(state: &mut State, stored: &Names, content: &Content) {
    let sprites = Renumbering::new(&stored.sprites, &content.sprites);
    let update = |sprite: &mut _, frame: &mut u16| {
        let exists = sprites.update(sprite);
        if exists {
            *frame %= content.sprites[*sprite].frames.len() as u16;
        }
        exists
    };
    state.farm.props.retain_mut(|prop| update(&mut prop.sprite, &mut prop.frame));
    state.farm.decals.retain_mut(|decal| update(&mut decal.sprite, &mut decal.frame));
}

fn renumber_enemies(state: &mut State, stored: &Names, content: &Content) {
    let enemies = Renumbering::new(&stored.enemies, &content.enemies);
    for zombie in &mut state.zombies {
        zombie.kind = enemies.get(zombie.kind).unwrap_or(content.enemies.last);
        zombie.burrows &= content.enemies[zombie.kind].burrow > 0.0;
        if !zombie.burrows
            && matches!(zombie.activity, Activity::Tunnelling | Activity::Digging { .. })
        {
            zombie.activity = Activity::Climbing { progress: 0.0 };
        }
    }
    state.enemies_off.retain_mut(|kind| enemies.update(kind));
    state.enemies_off = setup::all_but_one(content, |kind| !state.rises(kind));
    state.stats.kills_by_kind = enemies.reorder(&state.stats.kills_by_kind, &content.enemies);
}

fn renumber_powerups(state: &mut State, stored: &Names, content: &Content) {
    let powerups = Renumbering::new(&stored.powerups, &content.powerups);
    let update_weapon =
        |id: &mut PowerupId| powerups.update(id) && content.powerups[*id].weapon().is_some();
    state.build.held.retain_mut(|held| powerups.update(&mut held.powerup));
    for held in &mut state.build.held {
        held.level = held.level.clamp(1, content.powerups[held.powerup].max);
    }
    let deck = &mut state.deck;
    deck.found.retain_mut(|id| powerups.update(id));
    deck.banished.retain_mut(|id| powerups.update(id));
    let standings = Vec::from_iter(deck.standings.iter().copied().map(Some));
    let standings = powerups.reorder(&standings, &content.powerups).into_iter();
    deck.standings = (standings.zip(content.powerups.iter()))
        .map(|(standing, powerup)| standing.unwrap_or(Unlocks::Start.standing(powerup)))
        .collect();
    state.bullets.retain_mut(|bullet| update_weapon(&mut bullet.weapon));
    state.thrown.retain_mut(|thrown| match &mut thrown.missile {
        Missile::Lobbed(_, load) => update_weapon(&mut load.weapon),
        Missile::Grenade | Missile::Bomblet => true,
    });
    for patches in [&mut state.fires, &mut state.flares, &mut state.tacks] {
        patches.retain_mut(|patch| update_weapon(&mut patch.load.weapon));
    }
    state.decoys.retain_mut(|decoy| update_weapon(&mut decoy.load.weapon));
    state.animals.retain_mut(|animal| {
        let does = |id: PowerupId| content.powerups[id].weapon().map(|weapon| weapon.does);
        powerups.update(&mut animal.weapon)
            && matches!(does(animal.weapon), Some(Behaviour::Crows | Behaviour::Dog))
    });
    for zombie in &mut state.zombies {
        zombie.burn.take_if(|burn| !update_weapon(&mut burn.weapon));
    }
    if let Phase::Choosing { cards } = &mut state.phase
        && !cards.iter_mut().all(|card| powerups.update(&mut card.powerup))
    {
        // The next tick deals a new hand.
        state.phase = Phase::LevellingUp { seconds_left: 0.0 };
    }
    let damage = &mut state.stats.damage_by_powerup;
    *damage = powerups.reorder(damage, &content.powerups);
}
