//! What a bot can see on the map, and what it makes of that.

use glam::Vec2;

use crate::content::Content;
use crate::sim::night::Night;
use crate::sim::pickups::Loot;
use crate::sim::zombies;

/// Half of what the map shows.
const HALF_VIEW: Vec2 = Vec2::new(256.0, 192.0);
/// How many of the nearest zombies it can keep in mind.
const MINDED: usize = 48;
/// Stops the nearest thing from outweighing all the rest.
const SOFTENING: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub at: Vec2,
    pub speed: f32,
    pub bite: f32,
    /// Seconds until it is out of the ground, judged by eye.
    pub delay: f32,
    distance: f32,
    serial: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub at: Vec2,
    /// How much it is worth risking, against 1 for some money.
    pub urgency: f32,
}

#[derive(Debug)]
pub struct Sight {
    /// The nearest first.
    pub threats: Vec<Threat>,
}

fn is_on_screen(night: &Night, at: Vec2) -> bool {
    (at - night.player.at).abs().cmple(HALF_VIEW).all()
}

impl Sight {
    pub fn new() -> Self {
        Self { threats: Vec::with_capacity(zombies::MOST) }
    }

    pub fn refresh(&mut self, content: &Content, night: &Night) {
        let seen = night.zombies.iter().filter(|zombie| is_on_screen(night, zombie.at));
        self.threats.clear();
        self.threats.extend(seen.map(|zombie| Threat {
            at: zombie.at,
            speed: zombie.speed(content),
            bite: zombie.bite(content),
            delay: 1.0 - zombie.emerged(),
            distance: zombie.at.distance(night.player.at),
            serial: zombie.serial,
        }));
        // No two keys are equal, so the order does not depend on how the library sorts.
        self.threats.sort_unstable_by_key(|threat| (threat.distance.to_bits(), threat.serial));
        self.threats.truncate(MINDED);
    }

    /// Home when it is time, or else the best pickup in view, or else the middle of the farm.
    pub fn goal(&self, content: &Content, night: &Night, head_start: f32) -> Goal {
        let to_dawn = content.tuning.night.length - night.clock();
        if to_dawn <= head_start {
            return Goal { at: night.farm.home, urgency: if to_dawn < 2.0 { 6.0 } else { 1.5 } };
        }
        let wounds = 1.0 - night.player.hp / night.player.max_hp;
        let seen = night.pickups.iter().filter(|pickup| is_on_screen(night, pickup.at));
        let appeals = seen.map(|pickup| {
            let worth = match pickup.loot {
                Loot::Money(money) => (money as f32).sqrt(),
                Loot::Health => 10.0 * wounds,
                Loot::Chest => 10.0,
            };
            (pickup.at, worth / (pickup.at.distance(night.player.at) + SOFTENING))
        });
        match appeals.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((at, _)) => Goal { at, urgency: 1.0 },
            None => Goal { at: night.farm.spawn, urgency: 0.3 },
        }
    }

    /// The direction in which guns would do the most good.
    pub fn thickest_side(&self, from: Vec2) -> Option<Vec2> {
        let pulls = self.threats.iter().map(|threat| {
            let softened = threat.distance + SOFTENING;
            (threat.at - from).normalize_or_zero() / (softened * softened * softened)
        });
        pulls.sum::<Vec2>().try_normalize()
    }

    /// Where the biggest crowd will be when a grenade lands, if it is big enough and not too near.
    pub fn grenade_target(&self, content: &Content, night: &Night, fewest: usize) -> Option<Vec2> {
        let (grenade, player) = (&content.tuning.grenade, night.player.at);
        let radius = grenade.radius * (night.boosts.blast + night.boosts.area - 1.0);
        let crowds = self.threats.iter().filter_map(|threat| {
            let at = threat.at.move_towards(player, threat.speed * grenade.flight);
            let is_caught =
                |other: &&Threat| other.at.distance_squared(threat.at) < radius * radius;
            let is_safe = at.distance(player) > radius * 1.5;
            is_safe.then(|| (at, self.threats.iter().filter(is_caught).count()))
        });
        crowds
            .filter(|&(_, caught)| caught >= fewest)
            .max_by_key(|&(_, caught)| caught)
            .map(|(at, _)| at)
    }
}
