//! One ray's walk through one model's plan, front to back, drawing the faces that it meets.

use std::ops::Range;

use super::free::Span;
use super::rays::Crossings;
use super::shade::{Shade, Shader};
use super::{Column, Pen};
use crate::raster::Model;
use crate::raster::camera::NEAR;
use crate::raster::lanes::{Kernel, Quad};
use crate::raster::model::{Band, Cell, Face, Place};
use crate::raster::placed::{FRACTION_BITS, Placed};
use crate::raster::strip::STRIP_WIDTH;

/// The ray's progress east or south.
#[derive(Clone, Copy)]
struct Axis {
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

/// Turns levels into screen rows at one depth.
#[derive(Clone, Copy)]
struct Ruler {
    /// The row of level 0 and the rows to a level, in fixed point.
    base: i64,
    level: i64,
}

impl Ruler {
    #[inline(always)]
    fn at(depth: f32, placed: &Placed, horizon: i64) -> Self {
        let level = (placed.level_focal / depth) as i64;
        Self { base: horizon + ((placed.eye_over_base * level) >> FRACTION_BITS), level }
    }

    #[inline(always)]
    fn row(self, level: u32) -> i32 {
        ((self.base - i64::from(level) * self.level) >> FRACTION_BITS) as i32
    }

    #[inline(always)]
    fn ground_row(self, placed: &Placed, horizon: i64) -> i32 {
        ((horizon + ((placed.eye_over_ground * self.level) >> FRACTION_BITS)) >> FRACTION_BITS)
            as i32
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
                edge,
                depth: (edge - eye) * depth_a_cell,
                edge_step: 1.0_f32.copysign(depth_a_cell),
                index_step: if onwards { stride as isize } else { -(stride as isize) },
                depth_a_cell,
                face: if onwards { faces[0] } else { faces[1] },
            };
            (axis, cell as usize * stride, (entry_edge - eye) * depth_a_cell >= depth)
        };
        let (east, column_index, enters_sideways) = start(0, 1, [Face::West, Face::East]);
        let (south, row_index, _) = start(1, model.size[0], [Face::North, Face::South]);
        let wall = (depth > NEAR).then_some(if enters_sideways { east.face } else { south.face });
        let leave = crossings.leave[column];
        Self { placed, model, depth, leave, index: row_index + column_index, wall, east, south }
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
pub struct SimpleWalk<'a, 'b> {
    pub placed: &'a Placed,
    pub model: &'a Model,
    pub crossings: &'a Crossings,
    pub column: &'a mut Column<'b>,
}

impl Kernel for SimpleWalk<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { placed, model, crossings, column } = self;
        let mut walk = Walk::new(placed, model, crossings, column);
        Leg::<true> { until: walk.leave, settled: 0.0, walk: &mut walk, column }.run::<Q>();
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
        self.walk.draw_cells::<Q, SIMPLE>(self.column, self.until, self.settled);
    }
}

