//! Panels on a simulated clock, under the real frame loop, for the tests of both crates.

use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::time::Duration;

use super::frames::{Console, FrameLoop, Vblank};
use super::swapchain::{BUFFERS, Spare};
use crate::half_rate::FLIP_DEADLINE;
use crate::sound::Sound;
use crate::{Event, Flow, Frame, Game, Surface, Wishes};

pub struct SimulatedPanels {
    pub size: (usize, usize),
    /// What the mode claims.
    pub refresh: Duration,
    /// For each panel, the top one first: its first vblank, and the true time between them.
    pub vblanks: Vec<(Duration, Duration)>,
    /// Each with its time, in order.
    pub events: Vec<(Duration, Event)>,
}

/// A picture that reached a panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    /// When its frame started.
    pub started: Duration,
    pub at: Duration,
    /// A hash of its pixels.
    pub picture: u64,
}

impl SimulatedPanels {
    /// The handheld's, by its nominal timings.
    pub const PERIOD: Duration = Duration::from_micros(16_611);

    /// Two small panels that claim 60 Hz, with the bottom one's vblanks `phase` after the top's.
    pub fn handheld(phase: Duration) -> Self {
        let vblanks = vec![(Duration::ZERO, Self::PERIOD), (phase, Self::PERIOD)];
        Self { size: (128, 96), refresh: Duration::from_secs(1) / 60, vblanks, events: Vec::new() }
    }

    /// Runs until `end`, or until the game quits. Each frame that draws takes what `cost` says for
    /// the time at which it starts. Gives all that each panel showed. Panics if one would tear.
    pub fn run(
        &self,
        game: &mut dyn Game,
        end: Duration,
        cost: &dyn Fn(Duration) -> Duration,
    ) -> Vec<Vec<Shown>> {
        let clock = &Cell::new(Duration::ZERO);
        let panels = self.vblanks.iter().map(|&(first, period)| Panel {
            first,
            period,
            buffers: std::array::from_fn(|_| vec![0; self.size.0 * self.size.1]),
            ..Panel::default()
        });
        let (events, panels) = (&self.events[..], panels.collect());
        let console = Simulation { clock, size: self.size, events, panels, watched: None };
        let mut frames = FrameLoop::new(console, self.vblanks.len(), self.refresh, Sound::new().0);
        let game = &mut Slowed { game, clock, cost };
        while clock.get() < end && frames.turn(game).expect("no panel hangs") == Flow::Continue {}
        frames.console.panels.into_iter().map(|panel| panel.shown).collect()
    }
}

struct Slowed<'a> {
    game: &'a mut dyn Game,
    clock: &'a Cell<Duration>,
    cost: &'a dyn Fn(Duration) -> Duration,
}

impl Game for Slowed<'_> {
    fn step(&mut self, Frame { events, elapsed, screens, sound }: Frame) -> Flow {
        let flow = self.game.step(Frame { events, elapsed, screens, sound });
        if !screens.iter().all(Surface::is_kept) {
            self.clock.update(|now| now + (self.cost)(now));
        }
        flow
    }

    fn wishes(&mut self) -> Wishes {
        self.game.wishes()
    }

    fn shown(&mut self, refreshes: u32) {
        self.game.shown(refreshes);
    }
}

#[derive(Default)]
struct Panel {
    first: Duration,
    period: Duration,
    buffers: [Vec<u32>; BUFFERS],
    scanning: usize,
    /// When the last frame started.
    lent: Duration,
    /// When the frame started that changed each buffer's hash to this.
    drawn: [(Duration, u64); BUFFERS],
    /// A buffer, and the vblank from which it shows.
    flip: Option<(usize, Duration)>,
    shown: Vec<Shown>,
}

impl Panel {
    fn vblank_after(&self, time: Duration) -> Duration {
        let passed = (time + self.period - self.first).as_nanos() / self.period.as_nanos();
        self.first + self.period * passed as u32
    }

    /// Notes what the last frame did to the buffers.
    fn look(&mut self) {
        for (pixels, drawn) in self.buffers.iter().zip(&mut self.drawn) {
            let mut hasher = DefaultHasher::new();
            pixels.hash(&mut hasher);
            if drawn.1 != hasher.finish() {
                *drawn = (self.lent, hasher.finish());
            }
        }
    }
}

struct Simulation<'a> {
    clock: &'a Cell<Duration>,
    size: (usize, usize),
    events: &'a [(Duration, Event)],
    panels: Vec<Panel>,
    watched: Option<Duration>,
}

impl Console for Simulation<'_> {
    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn read_input(&mut self, events: &mut Vec<Event>) {
        let past = self.events.partition_point(|&(at, _)| at <= self.now());
        events.extend(self.events[..past].iter().map(|&(_, event)| event));
        self.events = &self.events[past..];
    }

    fn grant(&mut self, _: Wishes) {
        self.panels.iter_mut().for_each(Panel::look);
    }

    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>> {
        let (now, size) = (self.now(), self.size);
        self.panels.iter_mut().zip(spares).map(move |(panel, &Spare { buffer, has_picture })| {
            let is_flipping = panel.flip.is_some_and(|(flipping, _)| flipping == buffer);
            assert!(buffer != panel.scanning && !is_flipping, "tearing");
            panel.lent = now;
            Surface::new(&mut panel.buffers[buffer], size, size.0, has_picture)
        })
    }

    fn flip(&mut self, panel: usize, buffer: usize) -> io::Result<()> {
        let (now, panel) = (self.now(), &mut self.panels[panel]);
        assert_eq!(panel.flip, None, "the kernel takes one flip at a time");
        panel.flip = Some((buffer, panel.vblank_after(now + FLIP_DEADLINE)));
        Ok(())
    }

    fn watch_top(&mut self) -> bool {
        self.watched = Some(self.panels[0].vblank_after(self.now()));
        true
    }

    fn wait(&mut self, timeout: Duration, heard: &mut Vec<Vblank>) -> io::Result<bool> {
        let flips = self.panels.iter().filter_map(|panel| panel.flip).map(|(_, at)| at);
        let now = flips.chain(self.watched).fold(self.now() + timeout, Ord::min).max(self.now());
        self.clock.set(now);
        if let Some(at) = self.watched.take_if(|at| *at <= now) {
            heard.push(Vblank { panel: 0, at, is_flip: false });
        }
        for (index, panel) in self.panels.iter_mut().enumerate() {
            if let Some((buffer, at)) = panel.flip.take_if(|(_, at)| *at <= now) {
                let (started, picture) = panel.drawn[buffer];
                panel.scanning = buffer;
                panel.shown.push(Shown { started, at, picture });
                heard.push(Vblank { panel: index, at, is_flip: true });
            }
        }
        Ok(!heard.is_empty())
    }
}
