//! Where each of a strip's rays meets an instance's box, four rays at a time.

use crate::raster::camera::NEAR;
use crate::raster::lanes::{Floats, Quad};
use crate::raster::placed::Placed;
use crate::raster::strip::STRIP_WIDTH;
use crate::raster::{Model, Projection};

/// Stands in for a step of zero, whose inverse would make NaNs.
const LEAST_STEP: f32 = 1e-9;

/// By column. A ray misses unless `enter` is less than `leave`.
#[derive(Clone, Copy, Default)]
pub struct Crossings {
    /// An index into the frame's placed instances.
    pub instance: usize,
    /// Depths.
    pub enter: [f32; STRIP_WIDTH],
    pub leave: [f32; STRIP_WIDTH],
    /// The depth that the ray takes to cross a cell, east and south; negative if it goes back.
    pub depth_a_cell: [[f32; STRIP_WIDTH]; 2],
    /// The highest row that the box covers, and the row of the ground where the ray enters it.
    pub top_row: [i32; STRIP_WIDTH],
    pub ground_row: [i32; STRIP_WIDTH],
}

impl Crossings {
    /// Rows from `end` down are hidden already.
    #[inline(always)]
    pub fn find<Q: Quad>(
        &mut self,
        placed: &Placed,
        model: &Model,
        slopes: &[f32; STRIP_WIDTH],
        view: &Projection,
        end: usize,
    ) {
        let splat = Q::Floats::splat;
        // Copied, so that the stores below cannot be thought to change them.
        let (view, &Placed { eye, forward, right, eye_over_top, .. }) = (*view, placed);
        for (quad, slopes) in slopes.as_chunks().0.iter().enumerate() {
            let slope = Q::Floats::load(slopes);
            let (mut enter, mut leave) = (splat(NEAR), splat(view.reach));
            for axis in 0..2 {
                let step = splat(forward[axis]) + splat(right[axis]) * slope;
                let depth_a_cell = splat(1.0) / step.away_from_zero(splat(LEAST_STEP));
                // `Walk` finds its cells' edges by this same sum, and so ends exactly on the last.
                let depth_at = |edge: f32| splat(edge - eye[axis]) * depth_a_cell;
                let (first, last) = (depth_at(0.0), depth_at(model.size[axis] as f32));
                enter = enter.max(first.min(last));
                leave = leave.min(first.max(last));
                self.depth_a_cell[axis].as_chunks_mut().0[quad] = depth_a_cell.to_array();
            }
            let row = |below_eye: f32, depth: Q::Floats| {
                let row = splat(view.horizon + 0.5) + splat(below_eye * view.focal) / depth;
                Q::truncate(row.clamp(0.0, end as f32)).to_array().map(u32::cast_signed)
            };
            let highest_at = if eye_over_top < 0.0 { enter } else { leave.max(enter) };
            self.top_row.as_chunks_mut().0[quad] = row(eye_over_top, highest_at);
            self.ground_row.as_chunks_mut().0[quad] = row(view.eye.z, enter);
            self.enter.as_chunks_mut().0[quad] = enter.to_array();
            self.leave.as_chunks_mut().0[quad] = leave.to_array();
        }
    }
}
