//! A farm: its ground, and what stands on it.

mod generate;
mod tiles;

pub use tiles::Tile;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::geometry::{TILE, centre_of, tiles_between};
use crate::content::fixtures::Fence;
use crate::content::map::Piece;
use crate::content::sprite::Sprite;
use crate::content::{Content, Map, SpriteId};

const FAN_FPS: f32 = 8.0;
/// How far the windmill's fan stands above the top of its tower.
const FAN_OVERHANG: f32 = 6.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Farm {
    /// In tiles.
    pub size: IVec2,
    /// A ground code for each tile, row by row from the north.
    pub ground: Vec<u8>,
    /// A prop keeps its place in this list all night, broken or not.
    pub props: Vec<Prop>,
    pub decals: Vec<Decal>,
    pub spawn: Vec2,
    /// The front step.
    pub home: Vec2,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub sprite: SpriteId,
    /// The first to show; see [`Self::look`].
    pub frame: u16,
    pub fps: f32,
    /// The top-left of its picture, as if it stood on the ground.
    pub at: Vec2,
    /// Its height off the ground, and how much further north the map draws it.
    pub lift: f32,
    pub cover: bool,
    pub explosive: bool,
    pub hp: f32,
    /// 0 for a prop that never breaks.
    pub max_hp: f32,
    pub broken: bool,
    /// Seconds until a ruined barrel explodes.
    pub fuse: Option<f32>,
}

/// A picture flat on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decal {
    pub sprite: SpriteId,
    pub frame: u16,
    /// Its top-left.
    pub at: Vec2,
}

impl Prop {
    /// The sprite and frame to draw at a time; `None` once it has broken and left no wreckage.
    pub fn look(&self, content: &Content, seconds: f32) -> Option<(SpriteId, usize)> {
        let placing = content.sprites.placing(self.sprite);
        let (first, count) = (usize::from(self.frame), placing.coat_frames);
        if self.broken {
            return placing.wreckage.map(|wreckage| (wreckage, first / count));
        }
        Some((self.sprite, first / count * count + (first + (seconds * self.fps) as usize) % count))
    }
}

fn pixel_size(sprite: &Sprite) -> Vec2 {
    let (width, height) = sprite.size();
    Vec2::new(width as f32, height as f32)
}

/// The tiles that a sprite spans.
fn span(content: &Content, sprite: SpriteId) -> IVec2 {
    content.sprites[sprite].span()
}

impl Farm {
    /// Bare ground inside a ring of bushes and dead trees, with the spawn and home in the middle.
    pub fn bare(content: &Content, size: IVec2) -> Self {
        let ground = vec![content.farm.ground; size.element_product() as usize];
        let middle = centre_of(size / 2);
        let (props, decals) = (Vec::new(), Vec::new());
        let mut farm = Self { size, ground, props, decals, spawn: middle, home: middle };
        for tile in edge_of(IVec2::ZERO, size - 1) {
            let is_tree = (tile.x + tile.y) % 3 == 0;
            let sprite = if is_tree { content.fixtures.dead_tree } else { content.fixtures.bush };
            farm.place(content, sprite, tile, (tile.x + 2 * tile.y) as usize / 3);
        }
        farm
    }

    /// The seed matters only to a map that asks for scatter.
    pub fn from_map(content: &Content, map: &Map, seed: u64) -> Self {
        let (ground, spawn, home) = (map.ground.clone(), centre_of(map.spawn), centre_of(map.home));
        let mut farm = Self { ground, spawn, home, ..Self::bare(content, map.size) };
        map.pieces.iter().for_each(|piece| farm.add(content, piece));
        if map.scatter { generate::scatter_over(farm, map, content, seed) } else { farm }
    }

    /// Its size in pixels.
    pub fn extent(&self) -> Vec2 {
        self.size.as_vec2() * TILE
    }

    /// A tile's place in `ground`, unless it is off the farm.
    pub fn index_of(&self, tile: IVec2) -> Option<usize> {
        let is_on_farm = tile.min_element() >= 0 && tile.cmplt(self.size).all();
        is_on_farm.then_some((tile.y * self.size.x + tile.x) as usize)
    }

    /// Stands a sprite with its top-left on a tile. `frame` wraps round.
    pub fn place(&mut self, content: &Content, sprite: SpriteId, tile: IVec2, frame: usize) {
        self.add(content, &Piece::new(sprite, tile, frame));
    }

    /// See [`Fence::pieces`].
    pub fn fence(
        &mut self,
        content: &Content,
        fence: &Fence,
        first: IVec2,
        last: IVec2,
        gate: Option<i32>,
    ) {
        fence.pieces(first, last, gate).for_each(|piece| self.add(content, &piece));
    }

    fn add(&mut self, content: &Content, piece: &Piece) {
        let Piece { sprite, tile, frame, .. } = *piece;
        let (fixtures, art) = (&content.fixtures, &content.sprites[sprite]);
        let rules = content.sprites.placing(sprite).rules;
        let explosive = sprite == fixtures.barrel;
        let hp = piece.hp.unwrap_or(rules.hp);
        let hp = if explosive && hp == 0.0 { content.tuning.barrel.hp } else { hp };
        let prop = Prop {
            sprite,
            frame: (frame % art.frames.len()) as u16,
            fps: piece.fps.unwrap_or(art.fps),
            at: tile.as_vec2() * TILE,
            lift: 0.0,
            cover: piece.cover.unwrap_or(rules.cover),
            explosive,
            hp,
            max_hp: hp,
            broken: false,
            fuse: None,
        };
        let fan = (sprite == fixtures.windmill).then(|| fan_for(content, &prop));
        self.props.push(prop);
        self.props.extend(fan);
    }
}

/// The fan hangs just in front of its tower.
fn fan_for(content: &Content, tower: &Prop) -> Prop {
    let sprite = content.fixtures.windmill_fan;
    let spare = pixel_size(&content.sprites[tower.sprite]) - pixel_size(&content.sprites[sprite]);
    let at = tower.at + Vec2::new(spare.x / 2.0, spare.y + 1.0);
    let lift = (spare.y + FAN_OVERHANG).max(FAN_OVERHANG);
    Prop { sprite, frame: 0, fps: FAN_FPS, at, lift, hp: 0.0, max_hp: 0.0, ..tower.clone() }
}

fn edge_of(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    tiles_between(first, last).filter(move |tile| tile.cmpeq(first).any() || tile.cmpeq(last).any())
}
