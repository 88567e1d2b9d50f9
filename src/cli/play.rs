//! `play`: the game, on whatever screens there are.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use clap::builder::TypedValueParser;
use last_harvest_platform::{Backend, Error, Host};
use serde::Serialize;

use super::crash::Unmentioned;
use super::device_file::DeviceFile;
use super::flags::{self, Drawing, Kit, Map};
use super::run::{Counts, Run, is_over};
use super::{Common, FallBack, settle_in, sim};
use crate::app::library::Library;
use crate::app::save::{Display, Keeper};
use crate::app::scenes::FRAME;
use crate::app::script::Script;
use crate::app::{App, Assets, DisplayCheck, DisplayChoice, Options, screenshot};
use crate::content::Difficulty;
use crate::sim::{BotKind, Report, Setup, Unlocks};

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_name = flags::BACKENDS, default_value = "auto")]
    backend: Backend,
    /// For a launcher that has taken the panels from the firmware: check them on the first launch,
    /// and exit with status 3 if they do not work
    #[arg(long)]
    handed_over: bool,
    /// The first night's farm [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In place of the saved one
    #[arg(long, value_name = "easy|normal|hard")]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    map: Map,
    #[command(flatten)]
    level: flags::Level,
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
    /// Start a trial night at once, in which only this kind of zombie rises
    #[arg(long, value_name = "ID")]
    zombie: Option<String>,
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

impl Play {
    pub fn run(self, common: &Common) -> Result<()> {
        let script = self.script.as_deref().map(read_script).transpose()?;
        let home = common.home()?;
        let device = settle_in(&home);
        let mut keeper = Keeper::open(&home);
        let must_check = self.handed_over && DisplayCheck::prepare(&mut keeper);
        let is_blocking = script.is_some() || self.backend == Backend::Headless;
        let mut library = Library::new(home.join("data"), is_blocking);
        let needs_files = must_check || self.is_trial() || self.map.given().is_some();
        let assets = library.first_assets(&keeper.save.settings.packs_off, needs_files)?;
        let host_options = self.drawing.host_options(&device.profile);
        let host = match last_harvest_platform::open(self.backend, &host_options) {
            Err(error) if self.handed_over => return Err(FallBack(error.to_string()).into()),
            Err(error @ Error::NoScreen(_)) if cfg!(feature = "window") => {
                log::warn!("{error}");
                // A script needs no screen to do what it was written for.
                if script.is_none() {
                    return self.play_unseen(common, &home, keeper);
                }
                log::warn!("playing the script with no screen");
                last_harvest_platform::open(Backend::Headless, &host_options)?
            }
            host => host?,
        };
        let is_unseen = host.backend() == Backend::Headless;
        let display_choice = self.display_choice(&host, &device, keeper.save.settings.display);
        let usual = self.drawing.options(&host, &home, &device.profile);
        let options = Options { bot: self.bot, display_choice, library: Some(library), ..usual };
        let mut app = self.start(&home, assets, keeper, options)?;
        log::info!(
            "drawing to {} with {}, threads: {}",
            host.name(),
            app.renderer().simd().name(),
            app.renderer().threads()
        );
        if must_check {
            app.start_display_check();
        }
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
            crash: Unmentioned::find(&home),
            is_attended: false,
            ends_by_itself,
            failure: None,
        };
        let ran = host.run(&mut run);
        run.app.close();
        match (ran, run.app.fallback()) {
            (_, Some(why)) => Err(FallBack(why.into()).into()),
            (Err(error), _) if self.handed_over && !run.is_attended => {
                Err(FallBack(error.to_string()).into())
            }
            (Err(error), _) => Err(error.into()),
            _ => run.failure.map_or_else(|| leave(common, &run.app, run.counts, None), Err),
        }
    }

    fn is_trial(&self) -> bool {
        let is_staged = self.kit.is_some() || self.clock.is_some() || self.zombie.is_some();
        is_staged || self.bot.is_some() || self.unlock.is_some() || self.level.chapter.is_some()
    }

    /// Only a launcher that hands the panels over heeds the setting. It leaves its mark in the save.
    fn display_choice(&self, host: &Host, device: &DeviceFile, saved: Display) -> DisplayChoice {
        let has_fallen_back = host.backend() == Backend::Wayland && saved != Display::Auto;
        match (self.handed_over || has_fallen_back, device.backend()) {
            (false, _) => DisplayChoice::None,
            (true, None) => DisplayChoice::Open,
            (true, Some(_)) => DisplayChoice::Overruled,
        }
    }

    fn start(&self, home: &Path, assets: Assets, keeper: Keeper, options: Options) -> Result<App> {
        let time_of_day =
            || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let setup = Setup {
            seed: self.seed.unwrap_or_else(|| (time_of_day() % 1_000_000_000) as u64),
            unlocks: self.unlock.clone().unwrap_or_default(),
            kit: self.kit.clone().map(|kit| kit.0),
            zombie: self.zombie.clone(),
            clock: self.clock.unwrap_or(0.0),
            ..Setup::default()
        };
        let is_trial = options.bot.is_some() || self.is_trial();
        let (difficulty, map) = (self.difficulty, self.map.given());
        let has_fixed_threads = self.drawing.threads().is_some();
        let options = Options { setup, difficulty, map, is_trial, has_fixed_threads, ..options };
        let mut app = App::new(assets, self.drawing.renderer(), options, keeper)?;
        if let Some(id) = &self.level.chapter {
            let (_, start) = self.level.find(&flags::content(home, Some(id))?)?;
            app.try_level(&id.to_lowercase(), start);
        } else if is_trial {
            app.start_night()?;
        }
        Ok(app)
    }

    /// With no screen at all, a bot plays a night, and its busiest moment is saved as a picture.
    fn play_unseen(&self, common: &Common, home: &Path, keeper: Keeper) -> Result<()> {
        const LOOK_EVERY: u64 = 120;
        log::warn!("so a bot will play a night instead");
        let bot = Some(self.bot.unwrap_or_default());
        let mut app =
            self.start(home, flags::assets(home)?, keeper, Options { bot, ..Options::default() })?;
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
