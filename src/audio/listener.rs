//! What the player hears of a night.

use glam::Vec2;

use super::{Cue, Mixer, Mood, Placement};
use crate::content::Content;
use crate::content::powerups::Landing;
use crate::content::sounds::Music;
use crate::sim::{Event, Harm, Loot, Missile, Night, Outcome, Phase, Rank, forward};

/// A sound this far away is at half strength.
const HALF_HEARD_AT: f32 = 90.0;
/// Nearer than this, a sound moves in from the side towards the middle.
const FULLY_PANNED_AT: f32 = 40.0;
const GROAN_EVERY: u32 = 47;
const HEARTBEAT_EVERY: u32 = 48;

pub struct Listener<'a> {
    pub mixer: &'a mut Mixer,
    pub content: &'a Content,
    pub night: &'a Night,
}

impl Listener<'_> {
    pub fn mood(content: &Content, night: &Night) -> Mood {
        let usual = if night.is_day() { [Music::Day, Music::Evening] } else { [Music::Night; 2] };
        let [by_day, by_night] = night.scenario(content).and_then(|it| it.music).unwrap_or(usual);
        let is_dark = night.mission.is_none() || night.are_lamps_lit(content);
        match if is_dark { by_night } else { by_day } {
            _ if night.fall().is_some() || night.outcome() == Some(Outcome::Failed) => Mood::Fallen,
            _ if night.outcome().is_some() => Mood::Home,
            Music::Night if night.has_dawned() => Mood::Chase,
            Music::Night if night.is_day() => Mood::Night { progress: 0.0 },
            Music::Night => Mood::Night { progress: night.clock() / night.length(content) },
            Music::Day => Mood::Day,
            Music::Evening => Mood::Title,
            Music::Chase => Mood::Chase,
            Music::Home => Mood::Home,
            Music::Lament => Mood::Fallen,
            Music::Silence => Mood::Own(None),
            Music::Tune(index) => Mood::Own(Some(index)),
        }
    }

    /// Plays the last tick's events, and the sounds that come of time passing.
    pub fn hear_tick(&mut self) {
        self.hear_events();
        self.hear_time_pass();
    }

    pub fn hear_events(&mut self) {
        let (night, player) = (self.night, &self.night.player);
        for event in night.events() {
            if let Some((names, place)) = names_for(self.content, event) {
                self.mixer.play_named(names, placement(place - player.at, player.heading));
            } else if let Some((cue, place)) = self.cue_for(event) {
                self.play_at(cue, place.unwrap_or(player.at));
            }
        }
    }

    fn hear_time_pass(&mut self) {
        let (night, player) = (self.night, &self.night.player);
        if !night.phase.is_live() {
            return;
        }
        if player.at != player.previous && player.walk % 2.0 < 0.25 {
            self.play_at(Cue::Step, player.at);
        }
        if player.is_badly_hurt() && night.ticks.is_multiple_of(HEARTBEAT_EVERY) {
            self.play_at(Cue::Heartbeat, player.at);
        }
        if night.ticks.is_multiple_of(GROAN_EVERY) && !night.zombies.is_empty() {
            self.play_at(Cue::Groan, night.zombies[night.ticks as usize % night.zombies.len()].at);
        }
    }

    pub fn play_at(&mut self, cue: Cue, place: Vec2) {
        let player = &self.night.player;
        self.mixer.play(cue, placement(place - player.at, player.heading));
    }

    fn has_dealt_a_find(&self) -> bool {
        matches!(&self.night.phase, Phase::Choosing { cards } if cards.iter().any(|card| card.find))
    }

    /// With where it is, unless it is at the player or everywhere.
    fn cue_for(&self, event: &Event) -> Option<(Cue, Option<Vec2>)> {
        Some(match *event {
            Event::Thrown { missile: Missile::Grenade, .. } => (Cue::Throw, None),
            Event::NoGrenade => (Cue::Miss, None),
            Event::Explosion { at, .. } => (Cue::Boom, Some(at)),
            Event::FireLit { at, .. } | Event::Landed { at, landing: Landing::Flare, .. } => {
                (Cue::Ignite, Some(at))
            }
            Event::Landed { at, landing: Landing::Tacks, .. } => (Cue::Tacks, Some(at)),
            Event::ZombieRising { rank: Rank::Harvester, .. } => (Cue::Harvester, None),
            Event::ZombieRising { at, .. } | Event::BrokeOut { at } => (Cue::Rise, Some(at)),
            Event::DugIn { at } => (Cue::Dig, Some(at)),
            Event::Charged { at } => (Cue::Charge, Some(at)),
            Event::Spat { at } => (Cue::Spit, Some(at)),
            Event::Splashed { at } => (Cue::Splat, Some(at)),
            Event::ZombieHit { at, crit: true, .. } => (Cue::Crit, Some(at)),
            Event::ZombieHit { at, harm: Harm::Blow, .. }
            | Event::PropHit { at, chewed: false, .. } => (Cue::Thud, Some(at)),
            Event::PropHit { at, .. } => (Cue::Chew, Some(at)),
            Event::PropBroken { at, .. } => (Cue::Crumble, Some(at)),
            Event::PlayerHurt { .. } => (Cue::Hurt, None),
            Event::PlayerHealed { .. } | Event::Revived => (Cue::Heal, None),
            Event::PickedUp { loot: Loot::Money(_), .. } => (Cue::Pickup, None),
            Event::LevelUp { .. } => (Cue::LevelUp, None),
            Event::CardPicked { card } => {
                (if card.rare || card.find { Cue::PickRare } else { Cue::Pick }, None)
            }
            Event::Bell { .. } | Event::Dawn => (Cue::Bell, None),
            Event::Horde { .. } => (Cue::Horde, None),
            Event::Fell => (Cue::GameOver, None),
            Event::PlayerRising => (Cue::Turn, None),
            Event::Home => (Cue::Dawn, None),
            Event::PickedUp { loot: Loot::Chest, .. } => (Cue::Chest, None),
            Event::CardsDealt if self.has_dealt_a_find() => (Cue::Found, None),
            Event::Rerolled => (Cue::Reroll, None),
            Event::Banished => (Cue::Banish, None),
            Event::Skipped => (Cue::MenuBack, None),
            Event::GrenadeReady => (Cue::GrenadeReady, None),
            Event::GoalGiven => (Cue::Pick, None),
            Event::GoalMet => (Cue::PickRare, None),
            Event::Fetched { .. } => (Cue::Chest, None),
            Event::Gift => (Cue::Found, None),
            Event::LineShown => (Cue::MenuMove, None),
            Event::WardHurt { at } => (Cue::Hurt, Some(at)),
            Event::WardLost => (Cue::GameOver, None),
            Event::Fired { .. }
            | Event::ZombieKilled { .. }
            | Event::Thrown { .. }
            | Event::Sparked { .. }
            | Event::Landed { .. }
            | Event::ZombieHit { .. }
            | Event::ZombieBurnt { .. }
            | Event::BarrelReturned { .. }
            | Event::PickedUp { .. }
            | Event::CardsDealt
            | Event::Turned => return None,
        })
    }
}

