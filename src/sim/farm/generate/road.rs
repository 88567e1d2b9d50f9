//! The road, its gas station, and what was abandoned along it.

use glam::IVec2;

use super::plot::{Area, Claim, Plot};
use crate::content::SpriteId;
use crate::content::ground::{Cell, Joins};
use crate::sim::farm::span;

const WIDTH: i32 = 3;
/// The station's lot, whose bottom rows are its forecourt.
const LOT: IVec2 = IVec2::new(11, 9);

pub struct Road {
    /// The column of its middle lane.
    pub x: i32,
    /// 1 if it runs east of the yard, or -1 if west.
    pub side: i32,
}

pub fn lay(plot: &mut Plot) -> Road {
    let size = plot.farm.size;
    let side = if plot.dice.chance(0.5) { 1 } else { -1 };
    let x = plot.middle().x + side * plot.dice.whole(size.x / 8..=size.x / 5);
    let lanes = Area::new(IVec2::new(x - WIDTH / 2, 0), IVec2::new(WIDTH, size.y));
    plot.pave(lanes, |ground| ground.cell == Cell::Road && ground.joins != Some(Joins::Down));
    Road { x, side }
}

pub fn add_gas_station(plot: &mut Plot, road: &Road) {
    let height = plot.farm.size.y;
    let site = (0..40).find_map(|_| {
        // Mostly across the road from the yard.
        let side = if plot.dice.chance(0.7) { road.side } else { -road.side };
        let kerb = road.x + side * (WIDTH / 2 + 1);
        let top = plot.dice.whole(height / 6..=height * 5 / 6 - LOT.y);
        let lot = Area::between(
            IVec2::new(kerb, top),
            IVec2::new(kerb + side * (LOT.x - 1), top + LOT.y - 1),
        );
        plot.fits(lot, Claim::Free).then_some((lot, side))
    });
    let Some((lot, side)) = site else { return };
    let forecourt = Area { first: lot.first.with_y(lot.last.y - WIDTH + 1), ..lot };
    plot.pave(forecourt, |ground| ground.cell == Cell::Road && ground.joins == Some(Joins::Down));
    plot.claim(lot, Claim::Open);

    let content = plot.content;
    let fixtures = &content.fixtures;
    let mut put = |sprite: SpriteId, from_kerb: i32, row: i32| {
        let column = if side > 0 { from_kerb } else { LOT.x - from_kerb - span(content, sprite).x };
        plot.put(sprite, lot.first + IVec2::new(column, row));
    };
    put(fixtures.gas_station, 1, 0);
    put(fixtures.gas_pump, 1, 4);
    put(fixtures.gas_pump, 5, 4);
    put(fixtures.car, 9, 1);
    put(fixtures.truck, 8, 7);
}

pub fn litter(plot: &mut Plot, road: &Road) {
    let (content, height) = (plot.content, plot.farm.size.y);
    let fixtures = &content.fixtures;
    for y in [3, height - 4] {
        plot.put(fixtures.barrier, IVec2::new(road.x - 1, y));
        plot.put(fixtures.barrier, IVec2::new(road.x + 1, y));
    }
    for _ in 0..plot.dice.whole(3..=5) {
        let first = IVec2::new(road.x - plot.dice.whole(0..=1), plot.dice.whole(5..=height - 8));
        let area = Area::new(first, span(content, fixtures.wreck));
        let is_junction = |tile| {
            plot.farm.ground_at(content, tile).is_some_and(|ground| ground.cell == Cell::Path)
        };
        if plot.fits(area, Claim::Way) && !area.grown(2).tiles().any(is_junction) {
            plot.put(fixtures.wreck, first);
        }
    }
    for quarter in 0..4 {
        let verge = road.x + (WIDTH / 2 + 1) * if quarter % 2 == 0 { 1 } else { -1 };
        let y = plot.dice.whole(height * quarter / 4..=height * (quarter + 1) / 4);
        let sign = fixtures.signs[plot.dice.below(fixtures.signs.len())];
        plot.put_near(sign, IVec2::new(verge, y), 0);
    }
}
