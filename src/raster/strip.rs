//! One strip of the main view from start to finish: sixteen columns, a cache line to a row.
//!
//! Until it is written out, a pixel's top byte is its nearness, which translucent things test.

use std::ops::Range;

use bytemuck::Pod;

use super::backdrop::Backdrop;
use super::billboard::DrawBillboards;
use super::bins::Thing;
use super::blit::Canvas;
use super::lanes::{Kernel, Quad, Sixteen};
use super::renderer::Frame;
use super::resolve::{BlendVeil, Destination, Layer, Resolver};
use super::solid::{DrawSolids, ROWS_AT_ONCE};
use super::target::{Region, Target};

pub(super) const STRIP_WIDTH: usize = 16;

#[derive(Clone, Copy, Default, Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line(pub [u32; STRIP_WIDTH]);

impl Line {
    /// From sixteen pixels or floats.
    #[inline(always)]
    pub fn of(lanes: impl Pod) -> Self {
        bytemuck::cast(lanes)
    }

    #[inline(always)]
    pub fn load<Q: Quad>(&self) -> Sixteen<Q> {
        bytemuck::cast(*self)
    }

    /// As several narrower lanes, of pixels or floats.
    #[inline(always)]
    pub fn parts<L: Pod>(&self) -> &[L] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    pub fn parts_mut<L: Pod>(&mut self) -> &mut [L] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// Memory that one thread reuses.
#[derive(Default)]
pub(super) struct Scratch {
    /// These two are all zero between uses.
    billboards: Vec<Line>,
    solids: Vec<Line>,
    /// Rows that have something laid over them wait here. The rest go straight to the target.
    lines: Vec<Line>,
}

pub(super) struct Strip<'a> {
    pub frame: &'a Frame<'a>,
    pub region: Region<'a>,
    pub scratch: &'a mut Scratch,
}

impl Strip<'_> {
    pub fn draw(mut self) {
        let (frame, left) = (self.frame, self.region.corner().0);
        let Scratch { billboards, solids, lines, .. } = self.scratch;
        for (lines, spare) in [(billboards, 0), (solids, ROWS_AT_ONCE), (lines, 0)] {
            lines.resize(frame.view.height + spare, Line::default());
        }
        let bin = &frame.bins[left / STRIP_WIDTH];
        let overlaid = match self.region.size().0 {
            STRIP_WIDTH => bin.overlaid,
            _ => u64::MAX,
        };
        self.draw_opaque(overlaid);
        bin.translucent.iter().rev().for_each(|&index| self.blend(index));
        let pixels = bytemuck::cast_slice_mut(&mut self.scratch.lines);
        let mut canvas =
            Canvas { pixels, width: STRIP_WIDTH, left: left as i32, top: 0, cut_out: false };
        let blits = bin.blits.iter().map(|&at| &frame.overlay[at as usize]);
        canvas.draw(frame.simd, frame.pictures, blits);
        for (rows, _) in stretches(overlaid, frame.view.height).filter(|&(_, waits)| waits) {
            frame.simd.run(WriteOut(&self.scratch.lines[rows.clone()], self.region.rows_of(rows)));
        }
    }

    fn draw_opaque(&mut self, overlaid: u64) {
        let (frame, left) = (self.frame, self.region.corner().0);
        let bin = &frame.bins[left / STRIP_WIDTH];
        let (billboard_rows, solid_rows) =
            (self.draw_billboards(&bin.billboards), self.draw_solids(&bin.solids));
        let Scratch { billboards, solids, lines, .. } = self.scratch;
        let mut resolver = Resolver {
            backdrop: Backdrop::new(left, &frame.scene.sky, frame.lit, frame.view),
            rows: frame.rows,
            billboards: Layer { lines: billboards, rows: billboard_rows },
            solids: Layer { lines: solids, rows: solid_rows },
        };
        let (height, pixels) = (lines.len(), bytemuck::cast_slice_mut(lines));
        let mut waiting = Target::new(pixels, STRIP_WIDTH, height, STRIP_WIDTH).into_region();
        for (rows, waits) in stretches(overlaid, height) {
            match waits {
                true => resolver.resolve(frame.simd, waiting.rows_of(rows), Destination::Scratch),
                false => {
                    resolver.resolve(frame.simd, self.region.rows_of(rows), Destination::Target)
                }
            }
        }
    }

    fn draw_billboards(&mut self, billboards: &[u32]) -> Range<usize> {
        let (frame, left, lines) =
            (self.frame, self.region.corner().0, &mut self.scratch.billboards);
        frame.simd.run(DrawBillboards { frame, billboards, left, lines })
    }

    fn draw_solids(&mut self, solids: &[u32]) -> Range<usize> {
        let (frame, left) = (self.frame, self.region.corner().0);
        let Scratch { solids: lines, billboards, .. } = self.scratch;
        frame.simd.run(DrawSolids { frame, solids, left, lines, billboards })
    }

    fn blend(&mut self, index: u32) {
        let (frame, left) = (self.frame, self.region.corner().0);
        match &frame.things[index as usize] {
            Thing::Unseen => {}
            Thing::Glow(glow) => glow.draw(frame.simd, left, &mut self.scratch.lines),
            Thing::Solid(solid) => {
                let rows = self.draw_solids(&[index]);
                let Scratch { solids, lines, .. } = self.scratch;
                let veil = Layer { lines: solids, rows };
                frame.simd.run(BlendVeil::<true> { veil, lines, opacity: solid.opacity });
            }
            Thing::Billboard(billboard) => {
                let rows = self.draw_billboards(&[index]);
                let Scratch { billboards, lines, .. } = self.scratch;
                let veil = Layer { lines: billboards, rows };
                frame.simd.run(BlendVeil::<false> { veil, lines, opacity: billboard.opacity });
            }
        }
    }
}

/// A strip's rows are counted in up to 64 blocks of this many.
fn block_rows(height: usize) -> usize {
    height.div_ceil(64).next_power_of_two()
}

/// A bit for each block that some rows touch.
pub(super) fn blocks_of(rows: &Range<usize>, height: usize) -> u64 {
    if rows.is_empty() {
        return 0;
    }
    let shift = block_rows(height).trailing_zeros();
    (u64::MAX << (rows.start >> shift)) & (u64::MAX >> (63 - ((rows.end - 1) >> shift)))
}

/// From the top down: rows whose blocks all have the same bit, and that bit.
fn stretches(mut blocks: u64, height: usize) -> impl Iterator<Item = (Range<usize>, bool)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, is_set) = (end, blocks & 1 == 1);
        let count = if is_set { blocks.trailing_ones() } else { blocks.trailing_zeros() };
        blocks = blocks.unbounded_shr(count);
        end = (start + count as usize * block_rows(height)).min(height);
        (start < end).then_some((start..end, is_set))
    })
}

struct WriteOut<'a>(&'a [Line], Region<'a>);

impl Kernel for WriteOut<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self(lines, mut region) = self;
        let width = region.size().0;
        if width == STRIP_WIDTH {
            for (row, line) in region.lines().zip(lines) {
                Q::stream(line.load::<Q>(), row);
            }
        } else {
            region.rows().zip(lines).for_each(|(row, line)| row.copy_from_slice(&line.0[..width]));
        }
    }
}
