//! Where a bot walks: it imagines each direction, and takes the best mix of safety and gain.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::arms::Cover;
use super::atlas::Atlas;
use super::sight::{Hazard, Threat};
use super::{LOOK_SECONDS, Look, REACTION};
use crate::sim::geometry::forward;
use crate::sim::patches::Patch;
use crate::sim::player;

const DIRECTIONS: u32 = 16;
/// Moments along each imagined walk at which it checks for danger.
const CHECKS: u32 = 4;
/// How far beyond a zombie's reach, or a hazard's, the bot still feels uneasy.
const UNEASE: f32 = 10.0;

// Likes and dislikes, against 1 for walking straight at some money.

/// A bite at arm's length that would take all the health left.
const FEAR: f32 = 7.0;
/// The same from spit or a blast, which cannot be shot first.
const DREAD: f32 = 5.0;
/// Being shut in, when hard pressed.
const CLAUSTROPHOBIA: f32 = 4.0;
/// Walking straight out to the farm's edge, when hard pressed.
const HERDING: f32 = 2.0;
/// Having a crowd in reach of short weapons.
const BLOODLUST: f32 = 0.75;
/// Having the dead come over fire or tacks.
const CUNNING: f32 = 0.8;
/// Carrying on the same way, which stops dithering.
const HABIT: f32 = 0.15;
/// Walking into a wall.
const BUMP: f32 = 0.5;

/// With this many zombies this near, it is hard pressed.
const PRESSED: (f32, f32) = (16.0, 100.0);
/// How near the farm's edge it starts to feel herded.
const MARGIN: f32 = 200.0;
/// How near a patch must be for it to lead the dead over it.
const LURE: f32 = 50.0;
const MINDED_PATCHES: usize = 12;
/// A weapon that reaches no further than this has to be carried to the dead.
const SHORT_REACH: f32 = 80.0;

/// Where the bot will be by the time that a new decision reaches its thumbs.
pub struct Stance<'a> {
    look: &'a Look<'a>,
    pub at: Vec2,
    /// What a point of bite costs.
    fear: f32,
    /// From 0 to 1.
    pressure: f32,
    /// How far its short weapons reach, and their share of its output.
    arm_length: f32,
    short_share: f32,
    /// The share of its output that lies on the ground, and the latest of that near by.
    ground_share: f32,
    patches: ArrayVec<&'a Patch, MINDED_PATCHES>,
}

impl<'a> Stance<'a> {
    pub fn after(look: &'a Look, walks: impl Iterator<Item = Vec2>) -> Self {
        let Look { content, night, skill, sight, arms } = *look;
        let short = arms.iter().filter(|arm| {
            arm.reach <= SHORT_REACH && matches!(arm.cover, Cover::Ring | Cover::Cone { .. })
        });
        let short_share: f32 = short.clone().map(|arm| arm.output).sum();
        let reaches: f32 = short.map(|arm| arm.reach * arm.output).sum();
        let might = content.tuning[night.difficulty].damage * night.fury();
        let pressure = (sight.crowd_at(night.player.at, PRESSED.1) as f32 / PRESSED.0).min(1.0);
        let on_the_ground =
            arms.iter().filter(|arm| arm.cover == Cover::Ground && skill.is_practised);
        let patches = [&night.flares, &night.tacks, &night.fires].map(|sort| {
            let is_near =
                |patch: &&Patch| patch.at.distance(night.player.at) < patch.load.radius + LURE;
            sort.iter().rev().filter(is_near)
        });
        Self {
            look,
            ground_share: on_the_ground.map(|arm| arm.output).sum(),
            patches: patches.into_iter().flatten().take(MINDED_PATCHES).collect(),
            at: walks.fold(night.player.at, |at, walk| look.walked(at, walk, LOOK_SECONDS)),
            fear: FEAR * might / night.player.hp.max(night.player.max_hp / 3.0),
            pressure: if skill.is_practised { pressure } else { 0.0 },
            arm_length: reaches / short_share.max(f32::EPSILON),
            short_share: if skill.is_practised { short_share } else { 0.0 },
        }
    }

