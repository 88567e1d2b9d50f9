//! All of a handheld but its panels and its sound, which is the same under every back end.

use crate::hardware::{Granter, Hardware};
use crate::input::Input;
use crate::{Abilities, Event, Profile, Rotation, Wishes};

/// What a back end has found to draw on.
#[derive(Clone, Copy, Debug)]
pub struct Panels {
    pub count: usize,
    /// Of the last surface, which takes the touches, as the game sees it.
    pub touched_size: (usize, usize),
    /// How far its picture is turned on the panel.
    pub rotation: Rotation,
    /// The firmware wants the first surface on the bottom panel.
    pub are_exchanged: bool,
}

/// Finding it changes nothing.
pub struct Device {
    profile: Profile,
    panels: Panels,
    hardware: Hardware,
}

impl Device {
    pub fn find(profile: &Profile, panels: Panels) -> Self {
        Self { profile: profile.clone(), panels, hardware: Hardware::find(profile, panels.count) }
    }

    /// All but `refresh`, which is the back end's to give.
    pub fn abilities(&self) -> Abilities {
        self.hardware.abilities()
    }

    /// Call it once the panels are lit, since lighting them may switch touch off.
    pub fn start(self) -> Running {
        Running { input: Input::open(&self.profile, self.panels), granter: self.hardware.start() }
    }
}

/// Dropping it puts back whatever was changed.
pub struct Running {
    input: Input,
    granter: Granter,
}

impl Running {
    /// After an `Event::Woke`, the back end must light its panels and have them drawn again.
    pub fn read(&mut self, events: &mut Vec<Event>) {
        self.input.read(events);
    }

    pub fn grant(&mut self, wishes: Wishes) {
        self.granter.grant(wishes);
    }
}
