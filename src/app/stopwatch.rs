//! Whole frames of a scene, timed stage by stage.

use std::collections::BTreeMap;
use std::fmt;

use last_harvest_platform::Surface;
use serde::Serialize;
use web_time::Instant;

use super::App;
use super::scenes::{FRAME, Scene};

pub const STAGES: [&str; 5] = ["simulation", "compose", "top", "bottom", "audio"];

#[derive(Clone, Default, Serialize)]
pub struct Timings {
    pub scene: String,
    pub frames: usize,
    pub threads: usize,
    pub simd: &'static str,
    /// The least in any frame.
    pub zombies_alive: usize,
    pub zombies_drawn: usize,
    pub frame_ms: Percentiles,
    /// Mean milliseconds a frame.
    pub stages: BTreeMap<&'static str, f64>,
    /// Those of them that threads cannot share.
    pub serial_ms: f64,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Percentiles {
    pub p50: f64,
    pub p99: f64,
    pub max: f64,
}

pub struct Stopwatch {
    frame_ms: Vec<f64>,
    stage_ms: [f64; STAGES.len()],
    shared_ms: f64,
    least_alive: usize,
    least_drawn: usize,
}

impl Stopwatch {
    pub fn with_room_for(frames: usize) -> Self {
        Self {
            frame_ms: Vec::with_capacity(frames),
            stage_ms: Default::default(),
            shared_ms: 0.0,
            least_alive: usize::MAX,
            least_drawn: usize::MAX,
        }
    }

    pub fn frames(&self) -> usize {
        self.frame_ms.len()
    }

    /// Steps the game by a sixtieth of a second, however long that takes, and draws every screen.
    pub fn time(&mut self, app: &mut App, screens: &mut [Surface], sound: &mut [[i16; 2]]) {
        app.wait_for_cues();
        app.screens.renderer.take_shared_time();
        let started = Instant::now();
        let mut so_far = 0.0;
        let mut lap = |stage: usize| {
            let now = started.elapsed().as_secs_f64() * 1000.0;
            self.stage_ms[stage] += now - std::mem::replace(&mut so_far, now);
        };
        app.update(&[], FRAME);
        lap(0);
        app.compose(screens.iter().map(|screen| (screen.width, screen.height)));
        lap(1);
        for (index, screen) in screens.iter_mut().enumerate() {
            app.draw(index, screen);
            lap(2 + index);
        }
        app.mix(sound);
        lap(4);
        self.frame_ms.push(so_far);
        self.shared_ms += app.screens.renderer.take_shared_time().as_secs_f64() * 1000.0;
        self.least_alive = self.least_alive.min(app.zombies_alive());
        self.least_drawn = self.least_drawn.min(app.view().zombies_drawn);
    }

    /// There must have been a frame.
    pub fn timings(&mut self, app: &App, scene: Scene) -> Timings {
        let (frames, renderer) = (self.frames(), app.renderer());
        let to_microseconds = |ms: f64| (ms * 1000.0).round() / 1000.0;
        self.frame_ms.sort_by(f64::total_cmp);
        let [p50, p99, max] = [50, 99, 100]
            .map(|percent| to_microseconds(self.frame_ms[(frames * percent).div_ceil(100) - 1]));
        Timings {
            scene: scene.to_string(),
            frames,
            threads: renderer.threads(),
            simd: renderer.simd().name(),
            zombies_alive: self.least_alive,
            zombies_drawn: self.least_drawn,
            frame_ms: Percentiles { p50, p99, max },
            serial_ms: to_microseconds(
                (self.stage_ms.iter().sum::<f64>() - self.shared_ms) / frames as f64,
            ),
            stages: STAGES
                .into_iter()
                .zip(self.stage_ms.map(|ms| to_microseconds(ms / frames as f64)))
                .collect(),
        }
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { scene, frames, threads, simd, zombies_alive, zombies_drawn, .. } = self;
        let Percentiles { p50, p99, max } = self.frame_ms;
        writeln!(out, "{scene}: {frames} frames, {simd}, threads: {threads}")?;
        writeln!(out, "zombies: at least {zombies_alive} alive and {zombies_drawn} drawn")?;
        write!(
            out,
            "frame: {p50:.2} ms median, {p99:.2} ms at the 99th percentile, {max:.2} ms at most"
        )?;
        STAGES
            .iter()
            .try_for_each(|stage| write!(out, "\n{stage:>12} {:6.2} ms", self.stages[stage]))
    }
}
