//! Makes whole lines of a strip from what was drawn into it, and leaves that memory zero again.

use std::array::from_fn;
use std::ops::Range;

use super::backdrop::{Backdrop, Row};
use super::colour::RGB;
use super::lanes::{Kernel, Quad};
use super::strip::{BACKDROP, Line};
use super::target::Region;

/// What was drawn into a strip, and which rows hold any of it.
pub(super) struct Layer<'a> {
    pub lines: &'a mut [Line],
    pub rows: Range<usize>,
}

/// Replaces each of `runs` where a line of marks starts a new one.
#[inline(always)]
fn start_runs<Q: Quad>(runs: [Q; 4], marks: &mut Line) -> [Q; 4] {
    let marks = std::mem::take(marks).load::<Q>();
    from_fn(|quad| marks[quad].is_zero().select(runs[quad], marks[quad]))
}

/// Works from the top down.
pub(super) struct Resolver<'a> {
    pub backdrop: Backdrop<'a>,
    pub rows: &'a [Row],
    pub billboards: Layer<'a>,
    /// The first pixels of the models' runs.
    pub marks: Layer<'a>,
    /// The runs that are under way.
    pub runs: Line,
}

impl Resolver<'_> {
    /// Fills the lines of `out`, which is a whole strip wide and lies under all filled so far.
    pub fn resolve(&mut self, simd: super::Simd, mut out: Region) {
        while out.size().1 > 0 {
            let (top, layers) = (out.corner().1, [&self.billboards.rows, &self.marks.rows]);
            let changes = layers.into_iter().flat_map(|rows| [rows.start, rows.end]);
            let alike = changes.filter(|&row| row > top).fold(usize::MAX, usize::min) - top;
            let (has, out) = (layers.map(|rows| rows.contains(&top)), out.cut_top(alike));
            match has {
                [false, false] => simd.run(Resolve::<false, false>(self, out)),
                [false, true] => simd.run(Resolve::<false, true>(self, out)),
                [true, false] => simd.run(Resolve::<true, false>(self, out)),
                [true, true] => simd.run(Resolve::<true, true>(self, out)),
            }
        }
    }
}

struct Resolve<'a, 'b, 'c, const BILLBOARDS: bool, const MARKS: bool>(
    &'a mut Resolver<'b>,
    Region<'c>,
);

impl<const BILLBOARDS: bool, const MARKS: bool> Kernel for Resolve<'_, '_, '_, BILLBOARDS, MARKS> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self(Resolver { backdrop, rows, billboards, marks, runs: kept }, mut out) = self;
        let span = out.corner().1..out.corner().1 + out.size().1;
        let (backdrop, mut runs) = (*backdrop, kept.load::<Q>());
        let drawn = billboards.lines[span.clone()].iter_mut().zip(&mut marks.lines[span.clone()]);
        for ((row, (billboards, marks)), line) in rows[span].iter().zip(drawn).zip(out.lines()) {
            let mut pixels = [Q::splat(0); 4];
            if MARKS {
                runs = start_runs(runs, marks);
                pixels = runs;
            }
            if BILLBOARDS {
                let billboards = std::mem::take(billboards).load::<Q>();
                pixels = from_fn(|quad| pixels[quad].max(billboards[quad]));
            }
            let [a, b, c, d] = pixels;
            if !(MARKS || BILLBOARDS) || a.min(b).min(c.min(d)).any_at_most(BACKDROP) {
                // Whatever was drawn is nearer, and so greater, than any of the backdrop.
                let behind = backdrop.pixels::<Q>(row);
                pixels = from_fn(|quad| pixels[quad].max(behind[quad]));
            }
            *line = Line::of(pixels).0;
        }
        *kept = Line::of(runs);
    }
}

/// Mixes a translucent thing in where it is nearer. `MARKS` if the veil has only its runs' starts.
pub(super) struct BlendVeil<'a, const MARKS: bool> {
    pub veil: Layer<'a>,
    pub lines: &'a mut [Line],
    pub opacity: u32,
}

impl<const MARKS: bool> Kernel for BlendVeil<'_, MARKS> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { veil: Layer { lines: veil, rows }, lines, opacity } = self;
        let mut pixels = [Q::splat(BACKDROP); 4];
        for (veil, line) in veil[rows.clone()].iter_mut().zip(&mut lines[rows]) {
            pixels = if MARKS { start_runs(pixels, veil) } else { std::mem::take(veil).load() };
            let [a, b, c, d] = pixels;
            if a.max(b).max(c.max(d)).not().any_at_most(!(BACKDROP + 1)) {
                let below = line.load::<Q>();
                *line = Line::of(from_fn(|quad| {
                    let share = pixels[quad].greater(below[quad]).and(Q::splat(opacity & RGB));
                    below[quad].mix(pixels[quad], share)
                }));
            }
        }
    }
}
