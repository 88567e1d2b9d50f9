//! Particles, halos and beams: patches of colour blended into a strip wherever they are nearer.

use std::ops::Range;

use bytemuck::cast_slice;
use glam::Vec2;

use super::colour::RGB;
use super::lanes::{Floats, Kernel, Pixels, Quad, Sixteen, rounded_down};
use super::strip::{Line, STRIP_WIDTH};
use super::{Glow, Projection, Simd};

/// The share of a soft glow's radius over which its strength is taken to be the same.
const STEP_OF_RADIUS: f32 = 1.0 / 40.0;

const COLUMNS: [u32; STRIP_WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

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

    /// Its strength at some columns or rows, in all four channels. The product of a column's and a
    /// row's is close to a round bell.
    #[inline(always)]
    fn strengths<P: Pixels>(&self, axis: usize, places: P::Floats) -> P {
        let splat = P::Floats::splat;
        let offsets = (places - splat(self.centre[axis])) * splat(self.softness[axis]);
        let left = (splat(1.0) - offsets * offsets).max(splat(0.0));
        P::truncate(left * left * splat(255.0) + splat(0.5)).shifted_up::<24>().alphas()
    }

    /// Its colour in those of some columns that it covers, from the first of them.
    #[inline(always)]
    fn across<P: Pixels>(&self, first: usize) -> P {
        let skipped = P::splat(self.columns.start.wrapping_sub(first) as u32);
        let inside = P::load(&COLUMNS).minus(skipped);
        P::splat(self.columns.len() as u32).greater(inside).and(P::splat(self.pixel))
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
        if glow.softness == Vec2::ZERO {
            let width = Q::Widest::COUNT;
            let (first, last) = (glow.columns.start.max(left), glow.columns.end - 1);
            for part in (first - left) / width..=(last - left).min(STRIP_WIDTH - 1) / width {
                let colour: Q::Widest = glow.across(left + part * width);
                for line in lines.iter_mut() {
                    let pixels = &mut line.parts_mut()[part % (STRIP_WIDTH / width)];
                    *pixels = glow.lay(colour, *pixels);
                }
            }
            return;
        }
        let strengths = glow.strengths(0, Floats::counting(left as f32 + 0.5, 1.0));
        let across = glow.across::<Sixteen<Q>>(left).scale(strengths);
        let only_adds = glow.pixel & !RGB == 0;
        // A large one changes so slowly that several rows can be alike.
        let alike = 1 + rounded_down(STEP_OF_RADIUS / glow.softness.y).min(7);
        let mut middle = (glow.rows.start + alike / 2) as f32 + 0.5;
        for lines in lines.chunks_mut(alike) {
            let strength: Q::Widest = glow.strengths(1, Floats::splat(middle));
            let colours = across.scale(Pixels::load(cast_slice(&[strength; 4])));
            middle += alike as f32;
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
