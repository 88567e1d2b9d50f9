//! Setting a scene, for benchmarks, screenshots and tests.

use glam::Vec2;

use super::geometry::wrapped;
use super::night::Night;
use super::phase::{Outcome, Phase};
use super::zombies::{Activity, Rank};
use super::{blasts, player, zombies};
use crate::content::{Content, EnemyId};

/// Leaves room for the Harvester.
const HIGHEST_CAP: u32 = zombies::MOST as u32 - 1;

/// What staging does is added to the last tick's events, so stage after a tick and before drawing.
pub struct Stage<'a> {
    night: &'a mut Night,
    content: &'a Content,
}

impl Night {
    pub fn stage<'a>(&'a mut self, content: &'a Content) -> Stage<'a> {
        Stage { night: self, content }
    }
}

impl Stage<'_> {
    /// Puts the player at `at`, or on the nearest clear tile.
    pub fn place_player(&mut self, at: Vec2, heading: f32) {
        let at = self.night.obstacles.nearest_room(at, player::half_size(self.content));
        let player = &mut self.night.state.player;
        (player.at, player.heading) = (at, wrapped(heading));
        (player.previous, player.previous_heading) = (player.at, player.heading);
    }

    /// Stands a zombie at `at` and gives its serial, unless the spot is blocked or the farm full.
    pub fn raise(&mut self, kind: EnemyId, rank: Rank, at: Vec2) -> Option<u32> {
        let fits = self.night.zombie_fits(self.content, at);
        if !fits || !self.night.has_room_for_a_zombie() {
            return None;
        }
        zombies::add(self.night, self.content, kind, rank, at, Activity::Walking);
        Some(self.night.pacing.last_serial)
    }

    /// Sets the most zombies at once.
    pub fn set_cap(&mut self, cap: u32) {
        self.night.state.pacing.cap = cap.min(HIGHEST_CAP);
    }

    /// Sets whether zombies and hordes rise of their own accord.
    pub fn set_spawning(&mut self, spawning: bool) {
        self.night.state.pacing.spawning = spawning;
    }

    /// As if every goal were met.
    pub fn win(&mut self) {
        self.night.end_talk();
        self.night.state.phase = Phase::Over(Outcome::Home);
    }

    pub fn give_money(&mut self, money: f32) {
        self.night.state.build.money += money;
    }

    /// Takes exactly this much health, whatever the armour.
    pub fn hurt_player(&mut self, damage: f32) {
        if self.night.phase.is_live() {
            player::wound(self.night, self.content, damage, self.night.player.at);
        }
    }

    /// To full health, with no event.
    pub fn restore_player(&mut self) {
        self.night.state.player.hp = self.night.player.max_hp;
    }

    /// Sets off a grenade's blast.
    pub fn explode(&mut self, at: Vec2) {
        let grenade = &self.content.tuning.grenade;
        blasts::explode(self.night, self.content, at, grenade.radius, grenade.damage);
    }
}
