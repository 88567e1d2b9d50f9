//! What can be found wrong with a story only once all its files are read.

use super::Sourced;
use super::condition::{Condition, Quantity, Test};
use super::deed::Deed;
use super::passage::{Filler, Passage, Saying, Voice};
use super::person::Answer;
use super::topics::{GREETING, LETTERS, UNKNOWN, USUAL};
use crate::Content;
use crate::map::Door;
use crate::problem::{Place, Report, unknown};

/// An answer, a trigger, a goal or a schedule.
struct Part<'a> {
    conditions: &'a [Sourced<Condition>],
    deeds: &'a [Sourced<Deed>],
    saying: Option<(&'a Saying, &'a Place)>,
}

fn parts(content: &Content) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for person in content.story.people.iter() {
        parts.extend(person.schedules.iter().map(|it| Part {
            conditions: &it.conditions,
            deeds: &[],
            saying: None,
        }));
        for Answer { conditions, deeds, saying, topic, .. } in &person.answers {
            parts.push(Part { conditions, deeds, saying: Some((saying, &topic.at)) });
        }
    }
    for scenario in content.maps.iter().map(|map| &map.scenario) {
        parts.extend(scenario.goals.iter().map(|it| Part {
            conditions: &it.conditions,
            deeds: &it.deeds,
            saying: None,
        }));
        for trigger in &scenario.triggers {
            let saying = trigger.saying.as_ref().map(|saying| (saying, &trigger.id.at));
            parts.push(Part { conditions: &trigger.conditions, deeds: &trigger.deeds, saying });
        }
    }
    parts
}

pub(super) fn check(content: &Content, report: &mut Report) {
    let parts = parts(content);
    check_names(content, &parts, report);
    for door in content.maps.iter().flat_map(|map| &map.scenario.doors) {
        report.check(Some(&door.at), check_door(content, door));
    }
    for answer in answers(content) {
        check_answer(content, answer, report);
    }
    content.story.people.iter().for_each(|person| check_order(&person.answers, report));
    check_highlights(content, &parts, report);
    check_reach(content, &parts, report);
}

fn answers(content: &Content) -> impl Iterator<Item = &Answer> + Clone {
    content.story.people.iter().flat_map(|person| &person.answers)
}

/// A flag that nothing sets, or a goal that nothing gives, is most likely misspelt.
fn check_names(content: &Content, parts: &[Part], report: &mut Report) {
    let mut flags = Vec::new();
    let map_goals = content.maps.iter().flat_map(|map| &map.scenario.goals);
    let mut goals = Vec::from_iter(map_goals.map(|goal| goal.id.as_str()));
    for deed in parts.iter().flat_map(|part| part.deeds) {
        match &deed.value {
            Deed::Set(flag, 1..) | Deed::Add(flag, _) => flags.push(flag.as_str()),
            Deed::Open(goal, _) => goals.push(goal),
            _ => {}
        }
    }
    let people = &content.story.people;
    for part in parts {
        let mut need = |at: &Place, thing: &str, name: &str, known: &[&str], verb: &str| {
            if !known.contains(&name) {
                let mistake = unknown(thing, name, known.iter().copied());
                report.warn(Some(at), format!("nothing {verb} it: {mistake}"));
            }
        };
        for Sourced { value, at } in part.conditions {
            match &value.test {
                Test::Between(Quantity::Flag(flag), ..) => need(at, "flag", flag, &flags, "sets"),
                Test::Open(goal) | Test::Done(goal) => need(at, "goal", goal, &goals, "gives"),
                Test::On(map) => need(at, "map", map, &Vec::from_iter(content.maps.keys()), "has"),
                Test::Near(person) => {
                    need(at, "survivor", person, &Vec::from_iter(people.keys()), "brings")
                }
                _ => {}
            }
        }
        for (filler, at) in
            part.saying.iter().flat_map(|(it, at)| it.fillers.iter().map(move |it| (it, at)))
        {
            if let Filler::Number(Quantity::Flag(flag)) = filler {
                need(at, "flag", flag, &flags, "sets");
            }
        }
        for Sourced { value, at } in part.deeds {
            match value {
                Deed::Done(goal) => need(at, "goal", goal, &goals, "gives"),
                Deed::Raise(_, Some(kind)) => {
                    need(at, "zombie", kind, &Vec::from_iter(content.enemies.keys()), "brings")
                }
                _ => {}
            }
        }
        for deed in part.deeds {
            if let Deed::Talk(person, topic) = &deed.value {
                report.check(Some(&deed.at), check_talk(content, person, topic));
            }
        }
    }
}

fn check_talk(content: &Content, person: &str, topic: &str) -> Result<(), String> {
    let people = &content.story.people;
    let topics = people[people.find(person)?].answers.iter().map(|answer| answer.topic.as_str());
    let is_answered = topics.clone().any(|it| it == topic);
    is_answered
        .then_some(())
        .ok_or_else(|| format!("for {person}, {}", unknown("topic", topic, topics)))
}

fn check_door(content: &Content, door: &Door) -> Result<(), String> {
    let map = &content.maps[content.maps.find(&door.map)?];
    let arrival = map.place(&door.place)?.middle();
    if !map.scenario.is_day {
        Err(format!("`{}` needs a `day` line, as a door leads only to such a map", map.id))
    } else if map.scenario.doors.iter().any(|other| other.area.holds(arrival)) {
        Err(format!("`{}` is in a door of `{}`; move it a tile or two clear", door.place, map.id))
    } else {
        Ok(())
    }
}

