//! The cross on the ground, where the next prop will drop.

use glam::Vec2;

use super::lens::Lens;
use crate::content::sprite::TILE;
use crate::raster::direction;

/// From the player.
const REACH: f32 = 12.0 * TILE as f32;
/// Between neighbours in a row.
const GAP: f32 = 3.0;

/// Where a cross may be: on the farm, and within reach.
#[derive(Clone, Copy)]
pub struct Limits {
    pub player: Vec2,
    pub farm: Vec2,
}

impl Limits {
    fn allow(&self, place: Vec2) -> bool {
        self.player.distance(place) <= REACH && place == place.clamp(Vec2::ZERO, self.farm)
    }

    pub fn nearest(&self, place: Vec2) -> Vec2 {
        (self.player + (place - self.player).clamp_length_max(REACH)).clamp(Vec2::ZERO, self.farm)
    }
}

#[derive(Clone, Copy)]
pub enum Cross {
    WhereTheCameraLooks,
    At(Vec2),
    Beside(Row),
}

/// Props that were dropped one after another.
#[derive(Clone, Copy)]
pub struct Row {
    first: Vec2,
    /// The camera's right when it began.
    along: Vec2,
    /// Its two ends, along it from the middle of the first prop.
    left: f32,
    right: f32,
}

impl Cross {
    /// Leaves room for a prop of this width.
    pub fn place(&self, lens: &Lens, limits: Limits, width: f32) -> Vec2 {
        limits.nearest(match *self {
            Self::WhereTheCameraLooks => lens.focus(),
            Self::At(place) => place,
            Self::Beside(Row { first, along, left, right }) => {
                let room = GAP + width / 2.0;
                let ends = [right + room, left - room].map(|end| first + along * end);
                ends.into_iter().find(|&end| limits.allow(end)).unwrap_or(ends[0])
            }
        })
    }

    /// Once a prop has dropped on it. A new row starts if the cross or the camera has moved.
    pub fn step_aside(&mut self, lens: &Lens, place: Vec2, width: f32) {
        let along = direction(lens.heading).perp();
        let mut row = match *self {
            Self::Beside(row) if row.along == along => row,
            _ => Row { first: place, along, left: 0.0, right: 0.0 },
        };
        let middle = (place - row.first).dot(along);
        row.left = row.left.min(middle - width / 2.0);
        row.right = row.right.max(middle + width / 2.0);
        *self = Self::Beside(row);
    }
}
