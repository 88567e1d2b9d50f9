//! Visibility: which face shows in each row of each column of a strip.
//!
//! Only the first pixel of each visible run is stored, into a strip of zeros. `strip` then carries
//! each down its column, sixteen columns at a time.

mod faces;
mod free;
mod rays;
mod ruler;
mod shade;
mod walk;

use std::ops::Range;

use arrayvec::ArrayVec;

use self::free::{Free, Span};
use self::rays::Crossings;
use self::shade::Shader;
use self::walk::{SimpleWalk, Walk};
use super::billboard::Cover;
use super::colour::to_pixel;
use super::lanes::{Kernel, Quad};
use super::placed::ONE;
use super::renderer::Frame;
use super::strip::{BACKDROP, Line, STRIP_WIDTH};

/// A ray that is inside a box for no more depth than this walks it in one go. Figures are this thin.
const THIN: f32 = 5.0;
/// Where boxes overlap, their walks take turns by this much depth.
const TURN: f32 = 1.0;
/// With more overlapping boxes than this, the last is drawn whole before its turn.
const MOST_OVERLAPPING: usize = 16;

/// Memory that one thread reuses.
pub(super) struct Scratch {
    crossings: Vec<Crossings>,
    /// A column's hits, nearest first: the depth's bits above the index into `crossings`.
    hits: Vec<u64>,
    free: Vec<Span>,
}

impl Default for Scratch {
    fn default() -> Self {
        let (crossings, hits) = (Vec::with_capacity(512), Vec::with_capacity(512));
        Self { crossings, hits, free: Vec::with_capacity(512) }
    }
}

/// One screen column, part drawn.
struct Column<'a> {
    free: Free<'a>,
    pen: Pen<'a>,
    shader: &'a Shader<'a>,
    /// In the strip.
    x: usize,
    slope: f32,
    /// In fixed point, and half a row on, so that a shift rounds to the first row covered.
    horizon: i64,
}

/// A strip's pixels, from the top of one column on.
struct Pen<'a>(&'a mut [u32]);

impl Pen<'_> {
    #[inline(always)]
    fn start_run(&mut self, row: i32, pixel: u32) {
        self.0[row as u32 as usize * STRIP_WIDTH] = pixel;
    }
}

impl Column<'_> {
    /// Gives the free rows from `row` down to the ground: nothing further away can reach them.
    #[inline(always)]
    fn settle_ground(&mut self, row: i32) {
        if row >= self.free.end() {
            return;
        }
        self.free.cover(
            row,
            i32::MAX,
            #[inline(always)]
            |span| self.pen.start_run(span.start, BACKDROP),
        );
    }
}

/// Draws the first pixels of the runs of `instances` into zeroed `lines`.
pub(super) struct MarkRuns<'a> {
    pub frame: &'a Frame<'a>,
    /// Roughly nearest first.
    pub instances: &'a [u32],
    pub left: usize,
    pub lines: &'a mut [Line],
    pub covers: &'a [Cover],
    pub scratch: &'a mut Scratch,
}

impl Kernel for MarkRuns<'_> {
    /// The rows that it touched.
    type Output = Range<usize>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Range<usize> {
        if self.instances.is_empty() { 0..0 } else { draw::<Q>(self) }
    }
}

