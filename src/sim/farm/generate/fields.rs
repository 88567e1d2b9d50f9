//! Fields of corn, sprouts and bare soil.

use glam::IVec2;

use super::plot::{Claim, Plot};
use crate::content::ground::{Cell, Ground};
use crate::sim::farm::span;
use crate::sim::geometry::{forward, tile_of};

/// Tiles from the spawn to the middle of the nearest fields.
const NEAR: f32 = 11.0;
/// The share of the other fields that is fenced. With the near two, that makes half of all.
const FENCED: f32 = 0.22;

pub fn sow(plot: &mut Plot) {
    let content = plot.content;
    let fields = content.grounds.all().iter().filter(|ground| ground.cell == Cell::Field);
    let (tall, low): (Vec<&Ground>, Vec<&Ground>) =
        fields.partition(|ground| ground.crop.is_some());
    let count = content.farm.fields as usize + plot.dice.below(content.farm.more_fields as usize);
    for field in 0..count {
        // Every farm has a fenced field of each height, close to the yard.
        let is_near = field < 2;
        let is_tall = if is_near { field == 0 } else { plot.dice.chance(0.5) };
        let (wanted, other) = if is_tall { (&tall, &low) } else { (&low, &tall) };
        let Some(ground) = plot.dice.pick(wanted).or(other.first().copied()) else { return };
        let anchor = if is_near {
            let heading = if is_tall { 1.0 } else { -1.0 } * plot.dice.between(1.2, 2.8);
            tile_of(plot.farm.spawn) + (forward(heading) * NEAR).as_ivec2()
        } else {
            plot.anywhere()
        };
        let is_fenced = is_near || plot.dice.chance(FENCED);
        add_field(plot, ground, anchor, is_fenced);
    }
}

fn add_field(plot: &mut Plot, ground: &Ground, anchor: IVec2, is_fenced: bool) {
    let content = plot.content;
    let size = IVec2::new(plot.dice.whole(5..=11), plot.dice.whole(4..=8));
    // A tile all round for the fence, or for a headland.
    let Some(area) = plot.find_room(size + 2, anchor, plot.farm.size.x) else { return };
    let field = area.grown(-1);
    plot.paint(field, ground.code);
    plot.claim(area, Claim::Open);
    if is_fenced {
        let gate = plot.dice.whole(field.first.x + 1..=field.last.x - 2);
        plot.enclose(area, &content.fixtures.rail, gate);
    }
    if ground.crop.is_none() && plot.dice.chance(0.5) {
        let scarecrow = content.fixtures.scarecrow;
        plot.put(scarecrow, field.middle() - span(content, scarecrow) / 2);
    }
}
