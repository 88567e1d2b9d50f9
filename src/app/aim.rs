//! Aiming a grenade with buttons: a cursor on the map, in slowed time.

use glam::Vec2;

use crate::content::Content;
use crate::sim::{Input, Night, forward};

/// Where a grenade went, as the player faced.
#[derive(Clone, Copy)]
pub struct Throw {
    /// Ahead, and to the right.
    offset: Vec2,
    /// In real seconds.
    pub age: f32,
}

impl Throw {
    pub fn new(offset: Vec2, heading: f32) -> Self {
        let ahead = forward(heading);
        Self { offset: Vec2::new(offset.dot(ahead), offset.dot(ahead.perp())), age: 0.0 }
    }
}

pub struct Aim {
    /// From the player, so that it keeps its place on the map as they walk.
    pub cursor: Vec2,
    /// How they were walking, which goes on while the buttons steer the cursor.
    pub walk: Input,
    /// In real seconds.
    age: f32,
}

impl Aim {
    pub fn new(content: &Content, night: &Night, steering: Input, last: Option<Throw>) -> Self {
        let tuning = &content.tuning.grenade;
        let recent = last.filter(|throw| throw.age < tuning.aim_memory);
        let offset = recent.map_or(Vec2::X * tuning.aim_ahead, |throw| throw.offset);
        let cursor = forward(night.player.heading).rotate(offset);
        Self { cursor, walk: Input { turn: 0.0, ..steering }, age: 0.0 }
    }

    pub fn steer(&mut self, content: &Content, direction: Vec2, seconds: f32) {
        self.cursor += direction.clamp_length_max(1.0) * content.tuning.grenade.aim_speed * seconds;
        self.age += seconds;
    }

    /// From 1 down to 0, when the grenade throws itself.
    pub fn time_left(&self, content: &Content) -> f32 {
        (1.0 - self.age / content.tuning.grenade.aim_window).max(0.0)
    }
}
