//! The grenade's cursor, on both screens.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3};

use super::stage::Stage;
use crate::raster::{Colour, colour, direction, with_opacity};

const RING: Colour = colour(0xff5a3c);
const DASHES: u8 = 20;
const MOST_DOTS: u32 = 240;

/// Picks out those who would be caught.
pub fn light(stage: &mut Stage, place: Vec2, radius: f32) {
    stage.light(place, radius * 1.8, RING * 0.7);
}

pub fn draw(stage: &mut Stage, place: Vec2, radius: f32) {
    for dash in 0..DASHES {
        let heading = TAU * f32::from(dash) / f32::from(DASHES) + stage.time * 0.6;
        let size = Vec3::new(1.6, (radius * 0.2).min(40.0), 1.6);
        stage.bar(place + direction(heading) * radius, heading + FRAC_PI_2, size, RING * 1.4);
    }
    let in_view = stage.view.to_screen(place.extend(0.0));
    if let Some((pixel, _)) = in_view.filter(|_| stage.view.may_see(place, 0.0)) {
        stage.pin(stage.art.marks.cursor, pixel);
    }

    // Dark first and a little wider, so that it reads on any ground.
    let dots = ((TAU * radius / 2.0) as u32).min(MOST_DOTS);
    for (side, pixel) in [(4, with_opacity(Colour::ZERO, 0.5)), (2, with_opacity(RING, 1.0))] {
        for dot in 0..dots {
            stage.dot(place + direction(TAU * dot as f32 / dots as f32) * radius, side, pixel);
        }
    }
    stage.pin_to_map(stage.art.marks.cursor, place);
}
