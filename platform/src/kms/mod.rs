//! Straight to the panels through DRM/KMS.

mod card;
mod holders;
mod outputs;
mod panel;

use std::io;
use std::time::Duration;

use drm::control::{Device as _, Event as CardEvent};
use drm::{Device as _, VblankWaitFlags, VblankWaitTarget};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::frames::{Display, Flips, Spare, Vblank};
use crate::{Abilities, Game, Profile, Surface, arrangement};
use crate::{handheld::Handheld, host::Driver, signals::StopSignal, terminal::GraphicsMode};
use card::Card;
pub use card::{held_card, survey};
use outputs::Output;
use panel::Panel;

pub struct Kms {
    card: Card,
    outputs: Vec<Output>,
    handheld: Handheld,
}

impl Kms {
    /// Waits as long as `patience` for another program to let go of the card.
    pub fn open(profile: &Profile, patience: Duration) -> Result<Self, String> {
        let (card, mut outputs) = card::find(profile, patience)?;
        let panels = arrangement::exchange(&mut outputs, |output| output.shape, profile);
        for (screen, output) in outputs.iter().enumerate() {
            log::info!("screen {screen}: {output}");
        }
        let handheld = Handheld::find(profile, panels, outputs[0].refresh());
        Ok(Self { card, outputs, handheld })
    }
}

impl Driver for Kms {
    fn abilities(&self) -> Abilities {
        self.handheld.abilities()
    }

    fn run(self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let _console = GraphicsMode::enter();
        let Self { card, outputs, handheld } = *self;
        let buffers = outputs.iter().map(|output| panel::allocate(&card, output));
        let mut buffers = buffers
            .collect::<io::Result<Vec<_>>>()
            .map_err(|error| format!("cannot allocate display memory: {error}"))?;
        let panels = outputs.iter().zip(&mut buffers).map(|(output, buffers)| {
            Panel::take(&card, output, buffers)
                .map_err(|error| format!("cannot show a picture on {}: {error}", output.name))
        });
        let panels = panels.collect::<Result<Vec<_>, _>>()?;
        handheld.play(Lit { _console, card: &card, panels }, game, stop)
    }
}

struct Lit<'a> {
    /// Dropped before the panels are put back, since text mode takes them for the console.
    _console: Option<GraphicsMode>,
    card: &'a Card,
    panels: Vec<Panel<'a>>,
}

impl Display for Lit<'_> {
    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>> {
        self.panels.iter_mut().zip(spares).map(|(panel, &spare)| panel.surface(spare))
    }

    fn finish(&mut self, panel: usize, buffer: usize) {
        self.panels[panel].finish(buffer);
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

    fn relight(&mut self, shown: &[usize]) -> Flips {
        for (panel, &buffer) in self.panels.iter().zip(shown) {
            if let Err(error) = panel.light(buffer) {
                log::warn!("cannot light {} again: {error}", panel.output.name);
            }
        }
        // Lighting waits for flips to end. News of them must not be taken for news of later ones.
        while self.wait(Duration::ZERO, &mut Vec::new()).unwrap_or(false) {}
        Flips::Abandoned
    }
}
