//! The speed test: every bench scene on the real screens, drawn in every way that there is.
//!
//! It plays in a second game with a throwaway save, so nothing of the player's is within its reach.

mod report;
mod verdict;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use last_harvest_platform::{Readings, SAMPLE_RATE, Surface};
use serde::Serialize;

pub use self::report::Report;
pub use self::verdict::Verdict;
use super::menus::{MapResult, TestResult, Testing};
use super::save::Keeper;
use super::scanout::Scanout;
use super::scenes::Scene;
use super::shell::Shell;
use super::stopwatch::{Stopwatch, Timings};
use super::{App, Assets, Options};
use crate::raster::Renderer;
use crate::sim::Setup;

const SCENES: [Scene; 5] = [Scene::Quiet, Scene::Horde, Scene::Crush, Scene::Corn, Scene::Swarm];
/// The trials share this, so a slow device times fewer frames rather than taking longer.
const LONGEST: Duration = Duration::from_secs(110);
/// Setting a scene up is a stall, after which frames take this many to find the vblank again.
const WARM_UP: usize = 20;

pub struct Plan {
    /// The counts to try.
    pub threads: Vec<usize>,
    /// The most that one trial times.
    pub frames: usize,
    pub seed: u64,
    /// The id of a map to time once, as the game is set to draw. No setting comes of that.
    pub map: Option<String>,
    /// Where the report goes, if anywhere.
    pub folder: Option<PathBuf>,
    pub read_sensors: Rc<dyn Fn() -> Readings>,
}

impl Default for Plan {
    fn default() -> Self {
        let read_sensors = Rc::new(Readings::default);
        Self { threads: vec![1], frames: 120, seed: 1, map: None, folder: None, read_sensors }
    }
}

/// One way of drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    pub threads: usize,
    pub scanout: Scanout,
}

/// One scene, drawn one way.
#[derive(Clone, Default, Serialize)]
pub struct Trial {
    #[serde(flatten)]
    pub timings: Timings,
    pub scanout: Scanout,
    /// Unless the host cannot see them.
    pub missed_vblanks: Option<u32>,
    /// As it ended.
    #[serde(skip)]
    pub readings: Readings,
}

impl Trial {
    pub fn tuning(&self) -> Tuning {
        Tuning { threads: self.timings.threads, scanout: self.scanout }
    }
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub done: usize,
    pub of: usize,
}

pub struct SpeedTest {
    pub app: App,
    to_try: Vec<(Scene, Tuning)>,
    trials: Vec<Trial>,
    running: Option<Running>,
    spent: Duration,
    /// Mixed, since that is part of a frame's work, but not played.
    sound: Vec<[i16; 2]>,
}

struct Running {
    warm_up: Stopwatch,
    watch: Stopwatch,
    missed_vblanks: Option<u32>,
    /// By the test's clock.
    warm_by: Duration,
    ends_by: Duration,
}

impl SpeedTest {
    fn new(shell: &Shell, renderer: &Renderer) -> Result<Self> {
        let Options { speed_test: plan, map, device, .. } = &shell.options;
        let setup = Setup { seed: plan.seed, ..Setup::default() };
        let map = plan.map.clone().map(Some).or(map.clone());
        let options = Options { setup, map, device: *device, ..Options::default() };
        let assets = Assets::new(shell.assets.content.clone())?;
        let app =
            App::new(assets, Renderer::new(renderer.simd(), 1), options, Keeper::in_memory())?;
        let tunings = |&threads| Scanout::ALL.map(|scanout| Tuning { threads, scanout });
        let ways = match plan.map {
            Some(_) => {
                vec![Tuning { threads: renderer.threads(), scanout: shell.settings().scanout }]
            }
            None => plan.threads.iter().flat_map(tunings).collect(),
        };
        // The ways take turns at each scene, so that a device that warms up favours none of them.
        let trials = |scene| ways.iter().map(move |&way| (scene, way));
        Ok(Self {
            app,
            to_try: SCENES.into_iter().flat_map(trials).collect(),
            trials: Vec::new(),
            running: None,
            spent: Duration::ZERO,
            sound: vec![[0; 2]; SAMPLE_RATE as usize / 60],
        })
    }

