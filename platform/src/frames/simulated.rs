//! Panels on a simulated clock, under the real frame loop, for the tests of both crates.

use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::time::Duration;

use super::{BUFFERS, Controls, Display, Flips, FrameLoop, Spare, Vblank};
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

/// The panels go dark and lose their flips, until they are lit again at or after `until`.
#[derive(Clone, Copy)]
pub(super) struct Outage {
    pub from: Duration,
    pub until: Duration,
    /// The program is frozen as well, while its clock runs on.
    pub is_frozen: bool,
    /// Flips are refused, rather than never finished.
    pub refuses_flips: bool,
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
        self.run_through(None, game, end, cost).expect("no panel hangs")
    }

    pub(super) fn run_through(
        &self,
        outage: Option<Outage>,
        game: &mut dyn Game,
        end: Duration,
        cost: &dyn Fn(Duration) -> Duration,
    ) -> io::Result<Vec<Vec<Shown>>> {
        let clock = &Cell::new(Duration::ZERO);
        let panels = self.vblanks.iter().map(|&(first, period)| Panel {
            first,
            period,
            buffers: std::array::from_fn(|_| vec![0; self.size.0 * self.size.1]),
            ..Panel::default()
        });
        let (size, panels) = (self.size, panels.collect());
        let display = Simulation { clock, size, outage, panels, watched: None };
        let (controls, count) = (Timetable { clock, events: &self.events }, self.vblanks.len());
        let mut frames = FrameLoop::new(display, count, self.refresh, controls, Sound::new().0);
        let game = &mut Slowed { game, clock, cost };
        while clock.get() < end && frames.turn(game)? == Flow::Continue {}
        Ok(frames.display.panels.into_iter().map(|panel| panel.shown).collect())
    }
}

struct Timetable<'a> {
    clock: &'a Cell<Duration>,
    events: &'a [(Duration, Event)],
}

impl Controls for Timetable<'_> {
    fn read(&mut self, events: &mut Vec<Event>) {
        let past = self.events.partition_point(|&(at, _)| at <= self.clock.get());
        events.extend(self.events[..past].iter().map(|&(_, event)| event));
        self.events = &self.events[past..];
    }

    fn grant(&mut self, _: Wishes) {}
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
    outage: Option<Outage>,
    panels: Vec<Panel>,
    watched: Option<Duration>,
}

impl Simulation<'_> {
    fn darkness(&self) -> Option<Outage> {
        self.outage.filter(|outage| outage.from <= self.now())
    }
}

impl Display for Simulation<'_> {
    fn now(&self) -> Duration {
        self.clock.get()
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

    fn finish(&mut self, panel: usize, _: usize) {
        self.panels[panel].look();
    }

    fn flip(&mut self, panel: usize, buffer: usize) -> io::Result<()> {
        if self.darkness().is_some_and(|outage| outage.refuses_flips) {
            return Err(io::Error::other("the panel is off"));
        }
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
        if let Some(Outage { until, is_frozen, .. }) = self.darkness() {
            self.clock
                .update(|now| if is_frozen { until.max(now + timeout) } else { now + timeout });
            return Ok(false);
        }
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

    fn relight(&mut self, shown: &[usize]) -> Flips {
        self.outage.take_if(|outage| outage.until <= self.clock.get());
        self.watched = None;
        for (panel, &buffer) in self.panels.iter_mut().zip(shown) {
            (panel.scanning, panel.flip) = (buffer, None);
        }
        Flips::Abandoned
    }
}
