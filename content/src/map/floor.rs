//! Where on a map somebody can walk without breaking anything.

use std::collections::{BTreeMap, VecDeque};

use glam::IVec2;

use super::{Area, Map};
use crate::SpriteId;
use crate::sprites::Sprites;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const UNREACHED: u16 = u16::MAX;

#[derive(Clone)]
pub struct Floor {
    size: IVec2,
    /// For each tile, a sprite that blocks it.
    solid: Vec<Option<SpriteId>>,
    /// For each tile, from the spawn.
    steps: Vec<u16>,
}

impl Floor {
    pub fn of(map: &Map, sprites: &Sprites) -> Self {
        let solid = vec![None; map.size.element_product() as usize];
        let (mut floor, mut outlines) =
            (Self { size: map.size, solid, steps: Vec::new() }, BTreeMap::new());
        for piece in &map.pieces {
            let sprite = &sprites[piece.sprite];
            let frame = piece.frame % sprite.frames.len();
            let blocks = outlines.entry((piece.sprite.index(), frame));
            for block in blocks.or_insert_with(|| sprite.blocks(frame)) {
                if let Some(index) = floor.inside_ring(piece.tile + block.tile) {
                    floor.solid[index] = Some(piece.sprite);
                }
            }
        }
        floor.steps = floor.steps_from(map.spawn);
        floor
    }

    /// Why the player cannot walk from the spawn to home, if they cannot. Each reason comes with the
    /// header's key to blame.
    pub(super) fn check_way_home(
        &self,
        map: &Map,
        sprites: &Sprites,
    ) -> Vec<(&'static str, String)> {
        let fault = |(key, tile)| match self.inside_ring(tile).map(|index| self.solid[index]) {
            None => Some((key, format!("`{key}` must be inside the ring at the map's edge"))),
            Some(Some(sprite)) => {
                let name = sprites[sprite].name.split(' ').next()?;
                Some((key, format!("`{key}` is on a tile that {name} blocks; move one")))
            }
            Some(None) => None,
        };
        let mut faults = Vec::from_iter(
            [("spawn", map.spawn), ("home", map.home)].into_iter().filter_map(fault),
        );
        if faults.is_empty() && !self.is_reached(map.home) {
            faults.push((
                "home",
                "no open ground joins `spawn` to `home`; leave a gap, or a gate".into(),
            ));
        }
        faults
    }

    pub(super) fn is_reached(&self, tile: IVec2) -> bool {
        self.inside_ring(tile).is_some_and(|index| self.steps[index] != UNREACHED)
    }

    /// The tile in or beside an area that can be walked to, and is nearest its middle.
    pub fn footing(&self, area: Area) -> Option<IVec2> {
        let from_middle =
            |tile: &IVec2| (2 * *tile + 1 - 2 * area.corner - area.size).length_squared();
        area.grown(1).tiles().filter(|&tile| self.is_reached(tile)).min_by_key(from_middle)
    }

    /// A shortest one, with both its ends. It cuts corners where nothing stands on them.
    pub fn route(&self, from: IVec2, to: IVec2) -> Option<Vec<IVec2>> {
        let steps = self.steps_from(to);
        let left = |tile| self.inside_ring(tile).map_or(UNREACHED, |index| steps[index]);
        let mut route = vec![from];
        while let Some(&tile) = route.last().filter(|&&tile| tile != to) {
            let mut nearer = SIDES.into_iter().filter(|&side| left(tile + side) < left(tile));
            let step = nearer.next()?;
            let across =
                nearer.find(|&side| side != -step && left(tile + step + side) < left(tile + step));
            route.push(tile + step + across.unwrap_or_default());
        }
        Some(route)
    }

    fn steps_from(&self, start: IVec2) -> Vec<u16> {
        let (mut steps, mut frontier) =
            (vec![UNREACHED; self.solid.len()], VecDeque::from([(start, 0)]));
        while let Some((tile, count)) = frontier.pop_front() {
            let is_new = |&index: &usize| self.solid[index].is_none() && steps[index] == UNREACHED;
            if let Some(index) = self.inside_ring(tile).filter(is_new) {
                steps[index] = count;
                frontier.extend(SIDES.map(|side| (tile + side, count + 1)));
            }
        }
        steps
    }

    fn inside_ring(&self, tile: IVec2) -> Option<usize> {
        let is_inside = tile.min_element() >= 1 && (tile + 1).cmplt(self.size).all();
        is_inside.then(|| (tile.y * self.size.x + tile.x) as usize)
    }
}