    /// Draws a frame of the trial in hand. Gives them all once the last has ended.
    fn step(
        &mut self,
        plan: &Plan,
        elapsed: Duration,
        screens: &mut [Surface],
    ) -> Option<Vec<Trial>> {
        self.spent += elapsed;
        let (scene, tuning) = self.to_try[self.trials.len()];
        let mut running = self.running.take().unwrap_or_else(|| self.begin(plan, screens));
        let Running { warm_up, watch, missed_vblanks, warm_by, ends_by } = &mut running;
        let is_warm = warm_up.frames() >= WARM_UP.min(plan.frames) || self.spent > *warm_by;
        if is_warm { &mut *watch } else { warm_up }.time(&mut self.app, screens, &mut self.sound);
        if is_warm && (watch.frames() >= plan.frames || self.spent >= *ends_by) {
            self.trials.push(Trial {
                timings: watch.timings(&self.app, scene),
                scanout: tuning.scanout,
                missed_vblanks: *missed_vblanks,
                readings: (plan.read_sensors)(),
            });
        } else {
            self.running = Some(running);
        }
        (self.trials.len() == self.to_try.len()).then(|| std::mem::take(&mut self.trials))
    }

    /// Each trial sets its scene afresh, so that all of them draw the same frames.
    fn begin(&mut self, plan: &Plan, screens: &[Surface]) -> Running {
        let (done, of) = (self.trials.len(), self.to_try.len());
        let (scene, tuning) = self.to_try[done];
        self.app.screens.tune(tuning);
        self.app.shell.test_progress = Some(Progress { done, of });
        self.app.compose(screens.iter().map(|screen| (screen.width, screen.height)));
        self.app.stage(scene);
        let share = LONGEST.saturating_sub(self.spent) / (of - done) as u32;
        Running {
            warm_up: Stopwatch::with_room_for(WARM_UP),
            watch: Stopwatch::with_room_for(plan.frames),
            missed_vblanks: None,
            warm_by: self.spent + share / 2,
            ends_by: self.spent + share,
        }
    }

    pub fn count_missed(&mut self, vblanks: u32) {
        if let Some(running) = self.running.as_mut().filter(|it| it.watch.frames() > 0) {
            *running.missed_vblanks.get_or_insert(0) += vblanks;
        }
    }
}

impl App {
    /// As its row in Settings does.
    pub fn start_speed_test(&mut self) {
        self.shell.open_menu(std::rc::Rc::new(Testing));
    }

    /// Whether it is running, or its result is up.
    pub fn is_in_speed_test(&self) -> bool {
        [Testing::NAME, TestResult::NAME].contains(&self.page_name())
    }

    /// That of the last test to reach its end.
    pub fn speed_report(&self) -> Option<&Report> {
        self.shell.speed_report.as_ref()
    }

    /// The test runs for as long as its page is up. Gives whether it drew the screens.
    pub(super) fn follow_speed_test(&mut self, elapsed: Duration, screens: &mut [Surface]) -> bool {
        let test = self.speed_test.take();
        if self.page_name() != Testing::NAME {
            self.shell.options.speed_test.map = None;
            return false;
        }
        let start = || SpeedTest::new(&self.shell, self.renderer()).map(Box::new);
        let mut test = match test.map_or_else(start, Ok) {
            Ok(test) => test,
            Err(error) => {
                self.shell.toast.say(format!("The speed test cannot start: {error}"));
                self.shell.go_back();
                return false;
            }
        };
        self.shell.session.stills.shown = Default::default();
        match test.step(&self.shell.options.speed_test, elapsed, screens) {
            Some(trials) => self.end_speed_test(trials),
            None => self.speed_test = Some(test),
        }
        true
    }

    fn end_speed_test(&mut self, trials: Vec<Trial>) {
        if let Some(map) = self.shell.options.speed_test.map.take() {
            let timings = Vec::from_iter(trials.into_iter().map(|trial| trial.timings));
            log::info!("benchmark of {map}: {}", serde_json::json!(timings));
            self.shell.go_back();
            return self.shell.open_menu(std::rc::Rc::new(MapResult(timings)));
        }
        let Options { abilities, speed_test: plan, .. } = &self.shell.options;
        let mut report = Report::new(trials, self.shell.sizes.to_vec(), abilities.refresh);
        if let Some(folder) = &plan.folder {
            report.write(folder);
        }
        if report.is_kept() {
            let Tuning { threads, scanout } = report.verdict.tuning;
            let threads = u8::try_from(threads).ok();
            self.shell.change_settings(|it| (it.threads, it.scanout) = (threads, scanout));
            self.follow_tuning();
        }
        log::info!("speed test done. {}", report.conclusion());
        self.show_speed_report(report);
    }

    /// In place of the page that is up.
    pub(super) fn show_speed_report(&mut self, report: Report) {
        self.shell.speed_report = Some(report);
        self.shell.go_back();
        self.shell.open_menu(std::rc::Rc::new(TestResult));
    }

    /// Draws as the save says.
    pub(super) fn follow_tuning(&mut self) {
        let settings = self.shell.settings();
        let saved = settings.threads.filter(|_| !self.shell.options.has_fixed_threads);
        let threads = saved.map_or(self.renderer().threads(), usize::from);
        self.screens.tune(Tuning { threads, scanout: settings.scanout });
    }
}
