//! Particles, halos and beams: patches of colour blended into a strip wherever they are nearer.

use std::ops::Range;

use glam::Vec2;

use super::colour::{RGB, to_share};
use super::lanes::{Kernel, Quad};
use super::strip::{Line, STRIP_WIDTH};
use super::{Glow, Projection, Simd};

pub(super) struct PlacedGlow {
    pub columns: Range<usize>,
    pub depth: f32,
    pub rows: Range<usize>,
    centre: Vec2,
    /// One over half its size on the screen, or zero if it does not fade.
    softness: Vec2,
    pixel: u32,
    /// The greatest pixel that it is in front of.
    in_front_of: u32,
}

impl PlacedGlow {
    pub fn new(glow: &Glow, view: &Projection) -> Option<Self> {
        let (centre, depth) = view.to_screen(glow.position)?;
        // Never under a pixel, so that a far spark does not blink as it moves.
        let half_size = (glow.half_size * (view.focal / depth)).max(Vec2::splat(0.5));
        let (least, most) = (centre - half_size + 0.5, centre + half_size + 0.5);
        let columns = least.x as usize..(most.x as usize).min(view.width);
        let rows = least.y as usize..(most.y as usize).min(view.height);
        (!columns.is_empty() && !rows.is_empty()).then(|| Self {
            columns,
            depth,
            rows,
            centre,
            softness: if glow.soft { half_size.recip() } else { Vec2::ZERO },
            pixel: glow.pixel,
            in_front_of: view.nearness(depth) | RGB,
        })
    }

    pub fn draw(&self, simd: Simd, left: usize, lines: &mut [Line]) {
        simd.run(Blend { glow: self, left, lines });
    }

    /// Its strength at a column or row. The product of the two is close to a round bell.
    #[inline(always)]
    fn strength(&self, axis: usize, at: usize) -> u32 {
        let offset = (at as f32 + 0.5 - self.centre[axis]) * self.softness[axis];
        let left = (1.0 - offset * offset).max(0.0);
        to_share(left * left)
    }
}

struct Blend<'a> {
    glow: &'a PlacedGlow,
    left: usize,
    lines: &'a mut [Line],
}

impl Kernel for Blend<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { glow, left, lines } = self;
        let (lines, limit) = (&mut lines[glow.rows.clone()], Q::splat(glow.in_front_of));
        let columns =
            glow.columns.start.max(left) - left..(glow.columns.end - left).min(STRIP_WIDTH);
        let quads = columns.start / 4..columns.end.div_ceil(4);
        // Hidden pixels, and the nearness of all, stay as they are.
        let keep = |below: Q, blended: Q| {
            below.greater(limit).or(Q::splat(!RGB)).select(below, blended).to_array()
        };
        let mut across = Line::default();

        if glow.softness == Vec2::ZERO {
            across.0[columns].fill(glow.pixel);
            for quad in quads {
                let colour = Q::load(&across.quads()[quad % 4]);
                for line in lines.iter_mut() {
                    let pixels = &mut line.quads()[quad % 4];
                    *pixels = keep(Q::load(pixels), colour.over(Q::load(pixels)));
                }
            }
            return;
        }
        for x in columns {
            across.0[x] = Q::splat(glow.pixel).scale(Q::splat(glow.strength(0, left + x))).first();
        }
        let across = across.quads().map(|pixels| Q::load(&pixels));
        let only_adds = glow.pixel & !RGB == 0;
        for (y, line) in glow.rows.clone().zip(lines) {
            let strength = Q::splat(glow.strength(1, y));
            for (pixels, colour) in line.quads().iter_mut().zip(across) {
                let (below, colour) = (Q::load(pixels), colour.scale(strength));
                *pixels = if only_adds {
                    below.add(colour.and(below.greater(limit).not())).to_array()
                } else {
                    keep(below, colour.over(below))
                };
            }
        }
    }
}
