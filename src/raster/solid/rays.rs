//! A strip's rays in one model's plan, in four fans of four.

use std::array::from_fn;

use glam::Vec2;

use super::Solid;
use crate::raster::Projection;
use crate::raster::lanes::{Floats, Quad, set_lanes};

/// Stands in for a step of zero, whose inverse would make NaNs.
const LEAST_STEP: f32 = 1e-9;

pub struct Rays {
    /// By fan, then east and south: the depth that each takes to cross a voxel. It is negative where
    /// the ray goes back.
    pub depths_a_voxel: [[[f32; 4]; 2]; 4],
    /// For the left sides of the fans and then the right: the way into each, east and south.
    inwards: [[[f32; 4]; 2]; 2],
}

impl Rays {
    #[inline(always)]
    pub fn new<Q: Quad>(view: &Projection, solid: &Solid, left: usize) -> Self {
        let splat = Q::Floats::splat;
        let step =
            |slopes, axis: usize| splat(solid.forward[axis]) + splat(solid.right[axis]) * slopes;
        let depths_a_voxel = from_fn(|fan| {
            let slopes = view.slopes::<Q::Floats>(left + 4 * fan);
            from_fn(|axis| {
                (splat(1.0) / step(slopes, axis).away_from_zero(splat(LEAST_STEP))).to_array()
            })
        });
        // A mirrored model's plan turns the other way.
        let turn = solid.forward.perp_dot(solid.right).signum();
        let inwards = |x: f32, turn: f32| {
            let slopes = Q::Floats::counting(view.slope(left as f32 + x), 4.0 / view.focal);
            [
                (step(slopes, 1) * splat(-turn)).to_array(),
                (step(slopes, 0) * splat(turn)).to_array(),
            ]
        };
        // A quarter of a column outside the outer rays, for rounding.
        Self { depths_a_voxel, inwards: [inwards(0.25, turn), inwards(3.75, -turn)] }
    }

    /// The way into the whole strip from its left side, and from its right.
    #[inline(always)]
    pub fn inwards(&self) -> [Vec2; 2] {
        let [[left_x, left_y], [right_x, right_y]] = self.inwards;
        [Vec2::new(left_x[0], left_y[0]), Vec2::new(right_x[3], right_y[3])]
    }

    /// The fans that may meet a rectangle, whose corners are given from the eye.
    #[inline(always)]
    pub fn fans_through<Q: Quad>(
        &self,
        least: Vec2,
        most: Vec2,
    ) -> impl Iterator<Item = usize> + use<Q> {
        let furthest_in = |side: usize| {
            let along =
                |axis: usize| between::<Q>(least[axis], most[axis], &self.inwards[side][axis]).1;
            along(0) + along(1)
        };
        set_lanes(Q::less(Q::Floats::splat(0.0), furthest_in(0).min(furthest_in(1))))
    }
}

/// The lesser and the greater of two edges times four rates. With `depths_a_voxel`, those are the
/// depths at which the rays come between the edges, and leave.
#[inline(always)]
pub fn between<Q: Quad>(least: f32, most: f32, rates: &[f32; 4]) -> (Q::Floats, Q::Floats) {
    let [first, last] = [least, most].map(|edge| Q::Floats::splat(edge) * Q::Floats::load(rates));
    (first.min(last), first.max(last))
}
