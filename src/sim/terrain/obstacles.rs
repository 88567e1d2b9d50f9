//! What stops walkers and bullets.
//!
//! Paths are found by whole tiles, but everyone collides with just the filled part of a tile. A
//! zombie can therefore follow the player into any nook.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use crate::content::Content;
use crate::sim::farm::Farm;
use crate::sim::geometry::{Rect, TILE, centre_of, tile_of, tiles_between};

/// The steps that it costs to enter a tile. Those between are for tiles that can be chewed open.
pub const CLEAR: u8 = 1;
pub const DEAREST: u8 = 15;
pub const WALL: u8 = u8::MAX;
/// A prop costs one more step for each of this many hit points.
const HP_A_STEP: f32 = 8.0;
/// The longest move that cannot jump a thin wall.
const STRIDE: f32 = 3.0;
/// How far to each side a blocked walker feels for a way round: enough for a bush or a post.
const CORNER_EASES: [f32; 3] = [4.0, 8.0, 12.0];
/// A sideways drift under this share of a stride is no sign of where the walker means to go.
const SLIGHT_LEAN: f32 = 0.2;

/// One prop's share of one tile.
#[derive(Clone, Copy, Debug)]
struct Piece {
    rect: Rect,
    tile: usize,
    prop: usize,
    standing: bool,
    cover: bool,
    /// Its full hit points, if it can be chewed.
    toughness: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Obstacles {
    size: IVec2,
    /// The ground inside the ring at the farm's edge.
    yard: Rect,
    /// In the order of their tiles.
    pieces: Vec<Piece>,
    /// Where each tile's pieces start, and then where the last tile's end.
    starts: Vec<u32>,
    costs: Vec<u8>,
    /// For each tile, whether it and all its neighbours are empty, even of broken props.
    roomy: Vec<bool>,
    /// The box round each prop's pieces.
    bases: Vec<Rect>,
    /// Counts changes, so that paths know when they are stale.
    revision: u32,
}

pub struct Slid {
    pub at: Vec2,
    /// A prop that got in the way and can be chewed.
    pub chewable: Option<usize>,
}

impl Obstacles {
    pub fn new(content: &Content, farm: &Farm) -> Self {
        let mut outlines = BTreeMap::new();
        let (mut pieces, mut bases) = (Vec::new(), Vec::new());
        for (index, prop) in farm.props.iter().enumerate() {
            let sprite = &content.sprites[prop.sprite];
            let outline = outlines
                .entry((prop.sprite.index(), prop.frame))
                .or_insert_with(|| sprite.blocks(usize::from(prop.frame)));
            let rects = outline
                .iter()
                .map(|block| Rect { min: block.min + prop.at, max: block.max + prop.at });
            bases.push(
                rects.clone().reduce(Rect::union).unwrap_or(Rect::around(prop.at, Vec2::ZERO)),
            );
            pieces.extend(rects.filter(|_| prop.lift == 0.0).filter_map(|rect| {
                Some(Piece {
                    rect,
                    tile: farm.index_of(tile_of(rect.centre()))?,
                    prop: index,
                    standing: !prop.broken,
                    cover: prop.cover || prop.explosive,
                    toughness: (prop.max_hp > 0.0 && !prop.explosive).then_some(prop.max_hp),
                })
            }));
        }
        pieces.sort_by_key(|piece| piece.tile);
        let tiles = farm.ground.len();
        let start = |tile| pieces.partition_point(|piece| piece.tile < tile) as u32;
        let mut obstacles = Self {
            size: farm.size,
            yard: Rect { min: Vec2::splat(TILE), max: farm.extent() - TILE },
            starts: (0..=tiles).map(start).collect(),
            pieces,
            costs: Vec::new(),
            roomy: Vec::new(),
            bases,
            revision: 0,
        };
        obstacles.costs = (0..tiles).map(|tile| obstacles.work_out_cost(tile)).collect();
        let is_empty = |tile| {
            let index = farm.index_of(tile).filter(|_| obstacles.cost(tile) != WALL);
            index.is_some_and(|index| obstacles.pieces_on(index, index).is_empty())
        };
        let is_roomy = |tile| tiles_between(tile - 1, tile + 1).all(is_empty);
        obstacles.roomy = tiles_between(IVec2::ZERO, farm.size - 1).map(is_roomy).collect();
        obstacles
    }

    /// As a player meets them, who cannot chew: whatever stands is wall.
    pub fn without_teeth(&self) -> Self {
        let mut solid = self.clone();
        solid.pieces.iter_mut().for_each(|piece| piece.toughness = None);
        solid.costs.iter_mut().filter(|cost| **cost != CLEAR).for_each(|cost| *cost = WALL);
        solid
    }

    fn pieces_on(&self, first: usize, last: usize) -> &[Piece] {
        &self.pieces[self.starts[first] as usize..self.starts[last + 1] as usize]
    }

    fn work_out_cost(&self, tile: usize) -> u8 {
        let place = IVec2::new(tile as i32 % self.size.x, tile as i32 / self.size.x);
        if place.min_element() == 0 || (self.size - place).min_element() == 1 {
            return WALL;
        }
        let standing = self.pieces_on(tile, tile).iter().filter(|piece| piece.standing);
        let hp: Option<f32> = standing.map(|piece| piece.toughness).sum();
        hp.map_or(WALL, |hp| ((hp / HP_A_STEP).ceil() as u8).min(DEAREST - CLEAR) + CLEAR)
    }

