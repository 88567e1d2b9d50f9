//! What a device is used as, given its facts and the profile.

use std::fmt;

use super::facts::Facts;
use super::layouts::{Layout, PADS};
use super::pad::{DeadZone, Mapping};
use super::sleep::SleepKeys;
use super::touch;
use crate::{Button, Guess, Profile, Suspend, VolumeKeys};

const VOLUME_CODES: [u16; 2] = [114, 115];

pub enum Role {
    Touchscreen { is_on_bus: bool },
    Keys { buttons: Option<Mapping>, sleep: Option<SleepKeys> },
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Keys { buttons, sleep } = self else { return f.write_str("touchscreen") };
        let layout = buttons.as_ref().map(|mapping| mapping.layout);
        let buttons =
            layout.map(|it| format!("{}{}", it.name, if it.is_pad() { " pad" } else { "" }));
        let sleep = sleep.iter().flat_map(SleepKeys::names).map(String::from);
        f.write_str(&Vec::from_iter(buttons.into_iter().chain(sleep)).join(", "))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Everything,
    /// A desktop hands out the other devices' events itself, and sees to sleep.
    Pads,
}

pub struct Rules {
    pub scope: Scope,
    profile: Profile,
    pad_layout: Option<&'static Layout>,
}

impl Rules {
    pub fn new(profile: &Profile, scope: Scope) -> Self {
        let name = profile.pad_layout.given().map(|name| name.0);
        let pad_layout = PADS.into_iter().find(|layout| Some(layout.name) == name);
        Self { scope, profile: profile.clone(), pad_layout }
    }

    /// An error is why the device is left alone.
    pub fn role(&self, facts: &Facts) -> Result<Role, &'static str> {
        let layout = facts.layout();
        if facts.is_motion_sensor {
            return Err("a motion sensor");
        }
        if !layout.is_pad() && self.scope == Scope::Pads {
            return Err("not a pad");
        }
        if !layout.is_pad() && facts.range(touch::TRACKING_ID).is_some() {
            return self.touch_role(facts);
        }
        let is_forbidden = layout.is_pad() && self.profile.pad_layout == Guess::None;
        let is_present = |keys: &[(u16, Button)]| keys.iter().any(|key| facts.has_key(key.0));
        let buttons = Some(self.mapping(layout))
            .filter(|mapping| !is_forbidden && (layout.is_pad() || is_present(&mapping.keys)));
        let sleep = SleepKeys::of(facts, self.profile.suspend != Suspend::Firmware)
            .filter(|_| self.scope == Scope::Everything);
        if buttons.is_some() || sleep.is_some() {
            Ok(Role::Keys { buttons, sleep })
        } else if is_forbidden {
            Err("pad_layout is none")
        } else if is_present(layout.keys) {
            Err("volume_keys is firmware")
        } else {
            Err("it has nothing for the game")
        }
    }

    fn touch_role(&self, facts: &Facts) -> Result<Role, &'static str> {
        match &self.profile.touch_device {
            Guess::None => Err("touch_device is none"),
            Guess::Is(name) if !name.eq_ignore_ascii_case(&facts.name) => {
                Err("touch_device names another")
            }
            Guess::Auto if facts.is_pointer => Err("a touchpad"),
            _ => {
                let (bus, place) = (self.profile.touch_bus.given(), facts.place.to_string_lossy());
                Ok(Role::Touchscreen { is_on_bus: bus.is_some_and(|bus| place.contains(bus)) })
            }
        }
    }

    fn mapping(&self, layout: &'static Layout) -> Mapping {
        let layout = self.pad_layout.filter(|_| layout.is_pad()).unwrap_or(layout);
        let mut keys = layout.keys.to_vec();
        if self.profile.volume_keys == VolumeKeys::Firmware {
            keys.retain(|(code, _)| !VOLUME_CODES.contains(code));
        }
        if let Some(given) = self.profile.buttons.given().filter(|_| layout.is_pad()) {
            keys.retain(|&(code, button)| given.0.iter().all(|it| it.0 != button && it.1 != code));
            keys.extend(given.0.iter().map(|&(button, code)| (code, button)));
        }
        let dead_zone = match self.profile.dead_zone {
            Guess::Auto => DeadZone::Drivers,
            Guess::None => DeadZone::Share(0.0),
            Guess::Is(percent) => DeadZone::Share(percent.0 as f32 / 100.0),
        };
        Mapping { layout, keys, dead_zone }
    }
}
