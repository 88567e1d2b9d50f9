//! Options that several subcommands share.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use last_harvest_platform::{Backend, Host, Profile, Sensors};

use super::{Common, progress};
use crate::app::library::{self, Library};
use crate::app::save::{Keeper, Save};
use crate::app::scenes::Scene;
use crate::app::speed_test::Plan;
use crate::app::{App, Assets, Device, Options};
use crate::content::mods::{DataFolder, Mods};
use crate::content::problem::unknown;
use crate::content::story::condition::{LARGEST_COUNT, flag_name};
use crate::content::{Content, Gauge, story};
use crate::raster::{Renderer, Simd};
use crate::sim::Setup;
use crate::sim::story::Memory;

pub const BACKENDS: &str = "auto|kms|wayland|fbdev|window|headless";
/// The handheld has four cores, and more threads than that gain a desktop little.
const USUAL_MOST_THREADS: usize = 4;
const MOST_ZOMBIES: i64 = 2000;
const SIDES: std::ops::RangeInclusive<usize> = 16..=8192;

#[derive(clap::Args)]
pub struct Drawing {
    /// Threads that draw [default: one for each core, up to 4; `play` takes the speed test's choice]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
    /// The instruction set: scalar, sse2, avx2 or neon [default: the best that there is]
    #[arg(long, value_name = "NAME", value_parser = simd)]
    simd: Option<Simd>,
    /// The size of each screen (headless only)
    #[arg(long, value_name = "WxH", default_value = "1024x768", value_parser = size)]
    pub size: (usize, usize),
    /// How many screens (headless only)
    #[arg(long, value_name = "1|2", default_value = "2", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=2))]
    pub screens: usize,
}

impl Drawing {
    pub fn threads(&self) -> Option<usize> {
        self.threads.map(usize::from)
    }

    pub fn renderer(&self) -> Renderer {
        Renderer::new(
            self.simd.unwrap_or_else(Simd::best),
            self.threads().unwrap_or_else(usual_threads),
        )
    }

    /// For a game on this host, whose save is in `home`.
    pub fn options(&self, host: &Host, home: &Path, profile: &Profile) -> Options {
        let is_in_window = host.backend() == Backend::Window;
        let (threads, folder) = ((1..=usual_threads()).collect(), Some(home.into()));
        let sensors = Sensors::of(profile);
        let read_sensors = Rc::new(move || sensors.read());
        Options {
            device: if is_in_window { Device::Keyboard } else { Device::Pad },
            abilities: host.abilities(),
            // A script can tap the headless screens.
            lacks_touch: !host.abilities().touch && host.backend() != Backend::Headless,
            speed_test: Plan { threads, folder, read_sensors, ..Plan::default() },
            ..Options::default()
        }
    }

    pub fn sets_screens(&self) -> bool {
        let usual = last_harvest_platform::Options::default();
        (self.size, self.screens) != (usual.headless_size, usual.headless_screens)
    }

    pub fn host_options(&self, profile: &Profile) -> last_harvest_platform::Options {
        let title = "Last Harvest".into();
        last_harvest_platform::Options {
            title,
            headless_size: self.size,
            headless_screens: self.screens,
            profile: profile.clone(),
        }
    }
}

fn usual_threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(USUAL_MOST_THREADS)
}

#[derive(clap::Args)]
pub struct Staging {
    #[command(flatten)]
    pub drawing: Drawing,
    /// The farm that the scene is set on
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    map: Map,
    /// Lay a chapter's files over the game's, so that --map finds its levels
    #[arg(long, value_name = "ID", requires = "scene")]
    chapter: Option<String>,
    /// The interface's theme, by its name
    #[arg(long, value_name = "NAME", requires = "scene")]
    theme: Option<String>,
    /// How many are kept alive, in a scene that has a crowd [default: the scene's own number]
    #[arg(long, value_name = "N", requires = "scene", value_parser = clap::value_parser!(u16).range(..=MOST_ZOMBIES))]
    zombies: Option<u16>,
}

#[derive(Debug, thiserror::Error)]
#[error("the scene `{0}` has no crowd for --zombies to set")]
pub struct NoCrowd(Scene);

impl Staging {
    pub fn options(&self) -> Options {
        let setup = Setup { seed: self.seed, ..Setup::default() };
        let zombies = self.zombies.map(usize::from);
        Options { setup, map: self.map.given(), zombies, ..Options::default() }
    }