    /// `pull` is the way that it would like to go, and as long as that is urgent.
    pub fn best_walk(&self, atlas: &Atlas, pull: Vec2, last: Vec2) -> Vec2 {
        let habit = last * HABIT * pull.length().min(1.0);
        let pull = pull + self.inwards() * HERDING * self.pressure;
        let ring = (0..DIRECTIONS).map(|step| forward(TAU * step as f32 / DIRECTIONS as f32));
        let score = |walk: Vec2| self.imagine(atlas, walk, pull) + walk.dot(habit);
        let scored = ring.chain([Vec2::ZERO]).map(|walk| (walk, score(walk)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(walk, _)| walk)
    }

    /// Away from the farm's edges, and as long as they are near.
    fn inwards(&self) -> Vec2 {
        let nearness = |gap: Vec2| (1.0 - gap / MARGIN).max(Vec2::ZERO);
        nearness(self.at) - nearness(self.look.night.farm.extent() - self.at)
    }

    fn imagine(&self, atlas: &Atlas, walk: Vec2, pull: Vec2) -> f32 {
        let leg = self.look.skill.foresight / CHECKS as f32;
        let (mut at, mut score) = (self.at, 0.0);
        for check in 1..=CHECKS {
            let from = at;
            at = self.look.walked(from, walk, leg);
            if check == 1 {
                let velocity = (at - from) / leg;
                let made = velocity / self.look.speed();
                score += made.dot(pull) - BUMP * (walk - made).length();
                let hazards = self.look.sight.hazards.iter();
                score -= self.fear * hazards.map(|hazard| self.harm(hazard, velocity)).sum::<f32>();
            }
            // What is further off may yet be shot or dodged.
            score += self.prospects(at, REACTION + leg * check as f32) / check as f32;
        }
        let closeness = atlas.closeness(at);
        score + CUNNING * self.ground_share * (self.lured(at) as f32).sqrt()
            - CLAUSTROPHOBIA * self.pressure * closeness * closeness
    }

    /// How many zombies would cross a patch on their way to `at`, well before they got there.
    fn lured(&self, at: Vec2) -> usize {
        let is_lured = |threat: &&Threat| {
            let way = threat.at.move_towards(at, (threat.at.distance(at) - LURE / 2.0).max(0.0))
                - threat.at;
            self.patches.iter().any(|patch| {
                let share = (patch.at - threat.at).dot(way) / way.length_squared().max(1.0);
                let nearest = threat.at + way * share.clamp(0.0, 1.0);
                nearest.distance_squared(patch.at) < patch.load.radius * patch.load.radius
            })
        };
        self.look.sight.targets().filter(is_lured).count()
    }

    /// How good it would be to stand at `at` in so many seconds, if every zombie made for it.
    fn prospects(&self, at: Vec2, seconds: f32) -> f32 {
        let reach = self.look.content.tuning.zombies.bite_reach;
        let (mut bites, mut in_reach) = (0.0, 0.0f32);
        for threat in self.look.sight.threats() {
            let gap = threat.at.distance(at) - threat.speed * (seconds - threat.delay).max(0.0);
            let nearness = (1.0 - (gap - reach) / UNEASE).clamp(0.0, 2.0);
            bites += threat.bite * nearness * nearness;
            in_reach += f32::from(threat.is_exposed && gap < self.arm_length);
        }
        BLOODLUST * self.short_share * in_reach.sqrt() - self.fear * bites
    }

    /// What a hazard threatens where it passes nearest, if the bot keeps up this velocity.
    fn harm(&self, hazard: &Hazard, velocity: Vec2) -> f32 {
        let apart = hazard.at - (self.at - velocity * REACTION);
        let closing = velocity - hazard.velocity;
        let nearest = apart.dot(closing) / closing.length_squared().max(f32::EPSILON);
        let seconds = nearest.min(hazard.until).max(hazard.from).max(REACTION);
        let gap = (apart - closing * seconds).length() - hazard.radius;
        let nearness = (1.0 - gap / UNEASE).clamp(0.0, 2.0);
        DREAD * hazard.harm * nearness * nearness / seconds.max(1.0)
    }
}

impl Look<'_> {
    pub fn speed(&self) -> f32 {
        self.night.walking_speed(self.content).max(f32::EPSILON)
    }

    fn walked(&self, from: Vec2, direction: Vec2, seconds: f32) -> Vec2 {
        let step = direction * self.speed() * seconds;
        self.night.obstacles.slide(from, player::half_size(self.content), step).at
    }
}
