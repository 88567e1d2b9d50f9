//! Which picture each tile of ground shows.

use glam::IVec2;

use super::Farm;
use crate::content::ground::{Cell, Ground, Joins};
use crate::content::{Content, SpriteId};
use crate::sim::geometry::tiles_between;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub ground: SpriteId,
    pub frame: usize,
    /// A sprite and frame that stand on the tile, and block nothing.
    pub crop: Option<(SpriteId, usize)>,
}

impl Farm {
    /// Row by row from the north.
    pub fn tiles(&self, content: &Content) -> Vec<Tile> {
        tiles_between(IVec2::ZERO, self.size - 1).map(|tile| self.tile(content, tile)).collect()
    }

    /// `None` off the farm, or for a code that the content no longer has.
    pub fn ground_at<'a>(&self, content: &'a Content, tile: IVec2) -> Option<&'a Ground> {
        content.grounds.get(self.ground[self.index_of(tile)?])
    }

    fn tile(&self, content: &Content, tile: IVec2) -> Tile {
        let ground = self.ground_at(content, tile).unwrap_or(&content.grounds.all()[0]);
        let beside = |offset: IVec2| self.ground_at(content, tile + offset);
        let differs = |offset| beside(offset).is_none_or(|other| other.code != ground.code);
        // First, middle or last of a run.
        let place =
            |along: IVec2| if differs(-along) { 0 } else { 1 + usize::from(differs(along)) };
        let joins =
            |side| beside(side).is_some_and(|other| matches!(other.cell, Cell::Path | Cell::Road));
        let frame = match ground.joins {
            _ if ground.cell == Cell::Path => {
                let sides = [(IVec2::NEG_Y, 1), (IVec2::X, 2), (IVec2::Y, 4), (IVec2::NEG_X, 8)];
                sides.into_iter().filter(|&(side, _)| joins(side)).map(|(_, bit)| bit).sum()
            }
            Some(Joins::Across) => place(IVec2::X),
            Some(Joins::Down) => place(IVec2::Y),
            None => scramble(tile),
        };
        let frames = |sprite: SpriteId| content.sprites[sprite].frames.len();
        let crop = ground.crop.map(|sprites| sprites[place(IVec2::Y)]);
        Tile {
            ground: ground.art,
            frame: frame % frames(ground.art),
            crop: crop.map(|crop| (crop, scramble(tile) % frames(crop))),
        }
    }
}

/// A number that depends on the tile but makes no stripes.
fn scramble(tile: IVec2) -> usize {
    let mixed =
        (tile.x as u32).wrapping_mul(0x9E37_79B1) ^ (tile.y as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 16) as usize
}