    /// It reads the player's files, but never their save.
    pub fn stage(&self, common: &Common, scene: Scene) -> Result<App> {
        let (mut keeper, mods) = (Keeper::in_memory(), mods(&common.home()?));
        let assets = Assets::new(load(mods.clone(), self.chapter.as_deref())?)?;
        if let Some(name) = &self.theme {
            assets.content.themes.find(name).map_err(Unknown)?;
            keeper.save.settings.theme.clone_from(name);
        }
        let options = Options { library: Some(Library::of_loaded(mods)), ..self.options() };
        let mut app = App::new(assets, self.drawing.renderer(), options, keeper)?;
        app.compose(std::iter::repeat_n(self.drawing.size, self.drawing.screens));
        app.stage(scene);
        ensure!(self.zombies.is_none() || app.has_staged_crowd(), NoCrowd(scene));
        Ok(app)
    }
}

pub fn packs_off(home: &Path) -> Vec<String> {
    Save::peek(home).settings.packs_off
}

/// The game with the player's files, as they would play it.
pub fn content(home: &Path, chapter: Option<&str>) -> Result<Content> {
    load(mods(home), chapter)
}

fn mods(home: &Path) -> Mods {
    let gauge = &Gauge::default();
    progress::shown(gauge, || DataFolder::at(&home.join("data")).read(&packs_off(home), gauge))
}

fn load(mut mods: Mods, chapter: Option<&str>) -> Result<Content> {
    if let Some(id) = chapter {
        let chapter = mods.chapter(id).map_err(Unknown)?;
        mods = mods.with_chapter(&chapter, "");
    }
    let gauge = &Gauge::default();
    progress::shown(gauge, || library::content(&mods, gauge))
}

/// A flag names something that is not there.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unknown(String);

/// One of a chapter's levels, for its maker to try.
#[derive(clap::Args)]
pub struct Level {
    /// A chapter, by its folder's name
    #[arg(long, value_name = "ID", conflicts_with = "map")]
    pub chapter: Option<String>,
    /// Which of its levels, counted from 1
    #[arg(long, value_name = "N", requires = "chapter", default_value_t = 1)]
    level: u32,
    /// Flags that the story has set by then, each to 1 or as in clues=3
    #[arg(long, value_name = "FLAG,...", requires = "chapter", value_delimiter = ',', value_parser = flag)]
    set: Vec<(String, u32)>,
}

fn flag(text: &str) -> Result<(String, u32), String> {
    let (name, number) = text.split_once('=').unwrap_or((text, "1"));
    Ok((flag_name(name)?, crate::content::value::whole(0..=LARGEST_COUNT)(number)?))
}

impl Level {
    /// Its map's id, and what it starts from. `content` has the chapter on top.
    pub fn find(&self, content: &Content) -> Result<(String, Memory)> {
        let levels = content.story.levels();
        let level = (self.level as usize).checked_sub(1).and_then(|index| levels.get(index));
        let level = level.ok_or(Unknown(format!(
            "the chapter has {} levels, and no level {}",
            levels.len(),
            self.level
        )))?;
        if let Some(fault) = &level.fault {
            bail!("the level is faulty: {fault}");
        }
        let mut memory = Memory { level: self.level, ..Memory::default() };
        let known = story::flags(content);
        for (flag, number) in &self.set {
            let mistake = || Unknown(unknown("flag", flag, known.iter().copied()));
            ensure!(known.contains(&flag.as_str()), mistake());
            memory.set(flag, *number);
        }
        Ok((level.map.clone(), memory))
    }
}

pub fn assets(home: &Path) -> Result<Assets> {
    Assets::new(content(home, None)?)
}

#[derive(clap::Args)]
pub struct Map {
    /// A map's id, or `random` for a new farm
    #[arg(long, value_name = "ID")]
    map: Option<String>,
}

impl Map {
    /// If the flag is given: the id, or none for a new farm.
    pub fn given(&self) -> Option<Option<String>> {
        self.map.clone().map(|id| Some(id).filter(|id| !id.eq_ignore_ascii_case("random")))
    }
}

/// Powerup ids and their levels.
#[derive(Clone)]
pub struct Kit(pub Vec<(String, u32)>);

impl std::str::FromStr for Kit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let item = |item: &str| {
            let (id, level) = item.split_once(':').unwrap_or((item, "1"));
            let level =
                level.trim().parse().map_err(|_| format!("`{item}` should be like `pistol:3`"))?;
            Ok((id.trim().to_owned(), level))
        };
        text.split(',')
            .filter(|item| !item.trim().is_empty())
            .map(item)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

pub fn seconds(text: &str) -> Result<f32, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or("it should be a number from 0 to 86400, like 90 or 1.5".into())
}

fn simd(name: &str) -> Result<Simd, String> {
    Simd::available().find(|simd| simd.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        format!(
            "this processor has {}",
            Simd::available().map(Simd::name).collect::<Vec<_>>().join(", ")
        )
    })
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some((side(width)?, side(height)?)));
    size.ok_or(format!(
        "it should be like 640x480, with sides from {} to {}",
        SIDES.start(),
        SIDES.end()
    ))
}
