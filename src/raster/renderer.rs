//! Draws whole screens: sorts a frame's work into bins, and spreads the bins over threads.

use std::time::Duration;

use super::backdrop::{self, Row};
use super::bins::{Batch, Bins, StripBin, Thing, touched};
use super::blit::Canvas;
use super::colour::to_pixel;
use super::light::{LightBand, LitGround};
use super::overhead::{self, BAND_ROWS, BandBin, OverheadFrame};
use super::solid::ROWS_AT_ONCE;
use super::strip::{self, STRIP_WIDTH, Strip};
use super::workers::Workers;
use super::{Blit, Ground, Model, Overhead, Projection, Scene, Simd, Target};
use crate::content::picture::Picture;

/// Flat things drawn over a screen, in order and in screen pixels.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    pub blits: &'a [Blit],
    pub pictures: &'a [Picture],
}

/// Keeps its threads and its memory, so that a frame like the last allocates nothing.
pub struct Renderer {
    simd: Simd,
    workers: Workers<(strip::Scratch, overhead::Scratch)>,
    lit: LitGround,
    rows: Vec<Row>,
    depths_a_drop: Vec<f32>,
    bins: Bins,
    band_bins: Vec<BandBin>,
    lantern_across: Vec<u32>,
}

/// What every strip of one picture shares.
pub(super) struct Frame<'a> {
    pub simd: Simd,
    pub view: &'a Projection,
    pub scene: &'a Scene,
    pub models: &'a [Model],
    pub lit: &'a LitGround,
    pub rows: &'a [Row],
    /// The depth at which each row sees a level, for each row that it is under the horizon at a depth
    /// of one.
    pub depths_a_drop: &'a [f32],
    pub fog: u32,
    pub things: &'a [Thing],
    pub overlay: &'a [Blit],
    pub pictures: &'a [Picture],
    pub bins: &'a [StripBin],
}

/// What must be done before any strip, in any order.
enum Chore<'a> {
    Place(Batch<'a>),
    Light(LightBand<'a>),
}

impl Renderer {
    /// `threads` counts the caller's. Neither it nor `simd` changes any pixel.
    pub fn new(simd: Simd, threads: usize) -> Self {
        Self {
            simd,
            workers: Workers::new(threads),
            lit: LitGround::default(),
            rows: Vec::new(),
            depths_a_drop: Vec::new(),
            bins: Bins::default(),
            band_bins: Vec::new(),
            lantern_across: Vec::new(),
        }
    }

    pub fn simd(&self) -> Simd {
        self.simd
    }

    pub fn threads(&self) -> usize {
        self.workers.count()
    }

    /// How long the work that threads share has taken since the last call. None is timed before the
    /// first.
    pub fn take_shared_time(&mut self) -> Duration {
        self.workers.time_in_jobs.replace(Duration::ZERO).unwrap_or_default()
    }

    /// Draws the world in 3D.
    pub fn draw_scene(
        &mut self,
        scene: &Scene,
        models: &[Model],
        ground: &Ground,
        overlay: Overlay,
        target: Target,
    ) {
        let (simd, view) = (self.simd, &Projection::new(&scene.camera, target.size()));
        self.lit.fit(view);
        backdrop::plan_rows(&mut self.rows, scene, &self.lit, view);
        self.depths_a_drop.clear();
        let depth_a_drop = |row| (row as f32 + 0.5 - view.horizon).recip().clamp(-1e3, 1e3);
        self.depths_a_drop.extend((0..view.height + ROWS_AT_ONCE).map(depth_a_drop));
        let batches = self.bins.batches(scene).map(Chore::Place);
        let chores = batches.chain(self.lit.bands(scene, ground, view).map(Chore::Light));
        self.workers.for_each(chores, |_, chore| match chore {
            Chore::Place(batch) => batch.place(scene, models, view),
            Chore::Light(band) => simd.run(band),
        });
        self.bins.fill(overlay.blits, target.size());

        let frame = &Frame {
            simd,
            view,
            scene,
            models,
            lit: &self.lit,
            rows: &self.rows,
            depths_a_drop: &self.depths_a_drop,
            fog: to_pixel(scene.air.fog),
            things: &self.bins.things,
            overlay: overlay.blits,
            pictures: overlay.pictures,
            bins: &self.bins.strips,
        };
        self.workers.for_each(target.strips(STRIP_WIDTH), |(scratch, _), region| {
            Strip { frame, region, scratch }.draw();
        });
    }

    /// Draws blits alone, over what is in ordinary memory.
    pub fn draw_flat(&self, overlay: Overlay, pixels: &mut [u32], pitch: usize) {
        let mut canvas = Canvas { pixels, width: pitch, left: 0, top: 0, cut_out: false };
        canvas.draw(self.simd, overlay.pictures, overlay.blits.iter());
    }

    /// Draws the map from above. Its blits index `sprites`, whose pixels are each clear or opaque.
    pub fn draw_overhead(
        &mut self,
        overhead: &Overhead,
        sprites: &[Picture],
        ground: &Ground,
        overlay: Overlay,
        target: Target,
    ) {
        let ((width, height), zoom) = (target.size(), overhead.zoom);
        let art_rows = height.div_ceil(zoom);
        let bins = &mut self.band_bins;
        bins.resize_with(bins.len().max(art_rows.div_ceil(BAND_ROWS)), BandBin::default);
        let mut fill = |list: fn(&mut BandBin) -> &mut Vec<u32>, blits: &[Blit], top: i32, zoom| {
            bins.iter_mut().for_each(|bin| list(bin).clear());
            for (blit, index) in blits.iter().zip(0..) {
                let on_screen = Blit { corner: blit.corner.with_y(blit.corner.y - top), ..*blit };
                for bin in touched(bins, &on_screen.span(1, art_rows * zoom), BAND_ROWS * zoom) {
                    list(bin).push(index);
                }
            }
        };
        fill(|bin| &mut bin.scenery, &overhead.scenery, overhead.corner.y, 1);
        fill(|bin| &mut bin.figures, &overhead.figures, overhead.corner.y, 1);
        fill(|bin| &mut bin.overlay, overlay.blits, 0, zoom);
        self.lantern_across.clear();
        let art_columns = 0..width.div_ceil(zoom).next_multiple_of(overhead::STEP);
        self.lantern_across.extend(art_columns.map(|x| overhead.lantern_share(0, x)));

        let frame = OverheadFrame {
            simd: self.simd,
            overhead,
            ground,
            sprites,
            overlay: overlay.blits,
            pictures: overlay.pictures,
            lantern_across: &self.lantern_across,
            bins: &self.band_bins,
        };
        self.workers.for_each(target.bands(BAND_ROWS * zoom), |(_, scratch), region| {
            frame.draw_band(region, scratch);
        });
    }
}
