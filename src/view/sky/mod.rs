//! The air and the sky, from dusk through the night to sunrise.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::noise::{ease, noise, waver};
use crate::raster::{Air, Colour, Glow, Projection, Scene, colour, direction, with_opacity};

/// From the eye, in game pixels.
pub const FOG_START: f32 = 130.0;
pub const FOG_END: f32 = 304.0;

/// Dusk fades over the first seconds of a night, and dawn comes on over the last.
const DUSK_SECONDS: f32 = 70.0;
const DAWN_SECONDS: f32 = 180.0;

/// Far beyond the fog, so that it shows only against the sky.
const SKY_DISTANCE: f32 = 4000.0;
/// The play camera sees only the low stars. The rest are for one that looks up.
const LOW_STARS: i32 = 170;
const STARS: i32 = 400;
const SKYLINE_STEPS: usize = 1440;
const MOON_HEADING: f32 = 0.33;
const SUN_HEADING: f32 = TAU / 4.0;

#[derive(Clone, Copy)]
pub struct Hour {
    pub ambient: Colour,
    pub lantern: Colour,
    fog: Colour,
    land: Colour,
    horizon: Colour,
    zenith: Colour,
    /// How much the moon and stars show.
    pub darkness: f32,
    /// The sun's rise for each step of distance.
    sun: f32,
}

const DUSK: Hour = Hour {
    ambient: Colour::new(0.50, 0.47, 0.64),
    lantern: Colour::new(0.60, 0.50, 0.20),
    fog: colour(0x322c50),
    land: colour(0x221e3c),
    horizon: colour(0xb4607a),
    zenith: colour(0x222450),
    darkness: 0.6,
    sun: -1.0,
};

const NIGHT: Hour = Hour {
    ambient: Colour::new(0.30, 0.40, 0.62),
    lantern: Colour::new(0.82, 0.60, 0.22),
    fog: colour(0x18203a),
    land: colour(0x0e1428),
    horizon: colour(0x30446e),
    zenith: colour(0x0c1028),
    darkness: 1.0,
    sun: -0.12,
};

const DAWN: Hour = Hour {
    ambient: Colour::new(1.02, 0.84, 0.72),
    lantern: Colour::new(0.30, 0.24, 0.14),
    fog: colour(0xb8806a),
    land: colour(0x6a4658),
    horizon: colour(0xffc878),
    zenith: colour(0x7a78b0),
    darkness: 0.0,
    sun: 0.095,
};

impl Hour {
    /// So many seconds into a night of some length.
    pub fn at(clock: f32, length: f32) -> Self {
        let night = DUSK.towards(&NIGHT, ease(clock / DUSK_SECONDS));
        night.towards(&DAWN, ease(1.0 - (length - clock) / DAWN_SECONDS.min(length)))
    }

    /// From 0 in the dead of night to 1 at dawn.
    pub fn dawning(share: f32) -> Self {
        NIGHT.towards(&DAWN, ease(share))
    }

    fn towards(&self, to: &Self, share: f32) -> Self {
        Self {
            ambient: self.ambient.lerp(to.ambient, share),
            lantern: self.lantern.lerp(to.lantern, share),
            fog: self.fog.lerp(to.fog, share),
            land: self.land.lerp(to.land, share),
            horizon: self.horizon.lerp(to.horizon, share),
            zenith: self.zenith.lerp(to.zenith, share),
            darkness: self.darkness + (to.darkness - self.darkness) * share,
            sun: self.sun + (to.sun - self.sun) * share,
        }
    }
}

/// Hills with woods on them.
pub fn skyline() -> Vec<f32> {
    let wrapping = |step: usize, period: usize, voice: i32| {
        let [from, to] = [0, 1]
            .map(|next| noise(((step / period + next) % (SKYLINE_STEPS / period)) as i32, voice));
        from + (to - from) * ease((step % period) as f32 / period as f32)
    };
    let rise = |step: usize| {
        let hills = 0.012 + 0.034 * wrapping(step, 120, 1);
        let woods = ease(wrapping(step, 40, 2) * 2.2 - 0.5);
        let (tree, from_its_middle) = ((step / 6) as i32, (step % 6) as f32 - 2.5);
        hills + woods * (0.014 + 0.02 * noise(tree, 3) - 0.005 * from_its_middle.abs())
    };
    (0..SKYLINE_STEPS).map(rise).collect()
}

