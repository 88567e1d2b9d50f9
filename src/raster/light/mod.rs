//! Light and fog: worked out once a frame on a coarse grid, then spread over the ground in view.
//!
//! The result is a cache of lit texels, so that a ground pixel on the screen is only a look-up.
//! It is built in bands of rows that share nothing, which is what spreads it over threads.

mod spread;
mod sum;

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::ground::LEVELS;
use super::lanes::{Kernel, Quad, rounded_down};
use super::{Ground, Projection, Scene};

/// Game pixels between the grid's nodes.
const SPACING: usize = 4;
/// In game pixels. It is also the side of a block of 4x4 texels at the coarsest level.
const BAND_ROWS: usize = 16;
/// A band has nodes along both its edges.
const NODE_ROWS: usize = BAND_ROWS / SPACING + 1;
/// Game pixels kept round the view, for look-ups that read a block or pass the screen's edge.
const BORDER: f32 = 32.0;
/// Game pixels lit round the view, for rounding.
const MARGIN: f32 = 1.5;

#[derive(Default)]
pub(super) struct LitGround {
    /// The place on the map of each level's first texel.
    pub origin: IVec2,
    /// Texels from one row to the next.
    pub stride: usize,
    /// The levels, one under another. Only what is in view at each is up to date.
    pub texels: Vec<u32>,
    /// The row at which each level starts.
    pub first_rows: [usize; LEVELS],
    /// Light, dimmed by the fog, under the fog's own share in the top byte.
    nodes: Vec<u32>,
}

/// The depths that each level serves. A level ends where the screen would begin to skip its
/// texels, which is what makes ground shimmer.
pub(super) fn depths_by_level(view: &Projection) -> [Range<f32>; LEVELS] {
    let start = |level: usize| match level {
        0 => 0.0,
        LEVELS => view.reach,
        _ => {
            let focal = view.focal * (1 << (level - 1)) as f32;
            (focal * view.eye.z).sqrt().min(focal).min(view.reach)
        }
    };
    std::array::from_fn(|level| start(level)..start(level + 1))
}

/// The rays along the screen's sides, for each step of depth.
fn edges(view: &Projection) -> [Vec2; 2] {
    [-1.0, 1.0].map(|side| view.forward + view.right * side * view.edge_slope())
}

impl LitGround {
    pub fn fit(&mut self, view: &Projection) {
        let edges = edges(view).map(|edge| edge * view.reach);
        let least = view.eye.truncate() + edges[0].min(edges[1]).min(Vec2::ZERO) - BORDER;
        self.origin = (least / BAND_ROWS as f32).floor().as_ivec2() * BAND_ROWS as i32;
        self.make_room(edges[0].distance(edges[1]).max(edges[0].length()));
    }

