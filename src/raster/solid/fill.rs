//! Fills the panels of one post, a fan of columns at a time.
//!
//! A solid's faces can be a fraction of a pixel's nearness apart, so until `unpack` its pixels have
//! ten bits of nearness, and only six of red.

use super::Solid;
use super::rays::{Fan, FanFloats, Rays, between};
use crate::raster::camera::{NEAR, NEAREST};
use crate::raster::colour::RGB;
use crate::raster::lanes::{Floats, Pixels, Quad};
use crate::raster::model::{Band, Face, Post};
use crate::raster::renderer::Frame;
use crate::raster::strip::{Line, STRIP_WIDTH};

const RED: u32 = 0x00ff_0000;
/// What is lit face by face has one light for this much depth, which is a power of two.
const SAME_LIGHT: u32 = 2;
/// Panels are filled this many rows at a time, so that rows overlap in an in-order pipeline.
/// Whatever has an entry for each row needs this many spare.
pub const ROWS_AT_ONCE: usize = 2;
/// A row that is under any screen.
const NO_ROW: f32 = 1e6;

#[inline(always)]
fn pack<P: Pixels>(pixels: P) -> P {
    P::splat(0xffff_0000).select(pixels.shifted_down::<2>(), pixels)
}

/// As `Projection::nearness` with two more bits. `a_depth` is in those finer steps.
#[inline(always)]
fn fine_nearness<P: Pixels>(depths: P::Floats, a_depth: P::Floats) -> P {
    P::truncate(P::Floats::splat(4.0 * NEAREST) - depths * a_depth).shifted_up::<22>()
}

/// As any other drawn pixel. Zero stays zero.
#[inline(always)]
pub fn unpack<P: Pixels>(pixels: P) -> P {
    P::splat(RED).select(pixels.shifted_up::<2>(), pixels)
}

/// One solid in one strip.
pub struct Brush<'a> {
    pub frame: &'a Frame<'a>,
    pub solid: &'a Solid,
    pub rays: &'a Rays,
    pub left: usize,
    pub lines: &'a mut [Line],
    /// One past the last row that may show.
    pub end: usize,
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
    end_row: usize,
    pub touched: [usize; 2],
    lamps: &'a mut Lamps,
    faces_up: bool,
    shade: Shade<Fan<Q>>,
    /// Half a row on, so that truncating gives the first row covered.
    horizon: FanFloats<Q>,
    reach: FanFloats<Q>,
    nearness_a_depth: FanFloats<Q>,
    eye_level: FanFloats<Q>,
    level_focal: FanFloats<Q>,
    end: FanFloats<Q>,
}

#[derive(Clone, Copy)]
struct Shade<P> {
    light: P,
    glow: P,
    haze: P,
}

impl<P: Pixels> Shade<P> {
    /// Packed, with no nearness.
    #[inline(always)]
    fn apply(self, band: &Band) -> P {
        let light = P::splat(band.glows).select(self.glow, self.light);
        pack(P::splat(band.colour).light(light).add(self.haze))
    }
}

impl Brush<'_> {
    #[inline(always)]
    pub fn pen<Q: Quad>(&mut self, face: Face) -> Pen<'_, Q> {
        let Self { frame, solid, rays, left, touched, .. } = *self;
        let splat = FanFloats::<Q>::splat;
        let [light, glow, haze] =
            [solid.lights[face as usize], solid.glow, solid.haze].map(Fan::<Q>::splat);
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
            end: splat(self.end as f32),
            end_row: self.end,
            lines: self.lines,
            lamps: self.lamps,
        }
    }
}

