//! The farmer: walking, turning, grenades and health.

use std::f32::consts::PI;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::geometry::{forward, wrapped};
use super::level_up::Pick;
use super::night::Night;
use super::phase::Phase;
use super::thrown::Missile;
use super::{TICK, combat, thrown};
use crate::content::Content;

const ABOUT_FACE_SECONDS: f32 = 0.2;
const FASTEST_TURN: f32 = 2.0;
const BADLY_HURT: f32 = 0.3;
const REVIVED_HEALTH: f32 = 0.5;
const REVIVED_SAFE_SECONDS: f32 = 2.0;
const REVIVED_SHOVE: f32 = 600.0;

/// What the player asks of one tick. `swing`, `about_face`, `grenade` and `pick` are given once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// From -1 to 1.
    pub forward: f32,
    /// From -1 (left) to 1.
    pub strafe: f32,
    /// From -2 (left) to 2, where 1 is the usual speed.
    pub turn: f32,
    /// Radians to the right, as a mouse turns: up to half a turn.
    pub swing: f32,
    pub about_face: bool,
    pub aim_barrels: bool,
    /// A point on the farm.
    pub grenade: Option<Vec2>,
    pub pick: Option<Pick>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub at: Vec2,
    pub previous: Vec2,
    pub heading: f32,
    /// Never a whole turn away from `heading`, so the two can simply be blended.
    pub previous_heading: f32,
    /// Frames walked; its whole part, wrapped, is the frame to show.
    pub walk: f32,
    pub hp: f32,
    pub max_hp: f32,
    pub since_hurt: f32,
    /// Seconds for which nothing can hurt.
    pub safe_for: f32,
    pub grenades: u32,
    pub max_grenades: u32,
    /// How far along the next grenade is, from 0 to 1.
    pub recharge: f32,
    pub revives_used: u32,
    /// Radians of an about-face still to turn.
    pub(super) about_face: f32,
}

impl Player {
    /// With no health or grenades until [`refit`] gives them.
    pub(super) fn new(at: Vec2) -> Self {
        Self { at, previous: at, since_hurt: combat::LONG_AGO, ..Self::default() }
    }

    /// Pixels a second, over the last tick.
    pub fn velocity(&self) -> Vec2 {
        (self.at - self.previous) / TICK
    }

    /// Whether the picture and the sound should warn of it.
    pub fn is_badly_hurt(&self) -> bool {
        self.hp < self.max_hp * BADLY_HURT
    }

    fn turn(&mut self, radians: f32) {
        let about_face = self.about_face.min(PI / ABOUT_FACE_SECONDS * TICK);
        self.about_face -= about_face;
        let turned = radians + about_face;
        self.heading = wrapped(self.heading + turned);
        self.previous_heading = self.heading - turned;
    }
}

impl Night {
    /// The player's, in pixels a second.
    pub fn walking_speed(&self, content: &Content) -> f32 {
        let speed = self.player_card(content).speed.unwrap_or(content.tuning.player.speed);
        speed * self.boosts.speed.max(0.0)
    }

    /// Pickups this near fly to the player.
    pub fn magnet(&self, content: &Content) -> f32 {
        let tuning = &content.tuning.player;
        let magnet = self.player_card(content).magnet.unwrap_or(tuning.magnet);
        (magnet * self.boosts.magnet).max(tuning.pickup)
    }
}

pub(super) fn half_size(content: &Content) -> Vec2 {
    Vec2::new(content.tuning.player.width, content.tuning.player.depth) / 2.0
}

/// Brings the player up to date with the passives held. New room for grenades comes filled.
pub(super) fn refit(night: &mut Night, content: &Content) {
    night.boosts = night.build.boosts(content);
    let grenades = content.powerups.start(night.difficulty).grenades + night.boosts.grenades as u32;
    let hp = night.player_card(content).hp.unwrap_or(content.tuning.player.hp);
    let player = &mut night.state.player;
    let is_new = player.max_hp == 0.0;
    player.max_hp = (hp + night.boosts.max_hp).max(1.0);
    player.hp = if is_new { player.max_hp } else { player.hp.min(player.max_hp) };
    player.grenades = (player.grenades + grenades).saturating_sub(player.max_grenades);
    player.max_grenades = grenades;
}

