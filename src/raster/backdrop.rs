//! What shows where nothing was drawn: the sky, the skylines, the fog and the ground, row by row.

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::IVec2;

use super::camera::ONE_STEP_NEARER;
use super::colour::to_pixel;
use super::lanes::{Pair, Pixels, Quad, Ramp, Sixteen, rounded_down};
use super::light::{LitGround, depths_by_level};
use super::strip::{Line, STRIP_WIDTH};
use super::{Projection, Scene, Sky, Skyline};

/// The rise, for each step of distance, at which the sky has its zenith's colour.
const ZENITH_RISE: f32 = 0.24;
/// The rises over the ground's far edge between which the woods come out of the fog.
const WOODS_RISE: [f32; 2] = [0.015, 0.12];
/// The same for the hills, over the horizon.
const HILLS_RISE: [f32; 2] = [-0.03, 0.06];
const FRACTION_BITS: u32 = 16;
const RAMP_SHIFT: u32 = FRACTION_BITS - Ramp::FRACTION_BITS;

/// A place in the lit ground, or a step across it: texels in fixed point, with y above x in one word
/// so that one sum moves both.
#[derive(Clone, Copy)]
struct Texels(u64);

impl Texels {
    fn new(IVec2 { x, y }: IVec2) -> Self {
        Self(((i64::from(y) << 32) + i64::from(x)).cast_unsigned())
    }

    #[inline(always)]
    fn after(self, steps: usize, step: Self) -> Self {
        Self(self.0.wrapping_add(step.0.wrapping_mul(steps as u64)))
    }

    #[inline(always)]
    fn index(self, stride: usize) -> usize {
        (self.0 >> 48) as usize * stride + usize::from((self.0 >> 16) as u16)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row(Kind);

#[derive(Clone, Copy)]
enum Kind {
    /// Ground where sixteen pixels fit in a block of 4x4 texels; or where eight do.
    Near(Blocks),
    Middling(Blocks),
    Far {
        start: Texels,
        step: Texels,
    },
    Sky {
        row: u32,
        sky: u32,
        hills: u32,
        woods: u32,
    },
}

#[derive(Clone, Copy)]
struct Blocks {
    /// The corner of the leftmost column's block.
    start: Texels,
    step: Texels,
    /// In a ramp's units: how far into its block a first pixel is, and the step.
    lead: u64,
    ramp_steps: [i16; 2],
}

impl Blocks {
    /// `None` if so many pixels do not fit in a block.
    fn new(start: IVec2, step: IVec2, pixels: usize) -> Option<Self> {
        let span = (step >> RAMP_SHIFT).saturating_mul(IVec2::splat(pixels as i32 - 1));
        let lead = (-span).max(IVec2::ZERO);
        (span.abs().max_element() <= 3 << Ramp::FRACTION_BITS).then(|| Self {
            start: Texels::new(start - (lead << RAMP_SHIFT)),
            step: Texels::new(step),
            lead: Texels::new(lead).0,
            ramp_steps: (step >> RAMP_SHIFT).to_array().map(|step| step as i16),
        })
    }
}

/// The rise to where the ground ends, which is under the horizon.
fn far_edge(view: &Projection) -> f32 {
    -view.eye.z / view.reach
}

/// Works out every row of a frame.
pub(super) fn plan_rows(rows: &mut Vec<Row>, scene: &Scene, lit: &LitGround, view: &Projection) {
    let eye = view.eye.truncate() - lit.origin.as_vec2();
    let leftmost_ray = view.forward + view.right * view.slope(0.5);
    let [_, middle, coarse] = depths_by_level(view);
    rows.clear();
    rows.extend((0..view.height as u32).map(|row| {
        let rise = (view.horizon - (row as f32 + 0.5)) / view.focal;
        let depth = view.eye.z / -rise;
        if rise >= 0.0 || depth > view.reach {
            return Row(sky_row(row, rise, scene, view));
        }
        let level = usize::from(depth > middle.start) + usize::from(depth > coarse.start);
        let one = (1 << FRACTION_BITS >> level) as f32;
        let level_corner = IVec2::new(0, (lit.first_rows[level] << FRACTION_BITS) as i32);
        let start = ((eye + leftmost_ray * depth) * one).as_ivec2() + level_corner;
        let step = view.right * (depth / view.focal * one);
        let step = step.map(|step| step + 0.5_f32.copysign(step)).as_ivec2();
        let blocks = |pixels| Blocks::new(start, step, pixels);
        let kind = blocks(STRIP_WIDTH).map(Kind::Near);
        let kind = kind.or_else(|| blocks(STRIP_WIDTH / 2).map(Kind::Middling));
        Row(kind.unwrap_or(Kind::Far { start: Texels::new(start), step: Texels::new(step) }))
    }));
}

fn sky_row(row: u32, rise: f32, scene: &Scene, view: &Projection) -> Kind {
    let Sky { zenith, horizon, hills, woods } = &scene.sky;
    let height = (rise / ZENITH_RISE).clamp(0.0, 1.0);
    // Land hides the moon and the stars.
    let misty = |land: &Skyline, rise: f32, [low, high]: [f32; 2]| {
        let share = ((rise - low) / (high - low)).clamp(0.0, 1.0);
        to_pixel(scene.air.fog.lerp(land.colour, share)) | ONE_STEP_NEARER
    };
    Kind::Sky {
        row,
        sky: to_pixel(horizon.lerp(*zenith, height * (2.0 - height))),
        hills: misty(hills, rise, HILLS_RISE),
        woods: misty(woods, rise - far_edge(view), WOODS_RISE),
    }
}

/// The backdrop of one strip.
pub(super) struct Backdrop<'a> {
    pub floor: Floor<'a>,
    /// The first row of each in each column.
    hills: Line,
    woods: Line,
    /// Over the first of these rows there is only sky, and from the second only woods.
    skylines: [u32; 2],
}

/// The lit ground under one strip. It is apart from the rest so that a copy can stay in registers.
#[derive(Clone, Copy)]
pub(super) struct Floor<'a> {
    texels: &'a [u32],
    stride: u16,
    /// The strip's first column.
    left: usize,
}