    pub fn set_standing(&mut self, prop: usize, standing: bool) {
        self.revision += 1;
        for index in 0..self.pieces.len() {
            if self.pieces[index].prop == prop {
                self.pieces[index].standing = standing;
                let tile = self.pieces[index].tile;
                self.costs[tile] = self.work_out_cost(tile);
            }
        }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn base(&self, prop: usize) -> Rect {
        self.bases[prop]
    }

    /// Row by row from the north.
    pub fn costs(&self) -> &[u8] {
        &self.costs
    }

    pub fn cost(&self, tile: IVec2) -> u8 {
        let is_on_farm = tile.min_element() >= 0 && tile.cmplt(self.size).all();
        if is_on_farm { self.costs[(tile.y * self.size.x + tile.x) as usize] } else { WALL }
    }

    /// A standing piece that overlaps `rect` and passes the test.
    fn find(&self, rect: Rect, test: impl Fn(&Piece) -> bool) -> Option<&Piece> {
        let on_farm = |point| tile_of(point).clamp(IVec2::ZERO, self.size - 1);
        let (first, last) = (on_farm(rect.min), on_farm(rect.max));
        (first.y..last.y + 1).find_map(|y| {
            let row = y * self.size.x;
            let pieces = self.pieces_on((row + first.x) as usize, (row + last.x) as usize);
            pieces.iter().find(|piece| piece.standing && piece.rect.overlaps(&rect) && test(piece))
        })
    }

    fn blocker(&self, at: Vec2, half: Vec2) -> Option<&Piece> {
        self.find(Rect::around(at, half), |_| true)
    }

    fn keep_in_yard(&self, at: Vec2, half: Vec2) -> Vec2 {
        at.max(self.yard.min + half).min(self.yard.max - half)
    }

    /// Whether a box with this centre and half-size can stand there.
    pub fn has_room(&self, at: Vec2, half: Vec2) -> bool {
        self.keep_in_yard(at, half) == at && self.blocker(at, half).is_none()
    }

    /// `at` if there is room, or else the middle of the nearest clear tile.
    pub fn nearest_room(&self, at: Vec2, half: Vec2) -> Vec2 {
        if self.has_room(at, half) {
            return at;
        }
        let clear =
            tiles_between(IVec2::ZERO, self.size - 1).filter(|&tile| self.cost(tile) == CLEAR);
        let distance = |centre: &Vec2| centre.distance_squared(at);
        clear.map(centre_of).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(at)
    }

    /// Whether a box could go straight between two points, chewing if need be.
    pub fn is_passable(&self, from: Vec2, to: Vec2, half: Vec2) -> bool {
        let is_open = |rect| self.find(rect, |piece| piece.toughness.is_none()).is_none();
        is_open(Rect::around(from, half).union(Rect::around(to, half))) || {
            let strides = (from.distance(to) / STRIDE).ceil();
            let stride = |count: u32| Rect::around(from.lerp(to, count as f32 / strides), half);
            (1..=strides as u32).map(stride).all(is_open)
        }
    }

    /// The prop that stops a shot on a short hop.
    pub fn cover_between(&self, from: Vec2, to: Vec2) -> Option<usize> {
        let swept = Rect { min: from.min(to), max: from.max(to) };
        self.find(swept, |piece| piece.cover).map(|piece| piece.prop)
    }

    /// Whether a shot would get from one point to the other.
    pub fn is_clear_shot(&self, from: Vec2, to: Vec2) -> bool {
        let hops = (from.distance(to) / STRIDE).ceil();
        let after = |hop: u32| from.lerp(to, hop as f32 / hops);
        (0..hops as u32).all(|hop| self.cover_between(after(hop), after(hop + 1)).is_none())
    }

    /// Moves a box by `step`, sliding it along whatever it meets.
    pub fn slide(&self, from: Vec2, half: Vec2, step: Vec2) -> Slid {
        let tile = tile_of(from);
        let is_roomy = self.roomy.get((tile.y * self.size.x + tile.x) as usize) == Some(&true);
        if is_roomy && (half + step.abs()).max_element() < TILE {
            return Slid { at: from + step, chewable: None };
        }
        let mut slid = Slid { at: from, chewable: None };
        let strides = (step.abs().max_element() / STRIDE) as u32 + 1;
        let stride = step / strides as f32;
        for _ in 0..strides {
            let wanted = self.keep_in_yard(slid.at + stride, half);
            let Some(piece) = self.blocker(wanted, half) else {
                slid.at = wanted;
                continue;
            };
            slid.chewable = piece.toughness.map(|_| piece.prop);
            slid.at = self.skirt(slid.at, half, stride);
        }
        slid
    }

    /// Where a blocked stride ends: along the wall, or sideways round a corner that it only clips.
    fn skirt(&self, from: Vec2, half: Vec2, stride: Vec2) -> Vec2 {
        let (along_x, along_y) = (stride * Vec2::X, stride * Vec2::Y);
        let (major, minor) =
            if stride.x.abs() >= stride.y.abs() { (along_x, along_y) } else { (along_y, along_x) };
        let is_free = |step: &Vec2| self.has_room(from + *step, half);
        if is_free(&major) {
            return from + major;
        }
        // Never against the way that the walker leans, or they would be held at the corner.
        let mut sides =
            CORNER_EASES.iter().flat_map(|&ease| [(major.perp(), ease), (-major.perp(), ease)]);
        let ease = sides.find_map(|(side, ease)| {
            let is_way_round = side.dot(minor) >= -SLIGHT_LEAN * side.length_squared()
                && is_free(&(major + side.normalize_or_zero() * ease));
            is_way_round.then_some(side)
        });
        from + ease.into_iter().chain([minor]).find(is_free).unwrap_or(Vec2::ZERO)
    }
}
