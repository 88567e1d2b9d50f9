//! `bench`: whole frames of a scene, timed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use last_harvest_platform::{Backend, Flow, Frame, Game};
use serde::Serialize;

use super::Common;
use super::flags::Staging;
use crate::app::scenes::{FRAME, Scene};
use crate::app::{App, screenshot};

const STAGES: [&str; 5] = ["simulation", "compose", "top", "bottom", "audio"];

#[derive(clap::Args)]
pub struct Bench {
    /// `quiet` and `horde` are the benchmarks; any of `shot --list` will run
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    scene: Scene,
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// Real screens pace the frames, but only the game's own work is timed
    #[arg(long, value_name = "NAME", default_value = "headless")]
    backend: Backend,
    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    staging: Staging,
}

#[derive(Serialize)]
struct Summary {
    scene: String,
    frames: usize,
    threads: usize,
    simd: &'static str,
    /// The least in any frame.
    zombies_alive: usize,
    zombies_drawn: usize,
    frame_ms: Percentiles,
    /// Mean milliseconds a frame.
    stages: BTreeMap<&'static str, f64>,
}

#[derive(Serialize)]
struct Percentiles {
    p50: f64,
    p99: f64,
    max: f64,
}

/// Steps the game by a sixtieth of a second a frame, however long the frames take.
struct Stopwatch {
    app: App,
    wanted: usize,
    frame_ms: Vec<f64>,
    stage_ms: [f64; STAGES.len()],
    least_alive: usize,
    least_drawn: usize,
    /// The size and number of the screens.
    screens: ((usize, usize), usize),
}

impl Game for Stopwatch {
    fn step(&mut self, Frame { screens, sound, .. }: Frame) -> Flow {
        let started = Instant::now();
        let mut so_far = 0.0;
        let mut lap = |stage: usize| {
            let now = started.elapsed().as_secs_f64() * 1000.0;
            self.stage_ms[stage] += now - std::mem::replace(&mut so_far, now);
        };
        self.app.update(&[], FRAME);
        lap(0);
        self.app.compose(screens.iter().map(|screen| (screen.width, screen.height)));
        lap(1);
        for (index, screen) in screens.iter_mut().enumerate() {
            self.app.draw(index, screen);
            lap(2 + index);
        }
        self.app.mix(sound);
        lap(4);
        self.frame_ms.push(so_far);

        self.least_alive = self.least_alive.min(self.app.zombies_alive());
        self.least_drawn = self.least_drawn.min(self.app.view().zombies_drawn);
        self.screens = ((screens[0].width, screens[0].height), screens.len());
        if self.frame_ms.len() < self.wanted { Flow::Continue } else { Flow::Quit }
    }
}

impl Bench {
    pub fn run(self, common: &Common) -> Result<()> {
        let host = last_harvest_platform::open(self.backend, &self.staging.drawing.host_options())?;
        let mut watch = Stopwatch {
            app: self.staging.stage(common, self.scene)?,
            wanted: self.frames as usize,
            frame_ms: Vec::with_capacity(self.frames as usize),
            stage_ms: Default::default(),
            least_alive: usize::MAX,
            least_drawn: usize::MAX,
            screens: Default::default(),
        };
        host.run(&mut watch)?;
        ensure!(!watch.frame_ms.is_empty(), "stopped before the first frame");
        let summary = watch.summary(self.scene);
        common.print(&summary, &summary)?;
        match &self.out {
            Some(out) => {
                screenshot::save(&watch.app.picture(watch.screens.0, watch.screens.1), out)
            }
            None => Ok(()),
        }
    }
}

impl Stopwatch {
    fn summary(&mut self, scene: Scene) -> Summary {
        let (frames, renderer) = (self.frame_ms.len(), self.app.renderer());
        let to_microseconds = |ms: f64| (ms * 1000.0).round() / 1000.0;
        self.frame_ms.sort_by(f64::total_cmp);
        let [p50, p99, max] = [50, 99, 100]
            .map(|percent| to_microseconds(self.frame_ms[(frames * percent).div_ceil(100) - 1]));
        Summary {
            scene: scene.to_string(),
            frames,
            threads: renderer.threads(),
            simd: renderer.simd().name(),
            zombies_alive: self.least_alive,
            zombies_drawn: self.least_drawn,
            frame_ms: Percentiles { p50, p99, max },
            stages: STAGES
                .into_iter()
                .zip(self.stage_ms.map(|ms| to_microseconds(ms / frames as f64)))
                .collect(),
        }
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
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
