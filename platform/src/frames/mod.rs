//! The frame loop, which is the same on every handheld display and on simulated ones.

mod pacing;
pub mod simulated;
mod swapchain;
#[cfg(test)]
mod tests;
mod watchdog;

use std::io;
use std::time::Duration;

use arrayvec::ArrayVec;
use rustix::time::{ClockId, clock_gettime};

use crate::EVENTS_A_STEP;
use crate::sound::Sound;
use crate::{Event, Flow, Frame, Game, MemoryScreens, Surface, Wishes};
use pacing::Pacer;
use swapchain::Swapchain;
pub use swapchain::{BUFFERS, Spare};
use watchdog::{STALL, Verdict, Watchdog};

/// The refresh of a display that does not give its own.
pub const USUAL_REFRESH: Duration = Duration::from_nanos(1_000_000_000 / 60);

type ForEachPanel<T> = ArrayVec<T, { MemoryScreens::MAX_COUNT }>;

/// The clock by which the kernel stamps vblanks. It stands still during a suspend.
pub fn monotonic_time() -> Duration {
    clock_gettime(ClockId::Monotonic).try_into().unwrap_or_default()
}

#[derive(Clone, Copy)]
pub struct Vblank {
    pub panel: usize,
    pub at: Duration,
    /// It finished a flip, rather than being watched for.
    pub is_flip: bool,
}

/// What relighting did to the flips that were under way.
#[derive(PartialEq)]
pub enum Flips {
    Abandoned,
    GoOn,
}

/// One or two panels, each with [`BUFFERS`] buffers. Panel 0 shows the game's top screen.
pub trait Display {
    fn now(&self) -> Duration {
        monotonic_time()
    }

    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>>;

    /// The game has drawn on this buffer's surface.
    fn finish(&mut self, _panel: usize, _buffer: usize) {}

    fn flip(&mut self, panel: usize, buffer: usize) -> io::Result<()>;

    /// Asks to be told of the top panel's next vblank. False if that cannot be done.
    fn watch_top(&mut self) -> bool {
        false
    }

    /// Sleeps until there is a vblank to tell of, or a signal. False if the time ran out first.
    fn wait(&mut self, timeout: Duration, heard: &mut Vec<Vblank>) -> io::Result<bool>;

    /// Lights panels that may have gone dark. `shown` is the buffer that each last showed.
    fn relight(&mut self, shown: &[usize]) -> Flips;

    /// Whether it has been taken from us, which ends the game as quitting does.
    fn is_closed(&self) -> bool {
        false
    }
}

/// Buttons, and all else that is neither picture nor sound.
pub trait Controls {
    fn read(&mut self, events: &mut Vec<Event>);

    fn grant(&mut self, wishes: Wishes);
}

pub struct FrameLoop<D, C> {
    sound: Sound,
    controls: C,
    display: D,
    pacer: Pacer,
    chains: ForEachPanel<Swapchain>,
    watchdog: Watchdog,
    is_watching: bool,
    last_top_flip: Option<Duration>,
    events: Vec<Event>,
    heard: Vec<Vblank>,
}

impl<D: Display, C: Controls> FrameLoop<D, C> {
    pub fn new(display: D, panels: usize, refresh: Duration, controls: C, sound: Sound) -> Self {
        Self {
            sound,
            controls,
            pacer: Pacer::new(refresh, display.now()),
            display,
            chains: (0..panels).map(|_| Swapchain::default()).collect(),
            watchdog: Watchdog::default(),
            is_watching: false,
            last_top_flip: None,
            events: Vec::with_capacity(EVENTS_A_STEP),
            heard: Vec::with_capacity(panels + 1),
        }
    }

    /// Plays a frame if one is due, or else sleeps until one may be.
    pub fn turn(&mut self, game: &mut dyn Game) -> io::Result<Flow> {
        if self.display.is_closed() {
            return Ok(Flow::Quit);
        }
        let (now, top) = (self.display.now(), &self.chains[0]);
        let due = if top.is_full() {
            // Even with a stuck panel the game must hear of a quit, a sleep or a waking.
            self.pacer.started() + STALL
        } else {
            self.pacer.next_start(top.is_flipping() || self.is_watching)
        };
        if now >= due {
            return self.play_frame(game, now);
        }
        self.listen(game, due - now)?;
        Ok(Flow::Continue)
    }

    fn play_frame(&mut self, game: &mut dyn Game, now: Duration) -> io::Result<Flow> {
        let elapsed = self.pacer.start(now);
        self.events.clear();
        self.controls.read(&mut self.events);
        let flipping = self.chains.iter().map(Swapchain::is_flipping);
        if self.watchdog.check(elapsed, &self.events, flipping)? == Verdict::Relight {
            self.relight();
        }
        let spares: ForEachPanel<_> = self.chains.iter().map(Swapchain::spare).collect();
        let (flow, drawn) = self.sound.top_up(self.pacer.is_at_half_rate(), |sound| {
            let screens = &mut ForEachPanel::from_iter(self.display.surfaces(&spares));
            let flow = game.step(Frame { events: &self.events, elapsed, screens, sound });
            (flow, ForEachPanel::from_iter(screens.iter().map(|screen| !screen.is_kept())))
        });
        if flow == Flow::Quit {
            return Ok(flow);
        }
        let wishes = game.wishes();
        self.controls.grant(wishes);

        let changed = (0..drawn.len()).filter(|&panel| drawn[panel]);
        for panel in changed.clone() {
            self.display.finish(panel, spares[panel].buffer);
            self.chains[panel].give_up_queued();
        }
        let earliest = self.pacer.finish(self.display.now(), &drawn, wishes);
        while self.listen(game, earliest.saturating_sub(self.display.now()))? {}
        for panel in changed {
            if let Some(buffer) = self.chains[panel].present(spares[panel].buffer) {
                self.flip(panel, buffer);
            }
        }
        // With no flip to keep them in step, frames would drift, and the next press would be late.
        if !self.chains[0].is_flipping() && !self.is_watching {
            self.is_watching = self.display.watch_top();
        }
        Ok(flow)
    }

    /// A panel on its way into or out of sleep refuses flips, so a refusal only counts as a hang.
    fn flip(&mut self, panel: usize, buffer: usize) {
        if let Err(error) = self.display.flip(panel, buffer) {
            self.watchdog.hear_refusal(panel, error);
        }
    }

    fn relight(&mut self) {
        let shown: ForEachPanel<_> = self.chains.iter().map(Swapchain::shown).collect();
        if self.display.relight(&shown) == Flips::Abandoned {
            self.chains.iter_mut().for_each(Swapchain::abandon_flips);
            self.is_watching = false;
        }
        self.chains.iter_mut().for_each(Swapchain::lose_picture);
        self.last_top_flip = None;
    }

    /// Sleeps until a vblank or a signal. False if the time ran out first.
    fn listen(&mut self, game: &mut dyn Game, timeout: Duration) -> io::Result<bool> {
        self.heard.clear();
        let was_woken = self.display.wait(timeout, &mut self.heard)?;
        for index in 0..self.heard.len() {
            let Vblank { panel, at, is_flip } = self.heard[index];
            // A driver stamps the end of the blanking, which may be still to come.
            self.pacer.hear_vblank(panel, at.min(self.display.now()));
            if !is_flip {
                self.is_watching = false;
                continue;
            }
            self.watchdog.hear_flip(panel);
            if let Some(buffer) = self.chains[panel].flipped() {
                self.flip(panel, buffer);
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