pub(super) fn act(night: &mut Night, content: &Content, input: &Input) {
    let axis = |value: f32, most: f32| if value.is_nan() { 0.0 } else { value.clamp(-most, most) };
    let speed = night.walking_speed(content);
    let (tuning, player) = (&content.tuning.player, &mut night.state.player);
    if input.about_face && player.about_face == 0.0 {
        player.about_face = PI;
    }
    player.turn(axis(input.turn, FASTEST_TURN) * tuning.turn * TICK + axis(input.swing, PI));
    player.since_hurt += TICK;
    player.safe_for = (player.safe_for - TICK).max(0.0);
    player.hp = (player.hp + night.boosts.regen * TICK).min(player.max_hp);

    let ahead = forward(player.heading);
    let wish = ahead * axis(input.forward, 1.0) + ahead.perp() * axis(input.strafe, 1.0);
    walk(night, content, wish.clamp_length_max(1.0) * speed);
    night.state.stats.distance_walked += night.player.at.distance(night.player.previous);

    recharge(night, content);
    if let Some(target) = input.grenade.filter(|target| target.is_finite()) {
        throw_grenade(night, target);
    }
}

pub(super) fn walk(night: &mut Night, content: &Content, velocity: Vec2) {
    let player = &mut night.state.player;
    player.at = night.obstacles.slide(player.at, half_size(content), velocity * TICK).at;
    if player.at != player.previous {
        player.walk += content.tuning.zombies.walk_fps * TICK;
    }
}

fn recharge(night: &mut Night, content: &Content) {
    let player = &mut night.state.player;
    if player.grenades >= player.max_grenades {
        player.recharge = 0.0;
        return;
    }
    player.recharge += TICK / (content.tuning.grenade.recharge * night.boosts.recharge).max(TICK);
    if player.recharge >= 1.0 {
        player.recharge = 0.0;
        player.grenades += 1;
        night.events.push(Event::GrenadeReady);
    }
}

fn throw_grenade(night: &mut Night, target: Vec2) {
    if night.player.grenades > 0 && thrown::launch(night, Missile::Grenade, night.player.at, target)
    {
        night.state.player.grenades -= 1;
        night.state.stats.grenades_thrown += 1;
    } else {
        night.events.push(Event::NoGrenade);
    }
}

pub(super) fn heal(night: &mut Night, amount: f32) {
    let player = &mut night.state.player;
    let amount = amount.min(player.max_hp - player.hp);
    if amount > 0.0 {
        player.hp += amount;
        night.events.push(Event::PlayerHealed { amount });
    }
}

/// A hit, which armour softens and a recent hit or a level-up wards off.
pub(super) fn hurt(night: &mut Night, content: &Content, damage: f32, from: Vec2) {
    if damage > 0.0 && night.phase == Phase::Fighting && night.player.safe_for == 0.0 {
        wound(night, content, (damage - night.boosts.armor).max(1.0), from);
    }
}

pub(super) fn wound(night: &mut Night, content: &Content, damage: f32, from: Vec2) {
    let state = &mut night.state;
    let player = &mut state.player;
    player.hp = (player.hp - damage).max(if state.immortal { 1.0 } else { 0.0 });
    player.since_hurt = 0.0;
    player.safe_for = content.tuning[state.difficulty].hurt_time;
    state.stats.damage_taken += damage;
    night.events.push(Event::PlayerHurt { damage, from });
    if player.hp > 0.0 {
        return;
    }
    if player.revives_used < night.boosts.revive as u32 {
        player.revives_used += 1;
        player.hp = player.max_hp * REVIVED_HEALTH;
        player.safe_for = REVIVED_SAFE_SECONDS;
        combat::shove_away(night, content, REVIVED_SHOVE);
        night.events.push(Event::Revived);
    } else {
        state.phase = Phase::Falling { seconds: 0.0 };
        night.events.push(Event::Fell);
    }
}
