//! When a frame starts, and when it may be shown. No device, and no clock.
//!
//! The two panels refresh out of phase, so waiting for both would waste up to half a frame. Each
//! flips on its own, and frames follow the top one's vblanks.

use std::time::Duration;

use crate::Wishes;
use crate::half_rate::{FLIP_DEADLINE, HalfRate};

/// The slowest recent frame is forgotten by one part in this many, each frame.
const PEAK_MEMORY: u32 = 256;

#[derive(Default)]
pub struct Pacer {
    refresh: Duration,
    half_rate: HalfRate,
    started: Duration,
    top_vblank: Duration,
    /// From the top panel's vblank to the bottom's.
    phase: Duration,
    peak_cost: Duration,
}

impl Pacer {
    pub fn new(refresh: Duration, now: Duration) -> Self {
        Self { refresh, started: now, ..Self::default() }
    }

    pub fn hear_vblank(&mut self, panel: usize, at: Duration) {
        if panel == 0 {
            self.top_vblank = at;
        } else {
            let apart = at.as_nanos() as i64 - self.top_vblank.as_nanos() as i64;
            let phase = apart.rem_euclid(self.refresh.as_nanos() as i64);
            self.phase = Duration::from_nanos(phase as u64);
        }
    }

    /// When the last frame started.
    pub fn started(&self) -> Duration {
        self.started
    }

    /// To the nearest.
    pub fn refreshes_in(&self, time: Duration) -> u32 {
        time.div_duration_f32(self.refresh).round() as u32
    }

    /// When the next frame is due. `awaits_top` is whether the top panel has yet to tell of the
    /// vblank that ends the last.
    pub fn next_start(&self, awaits_top: bool) -> Duration {
        let beat = self.started + self.refresh * self.half_rate.stride();
        if awaits_top {
            // A late frame must not idle until the next vblank, or 59 frames a second would become
            // 30. It starts a little after the beat, so that starts drift back to the vblank.
            beat + self.slack()
        } else if self.top_vblank < self.started {
            // At rest, on a display whose vblanks cannot be watched.
            beat
        } else {
            // The floor is for virtual displays, which finish a flip at once.
            (beat - self.slack()).max(self.top_vblank + self.wait_for_bottom())
        }
    }

    fn slack(&self) -> Duration {
        self.refresh / 16
    }

    /// A bottom vblank that would fall while the frame is drawn makes that panel a refresh late.
    /// If there is time to start after it and still catch the top's next, both are prompt.
    fn wait_for_bottom(&self) -> Duration {
        let would_be_missed = self.phase < self.peak_cost + FLIP_DEADLINE;
        let has_time = self.phase + self.peak_cost * 5 / 4 + FLIP_DEADLINE < self.refresh;
        if would_be_missed && has_time { self.phase } else { Duration::ZERO }
    }

    /// Gives the time since the last frame started.
    pub fn start(&mut self, now: Duration) -> Duration {
        now - std::mem::replace(&mut self.started, now)
    }

    /// Gives the earliest time at which to present what was drawn.
    pub fn finish(&mut self, now: Duration, drawn: &[bool], wishes: Wishes) -> Duration {
        let cost = now - self.started;
        if drawn.contains(&true) {
            let remembered = self.peak_cost - self.peak_cost / PEAK_MEMORY;
            self.peak_cost = cost.min(self.refresh).max(remembered);
        }
        self.half_rate.follow(drawn[0].then_some(cost), self.refresh, wishes);
        // At half rate a quick frame lets a vblank go by, so that every picture lasts for two.
        if self.half_rate.stride() > 1 { self.started + self.refresh + self.slack() } else { now }
    }

    pub fn is_at_half_rate(&self) -> bool {
        self.half_rate.is_on()
    }
}
