//! Draws billboards into a strip from front to back, a line at a time. A pixel of zero is still free.

use std::ops::Range;

use super::Billboard;
use crate::raster::bins::Thing;
use crate::raster::camera::ONE_STEP_NEARER;
use crate::raster::lanes::{Floats, Kernel, Pair, Pixels, Quad, Sixteen, rounded_down};
use crate::raster::model::{Sheet, WINDOW};
use crate::raster::renderer::Frame;
use crate::raster::strip::{Line, STRIP_WIDTH};

/// A billboard's thickness, in the units that crossings are compared in.
const THROUGH: f32 = 65536.0;

/// A float for each of a strip's columns.
type ByColumn<Q> = <Sixteen<Q> as Pixels>::Floats;

pub struct DrawBillboards<'a> {
    pub frame: &'a Frame<'a>,
    /// Nearest first.
    pub billboards: &'a [u32],
    pub left: usize,
    pub lines: &'a mut [Line],
}

impl Kernel for DrawBillboards<'_> {
    /// The rows that it touched.
    type Output = Range<usize>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Range<usize> {
        let Self { frame, billboards, left, lines } = self;
        let (splat, slopes) = (ByColumn::<Q>::splat, frame.view.slopes::<ByColumn<Q>>(left));
        let inverses = splat(1.0) / slopes.away_from_zero(splat(1e-6));
        let (mut top, mut bottom, mut end) = (lines.len(), 0, lines.len());
        for &index in billboards {
            let Thing::Billboard(billboard) = &frame.things[index as usize] else { continue };
            end = end.min(billboard.ground_row);
            let model = &frame.models[billboard.model];
            let (true, Some(sheets)) = (billboard.rows.start < end, &model.sheets) else {
                continue;
            };
            let (sheet, width) = (&sheets[usize::from(billboard.is_mirrored)], model.size[0]);
            let rays = Rays::<Q>::new(billboard, width, slopes, inverses);
            for window in rays.columns(width).step_by(WINDOW - 1) {
                let drawn = rays.draw(billboard, sheet, window, &mut lines[..end]);
                if !drawn.is_empty() {
                    (top, bottom) = (top.min(drawn.start), bottom.max(drawn.end));
                }
            }
            while end > 0 && !lines[end - 1].load::<Q>().any_zero() {
                end -= 1;
            }
        }
        top.min(bottom)..bottom
    }
}

/// Where a strip's sixteen rays pass through a billboard, seen from above.
struct Rays<Q: Quad> {
    /// The sheet's columns at which each goes in, and comes out.
    front: ByColumn<Q>,
    back: ByColumn<Q>,
    /// How far `THROUGH` each is when it passes from the one column to the other.
    crossing: Sixteen<Q>,
}

impl<Q: Quad> Rays<Q> {
    #[inline(always)]
    fn new(
        billboard: &Billboard,
        width: usize,
        slopes: ByColumn<Q>,
        inverses: ByColumn<Q>,
    ) -> Self {
        let &Billboard { depth, thickness, column_ahead, texel_width, .. } = billboard;
        let (splat, truncate) = (ByColumn::<Q>::splat, Sixteen::<Q>::truncate);
        let way_in = splat(column_ahead) + slopes * splat(depth / texel_width);
        let way_out = splat(column_ahead) + slopes * splat((depth + thickness) / texel_width);
        let front = truncate(way_in.clamp(0.0, width as f32 + 1.0)).to_floats();
        let back = truncate(way_out.clamp(0.0, width as f32 + 1.0)).to_floats();
        let to_edge = front.max(back) - way_in;
        let share = to_edge * inverses * splat(THROUGH * texel_width / thickness);
        Self { front, back, crossing: truncate(share.clamp(0.0, THROUGH)) }
    }

    /// From the leftmost ray's lesser column to the rightmost's, unless they are past the picture.
    #[inline(always)]
    fn columns(&self, width: usize) -> Range<usize> {
        let lesser = self.front.min(self.back);
        rounded_down(lesser.lane(0))..rounded_down(lesser.lane(STRIP_WIDTH - 1)).min(width) + 1
    }

    /// Draws the rays whose columns are both in one window of the sheet. Gives the rows touched.
    #[inline(always)]
    fn draw(
        &self,
        billboard: &Billboard,
        sheet: &Sheet,
        window: usize,
        lines: &mut [Line],
    ) -> Range<usize> {
        let picks = [self.picks(self.front, window), self.picks(self.back, window)];
        Q::run(Window { billboard, sheet, window, lines, picks, crossing: Line::of(self.crossing) })
    }

