//! Makes whole lines of a strip from what was drawn into it, and leaves that memory zero again.

use std::array::from_fn;
use std::ops::Range;

use super::backdrop::{Backdrop, Row};
use super::colour::RGB;
use super::lanes::{Kernel, Quad};
use super::solid::unpack;
use super::strip::Line;
use super::target::Region;

/// What was drawn into a strip, and which rows hold any of it.
pub(super) struct Layer<'a> {
    pub lines: &'a mut [Line],
    pub rows: Range<usize>,
}

/// Leaves the line zero.
#[inline(always)]
fn take<Q: Quad, const SOLIDS: bool>(line: &mut Line) -> [Q; 4] {
    let pixels = std::mem::take(line).load();
    from_fn(|quad| if SOLIDS { unpack(pixels[quad]) } else { pixels[quad] })
}

pub(super) struct Resolver<'a> {
    pub backdrop: Backdrop<'a>,
    pub rows: &'a [Row],
    pub billboards: Layer<'a>,
    pub solids: Layer<'a>,
}

impl Resolver<'_> {
    /// Fills the lines of `out`, which is a whole strip wide.
    pub fn resolve(&mut self, simd: super::Simd, mut out: Region) {
        while out.size().1 > 0 {
            let (top, layers) = (out.corner().1, [&self.billboards.rows, &self.solids.rows]);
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

struct Resolve<'a, 'b, 'c, const BILLBOARDS: bool, const SOLIDS: bool>(
    &'a mut Resolver<'b>,
    Region<'c>,
);

impl<const BILLBOARDS: bool, const SOLIDS: bool> Kernel
    for Resolve<'_, '_, '_, BILLBOARDS, SOLIDS>
{
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self(Resolver { backdrop, rows, billboards, solids }, mut out) = self;
        let span = out.corner().1..out.corner().1 + out.size().1;
        let floor = backdrop.floor;
        let drawn = billboards.lines[span.clone()].iter_mut().zip(&mut solids.lines[span.clone()]);
        for ((row, (billboards, solids)), line) in rows[span].iter().zip(drawn).zip(out.lines()) {
            let mut pixels = [Q::splat(0); 4];
            if SOLIDS {
                pixels = take::<Q, true>(solids);
            }
            if BILLBOARDS {
                let billboards = take::<Q, false>(billboards);
                pixels = from_fn(|quad| pixels[quad].max(billboards[quad]));
            }
            let [a, b, c, d] = pixels;
            if !(SOLIDS || BILLBOARDS) || a.min(b).min(c.min(d)).least() == 0 {
                // Whatever was drawn is nearer, and so greater, than any of the backdrop.
                let behind = backdrop.pixels::<Q>(floor, row);
                pixels = from_fn(|quad| pixels[quad].max(behind[quad]));
            }
            *line = Line::of(pixels).0;
        }
    }
}

/// Mixes a translucent thing in where it is nearer.
pub(super) struct BlendVeil<'a, const SOLIDS: bool> {
    pub veil: Layer<'a>,
    pub lines: &'a mut [Line],
    pub opacity: u32,
}

impl<const SOLIDS: bool> Kernel for BlendVeil<'_, SOLIDS> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { veil: Layer { lines: veil, rows }, lines, opacity } = self;
        for (veil, line) in veil[rows.clone()].iter_mut().zip(&mut lines[rows]) {
            let pixels = take::<Q, SOLIDS>(veil);
            let [a, b, c, d] = pixels;
            if a.max(b).max(c.max(d)).greatest() != 0 {
                let below = line.load::<Q>();
                *line = Line::of(from_fn(|quad| {
                    let share = pixels[quad].greater(below[quad]).and(Q::splat(opacity & RGB));
                    below[quad].mix(pixels[quad], share)
                }));
            }
        }
    }
}
