//! Whether conditions hold, and what fills a placeholder.

use crate::content::Content;
use crate::content::story::Sourced;
use crate::content::story::clock::Time;
use crate::content::story::condition::{Condition, Quantity, Test};
use crate::content::story::passage::{Filler, Paragraph, Saying};
use crate::sim::TICKS_A_SECOND;
use crate::sim::state::State;

/// In pixels.
const EARSHOT: f32 = 96.0;

impl State {
    /// All but their chances, which are for [`Self::is_lucky`].
    pub(super) fn meets(&self, content: &Content, conditions: &[Sourced<Condition>]) -> bool {
        let holds = |it: &Sourced<Condition>| {
            self.passes(content, &it.test).is_none_or(|so| so != it.is_negated)
        };
        conditions.iter().all(holds)
    }

    pub(super) fn is_lucky(&mut self, conditions: &[Sourced<Condition>]) -> bool {
        conditions.iter().all(|it| match it.test {
            Test::Chance(chance) => self.dice.chance(chance) != it.is_negated,
            _ => true,
        })
    }

    fn passes(&self, content: &Content, test: &Test) -> Option<bool> {
        let memory = &self.mission.as_ref()?.memory;
        Some(match test {
            Test::Between(quantity, least, most) => {
                (*least..=*most).contains(&self.number(quantity))
            }
            Test::Open(goal) => memory.is_open(goal),
            Test::Done(goal) => memory.quest(goal).is_some_and(|quest| quest.is_done),
            Test::Time(hours) => hours.hold(self.minute(content)),
            Test::Near(id) => self.walkers(content).any(|walker| {
                content.story.people[walker.person].id == *id
                    && walker.at.distance(self.player.at) <= EARSHOT
            }),
            Test::On(map) => self.mission.as_ref()?.map == *map,
            Test::Chance(_) => return None,
        })
    }

    fn number(&self, quantity: &Quantity) -> u32 {
        let Some(mission) = &self.mission else { return 0 };
        let (memory, records) = (&mission.memory, mission.memory.records);
        match quantity {
            Quantity::Kills => records.kills,
            Quantity::Nights => records.nights,
            Quantity::Dawns => records.dawns,
            Quantity::Best => records.best,
            Quantity::Slain => memory.slain + self.stats.kills,
            Quantity::Level => memory.level,
            Quantity::Seconds => mission.played / TICKS_A_SECOND,
            Quantity::Flag(name) => memory.flag(name),
        }
    }

    /// `word` is what was asked.
    pub(super) fn said(&self, content: &Content, saying: &Saying, word: &str) -> Vec<Paragraph> {
        saying.filled(&|filler| match filler {
            Filler::Player => self.player_card(content).name.clone(),
            Filler::Word => word.into(),
            Filler::Time => Time(self.minute(content)).to_string(),
            Filler::Text(passage) => passage.flattened(),
            Filler::Number(quantity) => self.number(quantity).to_string(),
        })
    }
}
