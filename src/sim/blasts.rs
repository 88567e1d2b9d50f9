//! Explosions.

use glam::Vec2;

use super::combat::{self, Blow};
use super::event::Event;
use super::night::Night;
use super::{player, props};
use crate::content::Content;

const FORCE: f32 = 120.0;

/// `radius` and `damage` are before passives.
pub fn explode(night: &mut Night, content: &Content, at: Vec2, radius: f32, damage: f32) {
    let boosts = night.boosts;
    let radius = radius * (boosts.blast + boosts.area - 1.0).max(0.0);
    let damage = damage * (boosts.blast + boosts.damage - 1.0).max(0.0);
    night.events.push(Event::Explosion { at, radius });

    let blow = Blow { weapon: None, damage, force: FORCE * boosts.knockback, can_crit: true };
    combat::strike_around(night, content, at, radius, blow);
    props::blast(night, at, radius, damage);
    if night.player.at.distance(at) < radius * content.tuning.blast.near {
        player::hurt(night, content, content.tuning.blast.hurt, at);
    }
}
