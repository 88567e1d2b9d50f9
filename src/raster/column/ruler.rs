//! Between a model's levels and the screen's rows.

use super::Column;
use crate::raster::placed::{FRACTION_BITS, Placed};

/// Turns levels into screen rows at one depth.
#[derive(Clone, Copy)]
pub struct Ruler {
    /// The row of level 0 and the rows to a level, in fixed point.
    base: i64,
    level: i64,
}

impl Ruler {
    #[inline(always)]
    pub fn at(depth: f32, placed: &Placed, horizon: i64) -> Self {
        let level = (placed.level_focal / depth) as i64;
        Self { base: horizon + ((placed.eye_over_base * level) >> FRACTION_BITS), level }
    }

    #[inline(always)]
    pub fn row(self, level: u32) -> i32 {
        ((self.base - i64::from(level) * self.level) >> FRACTION_BITS) as i32
    }

    #[inline(always)]
    pub fn ground_row(self, placed: &Placed, horizon: i64) -> i32 {
        ((horizon + ((placed.eye_over_ground * self.level) >> FRACTION_BITS)) >> FRACTION_BITS)
            as i32
    }
}

/// The line from the eye through a column's lowest free row. All that is under it is hidden, and
/// testing that needs no division.
#[derive(Clone, Copy)]
pub struct Sight {
    /// In levels.
    eye: f32,
    drop_a_depth: f32,
}

impl Sight {
    #[inline(always)]
    pub fn over(column: &Column, placed: &Placed) -> Self {
        // Through the row's middle, less a little for rounding.
        let rows_down = column.free.end() as f32 - 0.49 - column.shader.view.horizon;
        Self { eye: placed.eye_level, drop_a_depth: rows_down * placed.levels_a_row }
    }

    #[inline(always)]
    pub fn level_at(self, depth: f32) -> f32 {
        self.eye - self.drop_a_depth * depth
    }
}
