//! Choosing targets. Each aim but `crowd` gives a direction from the player.

use std::f32::consts::PI;

use glam::Vec2;

use super::Ready;
use crate::sim::geometry::forward;
use crate::sim::night::Night;

const CROWD_SAMPLES: u32 = 6;
const CROWD_RADIUS: f32 = 30.0;

fn targets(night: &Night) -> impl Iterator<Item = Vec2> {
    night.zombies.iter().filter(|zombie| zombie.can_be_hit()).map(|zombie| zombie.at)
}

/// The nearest point in range that is within `half_angle` of the player's heading.
fn nearest_of(
    night: &Night,
    points: impl Iterator<Item = Vec2>,
    range: f32,
    half_angle: f32,
) -> Option<Vec2> {
    let ahead = forward(night.player.heading);
    let edge = libm::cosf(half_angle);
    let (mut best, mut best_squared) = (None, range * range);
    for offset in points.map(|point| point - night.player.at) {
        let squared = offset.length_squared();
        if squared <= best_squared
            && (half_angle >= PI || offset.dot(ahead) >= edge * squared.sqrt())
        {
            (best, best_squared) = (Some(offset), squared);
        }
    }
    best.map(|offset| offset.normalize_or(ahead))
}

fn view(night: &Night, weapon: &Ready) -> f32 {
    weapon.content.tuning.weapons.view_half * night.boosts.view
}

pub fn nearest(night: &Night, range: f32) -> Option<Vec2> {
    within(night, range, PI)
}

pub fn within(night: &Night, range: f32, half_angle: f32) -> Option<Vec2> {
    nearest_of(night, targets(night), range, half_angle)
}

pub fn ahead(night: &Night, weapon: &Ready) -> Option<Vec2> {
    within(night, weapon.stats.range, view(night, weapon))
}

/// The nearest barrel in view, while the player asks for barrels.
pub fn barrel(night: &Night, weapon: &Ready) -> Option<Vec2> {
    let whole = night.barrels.iter().filter(|&&prop| {
        weapon.aim_barrels
            && !night.farm.props[prop].broken
            && night.farm.props[prop].fuse.is_none()
    });
    let points = whole.map(|&prop| night.obstacles.base(prop).centre());
    nearest_of(night, points, weapon.stats.range, view(night, weapon))
}

/// Where the most hemmed-in of a few random zombies stands.
pub fn crowd(night: &mut Night) -> Option<Vec2> {
    let count = targets(night).count();
    let samples = (0..if count == 0 { 0 } else { CROWD_SAMPLES }).filter_map(|_| {
        let pick = night.state.dice.below(count);
        let at = targets(night).nth(pick)?;
        let is_near = |other: &Vec2| other.distance_squared(at) <= CROWD_RADIUS * CROWD_RADIUS;
        Some((at, targets(night).filter(is_near).count()))
    });
    samples.max_by_key(|&(_, neighbours)| neighbours).map(|(at, _)| at)
}
