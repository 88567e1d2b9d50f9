//! Fills the panels of one post, four columns at a time.
//!
//! A solid's faces can be a fraction of a pixel's nearness apart, so until `unpack` its pixels have
//! ten bits of nearness, and only six of red.

use glam::Vec2;

use super::Solid;
use crate::raster::camera::NEAR;
use crate::raster::colour::RGB;
use crate::raster::lanes::{Floats, Quad};
use crate::raster::model::{Band, Face, Post};
use crate::raster::renderer::Frame;
use crate::raster::strip::{Line, STRIP_WIDTH};

const RED: u32 = 0x00ff_0000;
/// Stands in for a step of zero, whose inverse would make NaNs.
const LEAST_STEP: f32 = 1e-9;
/// A row that is under any screen.
const NO_ROW: f32 = 1e6;

#[inline(always)]
fn pack<Q: Quad>(pixels: Q) -> Q {
    Q::splat(0xffff_0000).select(pixels.shifted_down::<2>(), pixels)
}

/// As any other drawn pixel. Zero stays zero.
#[inline(always)]
pub fn unpack<Q: Quad>(pixels: Q) -> Q {
    Q::splat(RED).select(pixels.shifted_up::<2>(), pixels)
}

/// A strip's rays in one model's plan: the depth that each takes to cross a voxel, east and south.
/// It is negative where the ray goes back.
pub struct Rays([[[f32; 4]; 2]; STRIP_WIDTH / 4]);

impl Rays {
    #[inline(always)]
    pub fn new<Q: Quad>(frame: &Frame, solid: &Solid, left: usize) -> Self {
        let splat = Q::Floats::splat;
        Self(std::array::from_fn(|quad| {
            let slopes = frame.view.slopes::<Q::Floats>(left + 4 * quad);
            let inverse = |axis: usize| {
                let step = splat(solid.forward[axis]) + splat(solid.right[axis]) * slopes;
                (splat(1.0) / step.away_from_zero(splat(LEAST_STEP))).to_array()
            };
            [inverse(0), inverse(1)]
        }))
    }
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
}

/// The same for the panels that face one way.
pub struct Pen<'a, Q: Quad> {
    frame: &'a Frame<'a>,
    solid: &'a Solid,
    rays: &'a Rays,
    left: usize,
    lines: &'a mut [Line],
    pub touched: [usize; 2],
    faces_up: bool,
    shade: Shade<Q>,
    /// Half a row on, so that truncating gives the first row covered.
    horizon: Q::Floats,
    reach: Q::Floats,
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
            eye_level: splat(solid.eye.z),
            level_focal: splat(solid.level_focal),
            end: splat(self.lines.len() as f32),
            lines: self.lines,
        }
    }
}

impl<Q: Quad> Pen<'_, Q> {
    /// `AXIS` is the one that they are square to.
    #[inline(always)]
    pub fn fill_walls<const AXIS: usize>(&mut self, post: &Post, bands: &[Band]) {
        let (splat, eye) = (Q::Floats::splat, self.solid.eye.truncate());
        let (least, most) = (post.least - eye, post.most - eye);
        for (quad, rays) in self.rays.0.iter().enumerate() {
            let depth = splat(least[AXIS]) * Q::Floats::load(&rays[AXIS]);
            let (enter, leave) = between::<Q>(least[1 - AXIS], most[1 - AXIS], &rays[1 - AXIS]);
            let is_short = Q::less(depth, enter.max(splat(NEAR)));
            let hits = Q::less(depth, leave.min(self.reach)).and(is_short.not());
            if hits.greatest() == 0 {
                continue;
            }
            let depth = depth.max(splat(NEAR)).min(self.reach);
            let zoom = self.level_focal / depth;
            let ground = self.row(self.solid.ground_level, zoom).min(self.end);
            let (shade, limits) = (self.shade_at(quad, hits, depth), limits(hits, ground));
            let nearness = self.frame.view.fine_nearness::<Q>(depth);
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
        for (quad, rays) in self.rays.0.iter().enumerate() {
            let [east, south] =
                [0, 1].map(|axis| between::<Q>(least[axis], most[axis], &rays[axis]));
            let enter = east.0.max(south.0).max(splat(NEAR));
            let leave = east.1.min(south.1).min(self.reach);
            let hits = Q::less(enter, leave);
            if hits.greatest() == 0 {
                continue;
            }
            let leave = leave.max(splat(NEAR));
            let (near, far) = (self.level_focal / enter, self.level_focal / leave);
            let (upper, lower) = if self.faces_up { (far, near) } else { (near, far) };
            let (shade, limits) = (self.shade_at(quad, hits, leave), limits(hits, self.end));
            for band in bands.iter().filter(|band| lowest < band.top && band.top < highest) {
                let rows =
                    Rows::<Q>::new(self.row(band.top, upper), self.row(band.top, lower), limits);
                if rows.first < rows.end {
                    let (colour, view) = (shade.apply(band), self.frame.view);
                    let drop = splat((eye.z - band.top) * self.solid.level_focal);
                    let depths = self.frame.depths_a_drop[rows.first..].iter();
                    let pixels = depths
                        .map(|&depth| view.fine_nearness::<Q>(drop * splat(depth)).or(colour));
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
    fn shade_at(&self, quad: usize, hits: Q, depths: Q::Floats) -> Shade<Q> {
        if !self.solid.by_face {
            return self.shade;
        }
        let (Frame { view, lit, fog, .. }, quarters) = (self.frame, depths * Q::Floats::splat(4.0));
        let depth = hits.and(Q::truncate(quarters)).greatest() as f32 / 4.0;
        let ray: Vec2 = view.forward + view.right * view.slope((self.left + 4 * quad + 2) as f32);
        let here = lit.light_near::<Q>(view.eye.truncate() - lit.origin.as_vec2() + ray * depth);
        let fogged = here.alphas();
        Shade {
            light: here.light(self.shade.light),
            glow: fogged.not().and(Q::splat(RGB)).average(Q::splat(0)),
            haze: Q::splat(*fog).scale(fogged),
        }
    }
}

/// The depths at which four rays come between two edges, which are given from the eye, and leave.
#[inline(always)]
fn between<Q: Quad>(least: f32, most: f32, rays: &[f32; 4]) -> (Q::Floats, Q::Floats) {
    let [first, last] = [least, most].map(|edge| Q::Floats::splat(edge) * Q::Floats::load(rays));
    (first.min(last), first.max(last))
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