/// A place in the sky: a direction on the map, and the rise for each step that way.
#[derive(Clone, Copy)]
pub struct Star(Vec2, f32);

pub fn stars() -> Vec<Star> {
    let star = |star| {
        let (lowest, span) = if star < LOW_STARS { (0.05, 0.2) } else { (0.25, 0.55) };
        Star(direction(noise(star, 4) * TAU), lowest + span * noise(star, 5))
    };
    (0..STARS).map(star).collect()
}

/// Call it once the scene's camera is set.
pub fn draw(scene: &mut Scene, view: &Projection, hour: &Hour, stars: &[Star], time: f32) {
    scene.air = Air { ambient: hour.ambient, fog: hour.fog, fog_start: FOG_START };
    (scene.sky.zenith, scene.sky.horizon, scene.sky.land) = (hour.zenith, hour.horizon, hour.land);
    let highest = view.horizon / view.focal;
    let is_in_view = |star: &Star| star.1 < highest && star.0.dot(view.forward) > 0.6;
    if hour.darkness > 0.0 {
        for (&star, index) in stars.iter().zip(0..).filter(|(star, _)| is_in_view(star)) {
            let size = noise(index, 6);
            let brightness = hour.darkness * (0.35 + 0.4 * size + 0.25 * waver(time * 1.5, index));
            let pixel = with_opacity(colour(0xdfe8ff), brightness);
            patch(scene, star, Vec2::ZERO, Vec2::splat(0.0011 + 0.0009 * size), pixel, false);
        }
        let moon = Star(direction(MOON_HEADING), 0.125);
        disc(scene, moon, 0.042, colour(0xf7f1dc), hour.darkness);
        for (x, y, size) in [(-0.014, 0.012, 0.008), (0.016, -0.004, 0.005), (-0.002, -0.02, 0.005)]
        {
            let pixel = with_opacity(colour(0xcfd0cc), hour.darkness);
            patch(scene, moon, Vec2::new(x, y), Vec2::splat(size), pixel, false);
        }
    }
    let sun = Star(direction(SUN_HEADING), hour.sun);
    if hour.sun > 0.0 {
        disc(scene, sun, 0.06, colour(0xfff0b0), ease(hour.sun * 40.0));
    }
}

/// A pixel-art disc, in a halo.
fn disc(scene: &mut Scene, place: Star, radius: f32, colour: Colour, opacity: f32) {
    const ROW_WIDTHS: [f32; 12] = [2.0, 4.0, 5.0, 5.0, 6.0, 6.0, 6.0, 6.0, 5.0, 5.0, 4.0, 2.0];
    let halo = Vec2::new(radius * 3.4, (radius * 3.0).min(place.1 + 0.1));
    patch(scene, place, Vec2::ZERO, halo, Glow::adding(colour * 0.22 * opacity), true);
    let step = radius / 6.0;
    for (row, width) in ROW_WIDTHS.into_iter().enumerate() {
        let (offset, half_size) =
            (Vec2::Y * (row as f32 - 5.5) * step, Vec2::new(width, 0.5) * step);
        patch(scene, place, offset, half_size, with_opacity(colour, opacity), false);
    }
}

/// Later patches cover earlier ones.
fn patch(
    scene: &mut Scene,
    Star(towards, rise): Star,
    offset: Vec2,
    half_size: Vec2,
    pixel: u32,
    soft: bool,
) {
    let right = direction(scene.camera.heading).perp();
    let to_place: Vec3 = (towards + right * offset.x).extend(rise + offset.y);
    let distance = SKY_DISTANCE - scene.glows.len() as f32;
    let position = scene.camera.eye + to_place * distance;
    scene.glows.push(Glow { position, half_size: half_size * distance, pixel, soft });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_night_darkens_then_brightens_to_a_risen_sun() {
        let [dusk, night, late, dawn] =
            [0.0, 300.0, 510.0, 600.0].map(|clock| Hour::at(clock, 600.0));
        let brightness = |hour: Hour| hour.ambient.element_sum();
        assert!(brightness(night) < brightness(dusk) && brightness(night) < brightness(late));
        assert!(brightness(late) < brightness(dawn));
        assert!(night.sun < 0.0 && dawn.sun > skyline().into_iter().fold(0.0, f32::max));
    }
}
