//! `play`: the game, on whatever screens there are.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use clap::builder::TypedValueParser;
use last_harvest_platform::{Backend, Error, Event, Flow, Frame, Game, Surface, Wishes};
use serde::Serialize;

use super::flags::{self, Drawing, Kit, Map};
use super::moments::Moments;
use super::{Common, logging, sim};
use crate::app::save::Keeper;
use crate::app::scenes::FRAME;
use crate::app::script::{Request, Script};
use crate::app::{App, Options, screenshot};
use crate::content::Difficulty;
use crate::sim::{BotKind, Report, Setup, Unlocks};

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_name = "auto|kms|window|headless", default_value = "auto")]
    backend: Backend,
    /// The first night's farm [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In place of the saved one
    #[arg(long, value_name = "easy|normal|hard")]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    map: Map,
    /// Take input from a file of steps as well
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Quit after this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Start a night at once, played by a bot
    #[arg(long, value_name = "idle|novice|skilled")]
    bot: Option<BotKind>,
    /// Start a trial night at once, carrying exactly these, with no level-ups
    #[arg(long, value_name = "ID:LEVEL,...")]
    kit: Option<Kit>,
    /// Start a trial night at once, this long after dusk
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    clock: Option<f32>,
    /// Start a trial night at once, whose cards may offer every powerup
    #[arg(long, value_name = "all", value_parser = clap::builder::PossibleValuesParser::new(["all"]).map(|_| Unlocks::All), hide_possible_values = true)]
    unlock: Option<Unlocks>,
    #[command(flatten)]
    drawing: Drawing,
}

/// What is printed on leaving.
#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    counts: Counts,
    ticks: u64,
    page: &'static str,
    /// In the last night, as is `grenades_thrown`.
    walked: f32,
    grenades_thrown: u32,
    night: Option<Report>,
    picture: Option<String>,
}

#[derive(Default, Serialize)]
struct Counts {
    frames: u64,
    /// Those in which any screen was drawn.
    frames_drawn: u64,
    moments: Moments,
}

impl Counts {
    fn add_frame(&mut self, app: &App) {
        self.moments.note(app, self.frames);
        self.frames += 1;
    }
}

impl Play {
    pub fn run(self, common: &Common) -> Result<()> {
        let script = self.script.as_deref().map(read_script).transpose()?;
        let home = common.home()?;
        logging::start(&home);
        let host = match last_harvest_platform::open(self.backend, &self.drawing.host_options()) {
            Err(error @ Error::NoScreen(_)) if cfg!(feature = "window") => {
                log::warn!("{error}");
                // A script needs no screen to do what it was written for.
                if script.is_none() {
                    return self.play_unseen(common, &home);
                }
                log::warn!("playing the script with no screen");
                last_harvest_platform::open(Backend::Headless, &self.drawing.host_options())?
            }
            host => host?,
        };
        let is_unseen = host.name() == Backend::Headless.name();
        let options = Options { bot: self.bot, ..self.drawing.options(&host, &home) };
        let app = self.start(&home, options)?;
        log::info!(
            "drawing to {} with {}, threads: {}",
            host.name(),
            app.renderer().simd().name(),
            app.renderer().threads()
        );
        if script.is_some() {
            app.wait_for_cues();
        }
        let events = Vec::with_capacity(1024);
        let ends_by_itself = is_unseen && self.frames.is_none();
        if ends_by_itself && script.is_none() && app.night().is_none() {
            log::warn!("with no --script, --bot or --frames, nothing will leave the title");
        }
        if !is_unseen && self.drawing.sets_screens() {
            log::warn!("--size and --screens apply only to the headless back end");
        }
        let mut run = Run {
            app,
            script,
            events,
            counts: Counts::default(),
            last_frame: self.frames.map(u64::from),
            ends_by_itself,
            failure: None,
        };
        let ran = host.run(&mut run);
        run.app.close();
        ran?;
        run.failure.map_or_else(|| leave(common, &run.app, run.counts, None), Err)
    }

    fn start(&self, home: &Path, options: Options) -> Result<App> {
        let time_of_day =
            || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let setup = Setup {
            seed: self.seed.unwrap_or_else(|| (time_of_day() % 1_000_000_000) as u64),
            unlocks: self.unlock.clone().unwrap_or_default(),
            kit: self.kit.clone().map(|kit| kit.0),
            clock: self.clock.unwrap_or(0.0),
            ..Setup::default()
        };
        let is_trial = options.bot.is_some()
            || self.kit.is_some()
            || self.clock.is_some()
            || self.unlock.is_some();
        let (difficulty, map) = (self.difficulty, self.map.given());
        let has_fixed_threads = self.drawing.threads().is_some();
        let options = Options { setup, difficulty, map, is_trial, has_fixed_threads, ..options };
        let mut app =
            App::new(flags::assets(home)?, self.drawing.renderer(), options, Keeper::open(home))?;
        if is_trial {
            app.start_night()?;
        }
        Ok(app)
    }

