//! Draws billboards into a strip from front to back, a line at a time. A pixel of zero is still free.

use std::array::from_fn;
use std::ops::Range;

use super::Billboard;
use crate::raster::bins::Thing;
use crate::raster::camera::ONE_STEP_NEARER;
use crate::raster::lanes::{Floats, Kernel, Quad};
use crate::raster::model::{Sheet, WINDOW};
use crate::raster::renderer::Frame;
use crate::raster::strip::Line;

/// A billboard's thickness, in the units that crossings are compared in.
const THROUGH: f32 = 65536.0;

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
        let splat = Q::Floats::splat;
        let slopes: [Q::Floats; 4] = from_fn(|quad| frame.view.slopes(left + 4 * quad));
        let inverses = slopes.map(|slope| splat(1.0) / slope.away_from_zero(splat(1e-6)));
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
            let is_full = |line: &&Line| !any_free(line.load::<Q>());
            end -= lines[..end].iter().rev().take_while(is_full).count();
        }
        top.min(bottom)..bottom
    }
}

#[inline(always)]
fn any_free<Q: Quad>([a, b, c, d]: [Q; 4]) -> bool {
    a.min(b).min(c.min(d)).least() == 0
}

/// Where a strip's sixteen rays pass through a billboard, seen from above.
struct Rays<Q: Quad> {
    /// The sheet's columns at which each goes in, and comes out.
    front: [Q::Floats; 4],
    back: [Q::Floats; 4],
    /// How far `THROUGH` each is when it passes from the one column to the other.
    crossing: [Q; 4],
}

impl<Q: Quad> Rays<Q> {
    #[inline(always)]
    fn new(
        billboard: &Billboard,
        width: usize,
        slopes: [Q::Floats; 4],
        inverses: [Q::Floats; 4],
    ) -> Self {
        let &Billboard { depth, thickness, column_ahead, texel_width, .. } = billboard;
        let splat = Q::Floats::splat;
        let place = |quad: usize, depth: f32| {
            splat(column_ahead) + slopes[quad] * splat(depth / texel_width)
        };
        let column =
            |place: Q::Floats| Q::truncate(place.clamp(0.0, width as f32 + 1.0)).to_floats();
        let front: [_; 4] = from_fn(|quad| column(place(quad, depth)));
        let back: [_; 4] = from_fn(|quad| column(place(quad, depth + thickness)));
        let crossing = from_fn(|quad| {
            let to_edge = front[quad].max(back[quad]) - place(quad, depth);
            let share = to_edge * inverses[quad] * splat(THROUGH * texel_width / thickness);
            Q::truncate(share.clamp(0.0, THROUGH))
        });
        Self { front, back, crossing }
    }

    /// From the leftmost ray's lesser column to the rightmost's, unless they are past the picture.
    #[inline(always)]
    fn columns(&self, width: usize) -> Range<usize> {
        let lesser = |quad: usize| self.front[quad].min(self.back[quad]).to_array();
        lesser(0)[0] as usize..(lesser(3)[3] as usize).min(width) + 1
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
        let in_window = |column: Q::Floats| Q::truncate(column - Q::Floats::splat(window as f32));
        let picks = |columns: [Q::Floats; 4]| -> [Q; 4] {
            from_fn(|quad| {
                let lesser = in_window(self.front[quad].min(self.back[quad]));
                let is_outside = lesser.greater(Q::splat(WINDOW as u32 - 2));
                is_outside.select(Q::splat(WINDOW as u32), in_window(columns[quad])).picks()
            })
        };
        let picks = [picks(self.front), picks(self.back)];
        Q::run(Window {
            billboard,
            sheet,
            window,
            lines,
            picks: picks.map(Line::of),
            crossing: Line::of(self.crossing),
        })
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
            (picks[0].load::<Q>(), picks[1].load(), crossing.load::<Q>());
        let ([near, far], [lowest, highest]) = (billboard.rulers, sheet.span(window));
        let light = |level: usize, light: u32, haze: u32| {
            let lit = |texels: &[u32; 4]| {
                let texels = Q::load(texels);
                let light = texels.has_top_bit().select(Q::splat(billboard.glow), Q::splat(light));
                texels.light(light).add(Q::splat(haze)).and(texels.is_zero().not())
            };
            let texels = sheet.window(window, level);
            [lit(&texels[0]), lit(&texels[1])]
        };
        // Further than the front, so that `max` chooses the front wherever there is one.
        let rim = |level| light(level, billboard.rim_light, billboard.haze - ONE_STEP_NEARER);

        let first = lowest.max(((near.base - lines.len() as f32) / near.rows_a_level) as usize);
        if first > highest {
            return lines.len()..lines.len();
        }
        let bottom = (near.row(first as f32) as usize).min(lines.len());
        let mut rim_below = if first > lowest { rim(first - 1) } else { [Q::splat(0); 2] };
        let (mut left, mut floor) = (&mut lines[..bottom], first as f32);
        for level in first..highest + 1 {
            let (near_edge, far_edge) = (near.row(floor), far.row(floor));
            floor += 1.0;
            let top = near.row(floor) as usize;
            let (below, own) = (rim_below, rim(level));
            rim_below = own;
            let Some(rows @ [_, ..]) = left.split_off_mut(top..) else { continue };
            let front = Q::pick(light(level, billboard.front_light, billboard.haze), way_in);
            if !any_free(front) {
                fill(rows, front);
                continue;
            }
            let with_side = max(front, Q::pick(own, way_out));
            // Under the far edge, a ray comes down into the level below before it leaves.
            let first_dipping = (far_edge as usize).saturating_sub(top).min(rows.len());
            let (level_rows, dipping) = rows.split_at_mut(first_dipping);
            fill(level_rows, with_side);
            if !dipping.is_empty() {
                let corner = Q::pick(below, way_out);
                let across_first = max(with_side, corner);
                let down_first = max(max(front, corner), Q::pick(below, way_in));
                let step = THROUGH / (near_edge - far_edge).max(0.001);
                let mut dip = (near_edge - (top + first_dipping + 1) as f32) * step;
                for line in dipping {
                    let dips = Q::splat(dip as u32);
                    let choose = |quad: usize| {
                        dips.greater(crossing[quad]).select(across_first[quad], down_first[quad])
                    };
                    fill(std::slice::from_mut(line), from_fn(choose));
                    dip -= step;
                }
            }
        }
        left.len()..bottom
    }
}

#[inline(always)]
fn max<Q: Quad>(a: [Q; 4], b: [Q; 4]) -> [Q; 4] {
    from_fn(|quad| a[quad].max(b[quad]))
}

/// Only where they are still free.
#[inline(always)]
fn fill<Q: Quad>(lines: &mut [Line], pixels: [Q; 4]) {
    for line in lines {
        let old = line.load::<Q>();
        *line = Line::of(from_fn(|quad| old[quad].is_zero().select(pixels[quad], old[quad])));
    }
}
