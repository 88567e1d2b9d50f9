//! Carrying out what an answer, a trigger or a goal does.

use super::{Quest, goals};
use crate::content::story::Sourced;
use crate::content::story::deed::Deed;
use crate::content::{Content, PowerupId};
use crate::sim::event::Event;
use crate::sim::night::Night;
use crate::sim::{level_up, pacing};

pub(super) fn carry_out(night: &mut Night, content: &Content, deeds: &[Sourced<Deed>]) {
    for deed in deeds {
        let Some(mission) = &mut night.state.mission else { return };
        let is_day = mission.is_day;
        match &deed.value {
            Deed::Set(flag, number) => mission.memory.set(flag, *number),
            Deed::Add(flag, number) => mission.memory.set(flag, mission.memory.flag(flag) + number),
            Deed::Open(id, text) => open(night, id, text.flattened()),
            Deed::Done(id) => goals::meet(night, content, id),
            Deed::Give(id, level) => give(night, content, id, *level),
            Deed::Notice(text) => mission.notice(text.flattened()),
            Deed::Raise(..) | Deed::WakeHarvester if is_day => {}
            Deed::Raise(count, kind) => pacing::raise_some(
                night,
                content,
                *count,
                kind.as_ref().and_then(|id| content.enemies.id(id)),
            ),
            Deed::WakeHarvester => pacing::wake_harvester(night, content),
            Deed::Talk(person, topic) => night.queue_talk(person, topic),
            Deed::Finish => goals::win(night),
        }
    }
}

/// Gives a goal, unless it has been given before.
pub(super) fn open(night: &mut Night, id: &str, text: String) {
    let Some(mission) = night.state.mission.as_mut().filter(|it| it.memory.quest(id).is_none())
    else {
        return;
    };
    mission.notice(format!("New goal: {text}"));
    mission.memory.quests.push(Quest {
        id: id.into(),
        text,
        is_done: false,
        is_begun: false,
        count: 0,
    });
    night.events.push(Event::GoalGiven);
}

fn give(night: &mut Night, content: &Content, id: &str, level: u32) {
    let (Some(found), Some(mission)) = (content.powerups.id(id), &mut night.state.mission) else {
        return;
    };
    let powerup = &content.powerups[found];
    // A filler is used up at once.
    if powerup.is_filler() || mission.memory.keep_gift(id, level) {
        mission.notice(match level {
            1 => format!("You are given: {}", powerup.name),
            _ => format!("You are given: {}, level {level}", powerup.name),
        });
        night.events.push(Event::Gift);
    }
    hand_over(night, content, found, level);
}

/// As a night begins.
pub fn hand_over_gifts(night: &mut Night, content: &Content) {
    let gifts = night.mission.as_ref().map_or(Vec::new(), |mission| mission.memory.gifts.clone());
    for (id, level) in gifts {
        content
            .powerups
            .id(&id)
            .into_iter()
            .for_each(|found| hand_over(night, content, found, level));
    }
}

fn hand_over(night: &mut Night, content: &Content, powerup: PowerupId, level: u32) {
    let (build, is_filler) = (&night.build, content.powerups[powerup].is_filler());
    let fits = is_filler || build.level_of(powerup) > 0 || build.has_room_for(content, powerup);
    if fits && !build.fixed {
        level_up::grant(night, content, powerup, level);
    }
}
