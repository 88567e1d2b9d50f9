//! All of a handheld but its panels and its sound, which is the same under every back end.

use std::path::Path;

use crate::EVENTS_A_STEP;
use crate::hardware::sleep::{Clocks, Sleep};
use crate::hardware::{Granter, Hardware};
use crate::input::{Input, has_touchscreen};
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
    has_touch: bool,
}

impl Device {
    pub fn find(profile: &Profile, panels: Panels) -> Self {
        let hardware = Hardware::find(Path::new("/"), profile, panels);
        Self { profile: profile.clone(), panels, hardware, has_touch: has_touchscreen(profile) }
    }

    /// All but `refresh`, which is the back end's to give.
    pub fn abilities(&self) -> Abilities {
        Abilities { touch: self.has_touch, ..self.hardware.abilities() }
    }

    /// Call it once the panels are lit, since lighting them may switch touch off.
    pub fn start(self) -> Running {
        let (input, clocks) = (Input::open(&self.profile, self.panels), Clocks::start());
        let (granter, sleep) = self.hardware.start(clocks.now());
        Running { input, granter, sleep, clocks, heard: Vec::with_capacity(EVENTS_A_STEP) }
    }
}

/// Dropping it puts back whatever was changed.
pub struct Running {
    input: Input,
    granter: Granter,
    sleep: Sleep,
    clocks: Clocks,
    heard: Vec<Event>,
}

impl Running {
    /// After an `Event::Woke`, the back end must light its panels and have them drawn again.
    pub fn read(&mut self, events: &mut Vec<Event>) {
        let has_slept = self.sleep.has_ended(self.clocks.now());
        if has_slept {
            self.input.resume(events);
        }
        self.granter.read(events);
        self.input.read(&mut self.heard);
        let is_lid_closed = self.granter.is_lid_closed().unwrap_or(self.input.is_lid_closed());
        let is_called_off = self.sleep.follow(&mut self.heard, is_lid_closed);
        if has_slept || is_called_off {
            self.granter.wake();
            events.push(Event::Woke);
        }
        events.append(&mut self.heard);
    }

    pub fn grant(&mut self, wishes: Wishes) {
        self.sleep.hear_game(wishes.ready_to_sleep);
        let rumble = if self.sleep.is_awake() { wishes.rumble } else { 0.0 };
        self.granter.grant(Wishes { rumble, ..wishes });
    }
}
