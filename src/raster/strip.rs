//! One strip of the main view from start to finish: sixteen columns, a cache line to a row.
//!
//! Until it is written out, a pixel's top byte is its nearness, which translucent things test.

use std::ops::Range;

use super::backdrop::Backdrop;
use super::blit::Canvas;
use super::colour::RGB;
use super::column;
use super::lanes::{Kernel, Quad};
use super::renderer::{Frame, Translucent};
use super::target::Region;

pub(super) const STRIP_WIDTH: usize = 16;
/// Marks where the backdrop shows again. Any drawn pixel is greater, and 0 is no mark at all.
pub(super) const BACKDROP: u32 = 1;

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line(pub [u32; STRIP_WIDTH]);

impl Line {
    #[inline(always)]
    pub fn quads(&mut self) -> &mut [[u32; 4]; 4] {
        bytemuck::cast_mut(&mut self.0)
    }

    #[inline(always)]
    fn set<Q: Quad>(&mut self, [a, b, c, d]: [Q; 4]) {
        *self.quads() = [a.to_array(), b.to_array(), c.to_array(), d.to_array()];
    }

    /// Replaces each of `runs` where this line starts a new one.
    #[inline(always)]
    fn start_runs<Q: Quad>(&mut self, runs: &mut [Q; 4]) {
        for (run, marks) in runs.iter_mut().zip(self.quads()) {
            let marks = Q::load(marks);
            *run = marks.is_zero().select(*run, marks);
        }
    }
}

/// Memory that one thread reuses. Its lines are all zero between strips.
#[derive(Default)]
pub(super) struct Scratch {
    lines: Vec<Line>,
    /// For one translucent model at a time.
    veil: Vec<Line>,
    columns: column::Scratch,
}

pub(super) struct Strip<'a> {
    pub frame: &'a Frame<'a>,
    pub region: Region<'a>,
    pub scratch: &'a mut Scratch,
}

impl Strip<'_> {
    pub fn draw(mut self) {
        let Self { frame, scratch: Scratch { lines, veil, columns }, .. } = self;
        let (left, height) = (self.region.corner().0, frame.view.height);
        let bin = &frame.bins[left / STRIP_WIDTH];
        lines.resize(height, Line::default());
        veil.resize(height, Line::default());
        let mut mark = |instances: &[u32], lines: &mut [Line]| {
            frame.simd.run(MarkRuns { frame, instances, left, lines, scratch: columns })
        };

        let marked = mark(&bin.opaque, lines);
        frame.simd.run(Resolve { frame, left, lines, marked });
        for &translucent in &bin.translucent {
            match translucent {
                Translucent::Glow(index) => {
                    frame.glows[index as usize].draw(frame.simd, left, lines)
                }
                Translucent::Model(index) => {
                    let rows = mark(&[index], veil);
                    let opacity = frame.placed[index as usize].opacity;
                    let (veil, lines) = (&mut veil[rows.clone()], &mut lines[rows]);
                    frame.simd.run(BlendVeil { veil, lines, opacity });
                }
            }
        }
        let pixels = bytemuck::cast_slice_mut(lines);
        let mut canvas =
            Canvas { pixels, width: STRIP_WIDTH, left: left as i32, top: 0, cut_out: false };
        canvas.draw(
            frame.simd,
            frame.pictures,
            bin.blits.iter().map(|&at| &frame.overlay[at as usize]),
        );
        write_out(lines, &mut self.region);
    }
}

struct MarkRuns<'a> {
    frame: &'a Frame<'a>,
    instances: &'a [u32],
    left: usize,
    lines: &'a mut [Line],
    scratch: &'a mut column::Scratch,
}

impl Kernel for MarkRuns<'_> {
    type Output = Range<usize>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Range<usize> {
        column::draw::<Q>(self.frame, self.instances, self.left, self.lines, self.scratch)
    }
}

/// Turns the first pixels of runs into a whole picture, from the top down.
struct Resolve<'a> {
    frame: &'a Frame<'a>,
    left: usize,
    lines: &'a mut [Line],
    marked: Range<usize>,
}

impl Kernel for Resolve<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { frame, left, lines, marked } = self;
        let backdrop = Backdrop::<Q>::new(left, &frame.scene.sky, frame.lit, frame.view);
        let rows = &frame.rows[..lines.len()];
        for unmarked in [0..marked.start, marked.end..lines.len()] {
            for y in unmarked {
                lines[y].set(backdrop.pixels(&rows[y], y));
            }
        }
        let mut runs = [Q::splat(BACKDROP); 4];
        for y in marked {
            lines[y].start_runs(&mut runs);
            let mut pixels = runs;
            if runs[0].min(runs[1]).min(runs[2].min(runs[3])).any_at_most(BACKDROP) {
                // A model's pixel is nearer, and so greater, than any of the backdrop's.
                for (pixels, behind) in pixels.iter_mut().zip(backdrop.pixels(&rows[y], y)) {
                    *pixels = pixels.max(behind);
                }
            }
            lines[y].set(pixels);
        }
    }
}

/// Resolves a translucent model's runs, mixes them in where they are nearer, and clears them.
struct BlendVeil<'a> {
    veil: &'a mut [Line],
    lines: &'a mut [Line],
    opacity: u32,
}

impl Kernel for BlendVeil<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let mut runs = [Q::splat(BACKDROP); 4];
        for (veil, line) in self.veil.iter_mut().zip(self.lines) {
            veil.start_runs(&mut runs);
            *veil = Line::default();
            if !runs[0].max(runs[1]).max(runs[2].max(runs[3])).not().any_at_most(!(BACKDROP + 1)) {
                continue;
            }
            for (run, pixels) in runs.into_iter().zip(line.quads()) {
                let below = Q::load(pixels);
                let share = run.greater(below).and(Q::splat(self.opacity & RGB));
                *pixels = below.mix(run, share).to_array();
            }
        }
    }
}

/// Writes each row to the target as one whole cache line, and clears it for the next strip.
fn write_out(lines: &mut [Line], region: &mut Region) {
    let width = region.size().0;
    // With the width a constant, a row is four vector stores and no call.
    if width == STRIP_WIDTH {
        for (row, line) in region.rows().zip(lines) {
            row.copy_from_slice(&line.0);
            *line = Line::default();
        }
    } else {
        for (row, line) in region.rows().zip(lines) {
            row.copy_from_slice(&line.0[..width]);
            *line = Line::default();
        }
    }
}