    /// With no screen at all, a bot plays a night, and its busiest moment is saved as a picture.
    fn play_unseen(&self, common: &Common, home: &Path) -> Result<()> {
        const LOOK_EVERY: u64 = 120;
        log::warn!("so a bot will play a night instead");
        let bot = Some(self.bot.unwrap_or_default());
        let mut app = self.start(home, Options { bot, ..Options::default() })?;
        let (size, screens) = (self.drawing.size, self.drawing.screens);
        let (mut picture, mut most_zombies) = (app.picture(size, screens), 0);
        let mut counts = Counts::default();
        while !is_over(&app) && Some(counts.frames) != self.frames.map(u64::from) {
            app.update(&[], FRAME);
            counts.add_frame(&app);
            if counts.frames.is_multiple_of(LOOK_EVERY) && app.page_name() == "night" {
                app.compose(std::iter::repeat_n(size, screens));
                if app.view().zombies_drawn > most_zombies {
                    (most_zombies, picture) =
                        (app.view().zombies_drawn, app.picture(size, screens));
                }
            }
        }
        let path = screenshot::unused_path(&home.join("screenshots"));
        screenshot::save(&picture, &path)?;
        leave(common, &app, counts, Some(&path))
    }
}

fn read_script(path: &Path) -> Result<Script> {
    let read = || Script::parse(&std::fs::read(path)?);
    read().with_context(|| format!("the script {}", path.display()))
}

fn is_over(app: &App) -> bool {
    app.night().is_some_and(|night| night.outcome().is_some())
}

fn leave(common: &Common, app: &App, counts: Counts, picture: Option<&Path>) -> Result<()> {
    let summary = Summary {
        counts,
        ticks: app.ticks(),
        page: app.page_name(),
        walked: app.night().map_or(0.0, |night| night.stats.distance_walked),
        grenades_thrown: app.night().map_or(0, |night| night.stats.grenades_thrown),
        night: app.night().map(|night| Report::of(app.content(), night)),
        picture: picture.map(|path| path.display().to_string()),
    };
    let lines = [
        Some(format!("{} frames, {} ticks", summary.counts.frames, summary.ticks)),
        summary.night.as_ref().map(sim::describe),
        summary.picture.as_ref().map(|path| format!("both screens are pictured in {path}")),
    ];
    common.print(&summary, lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

/// The game, with a script's input beside the host's, and the ways that a run ends.
struct Run {
    app: App,
    script: Option<Script>,
    events: Vec<Event>,
    counts: Counts,
    last_frame: Option<u64>,
    /// Nobody is there to quit, so the run ends with its script or, if it has none, its night.
    ends_by_itself: bool,
    failure: Option<anyhow::Error>,
}

impl Run {
    fn follow_script(&mut self, frame: &Frame) -> Result<Flow> {
        let Some(script) = &mut self.script else { return Ok(Flow::Continue) };
        let (top, count) = (&frame.screens[0], frame.screens.len());
        while let Some(request) = script.advance(count - 1, &mut self.events) {
            match request {
                Request::Skip(frames) => {
                    for _ in 0..frames {
                        let flow = self.app.update(&std::mem::take(&mut self.events), FRAME);
                        self.counts.add_frame(&self.app);
                        if flow == Flow::Quit {
                            return Ok(Flow::Quit);
                        }
                    }
                }
                Request::Shot(path) => {
                    screenshot::save(&self.app.picture((top.width, top.height), count), &path)?
                }
                Request::Quit => return Ok(Flow::Quit),
            }
        }
        Ok(Flow::Continue)
    }
}

impl Game for Run {
    fn step(&mut self, frame: Frame) -> Flow {
        self.events.clear();
        self.events.extend(frame.events);
        match self.follow_script(&frame) {
            Ok(Flow::Continue) => {}
            stopped => {
                self.failure = stopped.err();
                return Flow::Quit;
            }
        }
        let page = self.app.page_name();
        let Frame { elapsed, screens, sound, .. } = frame;
        let flow = self.app.step(Frame { events: &self.events, elapsed, screens, sound });
        self.counts.frames_drawn += u64::from(!screens.iter().all(Surface::is_kept));
        if self.script.is_some() && self.app.page_name() != page {
            log::info!("page: {}", self.app.page_name());
        }
        self.counts.add_frame(&self.app);
        if self.counts.frames == 1 && self.app.night().is_none() {
            log::info!("title shown");
        }
        let is_done = self.script.as_ref().map_or_else(|| is_over(&self.app), Script::is_over);
        if Some(self.counts.frames) == self.last_frame || (self.ends_by_itself && is_done) {
            Flow::Quit
        } else {
            flow
        }
    }

    fn wishes(&mut self) -> Wishes {
        self.app.wishes()
    }

    fn shown(&mut self, refreshes: u32) {
        self.app.shown(refreshes);
    }
}
