//! The ground that a placed sprite blocks.

use glam::{IVec2, Vec2};

use crate::content::picture::Picture;
use crate::content::sprite::{Frame, Sprite, Stand, TILE};
use crate::sim::geometry::{Rect, tiles_between};

const FIGURE_DEPTH: usize = 3;

/// The filled part of each tile that the sprite touches, in game pixels from its top-left.
pub fn blocked(sprite: &Sprite, frame: &Frame) -> Vec<Rect> {
    let detail = sprite.detail;
    let footprint = frame.views.as_ref().and_then(|views| views.footprint.as_ref());
    let plan = match sprite.stand {
        Stand::Ground => return Vec::new(),
        Stand::Slab { .. } | Stand::Turned { .. } => &frame.solid,
        Stand::Carve => footprint.unwrap_or(&frame.solid),
        Stand::Prop { depth } | Stand::Fold { row: depth } => &base(&frame.solid, depth * detail),
        Stand::Figure => &base(&frame.solid, FIGURE_DEPTH * detail),
    };
    let (width, height) = sprite.size();
    let last = IVec2::new((width - 1) as i32, (height - 1) as i32) / TILE as i32;
    let side = TILE * detail;
    let filled = |tile: IVec2| {
        let (left, top) = (tile.x as usize * side, tile.y as usize * side);
        let (columns, rows) = plan.crop(left, top, side, side).solid_bounds()?;
        let point =
            |x: usize, y: usize| Vec2::new((left + x) as f32, (top + y) as f32) / detail as f32;
        let (min, max) = (point(columns.start, rows.start), point(columns.end, rows.end));
        Some(Rect { min: min.floor(), max: max.ceil() })
    };
    tiles_between(IVec2::ZERO, last).filter_map(filled).collect()
}

/// An upright sprite from above: its drawn columns, from its bottom edge north by its depth.
fn base(front: &Picture, depth: usize) -> Picture {
    let (columns, rows) = front.solid_bounds().unwrap_or_default();
    let north = front.height().saturating_sub(depth).max(rows.start);
    Picture::from_fn(front.width(), front.height(), |x, y| {
        if columns.contains(&x) && y >= north { u32::MAX } else { 0 }
    })
}
