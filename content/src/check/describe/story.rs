//! Survivors, their words, what maps ask of the player, chapters and themes.

use serde_json::{Value, json};

use super::{colour, digest, name, number, word};
use crate::Content;
use crate::map::goals::{Aim, Goal, Trigger};
use crate::map::scenario::{FACINGS, Scenario};
use crate::picture::Picture;
use crate::sounds::{Music, STOCK_MUSIC};
use crate::sprite::TILE;
use crate::story::Sourced;
use crate::story::clock::Time;
use crate::story::info::Info;
use crate::story::lighting::Lighting;
use crate::story::passage::Saying;
use crate::story::person::{Answer, Person};
use crate::story::schedule::Schedule;
use crate::theme::{LIES, PAINTS, Theme};

/// Smaller in the binary than `json!`, which is expanded at each use.
fn object(fields: Vec<(&str, Value)>) -> Value {
    let mut object = serde_json::Map::new();
    for (key, value) in fields {
        object.insert(key.into(), value);
    }
    object.into()
}

fn texts(texts: &mut dyn Iterator<Item = String>) -> Value {
    texts.collect()
}

fn lines<T: ToString>(all: &[Sourced<T>]) -> Value {
    texts(&mut all.iter().map(|it| it.value.to_string()))
}

pub fn picture(picture: &Picture) -> Value {
    let pixels = digest(picture.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()));
    object(vec![("size", json!([picture.width(), picture.height()])), ("pixels", pixels.into())])
}

