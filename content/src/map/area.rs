//! A rectangle of a map's tiles.

use std::fmt;

use glam::{IVec2, Vec2};

use super::LARGEST;
use crate::sprite::TILE;
use crate::value::{list, whole};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: IVec2,
    pub size: IVec2,
}

/// In pixels.
#[inline]
pub fn centre_of(tile: IVec2) -> Vec2 {
    (tile.as_vec2() + 0.5) * TILE as f32
}

impl Area {
    pub fn of(tile: IVec2) -> Self {
        Self { corner: tile, size: IVec2::ONE }
    }

    /// `X Y`, or `X Y WIDTH HEIGHT`, on a map of some size.
    pub(super) fn read(text: &str, map: IVec2) -> Result<Self, String> {
        let pair = |x: u32, y: u32| IVec2::new(x as i32, y as i32);
        let area = match list(whole(0..=LARGEST.x as u32))(text)?[..] {
            [x, y] => Self::of(pair(x, y)),
            [x, y, width, height] if width.min(height) > 0 => {
                Self { corner: pair(x, y), size: pair(width, height) }
            }
            _ => return Err("write `X Y`, or `X Y WIDTH HEIGHT`, in tiles".into()),
        };
        let is_on_map = (area.corner + area.size).cmple(map).all();
        is_on_map.then_some(area).ok_or(format!("it is not all on a map of {} x {}", map.x, map.y))
    }

    pub fn middle(self) -> Vec2 {
        (self.corner.as_vec2() + self.size.as_vec2() / 2.0) * TILE as f32
    }

    /// In pixels, as is the point. It is 0 from within.
    pub fn distance_to(self, point: Vec2) -> f32 {
        let half_size = self.size.as_vec2() * TILE as f32 / 2.0;
        ((point - self.middle()).abs() - half_size).max(Vec2::ZERO).length()
    }

    pub fn holds(self, point: Vec2) -> bool {
        self.distance_to(point) == 0.0
    }

    pub(super) fn grown(self, by: i32) -> Self {
        Self { corner: self.corner - by, size: self.size + 2 * by }
    }

    pub(super) fn with(self, tile: IVec2) -> Self {
        let corner = self.corner.min(tile);
        Self { corner, size: (self.corner + self.size).max(tile + 1) - corner }
    }

    /// From the south-east, which is the side that faces the player on the map.
    pub fn tiles(self) -> impl Iterator<Item = IVec2> {
        let tile = move |index| self.corner + IVec2::new(index % self.size.x, index / self.size.x);
        (0..self.size.element_product()).rev().map(tile)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {} {}", self.corner.x, self.corner.y, self.size.x, self.size.y)
    }
}
