//! Lays out a random farm.
//!
//! The player starts in the yard, facing the house, with the road to one side and the barn to the
//! other. Whatever is placed keeps a free tile all round it, so nothing can cut the farm in two.

mod buildings;
mod fields;
mod plot;
mod road;
mod scatter;

use glam::IVec2;

use super::Farm;
use crate::content::ground::Cell;
use crate::content::{Content, Map};
use plot::{Area, Claim, Plot};

const SIZE: IVec2 = IVec2::new(72, 54);
/// Tiles that scatter keeps from a map's spawn and home.
const CLEARING: i32 = 3;

impl Farm {
    pub fn generate(content: &Content, seed: u64) -> Self {
        let mut plot = Plot::new(content, Self::bare(content, SIZE), seed);
        let road = road::lay(&mut plot);
        buildings::raise(&mut plot, &road);
        road::add_gas_station(&mut plot, &road);
        fields::sow(&mut plot);
        road::litter(&mut plot, &road);
        scatter::strew(&mut plot, content.farm.tufts);
        plot.farm
    }
}

/// Strews a map's open ground. What is added keeps a free tile all round, so it cuts no way.
pub(super) fn scatter_over(farm: Farm, map: &Map, content: &Content, seed: u64) -> Farm {
    let mut plot = Plot::new(content, farm, seed);
    for tile in Area::new(IVec2::ZERO, map.size).tiles() {
        if plot.farm.ground_at(content, tile).is_some_and(|ground| ground.cell != Cell::Open) {
            plot.claim(Area::tile(tile), Claim::Open);
        }
    }
    for piece in &map.pieces {
        plot.claim(Area::new(piece.tile, content.sprites[piece.sprite].span()), Claim::Taken);
    }
    for tile in [map.spawn, map.home] {
        plot.claim(Area::tile(tile).grown(CLEARING), Claim::Open);
    }
    // Its maker has painted any tufts that they want.
    scatter::strew(&mut plot, 0);
    plot.farm
}
