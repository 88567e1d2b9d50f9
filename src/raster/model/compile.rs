//! Turns a shape's voxels into a model's exposed faces.

use std::ops::Range;

use glam::Vec3;

use super::mesh::LONGEST_FLAT;
use super::{Face, Mesh, Model, Panel, Shape, Sheet};
use crate::raster::colour::RGB;
use crate::raster::lanes::set_bits;

pub(super) fn compile(shape: &Shape, glow: &[u32]) -> Model {
    let solid = Solid::of(shape);
    let Some(extent) = solid.extent() else {
        return Model { middle: shape.middle, ..Model::default() };
    };
    let ([columns, rows, levels], first) = (extent.clone(), extent.clone().map(|it| it.start));
    let size = extent.map(|span| span.len());
    let cells = || rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
    let mut panels = Vec::new();
    let mesh = |face: Face| {
        panels.clear();
        for y in rows.clone() {
            solid.each_exposed(columns.clone(), y, face, |x, up| {
                let colour = shape.colour([x, y, up], face).unwrap_or(0);
                let voxel = [x - first[0], y - first[1], up - first[2]];
                add(&mut panels, face, voxel, colour, glow);
            });
        }
        Mesh::new(face, size, &mut panels)
    };
    let sheet = |is_mirrored| {
        Sheet::new((columns.len(), levels.len()), |x, level| {
            let x = if is_mirrored { columns.end - 1 - x } else { columns.start + x };
            let colour = shape.colour([x, 0, levels.start + level], Face::South)?;
            Some((colour, glow.contains(&colour)))
        })
    };
    let peak = |(x, y)| solid.top(x, y).map_or(0, |up| up + 1 - levels.start);
    let half_plan = Vec3::new(shape.size[0] as f32, shape.size[1] as f32, 0.0) / 2.0;
    let trimmed = Vec3::from(first.map(|first| first as f32));
    Model {
        size,
        voxel: shape.voxel,
        corner: (trimmed - half_plan) * shape.voxel + Vec3::Z * shape.base,
        middle: shape.middle,
        peaks: cells().map(|cell| peak(cell) as u16).collect(),
        meshes: meshes(shape, mesh),
        sheets: shape.is_upright_picture().then(|| [false, true].map(sheet)),
    }
}

/// By `Face`. The back of a picture is its front, a voxel further on.
fn meshes(shape: &Shape, mut mesh: impl FnMut(Face) -> Mesh) -> [Mesh; 6] {
    let [west, east, south, top, bottom] =
        [Face::West, Face::East, Face::South, Face::Top, Face::Bottom].map(&mut mesh);
    let north = if shape.is_upright_picture() { south.turned_north() } else { mesh(Face::North) };
    [west, east, north, south, top, bottom]
}

/// Adds one face of a voxel, as more of the last panel if it continues that.
#[inline(always)]
fn add(panels: &mut Vec<Panel>, face: Face, voxel: [usize; 3], colour: u32, glow: &[u32]) {
    let edge =
        |axis: usize, from: isize| voxel[axis] as u16 + u16::from(face.normal()[axis] >= from);
    let corner = |from| [edge(0, from), edge(1, from), edge(2, from)];
    let (least, most) = (corner(1), corner(0));
    match panels.last_mut() {
        Some(last) if last.colour == colour & RGB && last.most == [most[0], most[1], least[2]] => {
            last.most = most;
        }
        // This leaves `Mesh::new` a fraction as many flats to join.
        Some(last)
            if last.colour == colour & RGB
                && least[2] == most[2]
                && last.most == [least[0], most[1], most[2]]
                && most[0] - last.least[0] <= LONGEST_FLAT =>
        {
            last.most = most;
        }
        _ => {
            panels.push(Panel { least, most, colour: colour & RGB, glows: glow.contains(&colour) })
        }
    }
}

/// Which voxels are solid: a bit a level, in a few words for each cell.
struct Solid {
    size: [usize; 3],
    words_a_cell: usize,
    words: Vec<u64>,
}

impl Solid {
    fn of(shape: &Shape) -> Self {
        let words_a_cell = shape.size[2].div_ceil(64);
        Self { size: shape.size, words_a_cell, words: shape.solid_bits() }
    }

    /// Empty outside the grid, where stepping back from 0 also wraps to.
    fn word(&self, x: usize, y: usize, word: usize) -> u64 {
        let inside = x < self.size[0] && y < self.size[1] && word < self.words_a_cell;
        if inside { self.words[(y * self.size[0] + x) * self.words_a_cell + word] } else { 0 }
    }

    /// Visits the column and level of each voxel of a row whose `face` has none against it.
    #[inline(always)]
    fn each_exposed(
        &self,
        columns: Range<usize>,
        y: usize,
        face: Face,
        mut visit: impl FnMut(usize, usize),
    ) {
        let [east, south, _] = face.normal();
        for x in columns {
            for word in 0..self.words_a_cell {
                let own = self.word(x, y, word);
                if own == 0 {
                    continue;
                }
                let against = match face {
                    Face::Top => own >> 1 | self.word(x, y, word + 1) << 63,
                    Face::Bottom => own << 1 | self.word(x, y, word.wrapping_sub(1)) >> 63,
                    _ => self.word(x.wrapping_add_signed(east), y.wrapping_add_signed(south), word),
                };
                for bit in set_bits(own & !against) {
                    visit(x, word * 64 + bit);
                }
            }
        }
    }

    /// The level of a cell's highest voxel.
    fn top(&self, x: usize, y: usize) -> Option<usize> {
        let highest = |word| Some(word * 64 + self.word(x, y, word).checked_ilog2()? as usize);
        (0..self.words_a_cell).rev().find_map(highest)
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
