//! The night's timetable: rising zombies, hordes, the bell and dawn.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::geometry::{forward, heading_of, tile_of};
use super::night::Night;
use super::state::State;
use super::zombies::{self, Rank};
use super::{TICK, TICKS_A_SECOND};
use crate::content::{Content, EnemyId};

const TRIES: u32 = 8;
/// A horde rises within this many radians of its leader.
const HORDE_SPREAD: f32 = 0.45;
/// Keeps health a finite number however long the player lingers.
const MOST_FURY: f32 = 1e6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pacing {
    /// The most zombies at once.
    pub cap: u32,
    /// Whether zombies rise of their own accord.
    pub spawning: bool,
    pub dawned: bool,
    pub fury: f32,
    pub last_serial: u32,
    /// Zombies due to rise, fractions included.
    pub(super) due: f32,
    /// Zombies held over while the farm was full.
    banked: f32,
    /// Those of the latest horde who have yet to rise.
    horde_left: u32,
    /// The heading from the player to that horde, once its leader has risen.
    horde_heading: Option<f32>,
}

impl Pacing {
    pub fn new(content: &Content) -> Self {
        Self {
            cap: content.tuning.zombies.max as u32,
            spawning: true,
            dawned: false,
            fury: 1.0,
            last_serial: 0,
            due: 0.0,
            banked: 0.0,
            horde_left: 0,
            horde_heading: None,
        }
    }
}

impl State {
    /// Whether this tick took the clock to a multiple of `seconds`.
    pub(super) fn has_just_passed(&self, seconds: f32) -> bool {
        self.ticks.is_multiple_of(((seconds * TICKS_A_SECOND as f32) as u32).max(1))
    }

    fn rate(&self) -> f32 {
        self.mission.as_ref().map_or(1.0, |mission| mission.rate)
    }

    pub(super) fn has_room_for_a_zombie(&self) -> bool {
        self.zombies.len() < self.pacing.cap as usize
    }
}

pub fn tick(night: &mut Night, content: &Content) {
    if night.clock() >= night.length(content) {
        dawn(night, content);
    } else if night.has_just_passed(60.0) && !night.is_endless() {
        night.events.push(Event::Bell { minute: night.ticks / (60 * TICKS_A_SECOND) });
    }
    if night.pacing.spawning {
        recall_stragglers(night, content);
        raise_horde(night, content);
        raise_the_rest(night, content);
    }
}

fn dawn(night: &mut Night, content: &Content) {
    let seconds = (night.clock() - night.length(content)).floor();
    let fury = libm::powf(content.tuning.zombies.fury, seconds).clamp(MOST_FURY.recip(), MOST_FURY);
    let growth = fury / std::mem::replace(&mut night.state.pacing.fury, fury);
    for zombie in &mut night.state.zombies {
        zombie.hp *= growth;
        zombie.max_hp *= growth;
    }
    if !std::mem::replace(&mut night.state.pacing.dawned, true) {
        night.events.push(Event::Dawn);
        wake_harvester(night, content);
    }
}

/// On the side away from home, so that it is behind a player who runs there.
pub(super) fn wake_harvester(night: &mut Night, content: &Content) {
    if night.zombies.iter().any(|zombie| zombie.rank == Rank::Harvester) {
        return;
    }
    let away = (night.player.at - night.farm.home).normalize_or(-forward(night.player.heading));
    let wanted = night.player.at + away * content.tuning.harvester.rise;
    let at = night.obstacles.nearest_room(wanted, zombies::half_size(content));
    let kind = content.enemies.harvester_among(|kind| night.rises(kind));
    zombies::raise(night, content, kind, Rank::Harvester, at);
}

