//! Whether a night on a map can be won.

use std::collections::BTreeMap;

use glam::IVec2;

use super::Map;
use crate::content::sprites::Sprites;

impl Map {
    /// Why the player cannot walk from the spawn to home without breaking anything, if they cannot.
    /// Each reason comes with the header's key to blame.
    pub(super) fn check_way_home(&self, sprites: &Sprites) -> Vec<(&'static str, String)> {
        let mut solid = self.solid_tiles(sprites);
        let fault = |(key, tile)| match self.inside_ring(tile).map(|index| solid[index]) {
            None => Some((key, format!("`{key}` must be inside the ring at the map's edge"))),
            Some(Some(name)) => {
                Some((key, format!("`{key}` is on a tile that {name} blocks; move one")))
            }
            Some(None) => None,
        };
        let faults = Vec::from_iter(
            [("spawn", self.spawn), ("home", self.home)].into_iter().filter_map(fault),
        );
        if !faults.is_empty() {
            return faults;
        }
        let mut frontier = vec![self.spawn];
        while let Some(tile) = frontier.pop() {
            if tile == self.home {
                return Vec::new();
            }
            for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|side| tile + side) {
                if let Some(index) = self.inside_ring(next).filter(|&index| solid[index].is_none())
                {
                    // Ground that has been reached is as good as solid.
                    solid[index] = Some("");
                    frontier.push(next);
                }
            }
        }
        vec![("home", "no open ground joins `spawn` to `home`; leave a gap, or a gate".into())]
    }

    /// For each tile, the name of a sprite that blocks it.
    fn solid_tiles<'a>(&self, sprites: &'a Sprites) -> Vec<Option<&'a str>> {
        let mut solid = vec![None; self.size.element_product() as usize];
        let mut outlines = BTreeMap::new();
        for piece in &self.pieces {
            let sprite = &sprites[piece.sprite];
            let frame = piece.frame % sprite.frames.len();
            let blocks = outlines.entry((piece.sprite.index(), frame));
            let blocks = blocks.or_insert_with(|| sprite.blocks(frame)).iter();
            for index in blocks.filter_map(|block| self.inside_ring(piece.tile + block.tile)) {
                solid[index] = sprite.name.split(' ').next();
            }
        }
        solid
    }

    fn inside_ring(&self, tile: IVec2) -> Option<usize> {
        let is_inside = tile.min_element() >= 1 && (tile + 1).cmplt(self.size).all();
        is_inside.then(|| (tile.y * self.size.x + tile.x) as usize)
    }
}
