//! Particles, halos and beams: patches of colour blended into a strip wherever they are nearer.

use std::ops::Range;

use glam::Vec2;

use super::colour::{RGB, to_share};
use super::lanes::{Kernel, Pixels, Quad, Sixteen, rounded_down};
use super::strip::{Line, STRIP_WIDTH};
use super::{Glow, Projection, Simd};

/// The share of a soft glow's radius over which its strength is taken to be the same.
const STEP_OF_RADIUS: f32 = 1.0 / 40.0;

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
        let columns = rounded_down(least.x)..rounded_down(most.x).min(view.width);
        let rows = rounded_down(least.y)..rounded_down(most.y).min(view.height);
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

    /// Hidden pixels, and the nearness of all, stay as they are.
    #[inline(always)]
    fn lay<P: Pixels>(&self, colours: P, below: P) -> P {
        let kept = below.greater(P::splat(self.in_front_of)).or(P::splat(!RGB));
        kept.select(below, colours.over(below))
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
        let lines = &mut lines[glow.rows.clone()];
        let columns =
            glow.columns.start.max(left) - left..(glow.columns.end - left).min(STRIP_WIDTH);
        let mut across = Line::default();

        if glow.softness == Vec2::ZERO {
            let width = Q::Widest::COUNT;
            let parts = columns.start / width..columns.end.div_ceil(width);
            across.0[columns].fill(glow.pixel);
            for part in parts.map(|part| part % (STRIP_WIDTH / width)) {
                let colour: Q::Widest = across.parts()[part];
                for line in lines.iter_mut() {
                    let pixels = &mut line.parts_mut()[part];
                    *pixels = glow.lay(colour, *pixels);
                }
            }
            return;
        }
        for x in columns {
            across.0[x] = Q::splat(glow.pixel).scale(Q::splat(glow.strength(0, left + x))).first();
        }
        let across = across.load::<Q>();
        let only_adds = glow.pixel & !RGB == 0;
        // A large one changes so slowly that several rows can be alike.
        let alike = 1 + rounded_down(STEP_OF_RADIUS / glow.softness.y).min(7);
        for (y, lines) in glow.rows.clone().step_by(alike).zip(lines.chunks_mut(alike)) {
            let colours = across.scale(Pixels::splat(glow.strength(1, y + alike / 2)));
            for line in lines {
                let below = line.load::<Q>();
                let is_hidden = below.greater(Sixteen::<Q>::splat(glow.in_front_of));
                *line = Line::of(match only_adds {
                    true => below.add(colours.and(is_hidden.not())),
                    false => glow.lay(colours, below),
                });
            }
        }
    }
}
