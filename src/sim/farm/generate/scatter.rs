//! Grass, tufts, corpses, and the props strewn over whatever ground is left.

use glam::IVec2;

use super::plot::{Area, Claim, Plot};
use crate::content::SpriteId;
use crate::sim::farm::{Decal, span};
use crate::sim::geometry::TILE;

/// The share of props that gather on grass, making thickets with open ground between.
const GATHERED: f32 = 0.55;
const PAIRED_BARRELS: f32 = 0.3;
const REACH: i32 = 8;

/// One bare tile in `tufts` is tufted, or none for 0.
pub fn strew(plot: &mut Plot, tufts: u32) {
    let plan = &plot.content.farm;
    let tiles = plot.farm.ground.len() as u32;
    let count = |density: u32| tiles.checked_div(density).unwrap_or(0);
    let patches: Vec<_> = (0..count(plan.grass)).map(|_| grow_grass(plot)).collect();
    for ground in plot.farm.ground.iter_mut().filter(|ground| **ground == plan.ground) {
        if plot.dice.one_in(tufts as f32) {
            *ground = plan.tufted;
        }
    }
    for &(sprite, density) in &plan.scatter {
        for _ in 0..count(density) {
            add_prop(plot, sprite, &patches);
        }
    }
    for _ in 0..count(plan.corpses) {
        add_corpse(plot);
    }
}

/// A few overlapping rounds of grass; returns their middle.
fn grow_grass(plot: &mut Plot) -> IVec2 {
    let (plan, middle) = (&plot.content.farm, plot.anywhere());
    for _ in 0..3 {
        let (centre, radius) = (middle + plot.jitter(2), plot.dice.whole(1..=3));
        for tile in Area::tile(centre).grown(radius).tiles() {
            let is_bare =
                plot.farm.index_of(tile).is_some_and(|at| plot.farm.ground[at] == plan.ground);
            if is_bare && tile.distance_squared(centre) <= radius * (radius + 1) {
                plot.paint(Area::tile(tile), plan.patch);
            }
        }
    }
    middle
}

fn add_prop(plot: &mut Plot, sprite: SpriteId, patches: &[IVec2]) {
    let is_barrel = sprite == plot.content.fixtures.barrel;
    let anchor = match plot.dice.pick(patches) {
        Some(patch) if !is_barrel && plot.dice.chance(GATHERED) => patch + plot.jitter(3),
        _ => plot.anywhere(),
    };
    let size = span(plot.content, sprite);
    let copies = if is_barrel && plot.dice.chance(PAIRED_BARRELS) { 2 } else { 1 };
    if let Some(area) = plot.find_room(size.with_x(size.x * copies), anchor, REACH) {
        for copy in 0..copies {
            plot.put(sprite, area.first + IVec2::X * size.x * copy);
        }
    }
}

fn add_corpse(plot: &mut Plot) {
    let (sprite, anchor) = (plot.content.fixtures.corpse, plot.anywhere());
    let size = span(plot.content, sprite);
    if let Some(area) = plot.search(size, anchor, REACH, |plot, area| plot.fits(area, Claim::Way)) {
        let frame = plot.dice.below(plot.content.sprites[sprite].frames.len()) as u16;
        plot.farm.decals.push(Decal { sprite, frame, at: area.first.as_vec2() * TILE });
    }
}