fn check_answer(content: &Content, answer: &Answer, report: &mut Report) {
    let (people, topics) = (&content.story.people, &content.story.topics);
    let has_second = answer.saying.passage.paragraphs.iter().any(|it| it.voice == Voice::Second);
    match &answer.second {
        Some(second) => _ = report.check(Some(&second.at), people.find(second)),
        None if has_second => {
            report.error(Some(&answer.topic.at), "its text has a $2, so it needs a `second` line")
        }
        None => {}
    }
    for offer in answer.offers.iter().filter(|offer| topics.get(offer).is_none()) {
        let known = topics.all().iter().map(|topic| topic.id.as_str());
        report.error(Some(&offer.at), unknown("topic", offer, known));
    }
}

fn check_order(answers: &[Answer], report: &mut Report) {
    for (index, Answer { topic, .. }) in answers.iter().enumerate() {
        let is_sure = |it: &&Answer| it.topic == *topic && it.conditions.is_empty() && !it.is_once;
        if let Some(sure) = answers[..index].iter().find(is_sure) {
            let line = sure.topic.at.number;
            report.warn(
                Some(&topic.at),
                format!("it is never given, as the one on line {line} always is; swap them"),
            );
        }
    }
}

/// Whether a deed can win a level whose goals never would.
pub(super) fn has_a_finish(content: &Content) -> bool {
    parts(content).iter().flat_map(|part| part.deeds).any(|deed| deed.value == Deed::Finish)
}

/// Those that any deed sets or any condition tests.
pub fn flags(content: &Content) -> Vec<&str> {
    let mut flags = Vec::new();
    for Part { conditions, deeds, .. } in parts(content) {
        flags.extend(deeds.iter().filter_map(|deed| match &deed.value {
            Deed::Set(flag, _) | Deed::Add(flag, _) => Some(flag.as_str()),
            _ => None,
        }));
        flags.extend(conditions.iter().filter_map(|condition| match &condition.test {
            Test::Between(Quantity::Flag(flag), ..) => Some(flag.as_str()),
            _ => None,
        }));
    }
    flags.sort_unstable();
    flags.dedup();
    flags
}

fn highlights(passage: &Passage) -> impl Iterator<Item = &str> {
    passage.paragraphs.iter().flat_map(|paragraph| paragraph.highlights())
}

fn check_highlights(content: &Content, parts: &[Part], report: &mut Report) {
    let story = &content.story;
    for (Saying { passage, .. }, at) in parts.iter().filter_map(|part| part.saying) {
        for word in highlights(passage).filter(|word| story.topics.asked_by(word).is_none()) {
            let at = story.phrases.place_of(&passage.key).unwrap_or(at);
            report.warn(Some(at), format!("*{word}* is highlighted, but nobody answers it"));
        }
    }
    for (index, topic) in story.topics.all().iter().enumerate() {
        let mut earlier = story.topics.all()[..index].iter();
        if let Some(other) =
            earlier.find(|other| other.stems.iter().any(|it| topic.stems.contains(it)))
        {
            let at =
                answers(content).find(|answer| [&topic.id, &other.id].contains(&&*answer.topic));
            let fix = format!("give one other words in [topic.{}]", topic.id);
            let (one, other) = (&topic.id, &other.id);
            let message =
                format!("`{one}` and `{other}` are alike in their first {LETTERS} letters; {fix}");
            report.warn(at.map(|answer| &answer.topic.at), message);
        }
    }
}

/// Follows every highlight, offer and `talk` from the topics that the player starts with.
fn check_reach<'a>(content: &'a Content, parts: &[Part<'a>], report: &mut Report) {
    let topics = &content.story.topics;
    let leads = |saying: Option<&'a Saying>, deeds: &'a [Sourced<Deed>]| {
        let lit = saying.into_iter().flat_map(|it| highlights(&it.passage));
        let talks = deeds.iter().filter_map(|deed| match &deed.value {
            Deed::Talk(_, topic) => Some(topic.as_str()),
            _ => None,
        });
        Vec::from_iter(lit.filter_map(|word| Some(topics.asked_by(word)?.id.as_str())).chain(talks))
    };
    let mut known = Vec::from_iter([GREETING, UNKNOWN].into_iter().chain(USUAL));
    let of_people =
        content.story.people.iter().map(|it| it.schedules.len() + it.answers.len()).sum();
    for part in &parts[of_people..] {
        known.extend(leads(part.saying.map(|it| it.0), part.deeds));
    }
    known.extend(answers(content).filter(|it| it.is_secret).map(|it| it.topic.as_str()));
    let mut unreached = Vec::from_iter(answers(content));
    while let Some(topic) = known.pop() {
        for answer in unreached.extract_if(.., |answer| *answer.topic == topic) {
            known.extend(leads(Some(&answer.saying), &answer.deeds));
            known.extend(answer.offers.iter().map(|offer| offer.as_str()));
        }
    }
    for Sourced { value: topic, at } in unreached.into_iter().map(|answer| &answer.topic) {
        let fix = format!("highlight *{topic}* somewhere, `offer` it, or mark it `secret`");
        report.warn(Some(at), format!("nothing leads to the topic `{topic}`; {fix}"));
    }
}
