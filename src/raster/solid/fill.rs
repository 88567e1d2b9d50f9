//! Fills the panels of one post, four columns at a time.
//!
//! A solid's faces can be a fraction of a pixel's nearness apart, so until `unpack` its pixels have
//! ten bits of nearness, and only six of red.

use super::Solid;
use super::rays::{Rays, between};
use crate::raster::camera::{NEAR, NEAREST};
use crate::raster::colour::RGB;
use crate::raster::lanes::{Floats, Quad};
use crate::raster::model::{Band, Face, Post};
use crate::raster::renderer::Frame;
use crate::raster::strip::{Line, STRIP_WIDTH};

const RED: u32 = 0x00ff_0000;
/// What is lit face by face has one light for this much depth, which is a power of two.
const SAME_LIGHT: u32 = 2;
/// A row that is under any screen.
const NO_ROW: f32 = 1e6;

#[inline(always)]
fn pack<Q: Quad>(pixels: Q) -> Q {
    Q::splat(0xffff_0000).select(pixels.shifted_down::<2>(), pixels)
}

/// As `Projection::nearness` with two more bits. `a_depth` is in those finer steps.
#[inline(always)]
fn fine_nearness<Q: Quad>(depths: Q::Floats, a_depth: Q::Floats) -> Q {
    Q::truncate(Q::Floats::splat(4.0 * NEAREST) - depths * a_depth).shifted_up::<22>()
}

/// As any other drawn pixel. Zero stays zero.
#[inline(always)]
pub fn unpack<Q: Quad>(pixels: Q) -> Q {
    Q::splat(RED).select(pixels.shifted_up::<2>(), pixels)
}

/// One solid in one strip.
pub struct Brush<'a> {
    pub frame: &'a Frame<'a>,
    pub solid: &'a Solid,
    pub rays: &'a Rays,
    pub left: usize,
    /// As far as the last that may show.
    pub lines: &'a mut [Line],
    /// The first row drawn, and one past the last.
    pub touched: [usize; 2],
    pub lamps: &'a mut Lamps,
}

/// For each four columns of a strip: the depth last looked up, and the light and haze there.
pub type Lamps = [(u32, [u32; 2]); STRIP_WIDTH / 4];

/// The same for the panels that face one way.
pub struct Pen<'a, Q: Quad> {
    frame: &'a Frame<'a>,
    solid: &'a Solid,
    rays: &'a Rays,
    left: usize,
    lines: &'a mut [Line],
    pub touched: [usize; 2],
    lamps: &'a mut Lamps,
    faces_up: bool,
    shade: Shade<Q>,
    /// Half a row on, so that truncating gives the first row covered.
    horizon: Q::Floats,
    reach: Q::Floats,
    nearness_a_depth: Q::Floats,
    eye_level: Q::Floats,
    level_focal: Q::Floats,
    end: Q::Floats,
}

#[derive(Clone, Copy)]
struct Shade<Q> {
    light: Q,
    glow: Q,
    haze: Q,
}

impl<Q: Quad> Shade<Q> {
    /// Packed, with no nearness.
    #[inline(always)]
    fn apply(self, band: &Band) -> Q {
        let light = Q::splat(band.glows).select(self.glow, self.light);
        pack(Q::splat(band.colour).light(light).add(self.haze))
    }
}

impl Brush<'_> {
    #[inline(always)]
    pub fn pen<Q: Quad>(&mut self, face: Face) -> Pen<'_, Q> {
        let Self { frame, solid, rays, left, touched, .. } = *self;
        let splat = Q::Floats::splat;
        let [light, glow, haze] =
            [solid.lights[face as usize], solid.glow, solid.haze].map(Q::splat);
        Pen {
            frame,
            solid,
            rays,
            left,
            touched,
            faces_up: face == Face::Top,
            shade: Shade { light, glow, haze },
            horizon: splat(frame.view.horizon + 0.5),
            reach: splat(frame.view.reach),
            nearness_a_depth: splat(4.0 * frame.view.nearness_a_depth),
            eye_level: splat(solid.eye.z),
            level_focal: splat(solid.level_focal),
            end: splat(self.lines.len() as f32),
            lines: self.lines,
            lamps: self.lamps,
        }
    }
}

