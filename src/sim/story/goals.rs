//! A map's goals: giving them, following them, and winning by them.

use glam::Vec2;

use super::{Memory, Quest, charges, deeds};
use crate::content::map::Scenario;
use crate::content::map::goals::{Aim, Goal};
use crate::content::{Content, SpriteId};
use crate::sim::TICKS_A_SECOND;
use crate::sim::event::Event;
use crate::sim::night::Night;
use crate::sim::phase::{Outcome, Phase};
use crate::sim::state::State;
use crate::sim::zombies::Rank;

/// In pixels: how near a thing is picked up from, and how far behind a follower may be at an exit.
const PICKING_UP: f32 = 10.0;
const KEEPING_UP: f32 = 56.0;

/// A place that an open goal points to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Exit(Vec2),
    Thing(Vec2, SpriteId),
    Ward(Vec2),
}

/// How far along a goal is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tally {
    None,
    SecondsLeft(f32),
    /// So many, of so many.
    Count(u32, u32),
    /// From 0 to 1.
    Health(f32),
}

pub(super) fn tick(night: &mut Night, content: &Content, scenario: &Scenario) {
    for goal in &scenario.goals {
        if night.open_quest(goal).is_some_and(|quest| quest.is_begun)
            && follow(night, content, goal)
        {
            meet(night, content, &goal.id);
        }
    }
    for goal in &scenario.goals {
        begin(night, content, goal);
    }
    let Some(mission) = night.mission.as_ref().filter(|it| it.map == it.level_map) else { return };
    let needed = || {
        scenario
            .goals
            .iter()
            .filter(|it| !it.is_optional)
            .filter_map(|it| Some((it, mission.memory.quest(&it.id)?)))
    };
    let mut tasks = needed().filter(|(goal, _)| !matches!(goal.aim, Aim::Protect(_))).peekable();
    // With only charges to keep, they are kept until dawn.
    let is_won = match tasks.peek() {
        Some(_) => tasks.all(|(_, quest)| quest.is_done),
        None => needed().next().is_some() && night.has_dawned(),
    };
    if is_won && mission.talk.is_none() && night.phase.is_live() {
        let kept = scenario.goals.iter().filter(|goal| matches!(goal.aim, Aim::Protect(_)));
        kept.for_each(|goal| meet(night, content, &goal.id));
        win(night);
    }
}

/// Gives a goal whose conditions have come to hold. A survivor may have given it already.
fn begin(night: &mut Night, content: &Content, goal: &Goal) {
    let is_waiting = |quest: &Quest| !quest.is_begun && !quest.is_done;
    let is_due = night.mission.as_ref().is_some_and(|mission| {
        mission.memory.quest(&goal.id).is_none_or(is_waiting) && !mission.failed.contains(&goal.id)
    });
    if !is_due || !night.meets(content, &goal.conditions) {
        return;
    }
    deeds::open(night, &goal.id, goal.text.clone());
    let count = if matches!(goal.aim, Aim::Kill(_)) { night.stats.kills } else { 0 };
    if let Some(quest) = night.state.mission.as_mut().and_then(|it| it.memory.quest_mut(&goal.id)) {
        (quest.is_begun, quest.count) = (true, count);
    }
    if let Aim::Protect(charge) = &goal.aim {
        charges::add(night, &goal.id, charge);
    }
}

/// Gives whether it is met.
fn follow(night: &mut Night, content: &Content, goal: &Goal) -> bool {
    let (player, mut count) =
        (night.player.at, night.open_quest(goal).map_or(0, |quest| quest.count));
    let is_met = match &goal.aim {
        Aim::Survive(None) => night.has_dawned(),
        Aim::Survive(Some(seconds)) => {
            count += 1;
            count as f32 >= seconds * TICKS_A_SECOND as f32
        }
        Aim::Wait(hours) => hours.hold(night.minute(content)),
        Aim::Reach(area) => {
            let mut followers = night.wards().iter().filter(|ward| ward.follows);
            area.distance_to(player) <= PICKING_UP / 2.0
                && night.is_exit_open(content, goal)
                && followers.all(|ward| ward.at.distance(player) <= KEEPING_UP)
        }
        Aim::Fetch(_, areas) => {
            for (area, bit) in areas.iter().zip(0..) {
                if count >> bit & 1 == 0 && area.middle().distance(player) <= PICKING_UP {
                    count |= 1 << bit;
                    night.events.push(Event::Fetched { at: area.middle() });
                }
            }
            count.trailing_ones() as usize >= areas.len()
        }
        Aim::Protect(_) => false,
        Aim::Kill(kills) => night.stats.kills.saturating_sub(count) >= *kills,
        Aim::KillHarvester => {
            let is_up = night.zombies.iter().any(|zombie| zombie.rank == Rank::Harvester);
            count |= u32::from(is_up);
            count > 0 && !is_up
        }
    };
    if let Some(quest) = night.state.mission.as_mut().and_then(|it| it.memory.quest_mut(&goal.id)) {
        quest.count = count;
    }
    is_met
}

