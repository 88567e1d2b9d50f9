//! Straight to the panels through DRM/KMS, with evdev for input.

mod card;
mod pacing;
mod panel;

use std::io;
use std::time::{Duration, Instant};

use arrayvec::ArrayVec;
use drm::control::{Device as _, Event as CardEvent};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::hardware::{Granter, Hardware};
use crate::host::{Driver, EVENTS_A_STEP};
use crate::{Abilities, Flow, Frame, Game, MemoryScreens};
use crate::{input::Input, profile::Profile, signals::StopSignal, sound::Sound};
use card::{Card, Output};
use panel::Panel;

/// A panel that takes this long over a flip has hung, and waiting on would lock the player in.
const FLIP_PATIENCE: Duration = Duration::from_secs(5);

pub struct Kms {
    card: Card,
    outputs: Vec<Output>,
    profile: &'static Profile,
    hardware: Hardware,
}

impl Kms {
    pub fn open() -> Result<Self, String> {
        let profile = Profile::detect();
        let (card, outputs) = card::find(profile)?;
        log::info!("profile: {}", profile.name);
        for (screen, output) in outputs.iter().enumerate() {
            let (width, height) = output.size();
            let hertz = output.mode.vrefresh();
            log::info!("screen {screen}: {}, {width}x{height} at {hertz} Hz", output.name);
        }
        let hardware = Hardware::find(profile, outputs.len());
        Ok(Self { card, outputs, profile, hardware })
    }

    fn play(
        &self,
        panels: &mut [Panel],
        mut granter: Granter,
        game: &mut dyn Game,
        stop: &StopSignal,
    ) -> io::Result<()> {
        let bottom = panels.len() - 1;
        let mut input = Input::open(self.profile, bottom, panels[bottom].output.size());
        let mut sound = Sound::start(self.profile);
        let mut events = Vec::with_capacity(EVENTS_A_STEP);
        let mut started = Instant::now();
        while !stop.raised() {
            let waited = started.elapsed();
            let Some(gap) = panels[0].chain.frame_gap(panels[0].output.refresh()) else {
                if !self.read_flips(panels, FLIP_PATIENCE)? {
                    return Err(io::Error::other("it no longer finishes page flips"));
                }
                continue;
            };
            if waited < gap {
                self.read_flips(panels, gap - waited)?;
                continue;
            }
            started += waited;

            events.clear();
            input.read(&mut events);
            let flow = sound.top_up(|sound| {
                let mut screens: ArrayVec<_, { MemoryScreens::MAX_COUNT }> =
                    panels.iter_mut().map(Panel::begin_frame).collect();
                game.step(Frame { events: &events, elapsed: waited, screens: &mut screens, sound })
            });
            if flow == Flow::Quit {
                break;
            }
            granter.grant(game.wishes());
            self.read_flips(panels, Duration::ZERO)?;
            panels.iter_mut().try_for_each(Panel::end_frame)?;
        }
        Ok(())
    }

    /// Sleeps until a flip finishes or a signal arrives. Returns false if the time ran out first.
    fn read_flips(&self, panels: &mut [Panel], timeout: Duration) -> io::Result<bool> {
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        match poll(&mut [PollFd::new(&self.card, PollFlags::IN)], Some(&timeout)) {
            Ok(0) => return Ok(false),
            Ok(_) => {}
            Err(rustix::io::Errno::INTR) => return Ok(true),
            Err(error) => return Err(error.into()),
        }
        for event in self.card.receive_events()? {
            if let CardEvent::PageFlip(flip) = event
                && let Some(panel) = panels.iter_mut().find(|panel| panel.output.crtc == flip.crtc)
            {
                panel.flip_finished()?;
            }
        }
        Ok(true)
    }
}

impl Driver for Kms {
    fn abilities(&self) -> Abilities {
        self.hardware.abilities()
    }

    fn run(mut self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let granter = std::mem::take(&mut self.hardware).start();
        let buffers = self.outputs.iter().map(|output| panel::allocate(&self.card, output));
        let mut buffers = buffers
            .collect::<io::Result<Vec<_>>>()
            .map_err(|error| format!("cannot allocate display memory: {error}"))?;
        let panels = self.outputs.iter().zip(&mut buffers).map(|(output, buffers)| {
            Panel::take(&self.card, output, buffers)
                .map_err(|error| format!("cannot show a picture on {}: {error}", output.name))
        });
        let mut panels = panels.collect::<Result<Vec<_>, _>>()?;
        self.play(&mut panels, granter, game, stop)
            .map_err(|error| format!("the display failed: {error}"))
    }
}