    /// What fills the cache, once it has been fitted to the view.
    pub fn bands<'a>(
        &'a mut self,
        scene: &'a Scene,
        ground: &'a Ground,
        view: &'a Projection,
    ) -> impl Iterator<Item = LightBand<'a>> + Send {
        let (eye, edges) = (view.eye.truncate(), edges(view));
        let (origin, stride) = (self.origin, self.stride);
        let outlines = depths_by_level(view).map(|Range { start, end }| {
            let corners = [edges[0] * start, edges[0] * end, edges[1] * end, edges[1] * start];
            corners.map(|corner| corner + eye - origin.as_vec2())
        });
        let (fine, rest) = self.texels.split_at_mut(self.first_rows[1] * stride);
        let (middle, coarse) = rest.split_at_mut(fine.len() / 2);
        let mut levels = [(fine, 0), (middle, 1), (coarse, 2)]
            .map(|(texels, level)| texels.chunks_exact_mut((stride * BAND_ROWS) >> level));
        let nodes = self.nodes.chunks_exact_mut(stride / SPACING * NODE_ROWS);
        nodes.enumerate().filter_map(move |(index, nodes)| {
            let top = index * BAND_ROWS;
            let texels = levels.each_mut().map(|bands| bands.next().unwrap_or_default());
            let in_view = outlines.map(|outline| columns_in_view(outline, top));
            let spans = || in_view.iter().filter(|span| !span.is_empty());
            let columns = spans().map(|it| it.start).min()?..spans().map(|it| it.end).max()?;
            let corner = origin + IVec2::new(0, top as i32);
            Some(LightBand { scene, ground, view, corner, columns, in_view, texels, nodes })
        })
    }

    /// For a view so wide at any heading, in steps so large that a changing lens seldom needs more.
    fn make_room(&mut self, across: f32) {
        let rows = ((across + 2.0 * BORDER) as usize + 2 * BAND_ROWS).next_multiple_of(64);
        if rows >= self.stride {
            // An odd number of cache lines, so that a column of texels uses every set of the cache.
            self.stride = rows + 16;
            self.first_rows = [0, rows, rows + rows / 2];
            self.texels.resize(self.stride * (rows + rows / 2 + rows / 4), 0);
            self.nodes.resize(self.stride / SPACING * NODE_ROWS * rows / BAND_ROWS, 0);
        }
    }

    /// The grid's value at a point in view, given from `origin`.
    #[inline(always)]
    pub fn light_near<Q: Quad>(&self, point: Vec2) -> Q {
        // In 256ths of the spacing, from the first texel's middle.
        let [x, y] = point.to_array().map(|at| rounded_down((at - 0.5) * (256 / SPACING) as f32));
        let (nodes_a_row, row) = (self.stride / SPACING, y >> 8);
        let first = (row + row / (NODE_ROWS - 1)) * nodes_a_row + (x >> 8);
        let Some([a, b, .., c, d]) = self.nodes.get(first..first + nodes_a_row + 2) else {
            return Q::splat(0);
        };
        let share = |at: usize| Q::splat((at & 255) as u32 * 0x0101_0101);
        let [upper, lower, ..] =
            Q::load(&[*a, *c, 0, 0]).mix(Q::load(&[*b, *d, 0, 0]), share(x)).to_array();
        Q::splat(upper).mix(Q::splat(lower), share(y))
    }
}

/// The game pixels, counted eastwards, that a band shares with an outline on the map.
fn columns_in_view(outline: [Vec2; 4], top: usize) -> Range<usize> {
    let (top, bottom) = (top as f32 - MARGIN, (top + BAND_ROWS) as f32 + MARGIN);
    let (mut west, mut east) = (f32::MAX, f32::MIN);
    for (index, from) in outline.into_iter().enumerate() {
        let to = outline[(index + 1) % 4];
        let crossings = [top, bottom].map(|y| (y - from.y) / (to.y - from.y));
        let corner = (top..=bottom).contains(&from.y).then_some(0.0);
        for share in crossings.into_iter().filter(|share| (0.0..=1.0).contains(share)).chain(corner)
        {
            let x = from.x + (to.x - from.x) * share;
            (west, east) = (west.min(x), east.max(x));
        }
    }
    if west <= east { (west - MARGIN) as usize..(east + MARGIN) as usize + 1 } else { 0..0 }
}

pub(super) struct LightBand<'a> {
    scene: &'a Scene,
    ground: &'a Ground,
    view: &'a Projection,
    /// The place on the map of the band's first texel.
    corner: IVec2,
    /// In game pixels: what is in view at any level, and at each.
    columns: Range<usize>,
    in_view: [Range<usize>; LEVELS],
    texels: [&'a mut [u32]; LEVELS],
    nodes: &'a mut [u32],
}

impl LightBand<'_> {
    /// A point on the map, from the middle of the band's first game pixel.
    #[inline(always)]
    fn local(&self, point: Vec2) -> Vec2 {
        point - (self.corner.as_vec2() + 0.5)
    }
}

impl Kernel for LightBand<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(mut self) {
        self.light_nodes::<Q::Widest>();
        self.spread::<Q, 0>();
        self.spread::<Q, 1>();
        self.spread::<Q, 2>();
        for shadow in &self.scene.shadows {
            let down = self.local(shadow.position).y - BAND_ROWS as f32 / 2.0;
            // At the coarsest level, a shadow would be a texel or two under the fog.
            if down.abs() < shadow.radius + BAND_ROWS as f32 / 2.0 {
                self.cast::<Q, 0>(shadow);
                self.cast::<Q, 1>(shadow);
            }
        }
    }
}
