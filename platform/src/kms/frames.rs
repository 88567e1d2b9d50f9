//! The frame loop, which is the same on real panels and simulated ones.

use std::io;
use std::time::Duration;

use arrayvec::ArrayVec;

use super::pacing::Pacer;
use super::swapchain::{Spare, Swapchain};
use crate::host::EVENTS_A_STEP;
use crate::sound::Sound;
use crate::{Event, Flow, Frame, Game, MemoryScreens, Surface, Wishes};

/// A panel that takes this long over a flip has hung, and waiting on would lock the player in.
const FLIP_PATIENCE: Duration = Duration::from_secs(5);

type ForEachPanel<T> = ArrayVec<T, { MemoryScreens::MAX_COUNT }>;

#[derive(Clone, Copy)]
pub struct Vblank {
    pub panel: usize,
    pub at: Duration,
    /// It finished a flip, rather than being watched for.
    pub is_flip: bool,
}

/// A clock, buttons and panels. Panel 0 is the top.
pub trait Console {
    fn now(&self) -> Duration;

    fn read_input(&mut self, events: &mut Vec<Event>);

    fn grant(&mut self, wishes: Wishes);

    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>>;

    fn flip(&mut self, panel: usize, buffer: usize) -> io::Result<()>;

    /// Asks to be told of the top panel's next vblank. False if the driver cannot do that.
    fn watch_top(&mut self) -> bool;

    /// Sleeps until there is a vblank to tell of, or a signal. False if the time ran out first.
    fn wait(&mut self, timeout: Duration, heard: &mut Vec<Vblank>) -> io::Result<bool>;
}

pub struct FrameLoop<C> {
    sound: Sound,
    pub console: C,
    pacer: Pacer,
    chains: ForEachPanel<Swapchain>,
    is_watching: bool,
    last_top_flip: Option<Duration>,
    events: Vec<Event>,
    heard: Vec<Vblank>,
}

impl<C: Console> FrameLoop<C> {
    pub fn new(console: C, panels: usize, refresh: Duration, sound: Sound) -> Self {
        Self {
            sound,
            pacer: Pacer::new(refresh, console.now()),
            console,
            chains: (0..panels).map(|_| Swapchain::default()).collect(),
            is_watching: false,
            last_top_flip: None,
            events: Vec::with_capacity(EVENTS_A_STEP),
            heard: Vec::with_capacity(panels + 1),
        }
    }

    /// Plays a frame if one is due, or else sleeps until one may be.
    pub fn turn(&mut self, game: &mut dyn Game) -> io::Result<Flow> {
        let (now, top) = (self.console.now(), &self.chains[0]);
        let due = self.pacer.next_start(top.is_flipping() || self.is_watching);
        if top.is_full() {
            if !self.listen(game, FLIP_PATIENCE)? {
                return Err(io::Error::other("it no longer finishes page flips"));
            }
        } else if now < due {
            self.listen(game, due - now)?;
        } else {
            return self.play_frame(game, now);
        }
        Ok(Flow::Continue)
    }

    fn play_frame(&mut self, game: &mut dyn Game, now: Duration) -> io::Result<Flow> {
        let elapsed = self.pacer.start(now);
        self.events.clear();
        self.console.read_input(&mut self.events);
        let spares: ForEachPanel<_> = self.chains.iter().map(Swapchain::spare).collect();
        let (flow, drawn) = self.sound.top_up(self.pacer.is_at_half_rate(), |sound| {
            let screens = &mut ForEachPanel::from_iter(self.console.surfaces(&spares));
            let flow = game.step(Frame { events: &self.events, elapsed, screens, sound });
            (flow, ForEachPanel::from_iter(screens.iter().map(|screen| !screen.is_kept())))
        });
        if flow == Flow::Quit {
            return Ok(flow);
        }
        let wishes = game.wishes();
        self.console.grant(wishes);

        let changed = (0..drawn.len()).filter(|&panel| drawn[panel]);
        changed.clone().for_each(|panel| self.chains[panel].give_up_queued());
        let earliest = self.pacer.finish(self.console.now(), &drawn, wishes);
        while self.listen(game, earliest.saturating_sub(self.console.now()))? {}
        for panel in changed {
            if let Some(buffer) = self.chains[panel].present(spares[panel].buffer) {
                self.console.flip(panel, buffer)?;
            }
        }
        // With no flip to keep them in step, frames would drift, and the next press would be late.
        if !self.chains[0].is_flipping() && !self.is_watching {
            self.is_watching = self.console.watch_top();
        }
        Ok(flow)
    }

    /// Sleeps until a vblank or a signal. False if the time ran out first.
    fn listen(&mut self, game: &mut dyn Game, timeout: Duration) -> io::Result<bool> {
        let was_woken = self.console.wait(timeout, &mut self.heard)?;
        for Vblank { panel, at, is_flip } in self.heard.drain(..) {
            // A driver stamps the end of the blanking, which may be still to come.
            self.pacer.hear_vblank(panel, at.min(self.console.now()));
            if !is_flip {
                self.is_watching = false;
                continue;
            }
            if let Some(buffer) = self.chains[panel].flipped() {
                self.console.flip(panel, buffer)?;
            }
            if panel == 0
                && let Some(last) = self.last_top_flip.replace(at)
            {
                game.shown(self.pacer.refreshes_in(at.saturating_sub(last)));
            }
        }
        Ok(was_woken)
    }
}
