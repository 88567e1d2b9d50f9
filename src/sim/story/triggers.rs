//! Areas that show a line, or move the story on, as the player walks into them.

use super::{Heard, deeds};
use crate::content::Content;
use crate::content::map::Scenario;
use crate::content::map::goals::Trigger;
use crate::sim::event::Event;
use crate::sim::night::Night;

pub(super) fn tick(night: &mut Night, content: &Content, scenario: &Scenario) {
    for trigger in &scenario.triggers {
        let is_inside =
            trigger.areas.is_empty() || trigger.areas.iter().any(|it| it.holds(night.player.at));
        let is_due = is_inside && night.meets(content, &trigger.conditions);
        let Some(mission) = night.state.mission.as_mut().filter(|it| it.talk.is_none()) else {
            return;
        };
        // One that is everywhere can wait for the last line to be read.
        let can_wait =
            trigger.areas.is_empty() && trigger.saying.is_some() && mission.line.is_some();
        match mission.fired.iter().position(|[map, id]| *map == mission.map && *id == *trigger.id) {
            Some(index) if trigger.repeats && !is_due => drop(mission.fired.remove(index)),
            None if is_due && !can_wait => {
                mission.fired.push([mission.map.clone(), trigger.id.value.clone()]);
                if night.state.is_lucky(&trigger.conditions) {
                    fire(night, content, trigger);
                }
            }
            _ => {}
        }
    }
}

fn fire(night: &mut Night, content: &Content, trigger: &Trigger) {
    deeds::carry_out(night, content, &trigger.deeds);
    let Some(saying) = &trigger.saying else { return };
    let paragraphs = night.said(content, saying, "");
    let Some(mission) = &mut night.state.mission else { return };
    mission.memory.learn_from(content, &paragraphs);
    mission.line = Some((paragraphs.clone(), trigger.seconds));
    let (person, second, topic) = Default::default();
    mission.memory.hear(Heard {
        key: saying.passage.key.clone(),
        person,
        second,
        topic,
        paragraphs,
    });
    night.events.push(Event::LineShown);
}
