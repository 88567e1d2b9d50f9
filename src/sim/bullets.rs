//! Bullets in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::combat::{self, Blow, Harm};
use super::event::Event;
use super::night::{Night, step_each};
use super::{TICK, props};
use crate::content::stats::WeaponStats;
use crate::content::{Content, PowerupId};

pub const MOST: usize = 256;
const HIT_RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    pub weapon: PowerupId,
    pub at: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub(super) speed: f32,
    range_left: f32,
    damage: f32,
    force: f32,
    hits_left: u32,
    /// The serials of its latest victims, so that it hits each only once. No zombie's is 0.
    victims: [u32; 16],
}

/// Fires from the player, unless the air is already full of lead.
pub fn fire(night: &mut Night, weapon: PowerupId, stats: &WeaponStats, direction: Vec2) {
    let at = night.player.at;
    if night.bullets.len() < MOST {
        night.state.bullets.push(Bullet {
            weapon,
            at,
            previous: at,
            direction,
            speed: stats.speed,
            range_left: stats.range,
            damage: stats.damage,
            force: stats.knockback,
            hits_left: stats.pierce as u32 + 1,
            victims: Default::default(),
        });
    }
}

pub fn tick(night: &mut Night, content: &Content) {
    step_each(
        night,
        |state| &mut state.bullets,
        |night, bullet| {
            // In hops, so that no bullet is too fast to hit anything.
            let distance = (bullet.speed * TICK).min(bullet.range_left);
            let hops = (distance / HIT_RADIUS).ceil();
            bullet.range_left -= distance;
            (0..hops as u32).all(|_| bullet.hop(night, content, distance / hops))
                && bullet.range_left > 0.0
        },
    );
}

impl Bullet {
    /// Whether it flies on.
    fn hop(&mut self, night: &mut Night, content: &Content, distance: f32) -> bool {
        let from = self.at;
        self.at += self.direction * distance;
        if let Some(prop) = night.obstacles.cover_between(from, self.at) {
            night.events.push(Event::PropHit { prop, at: from, chewed: false });
            props::damage(night, prop, self.damage);
            return false;
        }
        let Self { weapon, damage, force, .. } = *self;
        let blow = Blow { weapon: Some(weapon), damage, force, harm: Harm::Blow };
        for _ in 0..self.hits_left.min(self.victims.len() as u32) {
            let Some(index) = self.next_victim(night) else { break };
            self.hits_left -= 1;
            self.victims.rotate_right(1);
            self.victims[0] = night.zombies[index].serial;
            combat::strike(night, content, index, blow, self.direction);
        }
        self.hits_left > 0
    }

    fn next_victim(&self, night: &Night) -> Option<usize> {
        night.crowd.find_near(self.at, HIT_RADIUS, |index| {
            let zombie = &night.zombies[index];
            zombie.can_be_hit() && !self.victims.contains(&zombie.serial)
        })
    }
}
