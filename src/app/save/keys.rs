//! The keys of `save.txt`, and how each value is spelt.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use last_harvest_platform::BRIGHTEST;

use super::{Choice, Display, Save};
use crate::app::scanout::Scanout;
use crate::content::Difficulty;

/// A [`Choice`] of any type.
pub trait Word {
    fn get(&self) -> String;
    fn set(&mut self, word: &str) -> Option<()>;
}

impl<C: Choice> Word for C {
    fn get(&self) -> String {
        self.word().to_ascii_lowercase()
    }

    fn set(&mut self, word: &str) -> Option<()> {
        C::ALL.iter().find(|it| it.1.eq_ignore_ascii_case(word)).map(|it| *self = it.0)
    }
}

/// Where a key's value lives.
pub enum Slot<'a> {
    Level(&'a mut u8, RangeInclusive<u8>),
    LevelOrAuto(&'a mut Option<u8>, RangeInclusive<u8>),
    Scanout(&'a mut Scanout),
    Display(&'a mut Display),
    Word(&'a mut dyn Word),
    Count(&'a mut u32),
    Seconds(&'a mut u32),
    Switch(&'a mut bool),
    Difficulty(&'a mut Difficulty),
    Text(&'a mut String),
    Map(&'a mut Option<String>),
    Ids(&'a mut Vec<String>),
    /// With `/` between them, which is all that a file's name cannot hold.
    FileNames(&'a mut Vec<String>),
}

/// Every key, in the order of a new file. A released key never changes its name or its meaning.
pub fn slots(save: &mut Save) -> Vec<(&'static str, Slot<'_>)> {
    let Save { settings, progress, latest, .. } = save;
    let [top, bottom] = &mut settings.brightness;
    vec![
        ("kills", Slot::Count(&mut progress.kills)),
        ("nights", Slot::Count(&mut progress.nights)),
        ("dawns", Slot::Count(&mut progress.dawns)),
        ("best", Slot::Seconds(&mut progress.best_seconds)),
        ("best_level", Slot::Count(&mut progress.best_level)),
        ("found", Slot::Ids(&mut progress.found)),
        ("difficulty", Slot::Difficulty(&mut settings.difficulty)),
        ("player", Slot::Text(&mut settings.player)),
        ("map", Slot::Map(&mut settings.map)),
        ("enemies_off", Slot::Ids(&mut settings.enemies_off)),
        ("packs_off", Slot::FileNames(&mut settings.packs_off)),
        ("volume", Slot::Level(&mut settings.volume, 0..=10)),
        ("music_volume", Slot::Level(&mut settings.music_volume, 0..=10)),
        ("effects_volume", Slot::Level(&mut settings.effects_volume, 0..=10)),
        ("brightness_top", Slot::LevelOrAuto(top, 1..=BRIGHTEST)),
        ("brightness_bottom", Slot::LevelOrAuto(bottom, 1..=BRIGHTEST)),
        ("rumble", Slot::Switch(&mut settings.rumble)),
        ("fps", Slot::Switch(&mut settings.fps)),
        ("one_screen", Slot::Switch(&mut settings.one_screen)),
        ("shake", Slot::Level(&mut settings.shake, 0..=10)),
        ("flashes", Slot::Switch(&mut settings.flashes)),
        ("damage_numbers", Slot::Switch(&mut settings.damage_numbers)),
        ("turn_speed", Slot::Level(&mut settings.turn_speed, 1..=10)),
        ("buttons", Slot::Text(&mut settings.buttons)),
        ("threads", Slot::LevelOrAuto(&mut settings.threads, 1..=64)),
        ("scanout", Slot::Scanout(&mut settings.scanout)),
        ("display", Slot::Display(&mut settings.display)),
        ("display_checked", Slot::Switch(&mut settings.display_checked)),
        ("touch", Slot::Switch(&mut settings.touch)),
        ("swap_screens", Slot::Switch(&mut settings.swap_screens)),
        ("touch_controls", Slot::Word(&mut settings.touch_controls)),
        ("grenades", Slot::Word(&mut settings.grenades)),
        ("keys", Slot::Word(&mut settings.keys)),
        ("theme", Slot::Text(&mut settings.theme)),
        ("language", Slot::Text(&mut settings.language)),
        ("latest_number", Slot::Count(&mut latest.number)),
        ("latest_open", Slot::Switch(&mut latest.is_open)),
        ("latest_kills", Slot::Count(&mut latest.counted.kills)),
        ("latest_night", Slot::Switch(&mut latest.counted.night)),
        ("latest_dawn", Slot::Switch(&mut latest.counted.dawn)),
    ]
}

impl Slot<'_> {
    /// Splits what follows the `=` into the value and any comment. Free text takes no comment.
    pub fn split<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        let is_free = matches!(self, Self::Text(_) | Self::Map(_) | Self::FileNames(_));
        let value = text.split_once('#').filter(|_| !is_free).map_or(text, |(value, _)| value);
        (value.trim(), &text[value.trim_end().len()..])
    }

    /// `None`, with nothing changed, for a bad value.
    pub fn set(&mut self, text: &str) -> Option<()> {
        let word = text.to_ascii_lowercase();
        let level = |range: &RangeInclusive<u8>| text.parse().ok().filter(|n| range.contains(n));
        match self {
            Self::Level(value, range) => **value = level(range)?,
            Self::LevelOrAuto(value, _) if matches!(&*word, "" | "auto") => **value = None,
            Self::LevelOrAuto(value, range) => **value = Some(level(range)?),
            Self::Scanout(value) => {
                **value = Scanout::ALL.into_iter().find(|it| it.name() == word)?
            }
            Self::Display(value) => {
                let is_named = |it: &Display| [it.name(), it.backend().name()].contains(&&*word);
                **value = Display::ALL.into_iter().find(is_named)?
            }
            Self::Word(value) => value.set(text)?,
            Self::Count(value) => **value = count(text)?,
            Self::Seconds(value) => {
                **value = text.parse().ok().filter(|s| (0.0..f64::INFINITY).contains(s))? as u32;
            }
            Self::Switch(value) => **value = switch(&word)?,
            Self::Difficulty(value) => **value = word.parse().ok()?,
            Self::Text(value) => **value = text.to_owned(),
            Self::Map(value) => **value = (!matches!(&*word, "" | "random")).then(|| text.into()),
            Self::Ids(value) => **value = list(text, ','),
            Self::FileNames(value) => **value = list(text, '/'),
        }
        Some(())
    }

    pub fn text(&self) -> String {
        let text = match self {
            Self::Level(value, _) => value.to_string(),
            Self::Word(value) => value.get(),
            Self::Scanout(value) => value.name().into(),
            Self::Display(value) => value.name().into(),
            Self::LevelOrAuto(value, _) => value.map_or("auto".into(), |level| level.to_string()),
            Self::Count(value) | Self::Seconds(value) => value.to_string(),
            Self::Switch(value) => if **value { "on" } else { "off" }.into(),
            Self::Difficulty(value) => value.id().into(),
            Self::Text(value) => value.to_string(),
            Self::Map(value) => value.as_deref().unwrap_or_default().into(),
            Self::Ids(value) => value.join(","),
            Self::FileNames(value) => value.join("/"),
        };
        // An id may come from a file's name, which must not be able to start a line of its own.
        text.replace(char::is_control, " ")
    }
}

fn list(text: &str, between: char) -> Vec<String> {
    text.split(between).map(str::trim).filter(|item| !item.is_empty()).map(String::from).collect()
}

fn count(text: &str) -> Option<u32> {
    match text.parse::<u32>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u32::MAX),
        count => count.ok(),
    }
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "true" | "yes" | "1" => Some(true),
        "off" | "false" | "no" | "0" => Some(false),
        _ => None,
    }
}
