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
        [[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1]][self as usize]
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
        let words = |is_solid: &dyn Fn(usize) -> bool| -> Vec<u64> {
            let word = |first: usize| {
                (first..height.min(first + 64))
                    .map(|up| u64::from(is_solid(up)) << (up - first))
                    .sum()
            };
            (0..height).step_by(64).map(word).collect()
        };
        let cells = (0..depth).flat_map(|y| (0..width).map(move |x| (x, y)));
        let Source::Carved { plan, views, .. } = &self.source else {
            let cell = |(x, y)| words(&|up| self.colour([x, y, up], Face::South).is_some());
            return cells.flat_map(cell).collect();
        };
        // A building has too many voxels to ask about each.
        let column = |view: &Picture, at| words(&|up| view.solid(at, height - 1 - up).is_some());
        let south: Vec<_> = (0..width).map(|x| column(&views.south, x)).collect();
        let east: Vec<_> = (0..depth).map(|y| column(&views.east, depth - 1 - y)).collect();
        let cell = |(x, y): (usize, usize)| {
            let in_plan = if plan.solid(x, y).is_some() { u64::MAX } else { 0 };
            south[x].iter().zip(&east[y]).map(move |(south, east)| south & east & in_plan)
        };
        cells.flat_map(cell).collect()
    }

    /// The colour of one face of a voxel, or `None` where there is no voxel.
    #[inline]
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

/// Fills each game pixel that is partly solid, since finer drawings carve the same solid.
fn whole_blocks(picture: &Picture, detail: usize) -> Picture {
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
