//! What shows where no model does: the sky, the skyline, the fog and the ground, row by row.

use std::f32::consts::TAU;

use glam::IVec2;

use super::colour::to_pixel;
use super::lanes::{Quad, Ramp};
use super::light::{LitGround, depths_by_level};
use super::strip::STRIP_WIDTH;
use super::{Projection, Scene, Sky, Skyline};

/// Land hides the moon and the stars, so it is one step nearer than the sky.
const LAND_NEARNESS: u32 = 1 << 24;
/// The rise, for each step of distance, at which the sky has its zenith's colour.
const ZENITH_RISE: f32 = 0.24;
/// The rises over the ground's far edge between which the woods come out of the fog.
const WOODS_RISE: [f32; 2] = [0.015, 0.12];
/// The same for the hills, over the horizon.
const HILLS_RISE: [f32; 2] = [-0.03, 0.06];
/// Ground positions are in texels, with this many bits of fraction.
const FRACTION_BITS: u32 = 16;
const RAMP_SHIFT: u32 = FRACTION_BITS - Ramp::FRACTION_BITS;

#[derive(Clone, Copy)]
pub(super) enum Row {
    Sky {
        sky: u32,
        hills: u32,
        woods: u32,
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

/// The rise to where the ground ends, which is under the horizon.
fn far_edge(view: &Projection) -> f32 {
    -view.eye.z / view.reach
}

/// Works out every row of a frame.
pub(super) fn plan_rows(rows: &mut Vec<Row>, scene: &Scene, lit: &LitGround, view: &Projection) {
    let eye = view.eye.truncate() - lit.origin.as_vec2();
    let leftmost_ray = view.forward + view.right * view.slope(0.5);
    let depths = depths_by_level(view);
    rows.clear();
    rows.extend((0..view.height).map(|y| {
        let rise = (view.horizon - (y as f32 + 0.5)) / view.focal;
        let depth = view.eye.z / -rise;
        if rise >= 0.0 || depth > view.reach {
            let Sky { zenith, horizon, hills, woods } = &scene.sky;
            let height = (rise / ZENITH_RISE).clamp(0.0, 1.0);
            let sky = to_pixel(horizon.lerp(*zenith, height * (2.0 - height)));
            let misty = |land: &Skyline, rise: f32, [low, high]: [f32; 2]| {
                let share = ((rise - low) / (high - low)).clamp(0.0, 1.0);
                to_pixel(scene.air.fog.lerp(land.colour, share)) | LAND_NEARNESS
            };
            let woods = misty(woods, rise - far_edge(view), WOODS_RISE);
            return Row::Sky { sky, hills: misty(hills, rise, HILLS_RISE), woods };
        }
        let level = depths[1..].iter().filter(|depths| depth > depths.start).count();
        let one = (1 << FRACTION_BITS >> level) as f32;
        let level_corner = IVec2::new(0, (lit.first_rows[level] << FRACTION_BITS) as i32);
        let start = ((eye + leftmost_ray * depth) * one).as_ivec2() + level_corner;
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
    /// The first row of each in each column.
    hills: [Q; 4],
    woods: [Q; 4],
}

impl<'a, Q: Quad> Backdrop<'a, Q> {
    #[inline(always)]
    pub fn new(left: usize, sky: &Sky, lit: &'a LitGround, view: &Projection) -> Self {
        // The angle is as good as linear across one strip.
        let turn = |x: usize| (view.heading + libm::atanf(view.slope(x as f32))) / TAU;
        let (first, last) = (turn(left), turn(left + STRIP_WIDTH));
        let step = (last - first) / STRIP_WIDTH as f32;
        let first = first - first.floor();
        let tops = |rises: &[f32], foot: f32| {
            quads(std::array::from_fn(|column| {
                let index = ((first + step * column as f32) * rises.len() as f32) as usize;
                let rise = index.checked_rem(rises.len()).map_or(0.0, |at| rises[at]);
                (view.horizon + 0.5 - (foot + rise) * view.focal) as u32
            }))
        };
        let length = lit.texels.len() - 3 * lit.stride;
        Self {
            texels: [0, 1, 2, 3].map(|row| &lit.texels[row * lit.stride..][..length]),
            stride: lit.stride,
            left: left as i32,
            hills: tops(&sky.hills.rises, 0.0),
            woods: tops(&sky.woods.rises, far_edge(view)),
        }
    }

    #[inline(always)]
    pub fn pixels(&self, row: &Row, y: usize) -> [Q; 4] {
        match *row {
            Row::Sky { sky, hills, woods } => {
                let [y, sky, hills, woods] = [y as u32, sky, hills, woods].map(Q::splat);
                let pixels = |quad: usize| {
                    let behind = self.hills[quad].greater(y).select(sky, hills);
                    self.woods[quad].greater(y).select(behind, woods)
                };
                [pixels(0), pixels(1), pixels(2), pixels(3)]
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
