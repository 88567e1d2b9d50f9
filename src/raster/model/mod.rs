//! The one model format, which every stand compiles to.
//!
//! A model is a plan of cells. A cell lists only the faces that can be seen: its walls, by the side
//! that a ray enters, and its tops and undersides. Heights are in levels, one to a voxel.

mod compile;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;

use glam::{Vec2, Vec3};

pub use shape::{Face, Shape};
pub(super) use sheet::{Sheet, WINDOW};

/// The top byte of a colour that gives its own light. Other colours have none.
const GLOWS: u32 = 0xff00_0000;

#[derive(Debug, Default)]
pub struct Model {
    /// Cells east and south, and levels up, trimmed to what is solid. All zero if nothing is.
    pub(super) size: [usize; 3],
    /// One voxel, in game pixels.
    pub(super) voxel: Vec3,
    /// From the point that an instance stands on to the plan's north-west corner and lowest level.
    pub(super) corner: Vec3,
    middle: Vec2,
    /// Row by row from the north.
    pub(super) plan: Vec<Place>,
    pub(super) cells: Vec<Cell>,
    pub(super) walls: Vec<Wall>,
    pub(super) runs: Vec<Band>,
    pub(super) flats: Vec<Band>,
    /// For an upright picture: as it is, and mirrored.
    pub(super) sheets: Option<[Sheet; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// An index into `Model::cells`. Cell 0 is empty.
    pub cell: u32,
    /// The cell's highest level, or minus infinity. Most cells that a ray meets are hidden, and
    /// this alone shows it.
    pub peak: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    /// Where each side's walls start in `Model::walls`, and where the last end. Highest first.
    pub walls: [u32; 5],
    /// The same in `Model::flats`: tops, highest first, then undersides, lowest first.
    pub flats: [u32; 3],
}

/// An unbroken stretch of one side of a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub top: u16,
    pub bottom: u16,
    /// Its colours start here in `Model::runs`, and go down until one ends at `bottom`.
    pub first_run: u32,
}

/// A colour of a wall, with the level that it goes down to; or a flat face, with its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Band {
    pub colour: u32,
    pub level: u32,
}

impl Model {
    /// Faces in any of the `glow` colours give their own light.
    pub fn new(shape: &Shape, glow: &[u32]) -> Self {
        compile::compile(shape, glow)
    }

    /// From the sprite's top-left on the map to the point that an instance stands on.
    pub fn middle(&self) -> Vec2 {
        self.middle
    }

    /// How high it rises over a point of its plan, if it is there at all. Both are as for `bounds`.
    pub fn height_at(&self, point: Vec2) -> Option<f32> {
        let cell = ((point - self.corner.truncate()) / self.voxel.truncate()).floor().as_ivec2();
        let (x, y) = (cell.x as usize, cell.y as usize);
        let place =
            (x < self.size[0] && y < self.size[1]).then(|| self.plan[y * self.size[0] + x])?;
        (place.peak > 0.0).then_some(self.corner.z + place.peak * self.voxel.z)
    }

    /// The least and greatest corners, in game pixels from the point that an instance stands on.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.corner, self.corner + Vec3::from(self.size.map(|count| count as f32)) * self.voxel)
    }
}
