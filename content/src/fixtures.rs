//! The sprites that the farm's set pieces are built from, which no data file chooses.

use glam::IVec2;

use super::map::Piece;
use super::sprites::{SpriteId, Sprites};

/// The top, side and bottom pieces of the rail fence and of the picket fence.
pub(super) const FENCE_PIECES: [[&str; 3]; 2] =
    [["RAIL_TOP", "RAIL_SIDE", "RAIL_BOTTOM"], ["PICKET_TOP", "PICKET_SIDE", "PICKET_BOTTOM"]];

#[derive(Clone, Copy, Debug)]
pub struct Fence {
    /// Left, middle and right frames.
    pub top: SpriteId,
    /// Left and right frames.
    pub side: SpriteId,
    /// Left, middle and right frames.
    pub bottom: SpriteId,
    /// What stands either side of the gate, if not more fence.
    pub gatepost: Option<SpriteId>,
}

impl Fence {
    /// Round the outer tiles of a rectangle. A gate is two tiles of the bottom row, from that column.
    pub fn pieces(
        self,
        first: IVec2,
        last: IVec2,
        gate: Option<i32>,
    ) -> impl Iterator<Item = Piece> {
        let row = move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y));
        (first.y..=last.y).flat_map(row).filter_map(move |tile| {
            let across = usize::from(tile.x > first.x) + usize::from(tile.x == last.x);
            let (sprite, frame) = match (gate.map(|gate| tile.x - gate), self.gatepost) {
                _ if tile.y == first.y => (self.top, across),
                _ if tile.y < last.y && across == 1 => return None,
                _ if tile.y < last.y => (self.side, across / 2),
                (Some(0 | 1), _) => return None,
                (Some(-1 | 2), Some(post)) if across == 1 => (post, tile.x as usize),
                _ => (self.bottom, across),
            };
            Some(Piece::new(sprite, tile, frame))
        })
    }
}

#[derive(Clone, Debug)]
pub struct Fixtures {
    pub rail: Fence,
    pub picket: Fence,
    pub bush: SpriteId,
    pub dead_tree: SpriteId,
    pub gas_station: SpriteId,
    pub gas_pump: SpriteId,
    pub truck: SpriteId,
    pub car: SpriteId,
    /// Lying north to south, as the road runs.
    pub wreck: SpriteId,
    pub signs: [SpriteId; 2],
    pub barrier: SpriteId,
    pub windmill: SpriteId,
    pub windmill_fan: SpriteId,
    pub tombstone: SpriteId,
    pub scarecrow: SpriteId,
    pub corpse: SpriteId,
    /// The one that explodes.
    pub barrel: SpriteId,
}

impl Fixtures {
    pub(super) fn find(sprites: &Sprites) -> Result<Self, String> {
        let find = |name| sprites.find(name);
        let fence = |[top, side, bottom]: [&'static str; 3], gatepost| -> Result<Fence, String> {
            Ok(Fence { top: find(top)?, side: find(side)?, bottom: find(bottom)?, gatepost })
        };
        Ok(Self {
            rail: fence(FENCE_PIECES[0], None)?,
            picket: fence(FENCE_PIECES[1], Some(find("SKULL_FENCE")?))?,
            bush: find("BUSH")?,
            dead_tree: find("DEAD_TREE")?,
            gas_station: find("GAS_STATION")?,
            gas_pump: find("GAS_PUMP")?,
            truck: find("TRUCK")?,
            car: find("CAR_V")?,
            wreck: find("WRECK_V")?,
            signs: [find("SIGN")?, find("SIGN_LOW")?],
            barrier: find("BARRIER")?,
            windmill: find("WINDMILL")?,
            windmill_fan: find("WINDMILL_FAN")?,
            tombstone: find("TOMBSTONE")?,
            scarecrow: find("SCARECROW")?,
            corpse: find("CORPSE")?,
            barrel: find("BARREL")?,
        })
    }
}
