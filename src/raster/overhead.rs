//! The map from above: put together at the art's own size in bands of rows, then enlarged.

use std::slice::ChunksExact;

use glam::{IVec2, Vec2};

use super::blit::Canvas;
use super::colour::{to_light, to_share};
use super::lanes::{Kernel, Pixels, Quad, Sixteen};
use super::strip::Line;
use super::target::Region;
use super::{Blit, Colour, Ground, Light, Simd};
use crate::content::picture::Picture;

/// Rows of art in a band, which then fits the first-level cache.
pub(super) const BAND_ROWS: usize = 12;

/// A row of art is a whole number of this many pixels.
pub(super) const STEP: usize = 16;

const ROWS_LIT_ALIKE: usize = 6;
const _: () = assert!(BAND_ROWS.is_multiple_of(ROWS_LIT_ALIKE));

/// Everything in one picture of the map. Positions are game pixels on the map.
#[derive(Clone, PartialEq)]
pub struct Overhead {
    /// What the screen's top-left shows.
    pub corner: IVec2,
    /// Screen pixels to a game pixel.
    pub zoom: usize,
    pub ambient: Colour,
    pub lantern: Light,
    /// Lit with the ground, in this order.
    pub scenery: Vec<Blit>,
    /// Drawn unlit over that, so that they read in the dark.
    pub figures: Vec<Blit>,
}

impl Default for Overhead {
    fn default() -> Self {
        Self {
            corner: IVec2::ZERO,
            zoom: 1,
            ambient: Colour::ONE,
            lantern: Light { position: Vec2::ZERO, radius: 1.0, colour: Colour::ZERO },
            scenery: Vec::with_capacity(2048),
            figures: Vec::with_capacity(4096),
        }
    }
}

impl Overhead {
    /// The lantern's strength at a column or row of the screen's art.
    pub(super) fn lantern_share(&self, axis: usize, at: usize) -> u32 {
        let place = self.corner[axis] as f32 + at as f32 + 0.5;
        let offset = (place - self.lantern.position[axis]) / self.lantern.radius;
        let left = (1.0 - offset * offset).max(0.0);
        to_share(left * left * left)
    }
}

/// The blits that touch one band, as indices into their lists.
pub(super) struct BandBin {
    pub scenery: Vec<u32>,
    pub figures: Vec<u32>,
    pub overlay: Vec<u32>,
}

impl Default for BandBin {
    fn default() -> Self {
        let list = || Vec::with_capacity(1024);
        Self { scenery: list(), figures: list(), overlay: list() }
    }
}

/// Memory that one thread reuses.
#[derive(Default)]
pub(super) struct Scratch {
    art: Vec<u32>,
    enlarged: Vec<u32>,
}

/// What every band of one picture shares.
pub(super) struct OverheadFrame<'a> {
    pub simd: Simd,
    pub overhead: &'a Overhead,
    pub ground: &'a Ground,
    pub sprites: &'a [Picture],
    pub overlay: &'a [Blit],
    pub pictures: &'a [Picture],
    /// `lantern_share` for each column of art, and a few over to make a whole `STEP`.
    pub lantern_across: &'a [u32],
    pub bins: &'a [BandBin],
}

