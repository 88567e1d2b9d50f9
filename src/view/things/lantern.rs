//! The lantern beam, which shines for as long as it is carried.

use glam::Vec2;

use crate::content::powerups::Behaviour;
use crate::raster::{Colour, colour, direction, with_opacity};
use crate::sim::Night;
use crate::view::stage::{Stage, interpolate};

const BEAM: Colour = colour(0xfff0b8);

/// The longest beam's direction and range.
fn beam(stage: &Stage, night: &Night) -> Option<(Vec2, f32)> {
    let does = |id| stage.content.powerups[id].weapon().map(|weapon| weapon.does);
    let held = night.build.held.iter().map(|held| held.powerup);
    let lanterns =
        held.filter(|&id| does(id) == Some(Behaviour::Lantern) && night.fall().is_none());
    let ranges = lanterns.filter_map(|id| Some(night.weapon_stats(stage.content, id)?.range));
    let range = ranges.reduce(f32::max)?;
    let [before, now] = [night.player.previous_heading, night.player.heading].map(direction);
    Some((interpolate(before, now, stage.between), range))
}

pub fn light(stage: &mut Stage, night: &Night) {
    let Some((ahead, range)) = beam(stage, night) else { return };
    for (along, width) in [(0.35, 0.3), (0.72, 0.55)] {
        stage.light(stage.player + ahead * range * along, range * width, BEAM * 0.9);
    }
}

/// Its two edges as rays from the player's hand, and a haze between them.
pub fn draw(stage: &mut Stage, night: &Night) {
    const DOTS: u8 = 14;
    let Some((ahead, range)) = beam(stage, night) else { return };
    for along in [0.3, 0.6] {
        let place = stage.player + ahead * range * along;
        stage.halo(place.extend(2.0), (range * along * 0.7).min(36.0), BEAM * 0.13);
    }
    for side in [-1.0, 1.0] {
        let edge = Vec2::from_angle(side * night.half_view(stage.content)).rotate(ahead);
        for along in (1..=DOTS).map(|dot| f32::from(dot) / f32::from(DOTS)) {
            let place = stage.player + edge * range * along;
            stage.dot(place, 2, with_opacity(BEAM, 0.7 - 0.4 * along));
            let radius = (range / 16.0).min(8.0) * (0.8 + along);
            stage.halo(place.extend(7.0 - 4.0 * along), radius, BEAM * (0.13 - 0.07 * along));
        }
    }
}
