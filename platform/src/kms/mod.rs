//! Straight to the panels through DRM/KMS, with evdev for input.

mod card;
mod frames;
mod pacing;
mod panel;
pub mod simulated;
mod swapchain;
#[cfg(test)]
mod tests;

use std::io;
use std::time::Duration;

use drm::control::{Device as _, Event as CardEvent};
use drm::{Device as _, VblankWaitFlags, VblankWaitTarget};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::time::{ClockId, clock_gettime};

use crate::device::{Device, Panels, Running};
use crate::host::Driver;
use crate::{Abilities, Event, Flow, Game, Rotation, Surface, Wishes};
use crate::{profile::Profile, signals::StopSignal, sound::Sound};
use card::{Card, Output};
use frames::{Console, FrameLoop, Vblank};
use panel::Panel;
use swapchain::Spare;

pub struct Kms {
    card: Card,
    outputs: Vec<Output>,
    profile: Profile,
    device: Device,
}

impl Kms {
    pub fn open(profile: &Profile) -> Result<Self, String> {
        let (card, outputs) = card::find(profile)?;
        log::info!("profile: {}", profile.name);
        for (screen, output) in outputs.iter().enumerate() {
            let (width, height) = output.size();
            let hertz = output.mode.vrefresh();
            log::info!("screen {screen}: {}, {width}x{height} at {hertz} Hz", output.name);
        }
        let count = outputs.len();
        let panels = Panels {
            count,
            touched_size: outputs[count - 1].size(),
            rotation: Rotation::Upright,
            are_exchanged: false,
        };
        Ok(Self { card, outputs, profile: profile.clone(), device: Device::find(profile, panels) })
    }
}

struct Handheld<'a> {
    card: &'a Card,
    device: Running,
    panels: Vec<Panel<'a>>,
}

impl Console for Handheld<'_> {
    fn now(&self) -> Duration {
        clock_gettime(ClockId::Monotonic).try_into().unwrap_or_default()
    }

    fn read_input(&mut self, events: &mut Vec<Event>) {
        self.device.read(events);
    }

    fn grant(&mut self, wishes: Wishes) {
        self.device.grant(wishes);
    }

    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>> {
        self.panels.iter_mut().zip(spares).map(|(panel, &spare)| panel.surface(spare))
    }

    fn flip(&mut self, panel: usize, buffer: usize) -> io::Result<()> {
        self.panels[panel].flip_to(buffer)
    }

    fn watch_top(&mut self) -> bool {
        let (next, pipe) = (VblankWaitTarget::Relative(1), self.panels[0].output.pipe);
        self.card.wait_vblank(next, VblankWaitFlags::EVENT, pipe, 0).is_ok()
    }

    fn wait(&mut self, timeout: Duration, heard: &mut Vec<Vblank>) -> io::Result<bool> {
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        match poll(&mut [PollFd::new(self.card, PollFlags::IN)], Some(&timeout)) {
            Ok(0) => return Ok(false),
            Ok(_) => {}
            Err(rustix::io::Errno::INTR) => return Ok(true),
            Err(error) => return Err(error.into()),
        }
        heard.extend(self.card.receive_events()?.filter_map(|event| match event {
            CardEvent::PageFlip(flip) => {
                let panel = self.panels.iter().position(|it| it.output.crtc == flip.crtc)?;
                Some(Vblank { panel, at: flip.duration, is_flip: true })
            }
            CardEvent::Vblank(vblank) => Some(Vblank { panel: 0, at: vblank.time, is_flip: false }),
            CardEvent::Unknown(_) => None,
        }));
        Ok(true)
    }
}

impl Driver for Kms {
    fn abilities(&self) -> Abilities {
        Abilities { refresh: Some(self.outputs[0].refresh()), ..self.device.abilities() }
    }

    fn run(self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let Self { card, outputs, profile, device } = *self;
        let buffers = outputs.iter().map(|output| panel::allocate(&card, output));
        let mut buffers = buffers
            .collect::<io::Result<Vec<_>>>()
            .map_err(|error| format!("cannot allocate display memory: {error}"))?;
        let panels = outputs.iter().zip(&mut buffers).map(|(output, buffers)| {
            Panel::take(&card, output, buffers)
                .map_err(|error| format!("cannot show a picture on {}: {error}", output.name))
        });
        let panels = panels.collect::<Result<Vec<_>, _>>()?;
        let handheld = Handheld { card: &card, device: device.start(), panels };
        let (refresh, sound) = (outputs[0].refresh(), Sound::start(&profile));
        let mut frames = FrameLoop::new(handheld, outputs.len(), refresh, sound);
        let failed = |error| format!("the display failed: {error}");
        while !stop.raised() && frames.turn(game).map_err(failed)? == Flow::Continue {}
        Ok(())
    }
}

pub fn survey(profile: &Profile) -> Vec<String> {
    match card::find(profile) {
        Ok((_, outputs)) => outputs.iter().map(|output| format!("kms: {}", output.name)).collect(),
        Err(reason) => vec![format!("kms: {reason}")],
    }
}
