//! Where a bot walks: it imagines each direction, and takes the best mix of safety and gain.

use std::f32::consts::TAU;

use glam::Vec2;

use super::sight::{Goal, Sight};
use crate::content::Content;
use crate::sim::geometry::forward;
use crate::sim::night::Night;
use crate::sim::player;
use crate::sim::terrain::{Flow, Obstacles};

const DIRECTIONS: u32 = 16;
/// Moments along each imagined walk at which it checks for danger.
const CHECKS: u32 = 4;
/// How far beyond a zombie's reach the bot still feels uneasy.
const UNEASE: f32 = 16.0;
/// What a point of bite at arm's length costs, against 1 for walking straight at some money.
const FEAR: f32 = 0.5;
/// The liking for carrying on the same way, which stops dithering.
const HABIT: f32 = 0.15;
/// The dislike of walking into a wall.
const BUMP: f32 = 0.5;

/// Where the bot will be by the time that a new decision reaches its thumbs.
pub struct Stance<'a> {
    content: &'a Content,
    night: &'a Night,
    at: Vec2,
    /// Seconds until then.
    lag: f32,
}

impl<'a> Stance<'a> {
    pub fn after(
        content: &'a Content,
        night: &'a Night,
        walks: impl Iterator<Item = Vec2>,
        seconds_each: f32,
    ) -> Self {
        let mut stance = Self { content, night, at: night.player.at, lag: 0.0 };
        for walk in walks {
            stance.at = stance.walked(stance.at, walk, seconds_each);
            stance.lag += seconds_each;
        }
        stance
    }

    fn speed(&self) -> f32 {
        self.content.tuning.player.speed * self.night.boosts.speed
    }

    fn walked(&self, from: Vec2, direction: Vec2, seconds: f32) -> Vec2 {
        let step = direction * self.speed() * seconds;
        self.night.obstacles.slide(from, player::half_size(self.content), step).at
    }

    /// The way to a goal, as long as the goal is urgent.
    pub fn towards(&self, goal: Goal, map: &Obstacles, route: &mut Flow) -> Vec2 {
        let half = player::half_size(self.content);
        let next = if map.is_passable(self.at, goal.at, half) {
            goal.at
        } else {
            route.lead_to(goal.at, map, half);
            route.waypoint(self.at, goal.at, map, half)
        };
        let has_arrived = self.at.distance(goal.at) < half.x;
        if has_arrived { Vec2::ZERO } else { (next - self.at).normalize_or_zero() * goal.urgency }
    }

    pub fn best_walk(&self, sight: &Sight, pull: Vec2, last: Vec2, foresight: f32) -> Vec2 {
        let ring = (0..DIRECTIONS).map(|step| forward(TAU * step as f32 / DIRECTIONS as f32));
        let scored = ring.chain([Vec2::ZERO]).map(|walk| {
            (
                walk,
                self.imagine(sight, walk, pull, foresight)
                    + HABIT * walk.dot(last) * pull.length().min(1.0),
            )
        });
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(walk, _)| walk)
    }

    fn imagine(&self, sight: &Sight, walk: Vec2, pull: Vec2, foresight: f32) -> f32 {
        let leg = foresight / CHECKS as f32;
        let (mut at, mut score) = (self.at, 0.0);
        for check in 1..=CHECKS {
            let from = at;
            at = self.walked(from, walk, leg);
            if check == 1 {
                let made = (at - from) / (self.speed() * leg).max(f32::EPSILON);
                score += made.dot(pull) - BUMP * (walk - made).length();
            }
            // What is further off may yet be shot or dodged.
            score -= self.danger(sight, at, self.lag + leg * check as f32) / check as f32;
        }
        score
    }

    /// How bad it would be to stand at `at` in so many seconds, if every zombie made for it.
    fn danger(&self, sight: &Sight, at: Vec2, seconds: f32) -> f32 {
        let reach = self.content.tuning.zombies.bite_reach;
        let fears = sight.threats.iter().map(|threat| {
            let covered = threat.speed * (seconds - threat.delay).max(0.0);
            let gap = threat.at.distance(at) - covered - reach;
            let nearness = (1.0 - gap / UNEASE).clamp(0.0, 2.0);
            threat.bite * nearness * nearness
        });
        fears.sum::<f32>() * FEAR / CHECKS as f32
    }
}
