//! Buttons' labels, sets of held buttons, and a stick's dead zone.

use std::{fmt, str::FromStr};

use crate::error::find_by_name;
use crate::{Button, Event, UnknownName};

impl Button {
    pub const ALL: [Button; 19] = {
        use Button::*;
        [
            Up, Down, Left, Right, A, B, X, Y, L1, R1, L2, R2, Start, Select, Home, Back, Escape,
            VolumeUp, VolumeDown,
        ]
    };

    pub fn label(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::A => "a",
            Self::B => "b",
            Self::X => "x",
            Self::Y => "y",
            Self::L1 => "l1",
            Self::R1 => "r1",
            Self::L2 => "l2",
            Self::R2 => "r2",
            Self::Start => "start",
            Self::Select => "select",
            Self::Home => "home",
            Self::Back => "back",
            Self::Escape => "escape",
            Self::VolumeUp => "volume-up",
            Self::VolumeDown => "volume-down",
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.label())
    }
}

impl FromStr for Button {
    type Err = UnknownName;

    fn from_str(label: &str) -> Result<Self, UnknownName> {
        find_by_name(&Self::ALL, label)
    }
}

/// The buttons that the game has been told are down, so that it hears of each change once.
#[derive(Default)]
pub(crate) struct Held([bool; Button::ALL.len()]);

impl Held {
    #[cfg(target_os = "linux")]
    pub fn has(&self, button: Button) -> bool {
        self.0[button as usize]
    }

    pub fn set(&mut self, button: Button, down: bool, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.0[button as usize], down) != down {
            events.push(Event::Button { button, down });
        }
    }

    pub fn release_all(&mut self, events: &mut Vec<Event>) {
        for button in Button::ALL {
            self.set(button, false, events);
        }
    }
}

/// How many devices hold each button. It is down from the first press to the last release.
#[derive(Default)]
pub(crate) struct Holders([usize; Button::ALL.len()]);

impl Holders {
    /// Empties `heard`, in which each device's presses and releases of a button take turns.
    pub fn pass_on(&mut self, heard: &mut Vec<Event>, events: &mut Vec<Event>) {
        events.extend(heard.drain(..).filter(|event| {
            let &Event::Button { button, down } = event else { return true };
            let holders = &mut self.0[button as usize];
            *holders = if down { *holders + 1 } else { holders.saturating_sub(1) };
            *holders == usize::from(down)
        }));
    }
}

/// The dead zone is round, so that it does not bend a push towards an axis.
pub fn remove_dead_zone([x, y]: [f32; 2], dead_zone: f32) -> [f32; 2] {
    let length = (x * x + y * y).sqrt();
    if length <= dead_zone {
        return [0.0; 2];
    }
    let push = ((length - dead_zone) / (1.0 - dead_zone)).min(1.0);
    [x / length * push, y / length * push]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_label_parses_in_any_case() {
        for (index, button) in Button::ALL.into_iter().enumerate() {
            assert_eq!(button as usize, index);
            assert_eq!(button.label().parse(), Ok(button));
            assert_eq!(button.label().to_uppercase().parse(), Ok(button));
        }
    }

    #[test]
    fn an_unknown_label_lists_the_known_ones() {
        let message = "l3".parse::<Button>().unwrap_err().to_string();
        assert!(
            message.starts_with("`l3` is not one of: up, down, left, right, a, b"),
            "{message}"
        );
    }
}
