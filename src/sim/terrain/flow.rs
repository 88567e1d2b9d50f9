//! The cost of reaching one place from every other, and the way to walk that follows from it.

use glam::{IVec2, Vec2};

use super::obstacles::{CLEAR, DEAREST, Obstacles, WALL};
use crate::sim::geometry::{TILE, centre_of, tile_of, tiles_between};

const UNREACHED: u16 = u16::MAX;
const NO_TILE: u16 = u16::MAX;
/// The search stops after this many tiles, so that a huge map costs no more than a generated farm.
const MOST_TILES: u32 = 5000;
/// Within this distance a walker makes straight for the goal, if nothing is in the way.
const NEAR: f32 = 1.5 * TILE;
/// How many tiles away to look for ways in, when the goal is in the open part of a walled tile.
const NOOK_DEPTH: i32 = 2;

/// What a field was built for. The field is a function of this alone, and so is never stored.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Goal {
    tile: IVec2,
    /// A bit for each tile round about from which the goal is a straight walk.
    ways_in: u32,
    obstacles: u32,
}

#[derive(Debug)]
pub struct Flow {
    size: IVec2,
    goal: Option<Goal>,
    steps: Vec<u16>,
    /// The search's queue: for each tile, the next that is as many steps away.
    queued: Vec<u16>,
}

impl Flow {
    pub fn new(size: IVec2) -> Self {
        let tiles = size.element_product() as usize;
        Self { size, goal: None, steps: vec![UNREACHED; tiles], queued: vec![NO_TILE; tiles] }
    }

    /// Points the field at `to` for walkers of half-size `half`, searching only if it must.
    pub fn lead_to(&mut self, to: Vec2, obstacles: &Obstacles, half: Vec2) {
        let goal = Goal::new(to, obstacles, half);
        if self.goal.replace(goal) != Some(goal) {
            self.search(goal, obstacles.costs());
        }
    }

    /// Dijkstra's search, with a bucket for each cost. As a tile costs the same from every side,
    /// the first way found to it is the best. The farm's edge is wall, so neighbours always exist.
    fn search(&mut self, goal: Goal, costs: &[u8]) {
        const BUCKETS: usize = DEAREST as usize + 1;
        let width = self.size.x as usize;
        let (steps, queued) = (&mut self.steps[..costs.len()], &mut self.queued[..costs.len()]);
        let mut buckets = [NO_TILE; BUCKETS];
        steps.fill(UNREACHED);
        for tile in goal.seeds().map(|tile| (tile.y * self.size.x + tile.x) as usize) {
            steps[tile] = 0;
            queued[tile] = std::mem::replace(&mut buckets[0], tile as u16);
        }
        let (mut so_far, mut visited) = (0, 0);
        while visited < MOST_TILES && so_far < UNREACHED - u16::from(DEAREST) {
            let mut tile = std::mem::replace(&mut buckets[usize::from(so_far) % BUCKETS], NO_TILE);
            while tile != NO_TILE {
                let here = usize::from(tile);
                for next in [here - width, here - 1, here + 1, here + width] {
                    if steps[next] == UNREACHED && costs[next] != WALL {
                        steps[next] = so_far + u16::from(costs[next]);
                        let bucket = &mut buckets[usize::from(steps[next]) % BUCKETS];
                        queued[next] = std::mem::replace(bucket, next as u16);
                    }
                }
                visited += 1;
                tile = queued[here];
            }
            if buckets == [NO_TILE; BUCKETS] {
                break;
            }
            so_far += 1;
        }
    }

    /// The cost of the way from a tile to the goal, if there is one.
    pub fn steps(&self, tile: IVec2) -> Option<u16> {
        let is_on_farm = tile.min_element() >= 0 && tile.cmplt(self.size).all();
        let steps = is_on_farm.then(|| self.steps[(tile.y * self.size.x + tile.x) as usize]);
        steps.filter(|&steps| steps != UNREACHED)
    }

    /// The point that a walker at `from` should make for, on the way to the goal at `to`.
    pub fn waypoint(&self, from: Vec2, to: Vec2, obstacles: &Obstacles, half: Vec2) -> Vec2 {
        let tile = tile_of(from);
        let is_clear = |offset: IVec2| obstacles.cost(tile + offset) == CLEAR;
        let steps = self.steps(tile);
        let near = if steps.is_some() { NEAR } else { NEAR + NOOK_DEPTH as f32 * TILE };
        if steps == Some(0) || from.distance(to) < near && obstacles.is_passable(from, to, half) {
            return to;
        }
        let corners = |offset: IVec2| [offset, offset * IVec2::X, offset * IVec2::Y];
        // In the open, a beeline is as good as the field's eight directions and looks better.
        let is_downhill = |offset: IVec2| {
            is_clear(offset) && (offset == IVec2::ZERO || self.steps(tile + offset) < steps)
        };
        if steps.is_some() && corners((to - from).signum().as_ivec2()).into_iter().all(is_downhill)
        {
            return to;
        }
        let can_step = |&offset: &IVec2| match steps {
            _ if offset == IVec2::ZERO => false,
            None => obstacles.is_passable(from, centre_of(tile + offset), half),
            Some(_) if offset.x == 0 || offset.y == 0 => true,
            Some(_) => is_clear(IVec2::ZERO) && corners(offset).into_iter().all(is_clear),
        };
        tiles_between(IVec2::NEG_ONE, IVec2::ONE)
            .filter(can_step)
            .filter_map(|offset| Some((self.steps(tile + offset)?, tile + offset)))
            .min_by_key(|&(steps, _)| steps)
            .map_or(to, |(_, next)| centre_of(next))
    }
}

impl Goal {
    fn new(to: Vec2, obstacles: &Obstacles, half: Vec2) -> Self {
        let tile = tile_of(to);
        let ways_at = |depth: i32| {
            let is_way_in = |way: IVec2| {
                (way - tile).abs().max_element() == depth
                    && obstacles.cost(way) != WALL
                    && (depth == 0 || obstacles.is_passable(centre_of(way), to, half))
            };
            Self::around(tile).filter(|&(way, _)| is_way_in(way)).map(|(_, bit)| bit).sum()
        };
        let ways_in = (0..=NOOK_DEPTH).map(ways_at).find(|&ways| ways != 0).unwrap_or(0);
        Self { tile, ways_in, obstacles: obstacles.revision() }
    }

    fn around(tile: IVec2) -> impl Iterator<Item = (IVec2, u32)> {
        tiles_between(tile - NOOK_DEPTH, tile + NOOK_DEPTH).zip((0..).map(|bit| 1 << bit))
    }

    fn seeds(self) -> impl Iterator<Item = IVec2> {
        Self::around(self.tile).filter(move |(_, bit)| self.ways_in & bit != 0).map(|(way, _)| way)
    }
}
