//! What each stand means, voxel by voxel.

use glam::{Vec2, Vec3};

use crate::content::picture::Picture;
use crate::content::sprite::{Frame, Stand, Views};

/// How deep a figure is, in game pixels.
const FIGURE_DEPTH: f32 = 3.0;
const LEANING_DEPTH: usize = 3;
/// A decal needs some thickness to lie above the ground.
const DECAL_HEIGHT: f32 = 0.125;

/// A side of a voxel, by the way that it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    West,
    East,
    North,
    South,
    Top,
    Bottom,
}

impl Face {
    pub const ALL: [Self; 6] =
        [Self::West, Self::East, Self::North, Self::South, Self::Top, Self::Bottom];

    /// East, south and up.
    pub fn normal(self) -> [isize; 3] {
        const NORMALS: &[[isize; 3]; 6] =
            &[[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1]];
        NORMALS[self as usize]
    }
}

/// A sprite's frame as a grid of voxels, counted east, south and up.
///
/// Voxels need not be cubes: an extruded picture is one layer of long ones, so a ray crosses it in
/// one step.
pub struct Shape {
    pub size: [usize; 3],
    /// One voxel, in game pixels.
    pub voxel: Vec3,
    /// From the frame's top-left on the map to the middle of the grid's plan.
    pub middle: Vec2,
    /// The height of the grid's underside.
    pub base: f32,
    source: Source,
}

enum Source {
    FacingSouth(Picture),
    FacingEast(Picture),
    Lying(Picture),
    Leaning(Picture),
    Folded { picture: Picture, roof_rows: usize, front_rows: usize },
    Carved { plan: Picture, top: Picture, views: Box<Views> },
}

impl Shape {
    /// `detail` is drawn pixels to a game pixel.
    pub fn new(frame: &Frame, stand: Stand, detail: usize) -> Self {
        let picture = frame.solid.clone();
        let (width, height) = (picture.width(), picture.height());
        let pixel = 1.0 / detail as f32;
        let extent = Vec2::new(width as f32, height as f32) * pixel;
        let upright = |picture, depth: f32| Self {
            size: [width, 1, height],
            voxel: Vec3::new(pixel, depth, pixel),
            middle: Vec2::new(extent.x / 2.0, extent.y - depth / 2.0),
            base: 0.0,
            source: Source::FacingSouth(picture),
        };
        let lying = |picture, thickness: f32, base| Self {
            size: [width, height, 1],
            voxel: Vec3::new(pixel, pixel, thickness.max(DECAL_HEIGHT)),
            middle: extent / 2.0,
            base,
            source: Source::Lying(picture),
        };
        match (stand, &frame.views) {
            (Stand::Prop { depth }, _) => upright(picture, depth.max(1) as f32),
            (Stand::Slab { height, float }, _) => lying(picture, height as f32, float as f32),
            (Stand::Ground, _) => lying(picture, 0.0, 0.0),
            (Stand::Fold { row }, _) => {
                let roof_rows = (row * detail).clamp(1, height);
                let front_rows = height - roof_rows;
                Self {
                    size: [width, roof_rows, front_rows + detail],
                    voxel: Vec3::splat(pixel),
                    middle: Vec2::new(extent.x / 2.0, extent.y - roof_rows as f32 * pixel / 2.0),
                    base: 0.0,
                    source: Source::Folded { picture, roof_rows, front_rows },
                }
            }
            (Stand::Turned { depth }, Some(views)) => Self {
                size: [1, height, views.east.height()],
                voxel: Vec3::new(depth.max(1) as f32, pixel, pixel),
                middle: Vec2::new(middle_of_solid_columns(&picture) * pixel, extent.y / 2.0),
                base: 0.0,
                source: Source::FacingEast(views.east.clone()),
            },
            (Stand::Carve, Some(views)) => Self {
                size: [width, height, views.south.height()],
                voxel: Vec3::splat(pixel),
                middle: extent / 2.0,
                base: 0.0,
                source: Source::carved(picture, views, detail),
            },
            (Stand::Figure | Stand::Turned { .. } | Stand::Carve, _) => {
                upright(picture, FIGURE_DEPTH)
            }
        }
    }

    /// An upright picture that has fallen halfway to the north. Scaling its depth and height gives
    /// any other angle, which is how a model tips with no way to tilt.
    pub fn leaning(picture: Picture) -> Self {
        let (width, height) = (picture.width(), picture.height());
        Self {
            size: [width, height + LEANING_DEPTH - 1, height],
            voxel: Vec3::ONE,
            middle: Vec2::new(width as f32, height as f32) / 2.0,
            base: 0.0,
            source: Source::Leaning(picture),
        }
    }

    pub(super) fn is_upright_picture(&self) -> bool {
        matches!(self.source, Source::FacingSouth(_))
    }

