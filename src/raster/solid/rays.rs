//! A strip's rays in one model's plan, in fans: as many as are drawn at once.

use glam::Vec2;

use super::Solid;
use crate::raster::Projection;
use crate::raster::lanes::{Floats, Pixels, Quad, Sixteen, set_bits};
use crate::raster::strip::Line;

/// Stands in for a step of zero, whose inverse would make NaNs.
const LEAST_STEP: f32 = 1e-9;

/// A pixel for each ray of a fan, and a float for each.
pub type Fan<Q> = <Q as Quad>::Widest;
pub type FanFloats<Q> = <Fan<Q> as Pixels>::Floats;

pub struct Rays {
    /// East and south, as floats: the depth that each takes to cross a voxel. It is negative where
    /// the ray goes back.
    depths_a_voxel: [Line; 2],
    /// For the left sides of each four rays and then the right: the way into them, east and south.
    inwards: [[[f32; 4]; 2]; 2],
}

impl Rays {
    #[inline(always)]
    pub fn new<Q: Quad>(view: &Projection, solid: &Solid, left: usize) -> Self {
        let slopes: <Sixteen<Q> as Pixels>::Floats = view.slopes(left);
        let [east, south] = steps(solid, slopes);
        // A mirrored model's plan turns the other way.
        let turn = solid.forward.perp_dot(solid.right).signum();
        Self {
            depths_a_voxel: [Line::of(inverses(east)), Line::of(inverses(south))],
            // A quarter of a column outside the outer rays, for rounding.
            inwards: [
                inwards::<Q>(view, solid, left as f32 + 0.25, turn),
                inwards::<Q>(view, solid, left as f32 + 3.75, -turn),
            ],
        }
    }

    #[inline(always)]
    pub fn depths_a_voxel<Q: Quad>(&self, fan: usize, axis: usize) -> FanFloats<Q> {
        self.depths_a_voxel[axis].parts()[fan]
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
            let along = |axis: usize| {
                between(least[axis], most[axis], Q::Floats::load(&self.inwards[side][axis])).1
            };
            along(0) + along(1)
        };
        let quads = Q::less(Q::Floats::splat(0.0), furthest_in(0).min(furthest_in(1))).bits();
        let (quads_a_fan, fans) = match Fan::<Q>::COUNT {
            4 => (1, quads),
            _ => (2, (quads | quads >> 1) & 0b0101),
        };
        // The remainder spares callers a bounds check.
        set_bits(fans.into()).map(move |quad| quad % 4 / quads_a_fan)
    }
}

/// How far east and south rays go for each step of depth.
#[inline(always)]
fn steps<F: Floats>(Solid { forward, right, .. }: &Solid, slopes: F) -> [F; 2] {
    [
        F::splat(forward.x) + F::splat(right.x) * slopes,
        F::splat(forward.y) + F::splat(right.y) * slopes,
    ]
}

#[inline(always)]
fn inverses<F: Floats>(steps: F) -> F {
    F::splat(1.0) / steps.away_from_zero(F::splat(LEAST_STEP))
}

/// A quarter turn from the rays through a column and every fourth after it.
#[inline(always)]
fn inwards<Q: Quad>(view: &Projection, solid: &Solid, column: f32, turn: f32) -> [[f32; 4]; 2] {
    let [east, south] = steps(solid, Q::Floats::counting(view.slope(column), 4.0 / view.focal));
    bytemuck::cast([south * Q::Floats::splat(-turn), east * Q::Floats::splat(turn)])
}

/// The lesser and the greater of two edges times some rates. With `depths_a_voxel`, those are the
/// depths at which the rays come between the edges, and leave.
#[inline(always)]
pub fn between<F: Floats>(least: f32, most: f32, rates: F) -> (F, F) {
    let (first, last) = (F::splat(least) * rates, F::splat(most) * rates);
    (first.min(last), first.max(last))
}
