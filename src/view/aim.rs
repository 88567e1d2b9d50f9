//! The grenade's cursor, on both screens.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{IVec2, Vec2, Vec3};

use super::stage::Stage;
use crate::content::Content;
use crate::raster::{Blit, Colour, colour, direction, with_opacity};
use crate::sim::Night;

const RING: Colour = colour(0xff5a3c);
const CROSS: Colour = colour(0xf7f1dc);
const DASHES: u8 = 20;
const DOTS: u8 = 64;
/// An arrow hangs this high over the cross, where a crowd cannot hide it.
const ARROW_HEIGHT: f32 = 24.0;

pub fn blast_radius(content: &Content, night: &Night) -> f32 {
    let boosts = night.boosts();
    content.tuning.grenade.radius * (boosts.blast + boosts.area - 1.0).max(0.0)
}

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
    stage.cross(place, CROSS);
    let above = stage.view.to_screen(place.extend(ARROW_HEIGHT));
    if let Some((pixel, _)) = above.filter(|_| stage.view.may_see(place, 0.0)) {
        stage.pin(stage.art.marks.arrow(PI), pixel);
    }

    // Dark first and a little larger, so that it reads on any ground.
    let (ink, middle) = (with_opacity(Colour::ZERO, 0.7), place.floor().as_ivec2());
    for (rim, ring, cross) in
        [(1, ink, ink), (0, with_opacity(RING, 1.0), with_opacity(CROSS, 1.0))]
    {
        for dot in 0..DOTS {
            let heading = TAU * f32::from(dot) / f32::from(DOTS);
            stage.dot(place + direction(heading) * radius, 2 + 2 * rim, ring);
        }
        for half_size in [IVec2::new(8, 1) + rim, IVec2::new(1, 8) + rim] {
            stage.map.figures.push(Blit::rectangle(middle - half_size, half_size * 2, cross));
        }
    }
}