    /// A bit for each level that has a voxel, in as few words as hold a cell. Cells go row by row.
    pub(super) fn solid_bits(&self) -> Vec<u64> {
        let [width, depth, height] = self.size;
        let words_a_cell = height.div_ceil(64);
        let mut bits = vec![0; width * depth * words_a_cell];
        let mut set = |x: usize, y: usize, up: usize| {
            bits[(y * width + x) * words_a_cell + up / 64] |= 1 << (up % 64);
        };
        // Most shapes have far more voxels than their pictures have pixels.
        match &self.source {
            Source::Carved { plan, views, .. } => {
                let columns = |view, count| columns_of(view, count, height);
                let (south, east) = (columns(&views.south, width), columns(&views.east, depth));
                each_solid(plan, [width, depth], |x, y| {
                    for word in 0..words_a_cell {
                        bits[(y * width + x) * words_a_cell + word] = south
                            [x * words_a_cell + word]
                            & east[(depth - 1 - y) * words_a_cell + word];
                    }
                });
            }
            Source::FacingSouth(picture) => bits = columns_of(picture, width, height),
            Source::FacingEast(picture) => each_solid(picture, [depth, height], |along, down| {
                set(0, depth - 1 - along, height - 1 - down);
            }),
            Source::Lying(picture) => each_solid(picture, [width, depth], |x, y| set(x, y, 0)),
            Source::Leaning(picture) => each_solid(picture, [width, height], |x, down| {
                (down..down + LEANING_DEPTH).for_each(|y| set(x, y, height - 1 - down));
            }),
            &Source::Folded { ref picture, roof_rows, front_rows } => {
                each_solid(picture, [width, roof_rows + front_rows], |x, row| {
                    match row < roof_rows {
                        true => (front_rows..height).for_each(|up| set(x, row, up)),
                        false => {
                            (0..depth).for_each(|y| set(x, y, roof_rows + front_rows - 1 - row))
                        }
                    }
                });
            }
        }
        bits
    }

    /// The colour of one face of a voxel, or `None` where there is no voxel.
    #[inline(always)]
    pub fn colour(&self, [x, y, up]: [usize; 3], face: Face) -> Option<u32> {
        let [width, depth, height] = self.size;
        if x >= width || y >= depth || up >= height {
            return None;
        }
        let (from_top, from_south) = (height - 1 - up, depth - 1 - y);
        match &self.source {
            Source::FacingSouth(picture) => picture.solid(x, from_top),
            Source::FacingEast(picture) => picture.solid(from_south, from_top),
            Source::Lying(picture) => picture.solid(x, y),
            Source::Leaning(picture) => {
                picture.solid(x, from_top).filter(|_| from_south.wrapping_sub(up) < LEANING_DEPTH)
            }
            Source::Folded { picture, front_rows, .. } if up >= *front_rows => picture.solid(x, y),
            Source::Folded { picture, roof_rows, front_rows } => {
                picture.solid(x, roof_rows + front_rows - 1 - up)
            }
            Source::Carved { plan, top, views } => {
                plan.solid(x, y)?;
                let south = views.south.solid(x, from_top)?;
                let east = views.east.solid(from_south, from_top)?;
                let seen = |view: &Option<Picture>, along| view.as_ref()?.solid(along, from_top);
                Some(match face {
                    Face::South | Face::Bottom => south,
                    Face::East => east,
                    Face::North => seen(&views.north, width - 1 - x).unwrap_or(south),
                    Face::West => seen(&views.west, y).unwrap_or(east),
                    Face::Top => top.solid(x, y).unwrap_or(south),
                })
            }
        }
    }
}

impl Source {
    fn carved(frame: Picture, views: &Views, detail: usize) -> Self {
        let top = Picture::from_fn(frame.width(), frame.height(), |x, y| {
            let roof = views.roof.as_ref().and_then(|roof| roof.solid(x, y));
            roof.or(frame.solid(x, y)).unwrap_or(0)
        });
        Self::Carved {
            plan: whole_blocks(views.footprint.as_ref().unwrap_or(&frame), detail),
            top: whole_blocks(&top, detail),
            views: Box::new(Views {
                south: whole_blocks(&views.south, detail),
                east: whole_blocks(&views.east, detail),
                ..views.clone()
            }),
        }
    }
}

/// Visits the solid pixels within a width and height.
fn each_solid(picture: &Picture, [width, height]: [usize; 2], mut visit: impl FnMut(usize, usize)) {
    for y in 0..height.min(picture.height()) {
        let row = picture.row(y).iter().take(width).enumerate();
        row.filter(|(_, pixel)| **pixel != 0).for_each(|(x, _)| visit(x, y));
    }
}

/// An upright view's columns, laid out as `Shape::solid_bits` lays out cells.
fn columns_of(view: &Picture, width: usize, height: usize) -> Vec<u64> {
    let mut bits = vec![0; width * height.div_ceil(64)];
    each_solid(view, [width, height], |x, down| {
        let up = height - 1 - down;
        bits[x * height.div_ceil(64) + up / 64] |= 1 << (up % 64);
    });
    bits
}

/// Fills each game pixel that is partly solid, since finer drawings carve the same solid.
fn whole_blocks(picture: &Picture, detail: usize) -> Picture {
    if detail == 1 {
        return picture.clone();
    }
    Picture::from_fn(picture.width(), picture.height(), |x, y| {
        let (left, top) = (x - x % detail, y - y % detail);
        let neighbour = |at| picture.solid(left + at % detail, top + at / detail);
        picture.solid(x, y).or_else(|| (0..detail * detail).find_map(neighbour)).unwrap_or(0)
    })
}

fn middle_of_solid_columns(picture: &Picture) -> f32 {
    let is_solid = |&x: &usize| (0..picture.height()).any(|y| picture.solid(x, y).is_some());
    let first = (0..picture.width()).find(is_solid).unwrap_or(0);
    let end = (0..picture.width()).rfind(is_solid).map_or(picture.width(), |last| last + 1);
    (first + end) as f32 / 2.0
}