/// For an event whose cue is named in a data file: that name and the usual one, and where it is.
fn names_for<'a>(content: &'a Content, event: &Event) -> Option<([&'a str; 2], Vec2)> {
    match *event {
        Event::Fired { weapon, at, .. } => {
            content.powerups[weapon].weapon().map(|it| ([&it.sound, it.usual_sound], at))
        }
        Event::ZombieKilled { at, kind, .. } => {
            Some(([&content.enemies[kind].sound, Cue::KillSkinny.name()], at))
        }
        _ => None,
    }
}

/// For a sound at `offset` from a player who faces along `heading`.
fn placement(offset: Vec2, heading: f32) -> Placement {
    let distance = offset.length();
    let pan = offset.dot(forward(heading).perp()) / distance.max(FULLY_PANNED_AT);
    Placement { gain: HALF_HEARD_AT / (HALF_HEARD_AT + distance), pan: pan * 0.8 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_comes_from_its_side_and_fades_with_distance() {
        let (facing_north, facing_south) = (0.0, std::f32::consts::PI);
        let east = Vec2::X * 90.0;
        assert_eq!(placement(east, facing_north), Placement { gain: 0.5, pan: 0.8 });
        assert_eq!(placement(east, facing_south).pan, -0.8);
        assert_eq!(placement(Vec2::ZERO, facing_north), Placement::default());
    }

    #[test]
    fn the_cues_that_files_may_name_are_the_games() {
        let names = Vec::from_iter(Cue::ALL.iter().map(|cue| cue.name()));
        assert_eq!(Vec::from_iter(crate::content::sounds::STOCK.split_whitespace()), names);
    }

    #[test]
    fn every_sound_that_the_data_names_is_a_cue() {
        let content = Content::base().unwrap();
        let weapons = content.powerups.iter().filter_map(|powerup| Some(&powerup.weapon()?.sound));
        for name in weapons.chain(content.enemies.iter().map(|kind| &kind.sound)) {
            assert!(Cue::named(name).is_some(), "{name}");
        }
    }
}