/// Zombies left far behind would use up the cap, so they sink and wait their turn again.
fn recall_stragglers(night: &mut Night, content: &Content) {
    let (spawn, state) = (&content.tuning.spawn, &mut night.state);
    for zombie in &mut state.zombies {
        let is_far =
            zombie.at.distance_squared(state.player.at) > spawn.straggler * spawn.straggler;
        zombie.strayed =
            if is_far && zombie.rank == Rank::Common { zombie.strayed + TICK } else { 0.0 };
        if zombie.strayed > spawn.straggler_time {
            zombie.hp = 0.0;
            state.pacing.banked += 1.0;
        }
    }
}

/// One a tick while there is room, the leader first.
fn raise_horde(night: &mut Night, content: &Content) {
    let spawn = &content.tuning.spawn;
    if night.has_just_passed(spawn.horde_every) {
        let horde = spawn.horde + spawn.horde_growth * night.minutes();
        night.state.pacing.horde_left = (horde * night.rate()) as u32;
        night.state.pacing.horde_heading = None;
    }
    if night.pacing.horde_left == 0 || !night.has_room_for_a_zombie() {
        return;
    }
    if let Some(heading) = night.pacing.horde_heading {
        // The player may have walked until that side is off the farm.
        let at = find_grave(night, content, heading, HORDE_SPREAD)
            .or_else(|| find_grave(night, content, 0.0, PI));
        raise_common(night, content, at);
    } else {
        let Some(at) = find_grave(night, content, 0.0, PI) else { return };
        night.state.pacing.horde_heading = Some(heading_of(at - night.player.at));
        night.events.push(Event::Horde { at });
        let kind = content.enemies.leader_among(|kind| night.rises(kind));
        zombies::raise(night, content, kind, Rank::Leader, at);
    }
    night.state.pacing.horde_left -= 1;
}

fn raise_the_rest(night: &mut Night, content: &Content) {
    let spawn = &content.tuning.spawn;
    let rate = (spawn.rate + spawn.growth * night.minutes()).min(spawn.top) * night.rate();
    let pacing = &mut night.state.pacing;
    let released = pacing.banked.min(spawn.release * TICK);
    pacing.banked = (pacing.banked - released).min(spawn.bank);
    pacing.due += rate * TICK + released;
    while night.pacing.due >= 1.0 {
        night.state.pacing.due -= 1.0;
        if night.has_room_for_a_zombie() {
            let at = find_grave(night, content, 0.0, PI);
            raise_common(night, content, at);
        } else {
            night.state.pacing.banked += 1.0;
        }
    }
}

/// Round the player, as far as there is room.
pub(super) fn raise_some(night: &mut Night, content: &Content, count: u32, kind: Option<EnemyId>) {
    for _ in 0..count {
        let at = find_grave(night, content, 0.0, PI).filter(|_| night.has_room_for_a_zombie());
        match kind.zip(at) {
            Some((kind, at)) => zombies::raise(night, content, kind, Rank::Common, at),
            None => raise_common(night, content, at),
        }
    }
}

fn raise_common(night: &mut Night, content: &Content, at: Option<Vec2>) {
    if let Some(at) = at {
        let roll = night.state.dice.roll();
        let kind = content.enemies.pick_among(roll, night.minutes(), |kind| night.rises(kind));
        zombies::raise(night, content, kind, Rank::Common, at);
    }
}

/// Open ground on the ring where zombies rise, within `spread` of a heading from the player.
fn find_grave(night: &mut Night, content: &Content, heading: f32, spread: f32) -> Option<Vec2> {
    let ring = &content.tuning.night;
    let lateness = night.lateness(content);
    let near = ring.dusk_near.lerp(ring.dawn_near, lateness);
    let far = ring.dusk_far.lerp(ring.dawn_far, lateness);
    (0..TRIES).find_map(|_| {
        let dice = &mut night.state.dice;
        let offset = forward(heading + dice.between(-spread, spread)) * dice.between(near, far);
        let at = night.player.at + offset;
        let fits = night.zombie_fits(content, at);
        (fits && night.flow.steps(tile_of(at)).is_some()).then_some(at)
    })
}
