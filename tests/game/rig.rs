//! A game in memory, with hands to play it.

use std::path::Path;
use std::time::Duration;

use glam::Vec2;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::app::{App, Assets, Options};
use last_harvest::content::Content;
use last_harvest::raster::{Renderer, Simd};
use last_harvest::sim::{BotKind, Night, Setup};
use last_harvest_platform::{Button, Event, Flow, TouchPhase};

pub const HANDHELD: (usize, usize) = (1024, 768);

pub fn usual() -> Setup {
    Setup { seed: 1, ..Setup::default() }
}

pub struct Rig {
    pub app: App,
    pub screens: usize,
    pub size: (usize, usize),
}

impl Rig {
    pub fn with(options: Options, keeper: Keeper) -> Self {
        Self::with_assets(Assets::base().unwrap(), options, keeper)
    }

    pub fn with_assets(assets: Assets, options: Options, keeper: Keeper) -> Self {
        let app = App::new(assets, Renderer::new(Simd::best(), 1), options, keeper);
        Self { app: app.unwrap(), screens: 2, size: HANDHELD }
    }

    pub fn on_title(setup: Setup, bot: Option<BotKind>) -> Self {
        let is_trial = bot.is_some();
        Self::with(Options { setup, bot, is_trial, ..Options::default() }, Keeper::in_memory())
    }

    /// With the save and the files in a folder.
    pub fn at_home(home: &Path) -> Self {
        let assets = Assets::new(Content::with_player_files(&home.join("data")).unwrap()).unwrap();
        Self::with_assets(
            assets,
            Options { setup: usual(), ..Options::default() },
            Keeper::open(home),
        )
    }

    pub fn in_scene(scene: Scene) -> Self {
        let mut rig = Self::on_title(usual(), None);
        rig.app.stage(scene);
        rig
    }

    pub fn in_night(setup: Setup) -> Self {
        let mut rig = Self::on_title(setup, None);
        rig.press(Button::A);
        rig.wait(1);
        rig
    }

    pub fn night(&self) -> &Night {
        self.app.night().expect("a night is in play")
    }

    pub fn frame(&mut self, events: &[Event], elapsed: Duration) -> Flow {
        let flow = self.app.update(events, elapsed);
        self.app.compose(std::iter::repeat_n(self.size, self.screens));
        flow
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            assert_eq!(self.frame(&[], FRAME), Flow::Continue);
        }
    }

    pub fn wait_for_page(&mut self, page: &str, most_frames: u32) {
        let reached = (0..most_frames).any(|_| {
            self.app.update(&[], FRAME);
            self.app.page_name() == page
        });
        assert!(reached, "still on {}, not {page}", self.app.page_name());
    }

    pub fn set(&mut self, button: Button, down: bool) -> Flow {
        self.frame(&[Event::Button { button, down }], FRAME)
    }

    /// Down and up within one frame, as a quick press can be.
    pub fn press(&mut self, button: Button) -> Flow {
        self.frame(&[true, false].map(|down| Event::Button { button, down }), FRAME)
    }

    pub fn press_each(&mut self, buttons: &[Button]) {
        for &button in buttons {
            assert_eq!(self.press(button), Flow::Continue);
        }
    }

    pub fn hold(&mut self, button: Button, frames: u32) {
        self.set(button, true);
        self.wait(frames - 1);
        self.set(button, false);
    }

    pub fn page(&self) -> &'static str {
        self.app.page_name()
    }

    /// All the words on the screens.
    pub fn text(&mut self) -> String {
        let lines =
            self.app.proofs(self.size, self.screens).into_iter().flat_map(|proof| proof.lines);
        Vec::from_iter(lines.map(|(text, _)| text)).join(" ")
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no `{words}` in: {text}");
    }

    /// The shortest line on the last screen that starts with these words, scrolling down to find it.
    #[track_caller]
    pub fn find(&mut self, words: &str) -> Vec2 {
        for _ in 0..4 {
            let lines = self.app.proofs(self.size, self.screens).pop().unwrap().lines;
            let found = lines.iter().filter(|(text, _)| text.starts_with(words));
            if let Some((_, rect)) = found.min_by_key(|(text, _)| text.len()) {
                return rect.middle();
            }
            self.tap(self.screens - 1, 950.0, 50.0);
        }
        panic!("no `{words}` in: {}", self.text());
    }

    #[track_caller]
    pub fn tap_each(&mut self, labels: &[&str]) {
        for label in labels {
            let at = self.find(label);
            self.tap(self.screens - 1, at.x, at.y);
        }
    }

    pub fn touch(&mut self, phase: TouchPhase, x: f32, y: f32) {
        self.frame(&[Event::Touch { finger: 0, phase, screen: self.screens - 1, x, y }], FRAME);
    }

    pub fn tap(&mut self, screen: usize, x: f32, y: f32) {
        let touch = |phase| Event::Touch { finger: 0, phase, screen, x, y };
        self.frame(&[TouchPhase::Down, TouchPhase::Up].map(touch), FRAME);
    }
}
