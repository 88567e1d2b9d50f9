//! Turns a shape's voxels into a model's lists of exposed faces.

use std::collections::HashMap;
use std::ops::Range;

use glam::Vec3;

use super::{Band, Cell, Face, GLOWS, Model, Place, Shape, Sheet, Wall};

pub(super) fn compile(shape: &Shape, glow: &[u32]) -> Model {
    let solid = Solid::of(shape);
    let Some([columns, rows, levels]) = solid.extent() else {
        return Model { middle: shape.middle, ..Model::default() };
    };
    let trimmed = Vec3::new(columns.start as f32, rows.start as f32, levels.start as f32);
    let half_plan = Vec3::new(shape.size[0] as f32, shape.size[1] as f32, 0.0) / 2.0;
    let mut model = Model {
        size: [columns.len(), rows.len(), levels.len()],
        voxel: shape.voxel,
        corner: (trimmed - half_plan) * shape.voxel + Vec3::Z * shape.base,
        middle: shape.middle,
        cells: vec![Cell::default()],
        ..Model::default()
    };
    let marked = |colour: u32| colour & !GLOWS | if glow.contains(&colour) { GLOWS } else { 0 };
    let sheet = |is_mirrored| {
        Sheet::new((columns.len(), levels.len()), |x, level| {
            let x = if is_mirrored { columns.end - 1 - x } else { columns.start + x };
            shape.colour([x, 0, levels.start + level], Face::South).map(marked)
        })
    };
    model.sheets = shape.is_upright_picture().then(|| [false, true].map(sheet));
    // Most cells of a building repeat, and sharing them keeps it in the cache.
    let mut known = HashMap::from([(Exposed::default(), 0)]);
    let mut exposed = Exposed::default();
    for y in rows {
        for x in columns.clone() {
            for (face, found) in Face::ALL.into_iter().zip(&mut exposed) {
                found.clear();
                found.extend(solid.exposed(x, y, face).map(|up| {
                    let colour = marked(shape.colour([x, y, up], face).unwrap_or(0));
                    Band { colour, level: (up - levels.start) as u32 }
                }));
            }
            let cell = known.get(&exposed).copied().unwrap_or_else(|| {
                let cell = add_cell(&mut model, &exposed);
                if known.len() < MOST_SHARED_CELLS {
                    known.insert(exposed.clone(), cell);
                }
                cell
            });
            let peak = exposed[Face::Top as usize]
                .last()
                .map_or(f32::NEG_INFINITY, |voxel| voxel.level as f32 + 1.0);
            model.plan.push(Place { cell, peak });
        }
    }
    model
}

/// Bounds the memory spent looking for repeats in a model that has none.
const MOST_SHARED_CELLS: usize = 4096;

/// For each `Face`, the voxels of one cell that show it, lowest first.
type Exposed = [Vec<Band>; 6];

fn add_cell(model: &mut Model, exposed: &Exposed) -> u32 {
    let mut cell = Cell::default();
    cell.walls[0] = model.walls.len() as u32;
    for (end, voxels) in cell.walls[1..].iter_mut().zip(exposed) {
        for stretch in voxels.chunk_by(|below, above| below.level + 1 == above.level).rev() {
            let bottom = stretch[0].level as u16;
            let first_run = model.runs.len() as u32;
            model.walls.push(Wall { top: bottom + stretch.len() as u16, bottom, first_run });
            let runs = stretch.chunk_by(|below, above| below.colour == above.colour);
            model.runs.extend(runs.rev().map(|run| run[0]));
        }
        *end = model.walls.len() as u32;
    }
    cell.flats[0] = model.flats.len() as u32;
    let tops = exposed[Face::Top as usize].iter().rev();
    model.flats.extend(tops.map(|voxel| Band { level: voxel.level + 1, ..*voxel }));
    cell.flats[1] = model.flats.len() as u32;
    model.flats.extend(&exposed[Face::Bottom as usize]);
    cell.flats[2] = model.flats.len() as u32;
    model.cells.push(cell);
    model.cells.len() as u32 - 1
}

/// Which voxels are solid: a bit a level, in a few words for each cell.
struct Solid {
    size: [usize; 3],
    words_a_cell: usize,
    words: Vec<u64>,
}

impl Solid {
    fn of(shape: &Shape) -> Self {
        let [width, depth, height] = shape.size;
        let words_a_cell = height.div_ceil(64);
        let mut words = vec![0; width * depth * words_a_cell];
        for cell in 0..width * depth {
            for up in 0..height {
                let is_solid =
                    shape.colour([cell % width, cell / width, up], Face::South).is_some();
                words[cell * words_a_cell + up / 64] |= u64::from(is_solid) << (up % 64);
            }
        }
        Self { size: shape.size, words_a_cell, words }
    }

    /// Empty outside the grid, where stepping back from 0 also wraps to.
    fn word(&self, x: usize, y: usize, word: usize) -> u64 {
        let inside = x < self.size[0] && y < self.size[1] && word < self.words_a_cell;
        if inside { self.words[(y * self.size[0] + x) * self.words_a_cell + word] } else { 0 }
    }

    /// The levels of a cell whose `face` has no voxel against it, lowest first.
    fn exposed(&self, x: usize, y: usize, face: Face) -> impl Iterator<Item = usize> {
        let [east, south, _] = face.normal();
        (0..self.words_a_cell).flat_map(move |word| {
            let own = self.word(x, y, word);
            let against = match face {
                Face::Top => own >> 1 | self.word(x, y, word + 1) << 63,
                Face::Bottom => own << 1 | self.word(x, y, word.wrapping_sub(1)) >> 63,
                _ => self.word(x.wrapping_add_signed(east), y.wrapping_add_signed(south), word),
            };
            set_bits(own & !against).map(move |bit| word * 64 + bit)
        })
    }

    /// The box round every solid voxel.
    fn extent(&self) -> Option<[Range<usize>; 3]> {
        let (mut least, mut end) = ([usize::MAX; 3], [0; 3]);
        for (index, &bits) in self.words.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            let (cell, word) = (index / self.words_a_cell, index % self.words_a_cell);
            for bit in [bits.trailing_zeros(), bits.ilog2()] {
                let voxel = [cell % self.size[0], cell / self.size[0], word * 64 + bit as usize];
                for axis in 0..3 {
                    least[axis] = least[axis].min(voxel[axis]);
                    end[axis] = end[axis].max(voxel[axis] + 1);
                }
            }
        }
        (end[0] > 0).then(|| [0, 1, 2].map(|axis| least[axis]..end[axis]))
    }
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
