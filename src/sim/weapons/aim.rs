//! Choosing targets. Each aim but `crowd` gives a direction from the player.

use std::f32::consts::PI;

use glam::Vec2;

use super::Ready;
use crate::content::powerups::Aim;
use crate::sim::geometry::forward;
use crate::sim::night::Night;

const CROWD_SAMPLES: u32 = 6;
const CROWD_RADIUS: f32 = 30.0;

/// A slice of a circle round the player.
#[derive(Clone, Copy)]
pub struct Cone {
    apex: Vec2,
    axis: Vec2,
    range: f32,
    /// The cosine of its half-angle, unless it is the whole circle.
    edge: Option<f32>,
}

impl Cone {
    pub fn new(night: &Night, axis: Vec2, range: f32, half_angle: f32) -> Self {
        let edge = (half_angle < PI).then(|| libm::cosf(half_angle));
        Self { apex: night.player.at, axis, range, edge }
    }

    pub fn ahead(night: &Night, range: f32, half_angle: f32) -> Self {
        Self::new(night, forward(night.player.heading), range, half_angle)
    }

    fn holds(&self, point: Vec2) -> bool {
        let offset = point - self.apex;
        let squared = offset.length_squared();
        squared <= self.range * self.range
            && self.edge.is_none_or(|edge| offset.dot(self.axis) >= edge * squared.sqrt())
    }

    fn towards(&self, point: Vec2) -> Vec2 {
        (point - self.apex).normalize_or(self.axis)
    }

    fn nearest_of(mut self, points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        let mut best = None;
        for point in points {
            if self.holds(point) {
                (best, self.range) = (Some(point), point.distance(self.apex));
            }
        }
        best.map(|point| self.towards(point))
    }
}

pub fn targets(night: &Night) -> impl Iterator<Item = Vec2> {
    night.zombies.iter().filter(|zombie| zombie.can_be_hit()).map(|zombie| zombie.at)
}

/// Visits each target in the cone, with its index and the direction to it.
pub fn each_in(night: &mut Night, cone: Cone, mut visit: impl FnMut(&mut Night, usize, Vec2)) {
    for index in 0..night.zombies.len() {
        let zombie = &night.zombies[index];
        if cone.holds(zombie.at) && zombie.can_be_hit() {
            visit(night, index, cone.towards(zombie.at));
        }
    }
}

pub fn nearest(night: &Night, range: f32) -> Option<Vec2> {
    within(night, range, PI)
}

/// The nearest within `half_angle` of the heading.
pub fn within(night: &Night, range: f32, half_angle: f32) -> Option<Vec2> {
    Cone::ahead(night, range, half_angle).nearest_of(targets(night))
}

pub fn ahead(night: &Night, weapon: &Ready) -> Option<Vec2> {
    within(night, weapon.stats.range, night.half_view(weapon.content))
}

pub fn behind(night: &Night, weapon: &Ready, range: f32) -> Option<Vec2> {
    let half_angle = weapon.content.tuning.weapons.behind_half;
    Cone::new(night, -forward(night.player.heading), range, half_angle).nearest_of(targets(night))
}

/// As the weapon's `aim` line says.
pub fn as_told(night: &Night, weapon: &Ready, range: f32) -> Option<Vec2> {
    match weapon.lines.aim {
        Aim::Nearest => nearest(night, range),
        Aim::Ahead => within(night, range, night.half_view(weapon.content)),
        Aim::Behind => behind(night, weapon, range),
        Aim::Around => nearest(night, range).map(|_| forward(night.player.heading)),
    }
}

/// The nearest barrel in view, while the player asks for barrels.
pub fn barrel(night: &Night, weapon: &Ready) -> Option<Vec2> {
    if !weapon.aim_barrels {
        return None;
    }
    let props = &night.farm.props;
    let whole =
        night.barrels.iter().filter(|&&prop| !props[prop].broken && props[prop].fuse.is_none());
    let view = Cone::ahead(night, weapon.stats.range, night.half_view(weapon.content));
    view.nearest_of(whole.map(|&prop| night.obstacles.base(prop).centre()))
}

/// Where the most hemmed-in of a few random zombies between two distances stands.
pub fn crowd(night: &mut Night, near: f32, far: f32) -> Option<Vec2> {
    let player = night.player.at;
    let is_in_range = |at: &Vec2| (near * near..=far * far).contains(&at.distance_squared(player));
    let count = targets(night).filter(is_in_range).count();
    let samples = (0..if count == 0 { 0 } else { CROWD_SAMPLES }).filter_map(|_| {
        let pick = night.state.dice.below(count);
        let at = targets(night).filter(is_in_range).nth(pick)?;
        Some((at, night.crowd.count_near(at, CROWD_RADIUS)))
    });
    samples.max_by_key(|&(_, neighbours)| neighbours).map(|(at, _)| at)
}