impl<'a> Backdrop<'a> {
    pub fn new(left: usize, sky: &Sky, lit: &'a LitGround, view: &Projection) -> Self {
        // The angle is as good as linear across one strip.
        let turn = |x: usize| (view.heading + libm::atanf(view.slope(x as f32))) / TAU;
        let (first, last) = (turn(left), turn(left + STRIP_WIDTH));
        let step = (last - first) / STRIP_WIDTH as f32;
        let first = first - first.floor();
        let tops = |rises: &[f32], foot: f32| {
            Line(from_fn(|column| {
                let index = rounded_down((first + step * column as f32) * rises.len() as f32);
                // Only a strip that passes north wraps round, so few pay for a division.
                let wrapped = || rises.get(index.checked_rem(rises.len())?);
                let rise = rises.get(index).or_else(wrapped).map_or(0.0, |&rise| rise);
                rounded_down(view.horizon + 0.5 - (foot + rise) * view.focal) as u32
            }))
        };
        let (hills, woods) = (tops(&sky.hills.rises, 0.0), tops(&sky.woods.rises, far_edge(view)));
        let highest = hills.0.into_iter().chain(woods.0).fold(u32::MAX, u32::min);
        let skylines = [highest, woods.0.into_iter().fold(0, u32::max)];
        let floor = Floor { texels: &lit.texels, stride: lit.stride as u16, left };
        Self { floor, hills, woods, skylines }
    }

    #[inline(always)]
    pub fn pixels<Q: Quad>(&self, floor: Floor, Row(kind): &Row) -> Sixteen<Q> {
        let splat = Sixteen::<Q>::splat;
        match *kind {
            Kind::Near(ref blocks) => floor.sample::<Q>(blocks, floor.left),
            Kind::Middling(ref blocks) => {
                let Pair([left, _]) = floor.sample::<Q>(blocks, floor.left);
                let Pair([right, _]) = floor.sample::<Q>(blocks, floor.left + STRIP_WIDTH / 2);
                Pair([left, right])
            }
            Kind::Far { start, step } => {
                let start = start.after(floor.left, step);
                gather(floor.texels, floor.stride.into(), start, step).load::<Q>()
            }
            Kind::Sky { row, sky, .. } if row < self.skylines[0] => splat(sky),
            Kind::Sky { row, woods, .. } if row >= self.skylines[1] => splat(woods),
            Kind::Sky { row, sky, hills, woods } => {
                let behind =
                    self.hills.load::<Q>().greater(splat(row)).select(splat(sky), splat(hills));
                self.woods.load::<Q>().greater(splat(row)).select(behind, splat(woods))
            }
        }
    }
}

impl Floor<'_> {
    #[inline(always)]
    fn sample<Q: Quad>(self, blocks: &Blocks, left: usize) -> Sixteen<Q> {
        const FRACTIONS: u64 = 0x0000_ffff_0000_ffff >> RAMP_SHIFT & 0x0000_ffff_0000_ffff;
        let corner = blocks.start.after(left, blocks.step);
        let starts = (corner.0 >> RAMP_SHIFT & FRACTIONS) + blocks.lead;
        let ramp = |axis: usize| Ramp {
            start: (starts >> (32 * axis)) as u16,
            step: blocks.ramp_steps[axis],
        };
        let stride = usize::from(self.stride);
        let first = corner.index(stride);
        let block = &self.texels[first..first + 3 * stride + 4];
        let line = |line: usize| Q::load(&block[line * stride..]);
        Q::sample([line(0), line(1), line(2), line(3)], ramp(0), ramp(1))
    }
}

/// Texel by texel. Only a small screen or a low camera has such rows.
#[inline(never)]
fn gather(texels: &[u32], stride: usize, start: Texels, step: Texels) -> Line {
    // Columns past the screen's edge may be past the cache's too.
    let texel = |column| texels.get(start.after(column, step).index(stride)).copied();
    Line(from_fn(|column| texel(column).unwrap_or(0)))
}
