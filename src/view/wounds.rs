//! How the player's wounds show: a red pulse at each bite, and a world of blood when few are left.

use glam::Vec2;

use super::sky::Hour;
use super::stage::Stage;
use crate::raster::{Colour, Glow, colour, with_opacity};
use crate::sim::{Night, Outcome};

/// The shares that come or go in a second.
const PAIN_FADES: f32 = 3.5;
const PERIL_COMES: f32 = 2.0;
/// In step with the sound of it.
const TICKS_A_HEARTBEAT: u32 = 48;
const BLOOD: Colour = colour(0x6c0814);
/// Just behind the signs, which must stay clear.
const DEPTH: f32 = 11.0;

#[derive(Clone, Copy, Default)]
pub struct Wounds {
    /// From 1 at a bite back to 0.
    pain: f32,
    /// Towards 1 while the player is badly hurt.
    peril: f32,
    /// From 1 at a heartbeat back to 0.
    throb: f32,
}

impl Wounds {
    pub fn bite(&mut self) {
        self.pain = 1.0;
    }

    pub fn advance(&mut self, night: &Night, seconds: f32) {
        self.pain = (self.pain - seconds * PAIN_FADES).max(0.0);
        let is_in_peril = night.player.is_badly_hurt() && night.outcome() != Some(Outcome::Home);
        let step = seconds * PERIL_COMES;
        self.peril = (self.peril + if is_in_peril { step } else { -step }).clamp(0.0, 1.0);
        let beat = (night.ticks % TICKS_A_HEARTBEAT) as f32 / TICKS_A_HEARTBEAT as f32;
        self.throb = if night.phase.is_live() { (1.0 - beat).powi(2) } else { 0.0 };
    }

    /// With nothing sudden in it.
    pub fn steady(self) -> Self {
        Self { pain: 0.0, throb: 0.4, ..self }
    }

    /// The lantern gutters in peril. `flicker` is from -1 to 1.
    pub fn stain(&self, hour: Hour, flicker: f32) -> Hour {
        let mut hour = hour.bloodied(self.peril * (0.45 + 0.45 * hour.darkness));
        let gutter = 0.05 + 0.12 * self.peril;
        let red = Colour::ONE.lerp(Colour::new(1.1, 0.78, 0.78), self.pain);
        hour.lantern *= red * (1.0 - gutter + gutter * flicker);
        hour.ambient *= red;
        hour
    }

    /// Blood closes in from the sides and the bottom of the main view.
    pub fn draw(&self, stage: &mut Stage) {
        let strength = (self.peril * (0.55 + 0.4 * self.throb)).max(self.pain * 0.6);
        if strength == 0.0 {
            return;
        }
        let screen = Vec2::new(stage.view.width as f32, stage.view.height as f32);
        let reach = 0.1 + 0.07 * strength;
        for (middle, half_size) in [
            (Vec2::new(0.0, 0.6), Vec2::new(reach, 1.1)),
            (Vec2::new(1.0, 0.6), Vec2::new(reach, 1.1)),
            (Vec2::new(0.5, 1.0), Vec2::new(1.1, reach)),
        ] {
            stage.scene.glows.push(Glow {
                position: stage.view.behind(middle * screen, DEPTH),
                half_size: half_size * screen * DEPTH / stage.view.focal,
                pixel: with_opacity(BLOOD, strength),
                soft: true,
            });
        }
    }
}
