//! Draws whole screens: sorts a frame's work into bins, and spreads the bins over threads.

use std::ops::Range;

use super::backdrop::{self, Row};
use super::glow::PlacedGlow;
use super::light::LitGround;
use super::overhead::{self, BAND_ROWS, BandBin, OverheadFrame};
use super::placed::Placed;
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
    placed: Vec<Placed>,
    glows: Vec<PlacedGlow>,
    /// A depth's bits above an index into `placed`, or, past its end, into `glows`.
    by_depth: Vec<u64>,
    strip_bins: Vec<StripBin>,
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
    pub placed: &'a [Placed],
    pub glows: &'a [PlacedGlow],
    pub overlay: &'a [Blit],
    pub pictures: &'a [Picture],
    pub bins: &'a [StripBin],
}

/// What touches one strip, as indices into the frame's lists.
pub(super) struct StripBin {
    /// Nearest first.
    pub opaque: Vec<u32>,
    /// Furthest first.
    pub translucent: Vec<Translucent>,
    pub blits: Vec<u32>,
}

impl Default for StripBin {
    fn default() -> Self {
        let (opaque, translucent) = (Vec::with_capacity(512), Vec::with_capacity(512));
        Self { opaque, translucent, blits: Vec::with_capacity(256) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Translucent {
    Model(u32),
    Glow(u32),
}

/// The bins of `size` that a range of columns or rows touches.
fn touched<B>(bins: &mut [B], span: Range<usize>, size: usize) -> &mut [B] {
    if span.is_empty() { &mut [] } else { &mut bins[span.start / size..span.end.div_ceil(size)] }
}

impl Renderer {
    /// `threads` counts the caller's. Neither it nor `simd` changes any pixel.
    pub fn new(simd: Simd, threads: usize) -> Self {
        Self {
            simd,
            workers: Workers::new(threads),
            lit: LitGround::default(),
            rows: Vec::new(),
            placed: Vec::with_capacity(4096),
            glows: Vec::with_capacity(4096),
            by_depth: Vec::with_capacity(8192),
            strip_bins: Vec::new(),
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
        self.workers.for_each(self.lit.bands(scene, ground, view), |_, band| simd.run(band));
        backdrop::plan_rows(&mut self.rows, scene, &self.lit, view);
        self.placed.clear();
        let place = |instance: &super::Instance| {
            Placed::new(instance, &models[instance.model], scene, view)
        };
        self.placed.extend(scene.instances.iter().filter_map(place));
        self.glows.clear();
        self.glows.extend(scene.glows.iter().filter_map(|glow| PlacedGlow::new(glow, view)));
        self.fill_strip_bins(overlay.blits, view.width);

        let frame = &Frame {
            simd,
            view,
            scene,
            models,
            lit: &self.lit,
            rows: &self.rows,
            placed: &self.placed,
            glows: &self.glows,
            overlay: overlay.blits,
            pictures: overlay.pictures,
            bins: &self.strip_bins,
        };
        self.workers.for_each(target.strips(STRIP_WIDTH), |(scratch, _), region| {
            Strip { frame, region, scratch }.draw();
        });
    }

    fn fill_strip_bins(&mut self, blits: &[Blit], width: usize) {
        let bins = &mut self.strip_bins;
        bins.resize_with(bins.len().max(width.div_ceil(STRIP_WIDTH)), StripBin::default);
        for bin in bins.iter_mut() {
            bin.opaque.clear();
            bin.translucent.clear();
            bin.blits.clear();
        }
        let depths = self.placed.iter().map(|placed| placed.depth);
        let depths = depths.chain(self.glows.iter().map(|glow| glow.depth)).zip(0..);
        self.by_depth.clear();
        // Positive floats order as their bits do.
        let key = |(depth, index): (f32, u64)| u64::from(depth.max(1.0).to_bits()) << 32 | index;
        self.by_depth.extend(depths.map(key));
        self.by_depth.sort_unstable();

        for index in self.by_depth.iter().map(|&key| key as u32) {
            if let Some(placed) =
                self.placed.get(index as usize).filter(|placed| placed.is_opaque())
            {
                for bin in touched(bins, placed.columns.clone(), STRIP_WIDTH) {
                    bin.opaque.push(index);
                }
            }
        }
        for index in self.by_depth.iter().rev().map(|&key| key as u32) {
            let (columns, translucent) = match self.placed.get(index as usize) {
                Some(placed) if placed.is_opaque() => continue,
                Some(placed) => (&placed.columns, Translucent::Model(index)),
                None => {
                    let index = index - self.placed.len() as u32;
                    (&self.glows[index as usize].columns, Translucent::Glow(index))
                }
            };
            for bin in touched(bins, columns.clone(), STRIP_WIDTH) {
                bin.translucent.push(translucent);
            }
        }
        for (blit, index) in blits.iter().zip(0..) {
            for bin in touched(bins, blit.span(0, width), STRIP_WIDTH) {
                bin.blits.push(index);
            }
        }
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
                for bin in touched(bins, on_screen.span(1, art_rows * zoom), BAND_ROWS * zoom) {
                    list(bin).push(index);
                }
            }
        };
        fill(|bin| &mut bin.scenery, &overhead.scenery, overhead.corner.y, 1);
        fill(|bin| &mut bin.figures, &overhead.figures, overhead.corner.y, 1);
        fill(|bin| &mut bin.overlay, overlay.blits, 0, zoom);
        self.lantern_across.clear();
        let art_columns = 0..width.div_ceil(zoom).next_multiple_of(4);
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
