//! A scene of the real game, stepped a frame at a time, and our renderer's picture of it.

use anyhow::Result;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::{self, FRAME};
use last_harvest::app::{App, Assets, Options};
use last_harvest::content::picture::Picture;
use last_harvest::raster::{Ground, Model, Overlay, Renderer, Scene, Simd, Target};
use last_harvest::sim::Setup;
use last_harvest_platform::MemoryScreens;

pub const WIDTH: usize = 1024;
pub const HEIGHT: usize = 768;
const SCREENS: [(usize, usize); 2] = [(WIDTH, HEIGHT); 2];

/// All that either renderer is given.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub scene: &'a Scene,
    pub models: &'a [Model],
    pub ground: &'a Ground,
}

pub struct Live {
    app: App,
    models: Vec<Model>,
}

impl Live {
    /// On the farm that `last-harvest bench` uses.
    pub fn new(scene: scenes::Scene) -> Result<Self> {
        let options =
            Options { setup: Setup { seed: 1, ..Setup::default() }, ..Options::default() };
        let renderer = Renderer::new(Simd::best(), 1);
        let mut app = App::new(Assets::base()?, renderer, options, Keeper::in_memory())?;
        app.compose(SCREENS);
        app.stage(scene);
        Ok(Self { app, models: Assets::base()?.art.models })
    }

    pub fn step(&mut self, frames: usize) {
        for _ in 0..frames {
            self.app.update(&[], FRAME);
            self.app.compose(SCREENS);
        }
    }

    pub fn world(&self) -> World<'_> {
        let view = self.app.view();
        World { scene: &view.scene, models: &self.models, ground: &view.ground }
    }

    pub fn zombies_drawn(&self) -> usize {
        self.app.view().zombies_drawn
    }
}

pub struct Ours {
    pub renderer: Renderer,
    /// As the game's window has it.
    screen: MemoryScreens,
}

impl Ours {
    pub fn new() -> Self {
        Self {
            renderer: Renderer::new(Simd::best(), 1),
            screen: MemoryScreens::new(WIDTH, HEIGHT, 1),
        }
    }

    pub fn draw(&mut self, World { scene, models, ground }: World) {
        let surface = &mut self.screen.surfaces()[0];
        let target = Target::new(surface.pixels, WIDTH, HEIGHT, surface.pitch);
        self.renderer.draw_scene(scene, models, ground, Overlay::default(), target);
    }

    pub fn picture(&self) -> Picture {
        let rows: Vec<_> = self.screen.rows(0).collect();
        Picture::from_fn(WIDTH, HEIGHT, |x, y| rows[y][x])
    }
}
