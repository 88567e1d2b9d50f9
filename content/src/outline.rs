//! The ground that a sprite takes up when it stands on a farm.

use glam::{IVec2, Vec2};

use super::picture::Picture;
use super::sprite::{Sprite, Stand, TILE};

const FIGURE_DEPTH: usize = 3;

/// The filled part of one tile. All three count from the sprite's top-left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub tile: IVec2,
    /// In game pixels.
    pub min: Vec2,
    pub max: Vec2,
}

impl Sprite {
    /// Width and height in tiles.
    pub fn span(&self) -> IVec2 {
        let (width, height) = self.size();
        IVec2::new(width.div_ceil(TILE) as i32, height.div_ceil(TILE) as i32)
    }

    /// What a frame blocks of each tile that it touches.
    pub fn blocks(&self, frame: usize) -> Vec<Block> {
        let (frame, detail) = (&self.frames[frame], self.detail);
        let footprint = frame.views.as_ref().and_then(|views| views.footprint.as_ref());
        let plan = match self.stand {
            Stand::Ground => return Vec::new(),
            Stand::Slab { .. } | Stand::Turned { .. } => &frame.solid,
            Stand::Carve => footprint.unwrap_or(&frame.solid),
            Stand::Prop { depth } | Stand::Fold { row: depth } => {
                &base(&frame.solid, depth * detail)
            }
            Stand::Figure => &base(&frame.solid, FIGURE_DEPTH * detail),
        };
        let (side, span) = (TILE * detail, self.span());
        let filled = |tile: IVec2| {
            let (left, top) = (tile.x as usize * side, tile.y as usize * side);
            let (columns, rows) = plan.crop(left, top, side, side).solid_bounds()?;
            let point =
                |x: usize, y: usize| Vec2::new((left + x) as f32, (top + y) as f32) / detail as f32;
            let (min, max) = (point(columns.start, rows.start), point(columns.end, rows.end));
            Some(Block { tile, min: min.floor(), max: max.ceil() })
        };
        (0..span.y)
            .flat_map(|y| (0..span.x).map(move |x| IVec2::new(x, y)))
            .filter_map(filled)
            .collect()
    }
}

/// An upright sprite from above: its drawn columns, from its bottom edge north by its depth.
fn base(front: &Picture, depth: usize) -> Picture {
    let (columns, rows) = front.solid_bounds().unwrap_or_default();
    let north = front.height().saturating_sub(depth).max(rows.start);
    Picture::from_fn(front.width(), front.height(), |x, y| {
        if columns.contains(&x) && y >= north { u32::MAX } else { 0 }
    })
}