    #[inline(always)]
    fn picks(&self, columns: ByColumn<Q>, window: usize) -> Line {
        let (splat, truncate) = (Sixteen::<Q>::splat, Sixteen::<Q>::truncate);
        let first = ByColumn::<Q>::splat(window as f32);
        let lesser = truncate(self.front.min(self.back) - first);
        let is_outside = lesser.greater(splat(WINDOW as u32 - 2));
        let Pair([left, right]) =
            is_outside.select(splat(WINDOW as u32), truncate(columns - first));
        Line::of([Q::picks(left), Q::picks(right)])
    }
}

/// The part of a billboard that one window of its sheet gives a strip.
struct Window<'a> {
    billboard: &'a Billboard,
    sheet: &'a Sheet,
    window: usize,
    /// As far as the last that may be free.
    lines: &'a mut [Line],
    /// For where the rays go in, and come out.
    picks: [Line; 2],
    crossing: Line,
}

impl Kernel for Window<'_> {
    type Output = Range<usize>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Range<usize> {
        let Self { billboard, sheet, window, lines, picks, crossing } = self;
        let (way_in, way_out, crossing) =
            (picks[0].load::<Q>(), picks[1].load::<Q>(), crossing.load::<Q>());
        let ([near, far], [lowest, highest]) = (billboard.rulers, sheet.span(window));
        // Further than the front, so that `max` chooses the front wherever there is one.
        let rim_haze = billboard.haze - ONE_STEP_NEARER;
        let front_shade =
            Shade::<Q::Eight>::new(billboard.front_light, billboard.glow, billboard.haze);
        let rim_shade = Shade::<Q::Eight>::new(billboard.rim_light, billboard.glow, rim_haze);

        let first = lowest.max(rounded_down((near.base - lines.len() as f32) / near.rows_a_level));
        if first > highest {
            return lines.len()..lines.len();
        }
        let bottom = rounded_down(near.row(first as f32)).min(lines.len());
        let mut rim_below = if first > lowest {
            rim_shade.apply(sheet.window(window, first - 1))
        } else {
            Pixels::splat(0)
        };
        let (mut left, mut floor) = (&mut lines[..bottom], first as f32);
        for level in first..highest + 1 {
            let (near_edge, far_edge) = (near.row(floor), far.row(floor));
            floor += 1.0;
            let top = rounded_down(near.row(floor));
            let texels = sheet.window(window, level);
            let (below, own) = (rim_below, rim_shade.apply(texels));
            rim_below = own;
            let Some(rows @ [_, ..]) = left.split_off_mut(top..) else { continue };
            let front = pick::<Q>(front_shade.apply(texels), way_in);
            if !front.any_zero() {
                fill::<Q>(rows, front);
                continue;
            }
            let with_side = front.max(pick::<Q>(own, way_out));
            // Under the far edge, a ray comes down into the level below before it leaves.
            let first_dipping = rounded_down(far_edge).saturating_sub(top).min(rows.len());
            let (level_rows, dipping) = rows.split_at_mut(first_dipping);
            fill::<Q>(level_rows, with_side);
            if !dipping.is_empty() {
                let corner = pick::<Q>(below, way_out);
                let across_first = with_side.max(corner);
                let down_first = front.max(corner).max(pick::<Q>(below, way_in));
                let step = THROUGH / (near_edge - far_edge).max(0.001);
                let mut dip = (near_edge - (top + first_dipping + 1) as f32) * step;
                for line in dipping {
                    let is_across = Sixteen::<Q>::splat(rounded_down(dip) as u32).greater(crossing);
                    fill::<Q>(
                        std::slice::from_mut(line),
                        is_across.select(across_first, down_first),
                    );
                    dip -= step;
                }
            }
        }
        left.len()..bottom
    }
}

#[derive(Clone, Copy)]
struct Shade<P> {
    light: P,
    glow: P,
    haze: P,
}

impl<P: Pixels> Shade<P> {
    #[inline(always)]
    fn new(light: u32, glow: u32, haze: u32) -> Self {
        Self { light: P::splat(light), glow: P::splat(glow), haze: P::splat(haze) }
    }

    /// Clear texels stay zero.
    #[inline(always)]
    fn apply(self, texels: &[[u32; 4]]) -> P {
        let texels = P::load(texels.as_flattened());
        let light = texels.has_top_bit().select(self.glow, self.light);
        texels.light(light).add(self.haze).and(texels.is_zero().not())
    }
}

#[inline(always)]
fn pick<Q: Quad>(table: Q::Eight, Pair([left, right]): Sixteen<Q>) -> Sixteen<Q> {
    Pair([Q::pick(table, left), Q::pick(table, right)])
}

/// Only where they are still free.
#[inline(always)]
fn fill<Q: Quad>(lines: &mut [Line], pixels: Sixteen<Q>) {
    for line in lines {
        let old = line.load::<Q>();
        *line = Line::of(old.is_zero().select(pixels, old));
    }
}
