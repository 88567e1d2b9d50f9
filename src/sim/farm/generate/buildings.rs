//! The buildings, their paths and neighbours, and the yard where the night begins.

use std::collections::VecDeque;

use glam::IVec2;

use super::plot::{Area, Claim, Plot};
use super::road::Road;
use crate::content::SpriteId;
use crate::content::farm::{Building, Neighbour};
use crate::content::ground::Cell;
use crate::sim::farm::span;
use crate::sim::geometry::centre_of;

/// Tiles from the middle of the farm to the front of the house: near enough to see through the fog.
const YARD_DEPTH: i32 = 6;
/// Tiles kept open behind the player, where the camera starts.
const CAMERA_ROOM: i32 = 4;
/// Tiles that a path runs south from a door before it may turn.
const DOORWAY: i32 = 2;
const GRAVEYARD: IVec2 = IVec2::new(7, 5);
const SET_PIECE_REACH: i32 = 20;

struct Site {
    area: Area,
    step: IVec2,
}

pub fn raise(plot: &mut Plot, road: &Road) {
    let mut sites: Vec<(&Building, Site)> = Vec::new();
    for building in &plot.content.farm.buildings {
        let Some(site) = build(plot, building, road, sites.is_empty()) else { continue };
        lay_path(plot, site.step);
        if sites.is_empty() {
            clear_yard(plot, Some(site.step));
        }
        sites.push((building, site));
    }
    if sites.is_empty() {
        clear_yard(plot, None);
    }
    for (building, site) in sites {
        for &neighbour in &building.neighbours {
            add_neighbour(plot, neighbour, &site);
        }
    }
}

fn build(plot: &mut Plot, building: &Building, road: &Road, is_home: bool) -> Option<Site> {
    let sprite = plot.dice.pick(&building.sprites)?;
    let (size, middle) = (span(plot.content, sprite), plot.middle());
    let (within, margin) = (building.within as i32, building.margin as i32);
    let offset = if is_home {
        IVec2::new(plot.dice.whole(0..=2), -YARD_DEPTH - size.y / 2)
    } else {
        IVec2::new(-road.side * plot.dice.whole(9..=12), plot.dice.whole(-9..=3))
    };
    let first = (offset - size / 2).clamp(IVec2::splat(-within), IVec2::splat(within));
    let area = plot.search(size, middle + first + size / 2, 2 * within, |plot, area| {
        (area.first - middle).abs().max_element() <= within
            && plot.fits(area, Claim::Free)
            && plot.fits(area.grown(margin), Claim::Margin)
    })?;
    plot.put(sprite, area.first);
    plot.claim(area.grown(margin), Claim::Margin);
    let door = (building.door as i32).min(size.x - 1);
    Some(Site { area, step: IVec2::new(area.first.x + door, area.last.y + 1) })
}

/// Picks the spawn, and keeps the view from there to home open.
fn clear_yard(plot: &mut Plot, home: Option<IVec2>) {
    let middle = plot.middle();
    let tiles = Area::new(IVec2::ZERO, plot.farm.size).tiles();
    let clear = tiles.filter(|&tile| plot.fits(Area::tile(tile), Claim::Way));
    let spawn = clear.min_by_key(|tile| tile.distance_squared(middle)).unwrap_or(middle);
    let home = home.unwrap_or(spawn);
    plot.claim(
        Area::between(spawn - IVec2::new(3, 2), spawn + IVec2::new(3, CAMERA_ROOM)),
        Claim::Open,
    );
    plot.claim(Area::between(spawn, home), Claim::Open);
    (plot.farm.spawn, plot.farm.home) = (centre_of(spawn), centre_of(home));
}

/// Joins a door step to the nearest road or path.
fn lay_path(plot: &mut Plot, step: IVec2) {
    let doorway = (0..=DOORWAY).map(|down| step + IVec2::Y * down);
    let mut path: Vec<_> = doorway.take_while(|&tile| plot.claim_on(tile) < Claim::Way).collect();
    if let Some(&end) = path.last() {
        path.extend(route_to_a_way(plot, end));
    }
    for tile in path {
        plot.pave(Area::tile(tile), |ground| ground.cell == Cell::Path);
    }
}

/// A breadth-first search. Trying the sides in a fixed order gives long runs and few bends.
fn route_to_a_way(plot: &Plot, start: IVec2) -> Vec<IVec2> {
    let mut came_from = vec![None; plot.farm.ground.len()];
    let mut queue = VecDeque::from([start]);
    while let Some(tile) = queue.pop_front() {
        for next in [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y].map(|side| tile + side) {
            match (plot.claim_on(next), plot.farm.index_of(next)) {
                (Claim::Way, _) => {
                    let back = |&tile: &IVec2| came_from[plot.farm.index_of(tile)?];
                    return std::iter::successors(Some(tile), back).collect();
                }
                (Claim::Taken, _) | (_, None) => {}
                (_, Some(index)) if next != start && came_from[index].is_none() => {
                    came_from[index] = Some(tile);
                    queue.push_back(next);
                }
                _ => {}
            }
        }
    }
    Vec::new()
}

fn add_neighbour(plot: &mut Plot, neighbour: Neighbour, site: &Site) {
    let middle = site.area.middle();
    match neighbour {
        Neighbour::Prop { sprite, within, by_door } => {
            let anchor = if by_door { site.step } else { middle };
            put_beside(plot, sprite, anchor, within as i32, by_door);
        }
        Neighbour::Windmill => {
            plot.put_near(plot.content.fixtures.windmill, middle, SET_PIECE_REACH)
        }
        Neighbour::Graveyard => {
            // To one side, or the building would hide it from the yard.
            let side = if plot.dice.chance(0.5) { IVec2::X } else { IVec2::NEG_X };
            add_graveyard(plot, middle + side * GRAVEYARD.x);
        }
    }
}

fn put_beside(plot: &mut Plot, sprite: SpriteId, anchor: IVec2, reach: i32, by_door: bool) {
    let size = span(plot.content, sprite);
    let suits = |plot: &Plot, area: Area| {
        plot.fits(area, Claim::Margin) && (!by_door || area.last.y >= anchor.y)
    };
    if let Some(area) = plot.search(size, anchor, reach, suits) {
        plot.put(sprite, area.first);
    }
}

fn add_graveyard(plot: &mut Plot, near: IVec2) {
    let Some(room) = plot.find_room(GRAVEYARD + IVec2::Y, near, SET_PIECE_REACH) else { return };
    let (content, area) = (plot.content, Area::new(room.first, GRAVEYARD));
    plot.paint(area.grown(-1), content.farm.patch);
    plot.enclose(area, &content.fixtures.picket, area.first.x + 2);
    // Staggered, with a way between them from the gate.
    for (stone, (x, y)) in [(1, 1), (3, 1), (5, 1), (5, 3), (1, 3)].into_iter().enumerate() {
        if stone < 3 || plot.dice.chance(0.7) {
            plot.put(content.fixtures.tombstone, area.first + IVec2::new(x, y));
        }
    }
}
