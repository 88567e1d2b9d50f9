//! Those that the player must keep alive, and how the dead go for them.

use arrayvec::ArrayVec;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::content::map::Scenario;
use crate::content::map::goals::{Aim, Charge};
use crate::sim::TICK;
use crate::sim::combat::LONG_AGO;
use crate::sim::event::Event;
use crate::sim::night::Night;
use crate::sim::phase::{Outcome, Phase};
use crate::sim::state::State;

/// In pixels: how far off the dead notice one, how far behind a follower stays, and the gap between
/// the footprints that they follow.
const NOTICED_WITHIN: f32 = 110.0;
const AT_HEEL: f32 = 22.0;
const STRIDE: f32 = 8.0;
/// A follower waits to be fetched from this near.
const CALLED_FROM: f32 = 48.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ward {
    /// The id of the goal that keeps it.
    pub goal: String,
    pub at: Vec2,
    pub previous: Vec2,
    pub hp: f32,
    pub since_hurt: f32,
    pub follows: bool,
    /// Where the player has walked since, so that no way has to be found. The oldest is first.
    pub(super) trail: ArrayVec<Vec2, 128>,
}

/// What draws the dead that are nearer to it than to the player.
#[derive(Clone, Copy, Debug)]
pub struct Lure(Vec2);

impl Lure {
    pub fn draws(self, zombie: Vec2, from_player: f32) -> Option<Vec2> {
        (zombie.distance(self.0) < from_player.min(NOTICED_WITHIN)).then_some(self.0)
    }
}

impl State {
    pub fn wards(&self) -> &[Ward] {
        self.mission.as_ref().map_or(&[], |mission| &mission.wards)
    }

    pub(in crate::sim) fn lures(&self) -> ArrayVec<Lure, 8> {
        let is_kept =
            |ward: &&Ward| self.mission.as_ref().is_some_and(|it| it.memory.is_open(&ward.goal));
        self.wards().iter().filter(is_kept).take(8).map(|ward| Lure(ward.at)).collect()
    }
}

impl Ward {
    pub fn charge<'a>(&self, scenario: &'a Scenario) -> Option<&'a Charge> {
        match &scenario.goals.iter().find(|goal| goal.id == self.goal)?.aim {
            Aim::Protect(charge) => Some(charge),
            _ => None,
        }
    }

    fn follow(&mut self, player: Vec2, speed: f32) {
        let last = self.trail.last().copied();
        if last
            .map_or(player.distance(self.at) < CALLED_FROM, |last| player.distance(last) >= STRIDE)
        {
            if self.trail.is_full() {
                self.trail.remove(0);
            }
            self.trail.push(player);
        }
        // Where the player has gone round in a ring, they cut across it.
        let passed = self.trail.iter().rposition(|print| print.distance(self.at) < STRIDE);
        self.trail.drain(..passed.map_or(0, |last| (last + 1).min(self.trail.len() - 1)));
        if let Some(&next) = self.trail.first().filter(|_| player.distance(self.at) > AT_HEEL) {
            self.at = self.at.move_towards(next, speed * TICK);
        }
    }

    fn distance_to(&self, charge: &Charge, point: Vec2) -> f32 {
        if charge.person.is_some() {
            self.at.distance(point)
        } else {
            charge.area.distance_to(point)
        }
    }
}

pub(super) fn add(night: &mut Night, goal: &str, charge: &Charge) {
    let (at, follows) = (charge.area.middle(), charge.speed > 0.0);
    let (goal, trail) = (goal.into(), ArrayVec::new());
    let ward = Ward { goal, at, previous: at, hp: charge.hp, since_hurt: LONG_AGO, follows, trail };
    night.state.mission.iter_mut().for_each(|mission| mission.wards.push(ward.clone()));
}

pub(super) fn tick(night: &mut Night, content: &Content, scenario: &Scenario) {
    let (tuning, fury) = (&content.tuning, night.fury());
    let State { mission: Some(mission), zombies, player, difficulty, phase, .. } = &mut night.state
    else {
        return;
    };
    for ward in &mut mission.wards {
        ward.previous = ward.at;
        ward.since_hurt = (ward.since_hurt + TICK).min(LONG_AGO);
        let Some(charge) = ward.charge(scenario).filter(|_| mission.memory.is_open(&ward.goal))
        else {
            ward.follows = false;
            continue;
        };
        if ward.follows {
            ward.follow(player.at, charge.speed);
        }
        if ward.since_hurt < tuning[*difficulty].hurt_time {
            continue;
        }
        let is_in_reach = |at| ward.distance_to(charge, at) <= tuning.zombies.bite_reach;
        let biters = zombies.iter().filter(|zombie| zombie.can_be_hit() && is_in_reach(zombie.at));
        let bite = biters.map(|zombie| zombie.bite(content)).fold(0.0, f32::max)
            * fury
            * tuning[*difficulty].damage;
        if bite > 0.0 {
            (ward.hp, ward.since_hurt) = ((ward.hp - bite).max(0.0), 0.0);
            night.events.push(Event::WardHurt { at: ward.at });
        }
    }
    let Some(index) = mission.wards.iter().position(|ward| ward.hp == 0.0) else { return };
    let id = mission.wards.remove(index).goal;
    let text = mission.memory.quest(&id).map(|quest| quest.text.clone()).unwrap_or_default();
    mission.notice(format!("Failed: {text}"));
    if scenario.goals.iter().any(|goal| goal.id == id && !goal.is_optional) {
        *phase = Phase::Over(Outcome::Failed);
    }
    mission.memory.quests.retain(|quest| quest.id != id);
    mission.failed.push(id);
    night.events.push(Event::WardLost);
}
