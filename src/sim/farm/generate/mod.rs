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
use crate::content::Content;
use plot::Plot;

const SIZE: IVec2 = IVec2::new(72, 54);

impl Farm {
    pub fn generate(content: &Content, seed: u64) -> Self {
        let mut plot = Plot::new(content, SIZE, seed);
        let road = road::lay(&mut plot);
        buildings::raise(&mut plot, &road);
        road::add_gas_station(&mut plot, &road);
        fields::sow(&mut plot);
        road::litter(&mut plot, &road);
        scatter::strew(&mut plot);
        plot.farm
    }
}