fn saying(saying: Option<&Saying>) -> [(&'static str, Value); 2] {
    let fillers = saying.into_iter().flat_map(|it| &it.fillers);
    [
        ("say", saying.map(|it| it.passage.key.as_str()).into()),
        ("with", texts(&mut fillers.map(ToString::to_string))),
    ]
}

pub fn person(content: &Content, person: &Person) -> Value {
    let schedule = |Schedule { conditions, stops }: &Schedule| {
        let mut stops = stops.iter().map(|it| {
            format!(
                "{} {} {}{}",
                Time(it.minute),
                it.map,
                it.place,
                if it.is_inside { " inside" } else { "" }
            )
        });
        object(vec![("if", lines(conditions)), ("at", texts(&mut stops))])
    };
    let answer = |answer: &Answer| {
        let mut fields = vec![
            ("topic", answer.topic.as_str().into()),
            ("if", lines(&answer.conditions)),
            ("second", answer.second.as_ref().map(|it| it.as_str()).into()),
            ("offer", lines(&answer.offers)),
            ("once", answer.is_once.into()),
            ("secret", answer.is_secret.into()),
            ("end", answer.ends_talk.into()),
            ("does", lines(&answer.deeds)),
        ];
        fields.extend(saying(Some(&answer.saying)));
        object(fields)
    };
    object(vec![
        ("id", person.id.as_str().into()),
        ("name", person.name.as_str().into()),
        ("figure", content.players[person.figure].id.as_str().into()),
        ("portrait", person.portrait.as_deref().map(picture).into()),
        ("schedules", person.schedules.iter().map(schedule).collect()),
        ("answers", person.answers.iter().map(answer).collect()),
    ])
}

/// Its own keys are known only for the first language.
pub fn text(content: &Content, language: &str) -> Value {
    let phrases = &content.story.phrases;
    if phrases.languages.first().is_some_and(|first| first != language) {
        return object(vec![("translates", phrases.languages[0].as_str().into())]);
    }
    let passages = phrases.all().iter();
    object(
        passages
            .map(|it| (it.key.as_str(), texts(&mut it.paragraphs.iter().map(ToString::to_string))))
            .collect(),
    )
}

pub fn lighting(lighting: &Lighting) -> Value {
    let mut rows =
        lighting.table.iter().map(|&(at, pixel)| format!("{} {:06x}", Time(at), pixel & 0xff_ffff));
    object(vec![
        ("at", texts(&mut rows)),
        ("lamps", lighting.lamps.to_string().into()),
        ("roofed", lighting.is_roofed.into()),
    ])
}

pub fn info(info: &Info) -> Value {
    object(vec![
        ("name", info.name.as_str().into()),
        ("about", info.about.as_str().into()),
        ("author", info.author.as_str().into()),
        ("image", info.icon.as_deref().map(picture).into()),
        ("levels", texts(&mut info.levels.iter().map(|level| level.map.clone()))),
    ])
}

/// Only what the map sets, so that a plain one has none of it.
pub fn scenario(content: &Content, it: &Scenario) -> Value {
    let music = |music| match music {
        Music::Tune(index) => content.sounds.tunes().nth(index).map(|it| it.stem.as_str()).into(),
        _ => word(&STOCK_MUSIC, music),
    };
    let mut lamps = it.lamps.iter().map(|lamp| {
        let tile = lamp.at.as_ivec2() / TILE as i32;
        format!("{} {} {:06x}", tile.x, tile.y, lamp.colour & 0xff_ffff)
    });
    let mut fields = vec![
        ("day", it.is_day.then_some(true).into()),
        ("clock", it.clock.map(|minute| Time(minute).to_string()).into()),
        ("length", it.length.map(number).into()),
        ("rate", it.rate.map(number).into()),
        ("zombies", texts(&mut it.zombies.iter().cloned())),
        ("music", it.music.into_iter().flatten().map(music).collect()),
        ("lighting", it.lighting.clone().into()),
        ("facing", word(&FACINGS[1..], it.facing)),
        ("places", texts(&mut it.places.iter().map(|(id, area)| format!("{id} {area}")))),
        ("lamps", texts(&mut lamps)),
        ("beds", texts(&mut it.beds.iter().map(ToString::to_string))),
        (
            "doors",
            texts(&mut it.doors.iter().map(|it| format!("{} {} {}", it.area, it.map, it.place))),
        ),
        ("goals", it.goals.iter().map(|it| goal(content, it)).collect()),
        ("triggers", it.triggers.iter().map(trigger).collect()),
    ];
    fields.retain(|(_, value)| {
        !value.is_null() && value.as_array().is_none_or(|all| !all.is_empty())
    });
    object(fields)
}

fn goal(content: &Content, goal: &Goal) -> Value {
    let mut fields = match &goal.aim {
        Aim::Survive(seconds) => vec![("survive", seconds.map_or("dawn".into(), number))],
        Aim::Wait(hours) => vec![("wait", hours.to_string().into())],
        Aim::Reach(area) => vec![("reach", area.to_string().into())],
        Aim::Fetch(sprite, areas) => {
            vec![
                ("fetch", name(content, *sprite)),
                ("at", texts(&mut areas.iter().map(ToString::to_string))),
            ]
        }
        Aim::Protect(charge) => vec![
            ("protect", charge.person.map(|it| content.story.people[it].id.as_str()).into()),
            ("at", charge.area.to_string().into()),
            ("hp", number(charge.hp)),
            ("follow", number(charge.speed)),
        ],
        Aim::Kill(count) => vec![("kill", (*count).into())],
        Aim::KillHarvester => vec![("kill", "harvester".into())],
    };
    fields.extend([
        ("id", goal.id.as_str().into()),
        ("say", goal.text.as_str().into()),
        ("if", lines(&goal.conditions)),
        ("optional", goal.is_optional.into()),
        ("does", lines(&goal.deeds)),
    ]);
    object(fields)
}

fn trigger(trigger: &Trigger) -> Value {
    let mut fields = vec![
        ("id", trigger.id.as_str().into()),
        ("at", texts(&mut trigger.areas.iter().map(ToString::to_string))),
        ("if", lines(&trigger.conditions)),
        ("time", number(trigger.seconds)),
        ("repeat", trigger.repeats.into()),
        ("does", lines(&trigger.deeds)),
    ];
    fields.extend(saying(trigger.saying.as_ref()));
    object(fields)
}

pub fn theme(theme: &Theme) -> Value {
    let mut fields = vec![
        ("name", theme.name.as_str().into()),
        ("bg-opacity", number(theme.opacity)),
        ("text-size", if theme.has_large_text { "large" } else { "normal" }.into()),
    ];
    fields.extend(PAINTS.map(|(key, paint)| (key, theme.colour(paint).map(colour).into())));
    if let Some(tiles) = &theme.tiles {
        fields.extend([
            ("img-tiles", picture(&tiles.strips[0])),
            ("img-hover", picture(&tiles.strips[1])),
            ("color-max", tiles.count.into()),
            ("img-zoom", number(tiles.zoom)),
        ]);
    }
    if let Some(background) = &theme.background {
        fields.extend([
            ("bg-img", picture(&background.picture)),
            ("bg-img-x", word(&LIES[0], background.lies[0])),
            ("bg-img-y", word(&LIES[1], background.lies[1])),
            ("bg-img-zoom", number(background.zoom)),
        ]);
    }
    object(fields)
}
