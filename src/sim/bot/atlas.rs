//! What a bot knows of the farm: its layout, as the whole map shows it, and the gaps it has seen.

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2};

use super::sight::is_on_screen;
use crate::content::Content;
use crate::sim::geometry::{TILE, tile_of, tiles_between};
use crate::sim::night::Night;
use crate::sim::player;
use crate::sim::terrain::{Flow, Obstacles};

/// A place is as open as the ground within this many steps of it.
const FLIGHT: usize = 7;
const TILES_IN_FLIGHT: usize = 2 * FLIGHT * (FLIGHT + 1) + 1;

#[derive(Debug)]
pub struct Atlas {
    size: IVec2,
    obstacles: Obstacles,
    /// For each prop, as it was last seen.
    broken: Vec<bool>,
    /// For each tile at dusk, from 0 in an open field towards 1 in a pen or a corner.
    closeness: Vec<f32>,
    route: Flow,
    homeward: Flow,
}

impl Atlas {
    pub fn new(night: &Night) -> Self {
        let (size, obstacles) = (night.farm.size, night.obstacles.without_teeth());
        let tiles = tiles_between(IVec2::ZERO, size - 1);
        Self {
            size,
            closeness: tiles.map(|tile| closeness(&obstacles, tile)).collect(),
            obstacles,
            broken: night.farm.props.iter().map(|prop| prop.broken).collect(),
            route: Flow::new(size),
            homeward: Flow::new(size),
        }
    }

    pub fn refresh(&mut self, content: &Content, night: &Night) {
        for (index, (prop, broken)) in night.farm.props.iter().zip(&mut self.broken).enumerate() {
            if prop.broken != *broken && is_on_screen(night, prop.at) {
                *broken = prop.broken;
                self.obstacles.set_standing(index, !prop.broken);
            }
        }
        self.homeward.lead_to(night.farm.home, &self.obstacles, player::half_size(content));
    }

    pub fn closeness(&self, at: Vec2) -> f32 {
        let tile = tile_of(at).clamp(IVec2::ZERO, self.size - 1);
        self.closeness[(tile.y * self.size.x + tile.x) as usize]
    }

    /// The point to make for, on the way to `to`.
    pub fn waypoint(&mut self, content: &Content, from: Vec2, to: Vec2) -> Vec2 {
        let half = player::half_size(content);
        if self.obstacles.is_passable(from, to, half) {
            return to;
        }
        self.route.lead_to(to, &self.obstacles, half);
        self.route.waypoint(from, to, &self.obstacles, half)
    }

    /// Pixels to walk, or a little more.
    pub fn way_home(&self, night: &Night) -> f32 {
        let (at, tile) = (night.player.at, tile_of(night.player.at));
        let steps = tiles_between(tile - 1, tile + 1).filter_map(|tile| self.homeward.steps(tile));
        steps.max().map_or(at.distance(night.farm.home), |steps| f32::from(steps) * TILE)
    }
}

/// The share of the tiles round about that are more than [`FLIGHT`] steps away.
fn closeness(obstacles: &Obstacles, from: IVec2) -> f32 {
    let mut is_reached = [[false; 2 * FLIGHT + 1]; 2 * FLIGHT + 1];
    let mut reached = ArrayVec::<_, TILES_IN_FLIGHT>::from_iter([(from, 0)]);
    is_reached[FLIGHT][FLIGHT] = true;
    let mut next = 0;
    while let Some(&(tile, steps)) = reached.get(next).filter(|(_, steps)| *steps < FLIGHT) {
        next += 1;
        for tile in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| tile + step) {
            let place = tile - from + FLIGHT as i32;
            let was_reached = &mut is_reached[place.y as usize][place.x as usize];
            if !std::mem::replace(was_reached, true) && obstacles.cost(tile) == 1 {
                reached.push((tile, steps + 1));
            }
        }
    }
    1.0 - reached.len() as f32 / TILES_IN_FLIGHT as f32
}
