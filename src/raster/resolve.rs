//! Makes whole lines of a strip from what was drawn into it, and leaves that memory zero again.

use std::ops::Range;

use super::backdrop::{Backdrop, Row};
use super::colour::RGB;
use super::lanes::{Kernel, Pixels, Quad, Sixteen};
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
fn take<Q: Quad, const SOLIDS: bool>(line: &mut Line) -> Sixteen<Q> {
    let pixels = std::mem::take(line).load::<Q>();
    if SOLIDS { unpack(pixels) } else { pixels }
}

#[derive(Clone, Copy)]
pub(super) enum Destination {
    Target,
    /// To be read again soon.
    Scratch,
}

pub(super) struct Resolver<'a> {
    pub backdrop: Backdrop<'a>,
    pub rows: &'a [Row],
    pub billboards: Layer<'a>,
    pub solids: Layer<'a>,
}

impl Resolver<'_> {
    /// Fills the lines of `out`, which is a whole strip wide.
    pub fn resolve(&mut self, simd: super::Simd, mut out: Region, to: Destination) {
        while out.size().1 > 0 {
            let (top, layers) = (out.corner().1, [&self.billboards.rows, &self.solids.rows]);
            let changes = layers.into_iter().flat_map(|rows| [rows.start, rows.end]);
            let alike = changes.filter(|&row| row > top).fold(usize::MAX, usize::min) - top;
            let (has, out) = (layers.map(|rows| rows.contains(&top)), out.cut_top(alike));
            match has {
                [false, false] => simd.run(Resolve::<false, false>(self, out, to)),
                [false, true] => simd.run(Resolve::<false, true>(self, out, to)),
                [true, false] => simd.run(Resolve::<true, false>(self, out, to)),
                [true, true] => simd.run(Resolve::<true, true>(self, out, to)),
            }
        }
    }
}

struct Resolve<'a, 'b, 'c, const BILLBOARDS: bool, const SOLIDS: bool>(
    &'a mut Resolver<'b>,
    Region<'c>,
    Destination,
);

impl<const BILLBOARDS: bool, const SOLIDS: bool> Kernel
    for Resolve<'_, '_, '_, BILLBOARDS, SOLIDS>
{
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self(Resolver { backdrop, rows, billboards, solids }, mut out, to) = self;
        let span = out.corner().1..out.corner().1 + out.size().1;
        let floor = backdrop.floor;
        let drawn = billboards.lines[span.clone()].iter_mut().zip(&mut solids.lines[span.clone()]);
        for ((row, (billboards, solids)), line) in rows[span].iter().zip(drawn).zip(out.lines()) {
            let mut pixels = Sixteen::<Q>::splat(0);
            if SOLIDS {
                pixels = take::<Q, true>(solids);
            }
            if BILLBOARDS {
                pixels = pixels.max(take::<Q, false>(billboards));
            }
            if !(SOLIDS || BILLBOARDS) || pixels.any_zero() {
                // Whatever was drawn is nearer, and so greater, than any of the backdrop.
                pixels = pixels.max(backdrop.pixels::<Q>(floor, row));
            }
            match to {
                Destination::Target => Q::stream(pixels, line),
                Destination::Scratch => *line = Line::of(pixels).0,
            }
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
            if pixels.greatest() != 0 {
                let below = line.load::<Q>();
                let share = pixels.greater(below).and(Pixels::splat(opacity & RGB));
                *line = Line::of(below.mix(pixels, share));
            }
        }
    }
}
