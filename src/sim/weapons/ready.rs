//! A weapon about to attack, and the moves that behaviours share.

use glam::Vec2;

use super::aim::{self, Cone};
use crate::content::powerups::{Landing, Weapon};
use crate::content::stats::WeaponStats;
use crate::content::{Content, PowerupId};
use crate::sim::bullets;
use crate::sim::combat::{self, Blow, Harm};
use crate::sim::event::Event;
use crate::sim::geometry::{forward, turned};
use crate::sim::night::Night;
use crate::sim::patches::Load;
use crate::sim::thrown::{self, Missile};

/// Allows for the player's steps while a blast is in the air.
const ELBOW_ROOM: f32 = 12.0;

pub struct Ready<'a> {
    pub content: &'a Content,
    pub id: PowerupId,
    pub lines: &'a Weapon,
    pub unboosted: &'a WeaponStats,
    /// After passives.
    pub stats: WeaponStats,
    pub aim_barrels: bool,
}

/// An attack that was made.
pub struct Attack {
    pub direction: Vec2,
    pub reach: f32,
}

impl Ready<'_> {
    pub fn count(&self) -> u32 {
        self.stats.count as u32
    }

    /// In radians.
    pub fn half_spread(&self) -> f32 {
        self.stats.spread.to_radians() / 2.0
    }

    pub fn blow(&self) -> Blow {
        let WeaponStats { damage, knockback, .. } = self.stats;
        Blow { weapon: Some(self.id), damage, force: knockback, harm: Harm::Blow }
    }

    /// What it leaves on the ground. A blast meets the passives when it goes off.
    pub fn load(&self, landing: Landing) -> Load {
        let stats = if landing == Landing::Blast { self.unboosted } else { &self.stats };
        let WeaponStats { damage, area, duration, slow, .. } = *stats;
        Load { weapon: self.id, damage, radius: area, seconds: duration, slow }
    }

    pub fn announce(&self, night: &mut Night, at: Vec2, Attack { direction, reach }: Attack) {
        night.events.push(Event::Fired { weapon: self.id, at, direction, reach });
    }

    pub fn shoot(&self, night: &mut Night, direction: Vec2, degrees: f32) {
        bullets::fire(night, self.id, &self.stats, turned(direction, degrees.to_radians()));
    }

    /// Fires `count` bullets, `apart` degrees from each other. One always goes along `direction`, so
    /// an even number leans to one side or the other.
    pub fn volley(&self, night: &mut Night, direction: Vec2, count: u32, apart: f32) -> Attack {
        let lean = match count % 2 {
            0 if night.state.dice.chance(0.5) => apart / 2.0,
            0 => -apart / 2.0,
            _ => 0.0,
        };
        centred(count, apart).for_each(|degrees| self.shoot(night, direction, degrees + lean));
        Attack { direction, reach: self.stats.range }
    }

    /// Fires `count` bullets evenly across its spread.
    pub fn fan(&self, night: &mut Night, direction: Vec2, count: u32) -> Attack {
        self.volley(night, direction, count, self.stats.spread / (count.max(2) - 1) as f32)
    }

    /// Cuts everything within its area, to `half_angle` either side of `direction`.
    pub fn cut(&self, night: &mut Night, direction: Vec2, half_angle: f32) -> Attack {
        let cone = Cone::new(night, direction, self.stats.area, half_angle);
        aim::each_in(night, cone, |night, index, away| {
            combat::strike(night, self.content, index, self.blow(), away);
        });
        Attack { direction, reach: self.stats.area }
    }

    /// Those in range come first: they are the danger, and their money can be reached.
    pub fn lob_anywhere(&self, night: &mut Night, landing: Landing) -> Option<Attack> {
        self.lob(night, self.stats.range, landing)
            .or_else(|| self.lob(night, f32::INFINITY, landing))
    }

    /// Throws `count` at crowds within `range`, but no blast where it would hurt the player.
    pub fn lob(&self, night: &mut Night, range: f32, landing: Landing) -> Option<Attack> {
        let (from, ahead) = (night.player.at, forward(night.player.heading));
        let hurting = night.blast_radius(self.unboosted.area) * self.content.tuning.blast.near;
        let nearest = if landing == Landing::Blast { hurting + ELBOW_ROOM } else { 0.0 };
        let mut attack = None;
        for _ in 0..self.count() {
            let to = aim::crowd(night, nearest, range)?;
            if !thrown::launch(night, Missile::Lobbed(landing, self.load(landing)), from, to) {
                break;
            }
            let direction = (to - from).normalize_or(ahead);
            attack = Some(Attack { direction, reach: from.distance(to) });
        }
        attack
    }
}

/// `count` numbers, `apart` from each other and centred on 0.
pub fn centred(count: u32, apart: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |step| (step as f32 - (count - 1) as f32 / 2.0) * apart)
}
