//! How tightly the dead are packed. Where they are, they climb on each other, so that a crush shows
//! faces and arms rather than a floor of scalps.

use glam::{IVec2, Vec2};

use crate::sim::Night;

/// The grid is centred near the player, and reaches as far as the fog.
const SIDE: usize = 32;
const SPACING: f32 = 20.0;
/// The zombies round one node at which they begin to climb, and climb their highest.
const PACKED: [f32; 2] = [5.0, 11.0];

pub struct Throng {
    corner: Vec2,
    counts: [[f32; SIDE]; SIDE],
}

impl Throng {
    pub fn of(night: &Night) -> Self {
        let corner = ((night.player.at / SPACING).floor() - (SIDE / 2) as f32) * SPACING;
        let mut throng = Self { corner, counts: [[0.0; SIDE]; SIDE] };
        for zombie in &night.zombies {
            for (x, y, share) in throng.nodes_round(zombie.at).into_iter().flatten() {
                throng.counts[y][x] += share;
            }
        }
        throng
    }

    /// From 0 to 1. It changes smoothly as anyone moves.
    pub fn at(&self, place: Vec2) -> f32 {
        let nodes = self.nodes_round(place).into_iter().flatten();
        let count: f32 = nodes.map(|(x, y, share)| self.counts[y][x] * share).sum();
        ((count - PACKED[0]) / (PACKED[1] - PACKED[0])).clamp(0.0, 1.0)
    }

    /// Each with its share of the place.
    fn nodes_round(&self, place: Vec2) -> Option<[(usize, usize, f32); 4]> {
        let place = (place - self.corner) / SPACING;
        let node: IVec2 = place.as_ivec2();
        let (x, y, past) = (node.x as usize, node.y as usize, place - node.as_vec2());
        let short = 1.0 - past;
        (x < SIDE - 1 && y < SIDE - 1 && past.min_element() >= 0.0).then(|| {
            [
                (x, y, short.x * short.y),
                (x + 1, y, past.x * short.y),
                (x, y + 1, short.x * past.y),
                (x + 1, y + 1, past.x * past.y),
            ]
        })
    }
}
