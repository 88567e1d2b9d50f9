//! Props that break, and barrels that explode.

use glam::Vec2;

use super::event::Event;
use super::geometry::TILE;
use super::night::Night;
use super::{TICK, blasts};
use crate::content::Content;

/// Seconds from a barrel's ruin to its blast, so that a chain goes off one by one.
const FUSE: f32 = 0.12;

pub fn damage(night: &mut Night, index: usize, amount: f32) {
    let prop = &mut night.state.farm.props[index];
    if prop.max_hp == 0.0 || prop.broken || prop.fuse.is_some() {
        return;
    }
    prop.hp -= amount;
    if prop.hp > 0.0 {
        return;
    }
    if prop.explosive {
        prop.fuse = Some(FUSE);
    } else {
        destroy(night, index);
    }
}

/// Damages the cover in reach of an explosion, and lights every barrel there.
pub fn blast(night: &mut Night, at: Vec2, radius: f32, amount: f32) {
    for index in 0..night.farm.props.len() {
        let prop = &night.farm.props[index];
        let is_fragile = prop.explosive || prop.cover && prop.max_hp > 0.0;
        if is_fragile && night.obstacles.base(index).distance_to(at) <= radius {
            damage(night, index, if prop.explosive { prop.hp } else { amount });
        }
    }
}

fn destroy(night: &mut Night, index: usize) {
    let prop = &mut night.state.farm.props[index];
    (prop.broken, prop.fuse) = (true, None);
    night.obstacles.set_standing(index, false);
    night.events.push(Event::PropBroken { prop: index, at: night.obstacles.base(index).centre() });
}

pub fn tick_barrels(night: &mut Night, content: &Content) {
    for barrel in 0..night.barrels.len() {
        let index = night.barrels[barrel];
        let Some(fuse) = &mut night.state.farm.props[index].fuse else { continue };
        *fuse -= TICK;
        if *fuse <= 0.0 {
            destroy(night, index);
            let (at, barrel) = (night.obstacles.base(index).centre(), &content.tuning.barrel);
            blasts::explode(night, content, at, barrel.radius, barrel.damage);
        }
    }
    if night.boosts.drums > 0.0
        && night.phase.is_live()
        && night.has_just_passed(night.boosts.drums)
    {
        return_barrel(night);
    }
}

/// Brings back the spent barrel nearest the player, of those that would trap nobody.
fn return_barrel(night: &mut Night) {
    let base = |index: usize| night.obstacles.base(index);
    let is_free = |&index: &usize| {
        let mut figures = night.zombies.iter().map(|zombie| zombie.at).chain([night.player.at]);
        night.farm.props[index].broken && figures.all(|at| base(index).distance_to(at) > TILE)
    };
    let distance = |&index: &usize| base(index).distance_to(night.player.at);
    let spent = night.barrels.iter().copied().filter(is_free);
    let Some(index) = spent.min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return };
    night
        .events
        .push(Event::BarrelReturned { prop: index, at: night.obstacles.base(index).centre() });
    let prop = &mut night.state.farm.props[index];
    (prop.broken, prop.hp) = (false, prop.max_hp);
    night.obstacles.set_standing(index, true);
}
