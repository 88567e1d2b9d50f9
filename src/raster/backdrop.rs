//! What shows where no model does: the sky, the skyline, the fog and the ground, row by row.

use std::f32::consts::TAU;

use glam::IVec2;

use super::colour::to_pixel;
use super::lanes::{Quad, Ramp};
use super::light::LitGround;
use super::strip::STRIP_WIDTH;
use super::{Projection, Scene, Sky};

/// Land hides the moon and the stars, so it is one step nearer than the sky.
const LAND_NEARNESS: u32 = 1 << 24;
/// The rise, for each step of distance, at which the sky has its zenith's colour.
const ZENITH_RISE: f32 = 0.24;
/// The same for the skyline, from the fog's colour to its own.
const LAND_RISE: f32 = 0.05;
/// Ground positions are in texels, with this many bits of fraction.
const FRACTION_BITS: u32 = 16;
const RAMP_SHIFT: u32 = FRACTION_BITS - Ramp::FRACTION_BITS;

#[derive(Clone, Copy)]
pub(super) enum Row {
    Sky {
        sky: u32,
        land: u32,
    },
    /// Ground where sixteen pixels fit in a block of 4x4 texels, the first of them `lead` inside it.
    NearGround {
        block: IVec2,
        step: IVec2,
        lead: IVec2,
    },
    FarGround {
        start: IVec2,
        step: IVec2,
    },
}

/// Works out every row of a frame.
pub(super) fn plan_rows(rows: &mut Vec<Row>, scene: &Scene, lit: &LitGround, view: &Projection) {
    let eye = view.eye.truncate() - lit.origin.as_vec2();
    let leftmost_ray = view.forward + view.right * view.slope(0.5);
    rows.clear();
    rows.extend((0..view.height).map(|y| {
        let rise = (view.horizon - (y as f32 + 0.5)) / view.focal;
        let depth = view.eye.z / -rise;
        if rise >= 0.0 || depth > view.reach {
            let Sky { zenith, horizon, land, .. } = scene.sky;
            let height = (rise / ZENITH_RISE).clamp(0.0, 1.0);
            let sky = to_pixel(horizon.lerp(zenith, height * (2.0 - height)));
            let land = to_pixel(scene.air.fog.lerp(land, (rise / LAND_RISE).clamp(0.0, 1.0)));
            return Row::Sky { sky, land: land | LAND_NEARNESS };
        }
        let one = (1 << FRACTION_BITS) as f32;
        let start = ((eye + leftmost_ray * depth) * one).as_ivec2();
        let step = (view.right * (depth / view.focal * one)).round().as_ivec2();
        let span = (step >> RAMP_SHIFT).saturating_mul(IVec2::splat(STRIP_WIDTH as i32 - 1));
        if span.abs().max_element() > 3 << Ramp::FRACTION_BITS {
            return Row::FarGround { start, step };
        }
        let lead = (-span).max(IVec2::ZERO);
        Row::NearGround { block: start - (lead << RAMP_SHIFT), step, lead }
    }));
}

#[inline(always)]
fn quads<Q: Quad>(pixels: [u32; STRIP_WIDTH]) -> [Q; 4] {
    let [a, b, c, d]: [[u32; 4]; 4] = bytemuck::cast(pixels);
    [Q::load(&a), Q::load(&b), Q::load(&c), Q::load(&d)]
}

/// The backdrop of one strip.
pub(super) struct Backdrop<'a, Q> {
    /// The lit ground, from each of its first four rows on. One bounds check serves all four.
    texels: [&'a [u32]; 4],
    stride: usize,
    /// The strip's first column.
    left: i32,
    /// The first row of land in each column.
    skyline: [Q; 4],
}

impl<'a, Q: Quad> Backdrop<'a, Q> {
    #[inline(always)]
    pub fn new(left: usize, sky: &Sky, lit: &'a LitGround, view: &Projection) -> Self {
        // The angle is as good as linear across one strip.
        let turn = |x: usize| (view.heading + libm::atanf(view.slope(x as f32))) / TAU;
        let (first, last) = (turn(left), turn(left + STRIP_WIDTH));
        let step = (last - first) / STRIP_WIDTH as f32;
        let first = first - first.floor();
        let rows: [u32; STRIP_WIDTH] = std::array::from_fn(|column| {
            let index = ((first + step * column as f32) * sky.skyline.len() as f32) as usize;
            let rise = index.checked_rem(sky.skyline.len()).map_or(0.0, |at| sky.skyline[at]);
            (view.horizon + 0.5 - rise * view.focal) as u32
        });
        let length = lit.texels.len() - 3 * lit.stride;
        Self {
            texels: [0, 1, 2, 3].map(|row| &lit.texels[row * lit.stride..][..length]),
            stride: lit.stride,
            left: left as i32,
            skyline: quads(rows),
        }
    }

    #[inline(always)]
    pub fn pixels(&self, row: &Row, y: usize) -> [Q; 4] {
        match *row {
            Row::Sky { sky, land } => {
                let (y, sky, land) = (Q::splat(y as u32), Q::splat(sky), Q::splat(land));
                let [a, b, c, d] = self.skyline;
                let pixels = |skyline: Q| skyline.greater(y).select(sky, land);
                [pixels(a), pixels(b), pixels(c), pixels(d)]
            }
            Row::NearGround { block, step, lead } => {
                let corner = block + step * self.left;
                let first = self.index(corner);
                let start = ((corner & 0xffff) >> RAMP_SHIFT) + lead;
                let step = step >> RAMP_SHIFT;
                let ramp = |start: i32, step: i32| Ramp { start: start as u16, step: step as i16 };
                let line =
                    |line: usize| Q::load(&self.texels[line][first..first + 4].as_chunks().0[0]);
                let block = [line(0), line(1), line(2), line(3)];
                Q::sample(block, ramp(start.x, step.x), ramp(start.y, step.y))
            }
            Row::FarGround { start, step } => {
                let (start, mut pixels) = (start + step * self.left, [0; STRIP_WIDTH]);
                // Columns past the screen's edge may be past the cache's too.
                let Some(last) = self.texels[0].len().checked_sub(1) else {
                    return [Q::splat(0); 4];
                };
                for (column, pixel) in (0..).zip(&mut pixels) {
                    let place = start.wrapping_add(step.wrapping_mul(IVec2::splat(column)));
                    *pixel = self.texels[0][self.index(place).min(last)];
                }
                quads(pixels)
            }
        }
    }

    #[inline(always)]
    fn index(&self, place: IVec2) -> usize {
        let texel = place.as_uvec2() >> FRACTION_BITS;
        texel.y as usize * self.stride + texel.x as usize
    }
}
