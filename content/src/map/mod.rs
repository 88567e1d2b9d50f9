//! Maps: `<id>.map.txt`.

mod area;
mod floor;
pub mod goals;
mod painted;
mod pieces;
mod read;
pub mod scenario;

#[cfg(test)]
mod tests;

use glam::IVec2;

pub use self::area::{Area, centre_of};
pub use self::floor::Floor;
pub use self::scenario::{Door, Scenario};
use super::sprites::SpriteId;
use super::table::{Id, Named};

/// In tiles.
pub const SMALLEST: IVec2 = IVec2::new(16, 12);
pub const LARGEST: IVec2 = IVec2::new(160, 120);
pub const SMALLEST_FENCE: IVec2 = IVec2::new(4, 3);

pub type MapId = Id<Map>;

/// Sizes and places are in tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub id: String,
    pub name: String,
    /// Empty if the file does not say.
    pub author: String,
    pub size: IVec2,
    pub spawn: IVec2,
    pub home: IVec2,
    /// Whether each night strews `farm.txt`'s scatter over the open ground.
    pub scatter: bool,
    /// A ground code for each tile, row by row from the north.
    pub ground: Vec<u8>,
    /// Fences are here piece by piece.
    pub pieces: Vec<Piece>,
    pub scenario: Scenario,
}

impl Named for Map {
    const NOUN: &str = "map";

    fn key(&self) -> &str {
        &self.id
    }
}

/// A sprite with its top-left on a tile. What is `None` is as the sprite has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub sprite: SpriteId,
    pub tile: IVec2,
    /// Wraps round.
    pub frame: usize,
    pub fps: Option<f32>,
    pub hp: Option<f32>,
    pub cover: Option<bool>,
}

impl Piece {
    pub fn new(sprite: SpriteId, tile: IVec2, frame: usize) -> Self {
        Self { sprite, tile, frame, fps: None, hp: None, cover: None }
    }
}
