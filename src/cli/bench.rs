//! `bench`: whole frames of one scene, timed; or the speed test, which tunes the game to a device.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use last_harvest_platform::{Backend, Flow, Frame, Game, Host, Surface, Wishes};
use serde::Serialize;

use super::device_file::DeviceFile;
use super::flags::{self, Staging};
use super::{Common, logging, settle_in};
use crate::app::save::Keeper;
use crate::app::scenes::{FRAME, Scene};
use crate::app::speed_test::{Plan, Trial};
use crate::app::stopwatch::Stopwatch;
use crate::app::{App, Options, Size, screenshot};

const SCENE_FRAMES: usize = 600;
/// Whoever started it from a shell may not be there to press a button.
const RESULT_STAYS: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Bench {
    /// `quiet`, `horde`, `crush`, `corn` and `swarm` are the benchmarks; any of `shot --list` will run
    /// [default: the speed test, which tries them all, saves the best way of drawing and writes a report]
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    scene: Option<Scene>,
    /// [default: 600, or 120 for each trial of the speed test]
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
    frames: Option<usize>,
    /// Play this many frames of the scene first, with no picture or sound
    #[arg(long, value_name = "N", requires = "scene", default_value_t = 0)]
    skip: u16,
    /// Real screens pace the frames, but only the game's own work is timed
    /// [default: headless, or auto for the speed test]
    #[arg(long, value_name = flags::BACKENDS)]
    backend: Option<Backend>,
    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    staging: Staging,
}

impl Bench {
    pub fn run(self, common: &Common) -> Result<()> {
        let (mut app, (size, screens)) = match self.scene {
            Some(scene) => self.time_scene(common, scene)?,
            None => self.test_speed(common)?,
        };
        self.out.map_or(Ok(()), |out| screenshot::save(&app.picture(size, screens), &out))
    }

    fn open(&self, usual: Backend, device: &DeviceFile) -> Result<Host> {
        let options = self.staging.drawing.host_options(&device.profile);
        Ok(last_harvest_platform::open(self.backend.unwrap_or(usual), &options)?)
    }

    fn time_scene(&self, common: &Common, scene: Scene) -> Result<(App, Shape)> {
        logging::warn_on_stderr();
        let device = DeviceFile::read(&common.home()?);
        device.log();
        let host = self.open(Backend::Headless, &device)?;
        let frames = self.frames.unwrap_or(SCENE_FRAMES);
        let (mut app, watch) =
            (self.staging.stage(common, scene)?, Stopwatch::with_room_for(frames));
        for _ in 0..self.skip {
            app.update(&[], FRAME);
        }
        let mut run = SceneRun { app, watch, frames, shape: Shape::default() };
        host.run(&mut run)?;
        ensure!(run.watch.frames() > 0, "stopped before the first frame");
        let timings = run.watch.timings(&run.app, scene);
        common.print(&timings, &timings)?;
        Ok((run.app, run.shape))
    }

    fn test_speed(&self, common: &Common) -> Result<(App, Shape)> {
        let (home, drawing) = (common.home()?, &self.staging.drawing);
        let device = settle_in(&home);
        let host = self
            .open(Backend::Auto, &device)
            .context("the speed test needs a screen (`bench --scene NAME` does not)")?;
        let (usual, given) =
            (drawing.options(&host, &home, &device.profile), self.staging.options());
        let speed_test = Plan {
            threads: drawing.threads().map_or(usual.speed_test.threads, |count| vec![count]),
            frames: self.frames.unwrap_or(usual.speed_test.frames),
            seed: given.setup.seed,
            ..usual.speed_test
        };
        let options = Options { speed_test, setup: given.setup, map: given.map, ..usual };
        let app =
            App::new(flags::assets(&home)?, drawing.renderer(), options, Keeper::open(&home))?;
        let mut run = TestRun { app, result_shown: Duration::ZERO, shape: Shape::default() };
        run.app.start_speed_test();
        host.run(&mut run)?;

        let report = run.app.speed_report().context("the speed test was cancelled")?;
        let file = report.file.as_ref().map(|path| path.to_string_lossy());
        for trial in report.chosen() {
            common.print(&Line { trial, report: file.as_deref().ok() }, &trial.timings)?;
        }
        log::info!(
            "the report is {}",
            file.map_err(|why| anyhow!("cannot write the report: {why}"))?
        );
        Ok((run.app, run.shape))
    }
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    trial: &'a Trial,
    report: Option<&'a str>,
}

/// The size and number of the screens.
type Shape = (Size, usize);

fn shape_of(frame: &Frame) -> Shape {
    ((frame.screens[0].width, frame.screens[0].height), frame.screens.len())
}

struct SceneRun {
    app: App,
    watch: Stopwatch,
    frames: usize,
    shape: Shape,
}

impl Game for SceneRun {
    fn step(&mut self, frame: Frame) -> Flow {
        self.shape = shape_of(&frame);
        self.watch.time(&mut self.app, frame.screens, frame.sound);
        if self.watch.frames() < self.frames { Flow::Continue } else { Flow::Quit }
    }

    fn wishes(&mut self) -> Wishes {
        Wishes { every_refresh: true, ..Wishes::default() }
    }
}

/// The game, for as long as it is on the speed test's pages.
struct TestRun {
    app: App,
    result_shown: Duration,
    shape: Shape,
}

impl Game for TestRun {
    fn step(&mut self, frame: Frame) -> Flow {
        self.shape = shape_of(&frame);
        if self.app.speed_report().is_some() {
            self.result_shown += frame.elapsed;
        }
        let flow = self.app.step(frame);
        if self.app.is_in_speed_test() && self.result_shown < RESULT_STAYS {
            flow
        } else {
            Flow::Quit
        }
    }

    fn wishes(&mut self) -> Wishes {
        self.app.wishes()
    }

    fn draw_grips(&mut self, grips: &mut [Surface]) {
        self.app.draw_grips(grips);
    }

    fn shown(&mut self, refreshes: u32) {
        self.app.shown(refreshes);
    }
}
