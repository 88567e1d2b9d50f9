//! What the browser tests and the benchmark look at, to hold this build against the native one.

use clap::ValueEnum;
use last_harvest::app::save::{Keeper, encode_png};
use last_harvest::app::scenes::Scene;
use last_harvest::app::stopwatch::Stopwatch;
use last_harvest::app::{App, Assets, Options};
use last_harvest::content::Content;
use last_harvest::raster::{Renderer, Simd};
use last_harvest::sim::{self, BotKind, Report, Setup, Unlocks};
use last_harvest::ui::{Fit, grips};
use last_harvest_platform::{MemoryScreens, Pane, Place, SAMPLE_RATE, Thumbs};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::canvas::Canvas;
use crate::game::Game;
use crate::thrown;

const HANDHELD: (usize, usize) = (1024, 768);

/// The hash that `sim --unlock all` gives for a seed.
#[wasm_bindgen(js_name = hashOfNight)]
pub fn hash_of_night(seed: u32) -> Result<String, JsError> {
    let setup = Setup { seed: seed.into(), unlocks: Unlocks::All, ..Setup::default() };
    let report = sim::play(&Content::base().map_err(thrown)?, &setup, BotKind::Skilled, None);
    Ok(report.map_err(thrown)?.hash)
}

/// A scene, as `shot` and `bench` stage it.
#[wasm_bindgen]
pub struct Staged {
    app: App,
    scene: Scene,
    screens: MemoryScreens,
    watch: Stopwatch,
}

#[wasm_bindgen]
impl Staged {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &str, seed: u32) -> Result<Self, JsError> {
        let scene = Scene::from_str(scene, true).map_err(|why| JsError::new(&why))?;
        let options = Options {
            setup: Setup { seed: seed.into(), ..Setup::default() },
            ..Options::default()
        };
        let (assets, renderer) = (Assets::base().map_err(thrown)?, Renderer::new(Simd::best(), 1));
        let mut app = App::new(assets, renderer, options, Keeper::in_memory()).map_err(thrown)?;
        app.compose([HANDHELD; 2]);
        app.stage(scene);
        let screens = MemoryScreens::new(HANDHELD.0, HANDHELD.1, 2);
        Ok(Self { app, scene, screens, watch: Stopwatch::with_room_for(0) })
    }

    pub fn png(&mut self) -> Result<Vec<u8>, JsError> {
        encode_png(&self.app.picture(HANDHELD, 2)).map_err(thrown)
    }

    /// One of `bench`'s frames, which then goes to the canvas.
    pub fn step(&mut self, canvas: &Canvas) {
        let mut surfaces = self.screens.surfaces();
        self.watch.time(&mut self.app, &mut surfaces, &mut [[0; 2]; SAMPLE_RATE as usize / 60]);
        for (screen, surface) in surfaces.into_iter().enumerate() {
            let place = Place { corner: (0, screen * HANDHELD.1), size: HANDHELD };
            canvas.show(Pane {
                place,
                pixels: surface.pixels,
                pitch: surface.pitch,
                was_drawn: true,
            });
        }
    }

    /// As `bench --json` gives them, which leaves out the canvas. There must have been a step.
    pub fn timings(&mut self) -> String {
        json!(self.watch.timings(&self.app, self.scene)).to_string()
    }
}

#[wasm_bindgen]
impl Game {
    /// JSON: the page, the night, the panes, and where on the canvas each line of text is.
    pub fn describe(&mut self) -> String {
        let places = Vec::from_iter(self.desk.panes().map(|pane| pane.place));
        let has_grips = self.desk.wishes().thumbs == Thumbs::OnGrips && places.len() > 2;
        let (screens, on_grips) = places.split_at(places.len() - if has_grips { 2 } else { 0 });
        let proofs = self.app.proofs(screens[0].size, screens.len().min(2));
        let screens = proofs.into_iter().zip(screens).map(|(it, at)| (it, at, Fit::new(at.size)));
        let proofs = on_grips.first().into_iter().flat_map(|it| self.app.grip_proofs(it.size));
        let on_grips = proofs.zip(on_grips).map(|(it, at)| (it, at, grips::fit(at.size)));
        let lines = screens.chain(on_grips).flat_map(|(proof, &Place { corner, .. }, fit)| {
            proof.lines.into_iter().map(move |(text, rect)| {
                let at = fit.to_screen(rect.middle());
                json!({ "text": text, "x": at.x + corner.0 as f32, "y": at.y + corner.1 as f32 })
            })
        });
        let panes = places.iter().map(|it| [it.corner.0, it.corner.1, it.size.0, it.size.1]);
        let night = self.app.night().map(|night| {
            json!({
                "ticks": night.ticks,
                "hash": Report::of(self.app.content(), night).hash,
                "heading": night.player.heading,
                "walked": night.stats.distance_walked,
                "thrown": night.stats.grenades_thrown,
            })
        });
        let (lines, panes) = (Vec::from_iter(lines), Vec::from_iter(panes));
        json!({ "page": self.app.page_name(), "night": night, "panes": panes, "lines": lines })
            .to_string()
    }
}
