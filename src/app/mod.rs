//! The game as a whole: its pages, what leads from one to another, and the steps of a frame.

mod controls;
mod pages;
pub mod photo;
pub mod save;
pub mod scenes;
mod screens;
pub mod screenshot;
pub mod script;
mod session;

use std::time::Duration;

use anyhow::{Result, anyhow};
use last_harvest_platform::{Event, Flow, Frame, Game, MemoryScreens, SAMPLE_RATE, Surface};

use self::controls::Controls;
use self::pages::Page;
use self::screens::Screens;
use self::session::{Pilot, Session};
use crate::audio::{Cue, Listener, Mixer, Mood, Placement};
use crate::content::Content;
use crate::raster::Renderer;
use crate::sim::{Bot, BotKind, Night, Setup};
use crate::ui::{Prompts, Title};
use crate::view::Art;

/// A frame this long is a stall, and pauses the night rather than being caught up with.
const STALL: Duration = Duration::from_secs(1);
const START_VOLUME: u8 = 7;

/// The loaded game, and what is made from it to draw with.
pub struct Assets {
    pub content: Content,
    pub art: Art,
}

impl Assets {
    pub fn base() -> Result<Self> {
        let content = Content::base()?;
        Ok(Self { art: Art::new(&content).map_err(|missing| anyhow!(missing))?, content })
    }
}

/// How the game is run, which stays the same from night to night.
pub struct Options {
    /// The first night's. Each later one has the next seed.
    pub setup: Setup,
    /// Who plays, if not a person.
    pub bot: Option<BotKind>,
    pub prompts: &'static Prompts,
}

pub struct App {
    assets: Assets,
    options: Options,
    screens: Screens,
    mixer: Mixer,
    volume: u8,
    controls: Controls,
    session: Session,
    page: Page,
    /// The last frame made a farm, so the time that it took is not the night's.
    just_loaded: bool,
    ticks: u64,
}

impl App {
    /// Opens on the title.
    pub fn new(assets: Assets, renderer: Renderer, options: Options) -> Result<Self> {
        // Every night has this setup but for its seed and difficulty, so none can fail later.
        Night::new(&assets.content, &options.setup)?;
        let mut mixer = Mixer::new(SAMPLE_RATE);
        mixer.set_volume(START_VOLUME);
        Ok(Self {
            screens: Screens::new(renderer, &assets.content)?,
            session: scenes::title(&assets, options.setup.seed),
            page: Page::Title(Title::new(options.setup.difficulty)),
            assets,
            options,
            mixer,
            volume: START_VOLUME,
            controls: Controls::default(),
            just_loaded: true,
            ticks: 0,
        })
    }

    pub fn start_night(&mut self) {
        let night =
            Night::new(&self.assets.content, &self.options.setup).expect("`new` tried this setup");
        log::info!("night started: seed {}, {}", night.seed, night.difficulty.id());
        self.options.setup.seed = night.seed.wrapping_add(1);
        let pilot = self
            .options
            .bot
            .map_or(Pilot::Person, |kind| Pilot::Bot(Box::new(Bot::new(kind, &night))));
        self.open(Session::new(&self.assets, night, pilot), Page::Night);
        self.mixer.play(Cue::Start, Placement::default());
    }

    fn show_title(&mut self) {
        let Setup { seed, difficulty, .. } = self.options.setup;
        self.open(scenes::title(&self.assets, seed), Page::Title(Title::new(difficulty)));
    }

    fn open(&mut self, session: Session, page: Page) {
        (self.session, self.page, self.just_loaded) = (session, page, true);
    }

    /// The first step of a frame: input, then as much of the night as `elapsed` holds.
    pub fn update(&mut self, events: &[Event], elapsed: Duration) -> Flow {
        // Taken before the events: a farm that one of them makes shows in the next frame's time.
        let was_loading = std::mem::take(&mut self.just_loaded);
        for &event in events {
            if self.take(event) == Flow::Quit {
                return Flow::Quit;
            }
        }
        let elapsed = match (was_loading || self.just_loaded, elapsed) {
            (true, _) => elapsed.min(scenes::FRAME),
            (false, _) if elapsed >= STALL => {
                self.pause();
                Duration::ZERO
            }
            (false, _) => elapsed,
        };
        let Self { assets, mixer, session, .. } = self;
        let mood = match self.page {
            Page::Title(_) => {
                session.idle(assets, mixer, elapsed.as_secs_f32());
                Mood::Title
            }
            Page::Pause(_) | Page::WholeMap(_) => Mood::Still,
            Page::Night | Page::Cards(_) | Page::Ending(_) => {
                self.ticks +=
                    u64::from(session.advance(assets, mixer, self.controls.steering(), elapsed));
                Listener::mood(&assets.content, &session.night)
            }
        };
        mixer.set_mood(mood);
        self.follow_night(elapsed.as_secs_f32());
        if self.controls.wants_to_quit(elapsed) { Flow::Quit } else { Flow::Continue }
    }

    /// The second step: works out what screens of these sizes show, the top one first.
    pub fn compose(&mut self, sizes: impl IntoIterator<Item = (usize, usize)>) {
        let shows_map = self.controls.is_held(last_harvest_platform::Button::L1);
        self.screens.compose(
            &self.assets,
            &mut self.session,
            &self.page,
            self.options.prompts,
            sizes,
            shows_map,
        );
    }

    /// The third step, for each screen.
    pub fn draw(&mut self, screen: usize, surface: &mut Surface) {
        self.screens.draw(&self.assets, &self.session.view, screen, surface);
    }

    /// The last step.
    pub fn mix(&mut self, sound: &mut [[i16; 2]]) {
        self.mixer.mix(sound);
    }

    pub fn show(&mut self, surfaces: &mut [Surface]) {
        self.compose(surfaces.iter().map(|surface| (surface.width, surface.height)));
        for (screen, surface) in surfaces.iter_mut().enumerate() {
            self.draw(screen, surface);
        }
    }

    /// Draws the frame again, since a real screen's memory may be too slow to read.
    pub fn picture(&mut self, (width, height): (usize, usize), screens: usize) -> MemoryScreens {
        let mut picture = MemoryScreens::new(width, height, screens);
        self.show(&mut picture.surfaces());
        picture
    }

    pub fn content(&self) -> &Content {
        &self.assets.content
    }

    /// The night in play, or just ended.
    pub fn night(&self) -> Option<&Night> {
        (!matches!(self.page, Page::Title(_))).then_some(&self.session.night)
    }

    pub fn zombies_alive(&self) -> usize {
        self.session.night.zombies.iter().filter(|zombie| zombie.hp > 0.0).count()
    }

    pub fn page_name(&self) -> &'static str {
        self.page.name()
    }

    /// On the clocks of all the nights played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn view(&self) -> &crate::view::View {
        &self.session.view
    }

    pub fn renderer(&self) -> &Renderer {
        &self.screens.renderer
    }
}

impl Game for App {
    fn step(&mut self, frame: Frame) -> Flow {
        let flow = self.update(frame.events, frame.elapsed);
        self.show(frame.screens);
        self.mix(frame.sound);
        flow
    }
}
