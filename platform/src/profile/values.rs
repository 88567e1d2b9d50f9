//! The kinds of value that a profile holds, and their words.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::error::find_by_name;
use crate::input::layouts::PADS;
use crate::{Backend, Button};

pub trait Value: Sized {
    fn parse(text: &str) -> Result<Self, String>;
    fn show(&self) -> String;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Guess<T> {
    /// Find out from the machine.
    Auto,
    /// There is no such thing, or it is to be left alone.
    None,
    Is(T),
}

impl<T> Guess<T> {
    pub fn given(&self) -> Option<&T> {
        if let Self::Is(value) = self { Some(value) } else { None }
    }
}

impl<T: Value> Value for Guess<T> {
    fn parse(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::None),
            _ => T::parse(text).map(Self::Is),
        }
    }

    fn show(&self) -> String {
        match self {
            Self::Auto => "auto".into(),
            Self::None => "none".into(),
            Self::Is(value) => value.show(),
        }
    }
}

impl Value for String {
    fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim_matches('"');
        if text.is_empty() { Err("it needs a value".into()) } else { Ok(text.into()) }
    }

    fn show(&self) -> String {
        self.clone()
    }
}

impl Value for PathBuf {
    fn parse(text: &str) -> Result<Self, String> {
        let path = Self::from(<String as Value>::parse(text)?);
        if path.is_absolute() { Ok(path) } else { Err(format!("`{text}` must start with /")) }
    }

    fn show(&self) -> String {
        self.display().to_string()
    }
}

impl Value for Backend {
    fn parse(text: &str) -> Result<Self, String> {
        find_by_name(&Self::ALL, text).map_err(|error| error.to_string())
    }

    fn show(&self) -> String {
        self.to_string()
    }
}

fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    let (least, most) = range.into_inner();
    number.ok_or_else(|| format!("`{text}` is not a whole number from {least} to {most}"))
}

/// Choices in order, between spaces or commas.
#[derive(Clone, Debug, PartialEq)]
pub struct Names(pub Vec<String>);

impl Value for Names {
    fn parse(text: &str) -> Result<Self, String> {
        // ALSA's names have commas inside, as in `hw:1,0` and `hw:CARD=a,DEV=0`.
        let is_argument = |part: &str| {
            let is_key = part.split(':').next().is_some_and(|start| start.contains('='));
            is_key || part.starts_with(|first: char| first.is_ascii_digit())
        };
        let mut names = Vec::<String>::new();
        for word in <String as Value>::parse(text)?.split_whitespace() {
            let parts = word.split(',').map(|it| it.trim_matches('"')).filter(|it| !it.is_empty());
            for (index, part) in parts.enumerate() {
                match names.last_mut().filter(|_| index > 0 && is_argument(part)) {
                    Some(name) => *name += &format!(",{part}"),
                    None => names.push(part.into()),
                }
            }
        }
        Ok(Self(names))
    }

    fn show(&self) -> String {
        self.0.join(", ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size(pub usize, pub usize);

impl Value for Size {
    fn parse(text: &str) -> Result<Self, String> {
        let sides = text.split_once(['x', 'X', '×']);
        let (width, height) = sides.ok_or(format!("`{text}` is not a size such as 640x480"))?;
        Ok(Self(number(width, 1..=8192)?, number(height, 1..=8192)?))
    }

    fn show(&self) -> String {
        format!("{}x{}", self.0, self.1)
    }
}

/// Clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    #[default]
    Upright,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Value for Rotation {
    fn parse(text: &str) -> Result<Self, String> {
        let all = [Self::Upright, Self::Quarter, Self::Half, Self::ThreeQuarters];
        let found = all.into_iter().find(|rotation| rotation.show() == text);
        found.ok_or_else(|| format!("`{text}` is not one of: 0, 90, 180, 270"))
    }

    fn show(&self) -> String {
        (*self as u32 * 90).to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutName(pub &'static str);

impl Value for LayoutName {
    fn parse(text: &str) -> Result<Self, String> {
        find_by_name(&PADS.map(|layout| layout.name), text).map(Self).map_err(|it| it.to_string())
    }

    fn show(&self) -> String {
        self.0.into()
    }
}

/// Buttons, each with the evdev code that is to press it.
#[derive(Clone, Debug, PartialEq)]
pub struct ButtonCodes(pub Vec<(Button, u16)>);

impl Value for ButtonCodes {
    fn parse(text: &str) -> Result<Self, String> {
        let words = text.split([' ', '\t', ',', '=']).filter(|word| !word.is_empty());
        let words: Vec<_> = words.collect();
        let (pairs @ [_, ..], []) = words.as_chunks() else {
            return Err("it needs buttons and their codes, as in `a 305, b 304`".into());
        };
        let pair = |[button, code]: &[&str; 2]| {
            let button = button.parse::<Button>().map_err(|error| error.to_string())?;
            Ok((button, number(code, 1..=767)? as u16))
        };
        pairs.iter().map(pair).collect::<Result<_, _>>().map(Self)
    }

    fn show(&self) -> String {
        Vec::from_iter(self.0.iter().map(|(button, code)| format!("{button} {code}"))).join(", ")
    }
}

/// As a percentage of a stick's travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeadZone(pub usize);

impl Value for DeadZone {
    fn parse(text: &str) -> Result<Self, String> {
        number(text.trim_end_matches('%'), 0..=90).map(Self)
    }

    fn show(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundFrames(pub usize);

impl Value for SoundFrames {
    fn parse(text: &str) -> Result<Self, String> {
        number(text, 1024..=16384).map(Self)
    }

    fn show(&self) -> String {
        self.0.to_string()
    }
}

/// Who acts on them. Both must not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VolumeKeys {
    Game,
    Firmware,
}

impl Value for VolumeKeys {
    fn parse(text: &str) -> Result<Self, String> {
        let name = find_by_name(&["game", "firmware"], text).map_err(|error| error.to_string())?;
        Ok(if name == "game" { Self::Game } else { Self::Firmware })
    }

    fn show(&self) -> String {
        if *self == Self::Game { "game" } else { "firmware" }.into()
    }
}

/// How the lid and the power key put the machine to sleep.
#[derive(Clone, Debug, PartialEq)]
pub enum Suspend {
    /// It hears them itself.
    Firmware,
    /// Through `/sys/power/state`.
    Kernel,
    /// A program that returns after waking.
    Run(PathBuf),
}

impl Value for Suspend {
    fn parse(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "firmware" => Ok(Self::Firmware),
            "kernel" => Ok(Self::Kernel),
            _ => PathBuf::parse(text).map(Self::Run).map_err(|_| {
                format!("`{text}` is not `firmware`, `kernel` or the full path of a program")
            }),
        }
    }

    fn show(&self) -> String {
        match self {
            Self::Firmware => "firmware".into(),
            Self::Kernel => "kernel".into(),
            Self::Run(program) => program.show(),
        }
    }
}