/// Marks an open goal as done, and does what the map has it do.
pub(super) fn meet(night: &mut Night, content: &Content, id: &str) {
    let Some(mission) = &mut night.state.mission else { return };
    let Some(quest) = mission.memory.quest_mut(id).filter(|quest| !quest.is_done) else { return };
    quest.is_done = true;
    let notice = format!("Done: {}", quest.text);
    mission.notice(notice);
    night.events.push(Event::GoalMet);
    if let Some(goal) =
        night.scenario(content).and_then(|it| it.goals.iter().find(|goal| goal.id == id))
    {
        deeds::carry_out(night, content, &goal.deeds);
    }
}

pub(super) fn win(night: &mut Night) {
    if night.phase.is_live() {
        night.state.phase = Phase::Over(Outcome::Home);
        night.events.push(Event::Home);
    }
}

impl State {
    fn open_quest(&self, goal: &Goal) -> Option<&Quest> {
        self.mission.as_ref()?.memory.quest(&goal.id).filter(|quest| !quest.is_done)
    }

    fn open_goals<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = (&'a Goal, &'a Quest)> {
        let goals = self.scenario(content).into_iter().flat_map(|scenario| &scenario.goals);
        goals.filter_map(|goal| Some((goal, self.open_quest(goal).filter(|quest| quest.is_begun)?)))
    }

    /// One that is needed waits for all else that is, but for charges and other places.
    fn is_exit_open(&self, content: &Content, exit: &Goal) -> bool {
        let holds_up =
            |goal: &Goal| !goal.is_optional && !matches!(goal.aim, Aim::Reach(_) | Aim::Protect(_));
        exit.is_optional || !self.open_goals(content).any(|(goal, _)| holds_up(goal))
    }

    /// With whether the level needs each.
    pub fn each_mark(&self, content: &Content, mut visit: impl FnMut(Mark, bool)) {
        for (goal, quest) in self.open_goals(content) {
            let mut visit = |mark| visit(mark, !goal.is_optional);
            match &goal.aim {
                Aim::Reach(area) if self.is_exit_open(content, goal) => {
                    visit(Mark::Exit(area.middle()))
                }
                Aim::Fetch(sprite, areas) => {
                    let left = areas.iter().zip(0..).filter(|(_, bit)| quest.count >> bit & 1 == 0);
                    left.for_each(|(area, _)| visit(Mark::Thing(area.middle(), *sprite)));
                }
                Aim::Protect(_) => self
                    .wards()
                    .iter()
                    .filter(|it| it.goal == goal.id)
                    .for_each(|it| visit(Mark::Ward(it.at))),
                _ => {}
            }
        }
    }

    /// The open goals that bear on this map. By day that is all of them, and by night the map's own.
    pub fn tallies<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a str, Tally)> {
        let quests = self.mission.iter().flat_map(|mission| &mission.memory.quests);
        quests.filter(|quest| !quest.is_done).filter_map(|quest| {
            let tally = match self.open_goals(content).find(|(goal, _)| goal.id == quest.id) {
                Some((goal, _)) => self.tally(goal, quest),
                None => self.is_day().then_some(Tally::None)?,
            };
            Some((quest.text.as_str(), tally))
        })
    }

    fn tally(&self, goal: &Goal, quest: &Quest) -> Tally {
        match &goal.aim {
            Aim::Survive(Some(seconds)) => {
                Tally::SecondsLeft(seconds - quest.count as f32 / TICKS_A_SECOND as f32)
            }
            Aim::Fetch(_, areas) if areas.len() > 1 => {
                Tally::Count(quest.count.count_ones(), areas.len() as u32)
            }
            Aim::Kill(kills) => Tally::Count(self.stats.kills.saturating_sub(quest.count), *kills),
            Aim::Protect(charge) => {
                let ward = self.wards().iter().find(|ward| ward.goal == goal.id);
                ward.map_or(Tally::None, |ward| Tally::Health(ward.hp / charge.hp))
            }
            _ => Tally::None,
        }
    }

    /// What the next level starts from, once this one is won. Its goals that were missed are dropped.
    pub fn memory_after(&self) -> Memory {
        let mut memory = self.mission.as_ref().map(|it| it.memory.clone()).unwrap_or_default();
        memory.quests.retain(|quest| quest.is_done || !quest.is_begun);
        (memory.level, memory.slain) = (memory.level + 1, memory.slain + self.stats.kills);
        memory
    }
}
