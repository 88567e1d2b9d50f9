//! Headings, tiles and boxes.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2};

pub use crate::content::map::centre_of;

pub const TILE: f32 = crate::content::sprite::TILE as f32;

/// Further than across any farm. No range or radius is more, whatever a mod asks for.
pub const FARTHEST: f32 = 5000.0;

/// The direction that a heading faces.
pub fn forward(heading: f32) -> Vec2 {
    Vec2::new(libm::sinf(heading), -libm::cosf(heading))
}

pub fn heading_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, -direction.y)
}

/// The same angle, between -π and π.
pub fn wrapped(angle: f32) -> f32 {
    angle - TAU * ((angle + PI) / TAU).floor()
}

/// `direction`, turned clockwise.
pub fn turned(direction: Vec2, angle: f32) -> Vec2 {
    direction * libm::cosf(angle) + direction.perp() * libm::sinf(angle)
}

pub fn tile_of(point: Vec2) -> IVec2 {
    (point / TILE).as_ivec2()
}

/// Every tile from one corner to the other, both included, row by row.
pub fn tiles_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn centre(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn distance_to(&self, point: Vec2) -> f32 {
        point.clamp(self.min, self.max).distance(point)
    }
}