#[inline(always)]
fn draw<Q: Quad>(job: MarkRuns) -> Range<usize> {
    let MarkRuns { frame, instances, left, lines, covers, scratch } = job;
    let Scratch { crossings, hits, free } = scratch;
    let (view, height) = (frame.view, lines.len());
    let slopes = std::array::from_fn(|column| view.slope((left + column) as f32 + 0.5));
    if crossings.len() < instances.len() {
        crossings.resize(instances.len(), Crossings::default());
        hits.resize(instances.len(), 0);
    }
    let mut count = 0;
    for &instance in instances {
        let placed = &frame.placed[instance as usize];
        let before = covers.partition_point(|cover| cover.depth < placed.nearest);
        let end = covers[..before].last().map_or(height, |cover| cover.row);
        if placed.rows.start < end {
            crossings[count].instance = instance as usize;
            crossings[count].find::<Q>(placed, &frame.models[placed.model], &slopes, view, end);
            count += 1;
        }
    }
    let crossings = &crossings[..count];

    let mut shader = Shader {
        lit: frame.lit,
        view,
        fog: to_pixel(frame.scene.air.fog),
        eye: view.eye.truncate() - frame.lit.origin.as_vec2(),
        ray: view.forward,
    };
    let horizon = ((view.horizon + 0.5) * ONE) as i64;
    let (mut first_row, mut last_row) = (height as i32, 0);
    let mut unfinished = ArrayVec::<Walk, MOST_OVERLAPPING>::new();
    for (x, &slope) in slopes.iter().enumerate().take(view.width - left) {
        let x = x % STRIP_WIDTH;
        let hits = sort_hits(crossings, x, hits);
        let Some(&nearest) = hits.first() else { continue };
        last_row = last_row.max(crossings[nearest as u32 as usize].ground_row[x]);
        shader.ray = view.forward + view.right * slope;
        let pen = Pen(&mut bytemuck::cast_slice_mut(lines)[x..]);
        let mut column =
            Column { free: Free::new(height, free), pen, shader: &shader, x, slope, horizon };
        for (order, &hit) in hits.iter().enumerate() {
            let index = hit as u32 as usize;
            let crossing = &crossings[index];
            let (enter, leave) = (crossing.enter[x], crossing.leave[x]);
            if !unfinished.is_empty() {
                catch_up::<Q>(&mut unfinished, &mut column, enter);
            }
            column.settle_ground(crossing.ground_row[x]);
            if crossing.top_row[x] >= column.free.end() {
                continue;
            }
            let placed = &frame.placed[crossing.instance];
            let model = &frame.models[placed.model];
            let next =
                || hits.get(order + 1).map_or(f32::MAX, |hit| f32::from_bits((hit >> 32) as u32));
            let is_alone = unfinished.is_empty();
            if leave - enter > THIN && !(is_alone && leave <= next()) && !unfinished.is_full() {
                unfinished.push(Walk::new(placed, model, crossing, &column));
            } else if placed.is_simple && model.size[1] == 1 {
                SimpleWalk::<true> { placed, model, crossings: crossing, column: &mut column }
                    .run::<Q>();
            } else if placed.is_simple {
                Q::run(SimpleWalk::<false> {
                    placed,
                    model,
                    crossings: crossing,
                    column: &mut column,
                });
            } else {
                let settled = if is_alone { next() } else { enter };
                Walk::new(placed, model, crossing, &column).draw::<Q>(&mut column, leave, settled);
            }
        }
        if !unfinished.is_empty() {
            catch_up::<Q>(&mut unfinished, &mut column, f32::MAX);
        }
        // The rows above the first run need no mark: a column starts as backdrop.
        let mut top = 0;
        column.free.cover(0, i32::MAX, |span| match span.start {
            0 => top = span.end,
            start => column.pen.start_run(start, BACKDROP),
        });
        first_row = first_row.min(top);
    }
    let end = (last_row as usize + 1).min(height);
    (first_row as usize).min(end)..end
}

/// An insertion sort, since the instances come nearly in order.
#[inline(always)]
fn sort_hits<'a>(crossings: &[Crossings], x: usize, hits: &'a mut [u64]) -> &'a [u64] {
    let mut count = 0;
    for (index, crossing) in crossings.iter().enumerate() {
        if crossing.enter[x] < crossing.leave[x] {
            // Positive floats order as their bits do.
            let hit = u64::from(crossing.enter[x].to_bits()) << 32 | index as u64;
            let (sorted, mut place) = (&mut hits[..=count], count);
            while place > 0 && sorted[place - 1] > hit {
                sorted[place] = sorted[place - 1];
                place -= 1;
            }
            sorted[place] = hit;
            count += 1;
        }
    }
    &hits[..count]
}

/// Brings walks through deep boxes as far as `depth`, where something else begins. This is what
/// puts a figure under eaves, or on a slab, in its right place.
#[inline(never)]
fn catch_up<Q: Quad>(
    walks: &mut ArrayVec<Walk, MOST_OVERLAPPING>,
    column: &mut Column,
    depth: f32,
) {
    loop {
        let (mut behind, mut least, mut next) = (0, depth, depth);
        for (index, walk) in walks.iter().enumerate() {
            next = next.min(walk.depth.max(least));
            if walk.depth < least {
                (behind, least) = (index, walk.depth);
            }
        }
        if least >= depth {
            return;
        }
        walks[behind].draw::<Q>(column, next.max(least + TURN).min(depth), next);
        if walks[behind].is_over() {
            walks.swap_remove(behind);
        }
    }
}