impl<Q: Quad> Pen<'_, Q> {
    /// `AXIS` is the one that they are square to.
    #[inline(always)]
    pub fn fill_walls<const AXIS: usize>(&mut self, post: &Post, bands: &[Band]) {
        let (splat, eye) = (FanFloats::<Q>::splat, self.solid.eye.truncate());
        let (least, mut most) = (post.least - eye, post.most - eye);
        // They are equal, and this tells the compiler so.
        most[AXIS] = least[AXIS];
        for fan in self.rays.fans_through::<Q>(least, most) {
            let rays =
                [self.rays.depths_a_voxel::<Q>(fan, 0), self.rays.depths_a_voxel::<Q>(fan, 1)];
            let depth = splat(least[AXIS]) * rays[AXIS];
            let (enter, leave) = between(least[1 - AXIS], most[1 - AXIS], rays[1 - AXIS]);
            let is_short = Fan::<Q>::less(depth, enter.max(splat(NEAR)));
            let hits = Fan::<Q>::less(depth, leave.min(self.reach)).and(is_short.not());
            let depth = depth.max(splat(NEAR)).min(self.reach);
            let zoom = self.level_focal / depth;
            let ground = self.row(self.solid.ground_level, zoom).min(self.end);
            let (shade, limits) = (self.shade_at(fan, hits, depth), limits(hits, ground));
            let nearness = fine_nearness::<Fan<Q>>(depth, self.nearness_a_depth);
            for band in bands {
                let rows = Rows::<Fan<Q>>::new(
                    self.row(band.top, zoom),
                    self.row(band.bottom, zoom),
                    limits,
                );
                if rows.first >= self.end_row {
                    break;
                }
                if rows.first < rows.end {
                    let pixels = shade.apply(band).or(nearness);
                    self.fill(fan, rows, std::iter::repeat([pixels; ROWS_AT_ONCE]));
                }
            }
        }
    }

    #[inline(always)]
    pub fn fill_flats(&mut self, post: &Post, bands: &[Band]) {
        let (splat, eye) = (FanFloats::<Q>::splat, self.solid.eye);
        let (least, most) = (post.least - eye.truncate(), post.most - eye.truncate());
        let (lowest, highest) =
            if self.faces_up { (self.solid.ground_level, eye.z) } else { (eye.z, f32::MAX) };
        for fan in self.rays.fans_through::<Q>(least, most) {
            let rays =
                [self.rays.depths_a_voxel::<Q>(fan, 0), self.rays.depths_a_voxel::<Q>(fan, 1)];
            let (east, south) =
                (between(least.x, most.x, rays[0]), between(least.y, most.y, rays[1]));
            let enter = east.0.max(south.0).max(splat(NEAR));
            let leave = east.1.min(south.1).min(self.reach);
            let hits = Fan::<Q>::less(enter, leave);
            let leave = leave.max(splat(NEAR));
            let (near, far) = (self.level_focal / enter, self.level_focal / leave);
            let (upper, lower) = if self.faces_up { (far, near) } else { (near, far) };
            let (shade, limits) = (self.shade_at(fan, hits, leave), limits(hits, self.end));
            for band in bands.iter().filter(|band| lowest < band.top && band.top < highest) {
                let rows = Rows::<Fan<Q>>::new(
                    self.row(band.top, upper),
                    self.row(band.top, lower),
                    limits,
                );
                if rows.first < rows.end {
                    let (colour, a_depth) = (shade.apply(band), self.nearness_a_depth);
                    let a_depth = a_depth * splat((eye.z - band.top) * self.solid.level_focal);
                    let depths =
                        self.frame.depths_a_drop[rows.first..].as_chunks::<ROWS_AT_ONCE>().0;
                    let pixels = depths.iter().map(
                        #[inline(always)]
                        |depths| {
                            let mut pixels = [colour; ROWS_AT_ONCE];
                            for (pixels, &depth) in pixels.iter_mut().zip(depths) {
                                *pixels = fine_nearness::<Fan<Q>>(splat(depth), a_depth).or(colour);
                            }
                            pixels
                        },
                    );
                    self.fill(fan, rows, pixels);
                }
            }
        }
    }

    #[inline(always)]
    fn row(&self, level: f32, zoom: FanFloats<Q>) -> FanFloats<Q> {
        self.horizon + (self.eye_level - FanFloats::<Q>::splat(level)) * zoom
    }

    /// Keeps the nearer of each pixel and what is there.
    #[inline(always)]
    fn fill(
        &mut self,
        fan: usize,
        rows: Rows<Fan<Q>>,
        pixels: impl Iterator<Item = [Fan<Q>; ROWS_AT_ONCE]>,
    ) {
        self.touched = [self.touched[0].min(rows.first), self.touched[1].max(rows.end)];
        // Over a column's top, this wraps round to more than any height.
        let mut down = Fan::<Q>::splat(rows.first as u32).minus(rows.tops);
        let groups =
            self.lines[rows.first..rows.end + ROWS_AT_ONCE - 1].as_chunks_mut::<ROWS_AT_ONCE>().0;
        for (lines, pixels) in groups.iter_mut().zip(pixels) {
            for (line, pixels) in lines.iter_mut().zip(pixels) {
                let old = &mut line.parts_mut()[fan];
                *old = rows.heights.greater(down).and(pixels).max(*old);
                down = down.minus(Fan::<Q>::splat(u32::MAX));
            }
        }
    }

    #[inline(always)]
    fn shade_at(&mut self, fan: usize, hits: Fan<Q>, depths: FanFloats<Q>) -> Shade<Fan<Q>> {
        if !self.solid.by_face {
            return self.shade;
        }
        // Four columns share a light, however wide a fan is.
        let depths = [hits.and(Pixels::truncate(depths))];
        let depths: &[Q] = bytemuck::cast_slice(&depths);
        let left = self.lamp(fan * depths.len(), depths[0].greatest());
        let right = match depths {
            [_, second] => self.lamp(2 * fan + 1, second.greatest()),
            _ => left,
        };
        let spread = |at: usize| Fan::<Q>::load([[left[at]; 4], [right[at]; 4]].as_flattened());
        let (here, haze) = (spread(0), spread(1));
        Shade {
            light: here.light(self.shade.light),
            glow: here.alphas().not().and(Pixels::splat(RGB)).average(Pixels::splat(0)),
            haze,
        }
    }

    /// The light and haze at a depth, for one of the strip's quads.
    #[inline(always)]
    fn lamp(&mut self, quad: usize, depth: u32) -> [u32; 2] {
        let (depth, (lit_at, lamp)) = (depth | (SAME_LIGHT - 1), &mut self.lamps[quad]);
        // Half of a wide fan often misses, and then has no depth.
        if *lit_at != depth && (Fan::<Q>::COUNT == Q::COUNT || depth >= NEAR as u32) {
            let Frame { view, lit, fog, .. } = self.frame;
            let ray = view.forward + view.right * view.slope((self.left + 4 * quad + 2) as f32);
            let place = view.eye.truncate() - lit.origin.as_vec2() + ray * depth as f32;
            let light = lit.light_near::<Q>(place);
            (*lit_at, *lamp) =
                (depth, [light.first(), Q::splat(*fog).scale(light.alphas()).first()]);
        }
        *lamp
    }
}

/// The first row that each column may have, and one past its last. A column that misses has none.
#[inline(always)]
fn limits<P: Pixels>(hits: P, end: P::Floats) -> [P::Floats; 2] {
    let misses = P::splat(NO_ROW as u32).and(hits.not()).to_floats();
    [misses, end - misses]
}

/// What a panel covers of a fan's columns.
struct Rows<P> {
    tops: P,
    heights: P,
    /// Of them all.
    first: usize,
    end: usize,
}

impl<P: Pixels> Rows<P> {
    #[inline(always)]
    fn new(tops: P::Floats, bottoms: P::Floats, [start, end]: [P::Floats; 2]) -> Self {
        let tops = P::truncate(tops.max(start).min(P::Floats::splat(NO_ROW)));
        let bottoms = P::truncate(bottoms.min(end).max(P::Floats::splat(0.0)));
        let (first, end) = (tops.least() as usize, bottoms.greatest() as usize);
        Self { tops, heights: bottoms.max(tops).minus(tops), first, end }
    }
}
