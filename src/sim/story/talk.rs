//! A conversation: what is asked, what is answered, and what may be asked next.

use serde::{Deserialize, Serialize};

use super::{Heard, Memory, deeds};
use crate::content::Content;
use crate::content::story::passage::{Paragraph, Voice};
use crate::content::story::person::{Answer, Person};
use crate::content::story::topics::{BYE, GREETING, Topic, UNKNOWN, USUAL};
use crate::sim::night::Night;
use crate::sim::state::State;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    /// These two are survivors' ids.
    pub person: String,
    pub second: String,
    /// The words that were last asked with.
    pub asked: String,
    pub paragraphs: Vec<Paragraph>,
    /// How many of their words are on pages that have been turned.
    pub words_read: u32,
    /// It closes once this is read.
    pub is_ending: bool,
    /// A survivor and a topic that come once this is read.
    pub next: Option<[String; 2]>,
}

/// A topic that can be chosen.
pub struct Offer<'a> {
    pub topic: &'a Topic,
    /// Its answer has not been heard.
    pub is_new: bool,
}

impl Memory {
    pub(super) fn learn_from(&mut self, content: &Content, paragraphs: &[Paragraph]) {
        let words = paragraphs.iter().flat_map(Paragraph::highlights);
        words
            .filter_map(|word| content.story.topics.asked_by(word))
            .for_each(|it| self.learn(&it.id));
    }
}

impl State {
    pub fn talk(&self) -> Option<&Talk> {
        self.mission.as_ref()?.talk.as_ref()
    }

    fn speaker<'a>(&self, content: &'a Content) -> Option<&'a Person> {
        Some(&content.story.people[content.story.people.id(&self.talk()?.person)?])
    }

    fn has_heard(&self, person: &Person, answer: &Answer) -> bool {
        self.mission
            .as_ref()
            .is_some_and(|it| it.memory.has_heard(&person.id, &answer.saying.passage.key))
    }

    fn may_give(&self, content: &Content, person: &Person, answer: &Answer, topic: &str) -> bool {
        let is_spent = answer.is_once && self.has_heard(person, answer);
        *answer.topic == topic && !is_spent && self.meets(content, &answer.conditions)
    }

    /// What is new comes first, and the latest learnt first of that. Bye is not among them.
    pub fn offers<'a>(&self, content: &'a Content) -> Vec<Offer<'a>> {
        let (Some(person), Some(mission)) = (self.speaker(content), &self.mission) else {
            return Vec::new();
        };
        let learnt =
            mission.memory.topics.iter().rev().map(String::as_str).filter(|id| !USUAL.contains(id));
        let (mut new, mut old) = (Vec::new(), Vec::new());
        for id in learnt.chain(USUAL).filter(|&id| id != BYE) {
            let answer =
                person.answers.iter().find(|answer| self.may_give(content, person, answer, id));
            if let Some((topic, answer)) = content.story.topics.get(id).zip(answer) {
                let is_new = !self.has_heard(person, answer);
                if is_new { &mut new } else { &mut old }.push(Offer { topic, is_new });
            }
        }
        new.append(&mut old);
        new
    }
}

impl Night {
    /// What comes of talking is added to [`Self::events`].
    pub fn greet(&mut self, content: &Content, person: &str) {
        self.queue_talk(person, GREETING);
        self.read_on(content);
    }

    pub(super) fn queue_talk(&mut self, person: &str, topic: &str) {
        if let Some(mission) = &mut self.state.mission {
            mission.talk.get_or_insert_default().next = Some([person.into(), topic.into()]);
        }
    }

    /// With a topic's label, a highlighted word, or anything typed.
    pub fn ask(&mut self, content: &Content, words: &str) {
        let topic = content.story.topics.asked_by(words).map_or(UNKNOWN, |topic| &topic.id);
        self.ask_about(content, topic, words);
    }

    pub fn end_talk(&mut self) {
        self.state.mission.iter_mut().for_each(|mission| mission.talk = None);
    }

    pub fn turn_page(&mut self, words_read: u32) {
        if let Some(talk) = self.state.mission.as_mut().and_then(|mission| mission.talk.as_mut()) {
            talk.words_read = words_read;
        }
    }

    /// For when all that was said has been read: goes on to whatever is next, or else ends the talk.
    pub fn read_on(&mut self, content: &Content) {
        let Some(mission) = &mut self.state.mission else { return };
        if let Some([person, topic]) = mission.talk.take().and_then(|talk| talk.next) {
            mission.talk = Some(Talk { person, ..Talk::default() });
            self.ask_about(content, &topic, "");
        }
    }

    pub fn ask_about(&mut self, content: &Content, topic: &str, words: &str) {
        let Some(person) = self.speaker(content) else { return self.read_on(content) };
        let mut choose = |topic| {
            let state = &mut self.state;
            person.answers.iter().find(|it| {
                state.may_give(content, person, it, topic) && state.is_lucky(&it.conditions)
            })
        };
        let answer =
            choose(topic).or_else(|| choose(UNKNOWN).filter(|_| ![BYE, GREETING].contains(&topic)));
        let Some(mission) = &mut self.state.mission else { return };
        let silence = vec![Paragraph { voice: Voice::Speaker, text: "...".into() }];
        let (id, asked) = (person.id.clone(), words.into());
        let talk = Talk {
            person: id.clone(),
            asked,
            paragraphs: silence,
            is_ending: topic == BYE,
            ..Talk::default()
        };
        mission.talk = Some(talk);
        let Some(answer) = answer else { return };
        deeds::carry_out(self, content, &answer.deeds);
        let paragraphs = self.said(content, &answer.saying, words);
        let second = answer.second.as_ref().map_or(String::new(), |second| second.value.clone());
        let Some(mission) = &mut self.state.mission else { return };
        let (talk, memory) = (mission.talk.get_or_insert_default(), &mut mission.memory);
        (talk.paragraphs, talk.second) = (paragraphs.clone(), second.clone());
        talk.is_ending |= answer.ends_talk;
        let topic = answer.topic.value.clone();
        // A word that has been guessed need not be typed again, but one that a trigger forced is no word.
        if !words.is_empty() && topic != UNKNOWN {
            memory.learn(&topic);
        }
        memory.learn_from(content, &paragraphs);
        answer.offers.iter().for_each(|offer| memory.learn(offer));
        memory.hear(Heard {
            key: answer.saying.passage.key.clone(),
            person: id,
            second,
            topic,
            paragraphs,
        });
    }
}
