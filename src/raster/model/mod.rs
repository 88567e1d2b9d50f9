//! The one model format, which every stand compiles to.
//!
//! A model keeps only the faces that can be seen, merged into panels. Heights are in levels, one to
//! a voxel.

mod compile;
mod mesh;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;

use glam::{Vec2, Vec3};

pub use mesh::Panel;
pub(super) use mesh::{Band, Boxes, Mesh, Post};
pub use shape::{Face, Shape};
pub(super) use sheet::{Sheet, WINDOW};

#[derive(Debug, Default)]
pub struct Model {
    /// Cells east and south, and levels up, trimmed to what is solid. All zero if nothing is.
    pub(super) size: [usize; 3],
    /// One voxel, in game pixels.
    pub(super) voxel: Vec3,
    /// From the point that an instance stands on to the plan's north-west corner and lowest level.
    pub(super) corner: Vec3,
    middle: Vec2,
    /// The level that each cell of the plan rises to, row by row from the north.
    peaks: Vec<u16>,
    /// By `Face`.
    pub(super) meshes: [Mesh; 6],
    /// For an upright picture: as it is, and mirrored.
    pub(super) sheets: Option<[Sheet; 2]>,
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
        let peak =
            (x < self.size[0] && y < self.size[1]).then(|| self.peaks[y * self.size[0] + x])?;
        (peak > 0).then_some(self.corner.z + f32::from(peak) * self.voxel.z)
    }

    /// Those that face one way. A corner is `bounds().0` plus so many times `voxel()`.
    pub fn panels(&self, face: Face) -> impl Iterator<Item = Panel> {
        self.meshes[face as usize].panels()
    }

    /// In game pixels.
    pub fn voxel(&self) -> Vec3 {
        self.voxel
    }

    /// The least and greatest corners, in game pixels from the point that an instance stands on.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.corner, self.corner + Vec3::from(self.size.map(|count| count as f32)) * self.voxel)
    }
}
