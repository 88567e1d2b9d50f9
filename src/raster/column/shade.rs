//! The light and fog on a face.

use glam::Vec2;

use crate::raster::Projection;
use crate::raster::colour::RGB;
use crate::raster::lanes::Quad;
use crate::raster::light::LitGround;
use crate::raster::model::Face;
use crate::raster::placed::Placed;

/// Finds the light along one column's ray.
pub struct Shader<'a> {
    pub lit: &'a LitGround,
    pub view: &'a Projection,
    pub fog: u32,
    /// The eye, from the lit ground's origin, and the ray's step for each unit of depth.
    pub eye: Vec2,
    pub ray: Vec2,
}

impl Shader<'_> {
    /// For an instance that is lit as a whole.
    #[inline(always)]
    pub fn whole<Q: Quad>(&self, placed: &Placed, face: Face, depth: f32) -> Shade<Q> {
        let light = Q::splat(placed.lights[face as usize]);
        let haze = Q::splat(placed.haze | self.view.nearness_within(depth));
        Shade { light, glow: Q::splat(placed.glow), haze }
    }

    /// Not inlined, or the compiler works it out for every face, seen or not.
    #[inline(never)]
    pub fn by_face<Q: Quad>(&self, placed: &Placed, face: Face, depth: f32) -> Shade<Q> {
        let here = self.lit.light_near::<Q>(self.eye + self.ray * depth);
        let fogged = Q::splat((here.first() >> 24) * 0x01_0101);
        Shade {
            light: here.light_first(Q::splat(placed.lights[face as usize])),
            glow: fogged.not().and(Q::splat(RGB)).average(Q::splat(0)),
            haze: Q::splat(self.fog).scale(fogged).or(Q::splat(self.view.nearness_within(depth))),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Shade<Q> {
    light: Q,
    glow: Q,
    haze: Q,
}

impl<Q: Quad> Shade<Q> {
    /// A model's colour as a drawn pixel. No light has a top byte, so the nearness comes through.
    #[inline(always)]
    pub fn apply(self, colour: u32) -> u32 {
        let colour = Q::splat(colour);
        let light = colour.has_top_bit().select(self.glow, self.light);
        colour.light_first(light).add(self.haze).first()
    }
}