impl OverheadFrame<'_> {
    pub fn draw_band(&self, mut region: Region, Scratch { art, enlarged }: &mut Scratch) {
        let Overhead { corner, zoom, scenery, figures, .. } = self.overhead;
        let (width, top) = (self.lantern_across.len(), region.corner().1);
        let (first_row, bin) = (top / zoom, &self.bins[top / zoom / BAND_ROWS]);
        let corner = corner + IVec2::new(0, first_row as i32);

        art.resize(width * BAND_ROWS, 0);
        for (y, row) in art.chunks_exact_mut(width).enumerate() {
            copy_ground(self.ground, corner + IVec2::new(0, y as i32), row);
        }
        let mut canvas =
            Canvas { pixels: art, width, left: corner.x, top: corner.y, cut_out: true };
        canvas.draw(self.simd, self.sprites, bin.scenery.iter().map(|&at| &scenery[at as usize]));
        self.simd.run(LightRows { frame: self, first_row, art: canvas.pixels });
        canvas.draw(self.simd, self.sprites, bin.figures.iter().map(|&at| &figures[at as usize]));

        let (screen_width, wide) = (region.size().0, width * zoom);
        if bin.overlay.is_empty() && wide == screen_width {
            return self.enlarge(art, region.rows());
        }
        enlarged.resize(wide * zoom * BAND_ROWS, 0);
        self.enlarge(art, enlarged.chunks_exact_mut(wide));
        let mut canvas =
            Canvas { pixels: enlarged, width: wide, left: 0, top: top as i32, cut_out: false };
        canvas.draw(
            self.simd,
            self.pictures,
            bin.overlay.iter().map(|&at| &self.overlay[at as usize]),
        );
        for (row, drawn) in region.rows().zip(enlarged.chunks_exact(wide)) {
            row.copy_from_slice(&drawn[..screen_width]);
        }
    }

    fn enlarge<'a>(&self, art: &[u32], rows: impl Iterator<Item = &'a mut [u32]>) {
        let (zoom, art) = (self.overhead.zoom, art.chunks_exact(self.lantern_across.len()));
        if zoom == 2 {
            return self.simd.run(Double { art, rows });
        }
        for (row, art) in rows.zip(art.flat_map(|art| std::iter::repeat_n(art, zoom))) {
            match zoom {
                1 => row.copy_from_slice(art),
                _ => row.chunks_exact_mut(zoom).zip(art).for_each(|(run, &pixel)| run.fill(pixel)),
            }
        }
    }
}

fn copy_ground(ground: &Ground, mut place: IVec2, mut row: &mut [u32]) {
    while !row.is_empty() {
        let texels = ground.from(place);
        let (part, rest) = row.split_at_mut(texels.len().min(row.len()));
        part.copy_from_slice(&texels[..part.len()]);
        (place.x, row) = (place.x + part.len() as i32, rest);
    }
}

struct LightRows<'a> {
    frame: &'a OverheadFrame<'a>,
    first_row: usize,
    art: &'a mut [u32],
}

impl Kernel for LightRows<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let OverheadFrame { overhead, lantern_across, .. } = self.frame;
        let ambient = Sixteen::<Q>::splat(to_light(overhead.ambient));
        let lantern = Sixteen::<Q>::splat(to_light(overhead.lantern.colour));
        // The light changes so slowly that one sum serves several rows.
        let width = lantern_across.len();
        for (group, rows) in self.art.chunks_exact_mut(width * ROWS_LIT_ALIKE).enumerate() {
            let middle = self.first_row + group * ROWS_LIT_ALIKE + ROWS_LIT_ALIKE / 2;
            let lantern = lantern.scale(Pixels::splat(overhead.lantern_share(1, middle)));
            let (lines, lines_a_row) = (rows.as_chunks_mut::<STEP>().0, width / STEP);
            for (column, shares) in lantern_across.as_chunks().0.iter().enumerate() {
                let lights = ambient.add(lantern.scale(Line(*shares).load::<Q>()));
                for row in 0..ROWS_LIT_ALIKE {
                    let line = &mut lines[row * lines_a_row + column];
                    *line = Line::of(Line(*line).load::<Q>().light(lights)).0;
                }
            }
        }
    }
}

struct Double<'a, R> {
    art: ChunksExact<'a, u32>,
    rows: R,
}

impl<'a, R: Iterator<Item = &'a mut [u32]>> Kernel for Double<'_, R> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(mut self) {
        let doubled = |art: &[u32; STEP]| {
            let doubled = |at: usize| Q::load(&art[at..]).doubled();
            [Line::of([doubled(0), doubled(4)]).0, Line::of([doubled(8), doubled(12)]).0]
        };
        let pairs = |row: &'a mut [u32]| row.as_chunks_mut().0.as_chunks_mut().0.iter_mut();
        for art in self.art.map(|art| art.as_chunks().0) {
            match (self.rows.next(), self.rows.next()) {
                (Some(upper), Some(lower)) => {
                    for ((upper, lower), art) in pairs(upper).zip(pairs(lower)).zip(art) {
                        let lines = doubled(art);
                        (*upper, *lower) = (lines, lines);
                    }
                }
                (Some(last), None) => pairs(last).zip(art).for_each(|(to, art)| *to = doubled(art)),
                _ => return,
            }
        }
    }
}
