//! Playing on a handheld, whichever back end drives its panels.

use std::time::Duration;

use crate::device::{Device, Running};
use crate::flags::PanelsOn;
use crate::frames::{Controls, Display, FrameLoop};
use crate::{Abilities, Event, Flow, Game, Profile, Wishes};
use crate::{device::Panels, signals::StopSignal, sound::Sound};

/// All that a back end needs beside its display. Finding it changes nothing.
pub struct Handheld {
    profile: Profile,
    device: Device,
    panels: usize,
    refresh: Duration,
}

impl Handheld {
    pub fn find(profile: &Profile, panels: Panels, refresh: Duration) -> Self {
        let device = Device::find(profile, panels);
        Self { profile: profile.clone(), device, panels: panels.count, refresh }
    }

    pub fn abilities(&self) -> Abilities {
        Abilities { refresh: Some(self.refresh), ..self.device.abilities() }
    }

    pub fn play(
        self,
        display: impl Display,
        game: &mut dyn Game,
        stop: &StopSignal,
    ) -> Result<(), String> {
        let panels_on = PanelsOn::switch(&self.profile);
        let controls = Started { device: self.device.start(), panels_on };
        let sound = Sound::start(&self.profile);
        let mut frames = FrameLoop::new(display, self.panels, self.refresh, controls, sound);
        let failed = |error| format!("the display failed: {error}");
        while !stop.raised() && frames.turn(game).map_err(failed)? == Flow::Continue {}
        Ok(())
    }
}

struct Started {
    device: Running,
    panels_on: PanelsOn,
}

impl Controls for Started {
    fn read(&mut self, events: &mut Vec<Event>) {
        self.device.read(events);
        if events.contains(&Event::Woke) {
            self.panels_on.renew();
        }
    }

    fn grant(&mut self, wishes: Wishes) {
        self.device.grant(wishes);
    }
}