impl<Q: Quad> Pen<'_, Q> {
    /// `AXIS` is the one that they are square to.
    #[inline(always)]
    pub fn fill_walls<const AXIS: usize>(&mut self, post: &Post, bands: &[Band]) {
        let (splat, eye) = (Q::Floats::splat, self.solid.eye.truncate());
        let (least, mut most) = (post.least - eye, post.most - eye);
        // They are equal, and this tells the compiler so.
        most[AXIS] = least[AXIS];
        for quad in self.rays.fans_through::<Q>(least, most) {
            let rays = &self.rays.depths_a_voxel[quad];
            let depth = splat(least[AXIS]) * Q::Floats::load(&rays[AXIS]);
            let (enter, leave) = between::<Q>(least[1 - AXIS], most[1 - AXIS], &rays[1 - AXIS]);
            let is_short = Q::less(depth, enter.max(splat(NEAR)));
            let hits = Q::less(depth, leave.min(self.reach)).and(is_short.not());
            let depth = depth.max(splat(NEAR)).min(self.reach);
            let zoom = self.level_focal / depth;
            let ground = self.row(self.solid.ground_level, zoom).min(self.end);
            let (shade, limits) = (self.shade_at(quad, hits, depth), limits(hits, ground));
            let nearness = fine_nearness::<Q>(depth, self.nearness_a_depth);
            for band in bands {
                let rows =
                    Rows::<Q>::new(self.row(band.top, zoom), self.row(band.bottom, zoom), limits);
                if rows.first >= self.lines.len() {
                    break;
                }
                if rows.first < rows.end {
                    let pixels = shade.apply(band).or(nearness);
                    self.fill(quad, rows, std::iter::repeat(pixels));
                }
            }
        }
    }

    #[inline(always)]
    pub fn fill_flats(&mut self, post: &Post, bands: &[Band]) {
        let (splat, eye) = (Q::Floats::splat, self.solid.eye);
        let (least, most) = (post.least - eye.truncate(), post.most - eye.truncate());
        let (lowest, highest) =
            if self.faces_up { (self.solid.ground_level, eye.z) } else { (eye.z, f32::MAX) };
        for quad in self.rays.fans_through::<Q>(least, most) {
            let rays = &self.rays.depths_a_voxel[quad];
            let [east, south] =
                [0, 1].map(|axis| between::<Q>(least[axis], most[axis], &rays[axis]));
            let enter = east.0.max(south.0).max(splat(NEAR));
            let leave = east.1.min(south.1).min(self.reach);
            let hits = Q::less(enter, leave);
            let leave = leave.max(splat(NEAR));
            let (near, far) = (self.level_focal / enter, self.level_focal / leave);
            let (upper, lower) = if self.faces_up { (far, near) } else { (near, far) };
            let (shade, limits) = (self.shade_at(quad, hits, leave), limits(hits, self.end));
            for band in bands.iter().filter(|band| lowest < band.top && band.top < highest) {
                let rows =
                    Rows::<Q>::new(self.row(band.top, upper), self.row(band.top, lower), limits);
                if rows.first < rows.end {
                    let (colour, a_depth) = (shade.apply(band), self.nearness_a_depth);
                    let a_depth = a_depth * splat((eye.z - band.top) * self.solid.level_focal);
                    let depths = self.frame.depths_a_drop[rows.first..].iter();
                    let pixels =
                        depths.map(|&depth| fine_nearness::<Q>(splat(depth), a_depth).or(colour));
                    self.fill(quad, rows, pixels);
                }
            }
        }
    }

    #[inline(always)]
    fn row(&self, level: f32, zoom: Q::Floats) -> Q::Floats {
        self.horizon + (self.eye_level - Q::Floats::splat(level)) * zoom
    }

    /// Keeps the nearer of each pixel and what is there.
    #[inline(always)]
    fn fill(&mut self, quad: usize, rows: Rows<Q>, pixels: impl Iterator<Item = Q>) {
        self.touched = [self.touched[0].min(rows.first), self.touched[1].max(rows.end)];
        // Over a column's top, this wraps round to more than any height.
        let mut down = Q::splat(rows.first as u32).minus(rows.tops);
        for (line, pixels) in self.lines[rows.first..rows.end].iter_mut().zip(pixels) {
            let old = &mut line.quads()[quad];
            *old = rows.heights.greater(down).and(pixels).max(Q::load(old)).to_array();
            down = down.minus(Q::splat(u32::MAX));
        }
    }

    #[inline(always)]
    fn shade_at(&mut self, quad: usize, hits: Q, depths: Q::Floats) -> Shade<Q> {
        if !self.solid.by_face {
            return self.shade;
        }
        let depth = hits.and(Q::truncate(depths)).greatest() | (SAME_LIGHT - 1);
        let (lit_at, [here, haze]) = &mut self.lamps[quad];
        if *lit_at != depth {
            let Frame { view, lit, fog, .. } = self.frame;
            let ray = view.forward + view.right * view.slope((self.left + 4 * quad + 2) as f32);
            let place = view.eye.truncate() - lit.origin.as_vec2() + ray * depth as f32;
            let light = lit.light_near::<Q>(place);
            (*lit_at, *here, *haze) =
                (depth, light.first(), Q::splat(*fog).scale(light.alphas()).first());
        }
        let here = Q::splat(*here);
        Shade {
            light: here.light(self.shade.light),
            glow: here.alphas().not().and(Q::splat(RGB)).average(Q::splat(0)),
            haze: Q::splat(*haze),
        }
    }
}

/// The first row that each column may have, and one past its last. A column that misses has none.
#[inline(always)]
fn limits<Q: Quad>(hits: Q, end: Q::Floats) -> [Q::Floats; 2] {
    let misses = Q::splat(NO_ROW as u32).and(hits.not()).to_floats();
    [misses, end - misses]
}

/// What a panel covers of four columns.
struct Rows<Q> {
    tops: Q,
    heights: Q,
    /// Of them all.
    first: usize,
    end: usize,
}

impl<Q: Quad> Rows<Q> {
    #[inline(always)]
    fn new(tops: Q::Floats, bottoms: Q::Floats, [start, end]: [Q::Floats; 2]) -> Self {
        let tops = Q::truncate(tops.max(start).min(Q::Floats::splat(NO_ROW)));
        let bottoms = Q::truncate(bottoms.min(end).max(Q::Floats::splat(0.0)));
        let (first, end) = (tops.least() as usize, bottoms.greatest() as usize);
        Self { tops, heights: bottoms.max(tops).minus(tops), first, end }
    }
}