impl Walk<'_> {
    #[inline(always)]
    fn draw_cells<Q: Quad, const SIMPLE: bool>(
        &mut self,
        column: &mut Column,
        until: f32,
        settled: f32,
    ) {
        let (placed, model) = (self.placed, self.model);
        let until = until.min(self.leave);
        let mut near = Ruler::at(self.depth, placed, column.horizon);
        loop {
            let edge_depth = self.east.depth.min(self.south.depth);
            let depth = edge_depth.min(until).max(self.depth);
            let far = Ruler::at(depth, placed, column.horizon);
            let Place { cell, peak } = model.plan[self.index];
            let top = if SIMPLE { far.row(peak) } else { far.row(peak).min(near.row(peak)) };
            if top < column.free.end() && cell != 0 {
                let cell = &model.cells[cell as usize];
                if let Some(face) = self.wall {
                    self.draw_walls::<Q, SIMPLE>(column, cell, face, near);
                }
                self.draw_tops::<Q, SIMPLE>(column, cell, near, far);
                if !SIMPLE && placed.eye_over_top < 0.0 {
                    self.draw_undersides::<Q>(column, cell, near, far);
                    // The front of a building hides the rest, and most of its cells need no visit.
                    if depth <= settled {
                        column.settle_ground(far.ground_row(placed, column.horizon));
                    }
                    if column.free.end() <= far.row(model.size[2] as u32) {
                        self.depth = self.leave;
                        return;
                    }
                }
            }
            (self.depth, near) = (depth, far);
            if edge_depth >= until {
                self.wall = None;
                return;
            }
            let (index_step, face) = if self.east.depth < self.south.depth {
                self.east.cross(placed.eye.x)
            } else {
                self.south.cross(placed.eye.y)
            };
            self.index = self.index.wrapping_add_signed(index_step);
            self.wall = Some(face);
        }
    }

    #[inline(always)]
    fn shade<Q: Quad, const SIMPLE: bool>(&self, shader: &Shader, face: Face) -> Shade<Q> {
        if !SIMPLE && self.placed.by_face {
            shader.by_face(self.placed, face, self.depth)
        } else {
            Shader::whole(self.placed, face)
        }
    }

    #[inline(always)]
    fn draw_walls<Q: Quad, const SIMPLE: bool>(
        &self,
        column: &mut Column,
        cell: &Cell,
        face: Face,
        ruler: Ruler,
    ) {
        let side = face as usize % 4;
        for wall in &self.model.walls[cell.walls[side] as usize..cell.walls[side + 1] as usize] {
            let top = ruler.row(wall.top.into());
            if top >= column.free.end() {
                break;
            }
            let ground =
                if SIMPLE { i32::MAX } else { ruler.ground_row(self.placed, column.horizon) };
            let (shader, pen) = (column.shader, &mut Pen(column.pen.0));
            column.free.cover(
                top,
                ruler.row(wall.bottom.into()).min(ground),
                #[inline(always)]
                |Span { start, end }| {
                    let shade = self.shade::<Q, SIMPLE>(shader, face);
                    let mut row = start;
                    for run in &self.model.runs[wall.first_run as usize..] {
                        let run_end = ruler.row(run.level);
                        if run_end > row {
                            pen.start_run(row, shade.apply(run.colour));
                            if run_end >= end {
                                break;
                            }
                            row = run_end;
                        }
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn draw_tops<Q: Quad, const SIMPLE: bool>(
        &self,
        column: &mut Column,
        cell: &Cell,
        near: Ruler,
        far: Ruler,
    ) {
        for top in &self.model.flats[cell.flats[0] as usize..cell.flats[1] as usize] {
            let start = far.row(top.level);
            if start >= column.free.end() || (!SIMPLE && top.level <= self.placed.buried_levels) {
                break;
            }
            // One above the eye comes out upside down, and so covers nothing.
            self.draw_flat::<Q, SIMPLE>(column, start..near.row(top.level), top, Face::Top);
        }
    }

    #[inline(always)]
    fn draw_undersides<Q: Quad>(&self, column: &mut Column, cell: &Cell, near: Ruler, far: Ruler) {
        for flat in &self.model.flats[cell.flats[1] as usize..cell.flats[2] as usize] {
            self.draw_flat::<Q, false>(
                column,
                near.row(flat.level)..far.row(flat.level),
                flat,
                Face::Bottom,
            );
        }
    }

    #[inline(always)]
    fn draw_flat<Q: Quad, const SIMPLE: bool>(
        &self,
        column: &mut Column,
        rows: Range<i32>,
        flat: &Band,
        face: Face,
    ) {
        let (shader, pen) = (column.shader, &mut Pen(column.pen.0));
        column.free.cover(
            rows.start,
            rows.end,
            #[inline(always)]
            |span| {
                pen.start_run(span.start, self.shade::<Q, SIMPLE>(shader, face).apply(flat.colour));
            },
        );
    }
}
