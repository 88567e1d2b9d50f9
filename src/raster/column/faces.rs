//! Draws the faces of one cell that one ray passes through.

use std::ops::Range;

use super::free::Span;
use super::ruler::Ruler;
use super::shade::{Shade, Shader};
use super::{Column, Pen};
use crate::raster::Model;
use crate::raster::lanes::Quad;
use crate::raster::model::{Band, Cell, Face};
use crate::raster::placed::Placed;

/// `SIMPLE` is `Placed::is_simple`, as a constant. Draw walls first, since they are nearest.
pub struct Faces<'a, const SIMPLE: bool> {
    pub placed: &'a Placed,
    pub model: &'a Model,
    pub cell: &'a Cell,
    /// Where the ray enters the cell.
    pub depth: f32,
    /// For there, and for where it leaves.
    pub near: Ruler,
    pub far: Ruler,
}

impl<const SIMPLE: bool> Faces<'_, SIMPLE> {
    #[inline(always)]
    fn shade<Q: Quad>(&self, shader: &Shader, face: Face) -> Shade<Q> {
        if !SIMPLE && self.placed.by_face {
            shader.by_face(self.placed, face, self.depth)
        } else {
            shader.whole(self.placed, face, self.depth)
        }
    }

    #[inline(always)]
    pub fn draw_walls<Q: Quad>(&self, column: &mut Column, face: Face) {
        let (cell, ruler) = (self.cell, self.near);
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
                    let shade = self.shade::<Q>(shader, face);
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
    pub fn draw_tops<Q: Quad>(&self, column: &mut Column) {
        let Self { cell, near, far, .. } = *self;
        for top in &self.model.flats[cell.flats[0] as usize..cell.flats[1] as usize] {
            let start = far.row(top.level);
            if start >= column.free.end() || (!SIMPLE && top.level <= self.placed.buried_levels) {
                break;
            }
            // One above the eye comes out upside down, and so covers nothing.
            self.draw_flat::<Q>(column, start..near.row(top.level), top, Face::Top);
        }
    }

    #[inline(always)]
    pub fn draw_undersides<Q: Quad>(&self, column: &mut Column) {
        let Self { cell, near, far, .. } = *self;
        let undersides = &self.model.flats[cell.flats[1] as usize..cell.flats[2] as usize];
        if undersides.last().is_none_or(|highest| highest.level as f32 <= self.placed.eye_level) {
            return;
        }
        for flat in undersides {
            self.draw_flat::<Q>(
                column,
                near.row(flat.level)..far.row(flat.level),
                flat,
                Face::Bottom,
            );
        }
    }

    #[inline(always)]
    fn draw_flat<Q: Quad>(&self, column: &mut Column, rows: Range<i32>, flat: &Band, face: Face) {
        let (shader, pen) = (column.shader, &mut Pen(column.pen.0));
        column.free.cover(
            rows.start,
            rows.end,
            #[inline(always)]
            |span| {
                pen.start_run(span.start, self.shade::<Q>(shader, face).apply(flat.colour));
            },
        );
    }
}
