//! Explosions.

use glam::Vec2;

use super::combat::{self, Blow, Harm};
use super::event::Event;
use super::geometry::FARTHEST;
use super::night::Night;
use super::patches::Load;
use super::{player, props};
use crate::content::{Content, PowerupId};

const FORCE: f32 = 120.0;

impl Night {
    /// After passives.
    pub fn grenade_radius(&self, content: &Content) -> f32 {
        self.blast_radius(content.tuning.grenade.radius)
    }

    /// What passives make of an explosion's radius.
    pub fn blast_radius(&self, radius: f32) -> f32 {
        (radius * (self.boosts.blast + self.boosts.area - 1.0)).clamp(0.0, FARTHEST)
    }
}

/// A grenade's or a barrel's. `radius` and `damage` are before passives.
pub fn explode(night: &mut Night, content: &Content, at: Vec2, radius: f32, damage: f32) {
    burst(night, content, at, night.blast_radius(radius), damage, None);
}

/// A weapon's.
pub fn set_off(night: &mut Night, content: &Content, at: Vec2, load: Load) {
    let radius = night.blast_radius(load.radius);
    burst(night, content, at, radius, load.damage, Some(load.weapon));
}

fn burst(
    night: &mut Night,
    content: &Content,
    at: Vec2,
    radius: f32,
    damage: f32,
    weapon: Option<PowerupId>,
) {
    let boosts = night.boosts;
    let damage = damage * (boosts.blast + boosts.damage - 1.0).max(0.0);
    night.events.push(Event::Explosion { at, radius });

    let own_force =
        weapon.and_then(|id| night.weapon_stats(content, id)).map(|stats| stats.knockback);
    let force = (FORCE * boosts.knockback).max(own_force.unwrap_or(0.0));
    let blow = Blow { weapon, damage, force, harm: Harm::Blow };
    combat::strike_around(night, content, at, radius, blow);
    props::blast(night, at, radius, damage);
    if night.player.at.distance(at) < radius * content.tuning.blast.near {
        player::hurt(night, content, content.tuning.blast.hurt, at);
    }
}
