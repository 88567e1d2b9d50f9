//! One ray's walk through one model's plan, cell by cell from front to back.

use super::Column;
use super::faces::Faces;
use super::rays::Crossings;
use super::ruler::{Ruler, Sight};
use crate::raster::Model;
use crate::raster::camera::NEAR;
use crate::raster::lanes::{Kernel, Quad};
use crate::raster::model::{Face, Place};
use crate::raster::placed::Placed;
use crate::raster::strip::STRIP_WIDTH;

/// The ray's progress east or south.
#[derive(Clone, Copy)]
struct Axis {
    first_cell: usize,
    /// The next edge between cells, and the depth at which the ray reaches it.
    edge: f32,
    depth: f32,
    /// What crossing it adds to `edge`, and to the index into the plan.
    edge_step: f32,
    index_step: isize,
    depth_a_cell: f32,
    /// The face that crossing it meets.
    face: Face,
}

impl Axis {
    #[inline(always)]
    fn cross(&mut self, eye: f32) -> (isize, Face) {
        self.edge += self.edge_step;
        self.depth = (self.edge - eye) * self.depth_a_cell;
        (self.index_step, self.face)
    }
}

#[derive(Clone, Copy)]
pub struct Walk<'a> {
    placed: &'a Placed,
    model: &'a Model,
    /// How far the ray has come, and where it leaves the box.
    pub depth: f32,
    leave: f32,
    index: usize,
    /// The wall at `depth`, unless the ray is part of the way through a cell.
    wall: Option<Face>,
    east: Axis,
    south: Axis,
}

impl<'a> Walk<'a> {
    #[inline(always)]
    pub fn new(
        placed: &'a Placed,
        model: &'a Model,
        crossings: &Crossings,
        column: &Column,
    ) -> Self {
        let (slope, column) = (column.slope, column.x % STRIP_WIDTH);
        let depth = crossings.enter[column];
        let start = |axis: usize, stride: usize, faces: [Face; 2]| {
            let (eye, cells) = (placed.eye[axis], model.size[axis]);
            let depth_a_cell = crossings.depth_a_cell[axis][column];
            let place = eye + (placed.forward[axis] + placed.right[axis] * slope) * depth;
            let cell = (place as u32).min(cells as u32 - 1);
            let onwards = depth_a_cell > 0.0;
            let edge = (cell + u32::from(onwards)) as f32;
            let entry_edge = if onwards { 0.0 } else { cells as f32 };
            let axis = Axis {
                first_cell: cell as usize,
                edge,
                depth: (edge - eye) * depth_a_cell,
                edge_step: 1.0_f32.copysign(depth_a_cell),
                index_step: if onwards { stride as isize } else { -(stride as isize) },
                depth_a_cell,
                face: if onwards { faces[0] } else { faces[1] },
            };
            (axis, (entry_edge - eye) * depth_a_cell >= depth)
        };
        let (east, enters_sideways) = start(0, 1, [Face::West, Face::East]);
        let (south, _) = start(1, model.size[0], [Face::North, Face::South]);
        let wall = (depth > NEAR).then_some(if enters_sideways { east.face } else { south.face });
        let leave = crossings.leave[column];
        Self {
            placed,
            model,
            depth,
            leave,
            index: south.first_cell * model.size[0] + east.first_cell,
            wall,
            east,
            south,
        }
    }

    pub fn is_over(&self) -> bool {
        self.depth >= self.leave
    }

    /// Draws as far as the depth `until`. Everything nearer than `settled` is drawn already.
    #[inline(always)]
    pub fn draw<Q: Quad>(&mut self, column: &mut Column, until: f32, settled: f32) {
        if self.placed.is_simple {
            Q::run(Leg::<true> { walk: self, column, until, settled });
        } else {
            Q::run(Leg::<false> { walk: self, column, until, settled });
        }
    }
}

/// A walk through a whole box that nothing interrupts, by an instance that `is_simple`.
/// Nearly every figure is drawn this way, and its state never leaves the registers.
/// `ONE_ROW` promises that the plan is one cell deep, as an upright picture's is.
pub struct SimpleWalk<'a, 'b, const ONE_ROW: bool> {
    pub placed: &'a Placed,
    pub model: &'a Model,
    pub crossings: &'a Crossings,
    pub column: &'a mut Column<'b>,
}

impl<const ONE_ROW: bool> Kernel for SimpleWalk<'_, '_, ONE_ROW> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { placed, model, crossings, column } = self;
        let mut walk = Walk::new(placed, model, crossings, column);
        if ONE_ROW {
            // The ray never steps south or north, so all the sums for that fall away.
            walk.index = walk.east.first_cell;
        }
        walk.draw_cells::<Q, true, ONE_ROW>(column, walk.leave, 0.0);
    }
}

/// Part or all of a walk. `SIMPLE` is `Placed::is_simple`, as a constant.
struct Leg<'a, 'b, 'c, const SIMPLE: bool> {
    walk: &'a mut Walk<'b>,
    column: &'a mut Column<'c>,
    until: f32,
    settled: f32,
}

impl<const SIMPLE: bool> Kernel for Leg<'_, '_, '_, SIMPLE> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        // A copy can stay in registers.
        let mut walk = *self.walk;
        walk.draw_cells::<Q, SIMPLE, false>(self.column, self.until, self.settled);
        *self.walk = walk;
    }
}

impl Walk<'_> {
    #[inline(always)]
    fn draw_cells<Q: Quad, const SIMPLE: bool, const ONE_ROW: bool>(
        &mut self,
        column: &mut Column,
        until: f32,
        settled: f32,
    ) {
        let (placed, model) = (self.placed, self.model);
        let until = until.min(self.leave);
        let mut sight = Sight::over(column, placed);
        loop {
            let edge_depth =
                if ONE_ROW { self.east.depth } else { self.east.depth.min(self.south.depth) };
            let depth = edge_depth.min(until).max(self.depth);
            let Place { cell, peak } = model.plan[self.index];
            if peak > sight.level_at(self.depth).min(sight.level_at(depth)) {
                let near = Ruler::at(self.depth, placed, column.horizon);
                let far = Ruler::at(depth, placed, column.horizon);
                let cell = &model.cells[cell as usize];
                let faces = Faces::<SIMPLE> { placed, model, cell, depth: self.depth, near, far };
                if let Some(side) = self.wall {
                    faces.draw_walls::<Q>(column, side);
                }
                faces.draw_tops::<Q>(column);
                if !SIMPLE && placed.eye_over_top < 0.0 {
                    if peak > placed.eye_level {
                        faces.draw_undersides::<Q>(column);
                    }
                    // The front of a building hides the rest, and most of its cells need no visit.
                    if depth <= settled {
                        column.settle_ground(far.ground_row(placed, column.horizon));
                    }
                    if column.free.end() <= far.row(model.size[2] as u32) {
                        self.depth = self.leave;
                        return;
                    }
                }
                sight = Sight::over(column, placed);
            }
            self.depth = depth;
            if edge_depth >= until {
                self.wall = None;
                return;
            }
            let (index_step, face) = if ONE_ROW || self.east.depth < self.south.depth {
                self.east.cross(placed.eye.x)
            } else {
                self.south.cross(placed.eye.y)
            };
            self.index = self.index.wrapping_add_signed(index_step);
            self.wall = Some(face);
        }
    }
}
