//! The air, and what hangs in the sky: stars, the moon, the sun and clouds.

mod horizon;
mod hour;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

pub use self::horizon::{hills, woods};
pub use self::hour::Hour;
use super::noise::{ease, noise, waver};
use crate::raster::{Air, Colour, Glow, Projection, Scene, colour, direction, with_opacity};

/// From the eye, in game pixels.
pub const FOG_START: f32 = 130.0;
pub const FOG_END: f32 = 304.0;

/// Far beyond the fog, so that it shows only against the sky.
const SKY_DISTANCE: f32 = 4000.0;
/// The side of a pixel of the sky's art, as an angle.
const PIXEL: f32 = 0.0044;
/// The play camera sees only the low stars. The rest are for one that looks up.
const LOW_STARS: i32 = 170;
const STARS: i32 = 400;
const CLOUDS: i32 = 22;
/// Radians a second, for the slowest cloud.
const WIND: f32 = 0.002;
/// Beside the house, to someone who has just got home.
const SUN_HEADING: f32 = 0.5;
const MOON: Colour = colour(0xf7f1dc);
const SUN: Colour = colour(0xfff8d0);
/// Across, up and half a side, in the sky's pixels.
const CRATERS: [(f32, f32, f32); 4] =
    [(-3.0, 3.0, 2.0), (3.5, -0.5, 1.5), (-1.0, -4.0, 1.0), (2.5, 4.5, 0.5)];

/// A place in the sky: a direction on the map, and the rise for each step that way.
#[derive(Clone, Copy)]
pub struct Star(Vec2, f32);

impl Star {
    /// Whether anything within `radius` of it may be on the screen.
    fn is_in(self, view: &Projection, radius: f32) -> bool {
        let ahead = self.0.dot(view.forward);
        ahead > 0.2
            && self.0.dot(view.right).abs() - radius < ahead * view.edge_slope()
            && self.1 - radius < view.horizon / view.focal
    }
}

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
    (scene.sky.zenith, scene.sky.horizon) = (hour.zenith, hour.horizon);
    (scene.sky.hills.colour, scene.sky.woods.colour) = (hour.hills, hour.woods);
    let sky = &mut Canopy { scene, view };
    if hour.darkness > 0.0 {
        for (&star, index) in stars.iter().zip(0..).filter(|(star, _)| star.is_in(view, 0.0)) {
            let size = noise(index, 6);
            let brightness = hour.darkness * (0.35 + 0.4 * size + 0.25 * waver(time * 1.5, index));
            let pixel = with_opacity(colour(0xdfe8ff), brightness);
            sky.patch(star, Vec2::ZERO, Vec2::splat(0.25 + 0.2 * size), pixel);
        }
        sky.moon(hour);
    }
    sky.sun(hour);
    (0..CLOUDS).for_each(|cloud| sky.cloud(cloud, hour, time));
}

/// Paints the sky, later things over earlier ones. Sizes and offsets are in its pixels.
struct Canopy<'a> {
    scene: &'a mut Scene,
    view: &'a Projection,
}

impl Canopy<'_> {
    fn moon(&mut self, hour: &Hour) {
        let (moon, opacity) =
            (Star(direction(hour.moon.x), hour.moon.y), ease(hour.darkness * 2.0));
        if moon.is_in(self.view, 0.15) {
            self.glare(moon, Vec2::new(26.0, 22.0), Glow::adding(MOON * 0.2 * opacity));
            self.disc(moon, 8, with_opacity(MOON, opacity));
            for (x, y, half_side) in CRATERS {
                let pixel = with_opacity(colour(0xcfd0cc), opacity);
                self.patch(moon, Vec2::new(x, y), Vec2::splat(half_side), pixel);
            }
        }
    }

    fn sun(&mut self, hour: &Hour) {
        let sun = Star(direction(SUN_HEADING), hour.sun);
        let strength = ease(1.0 + hour.sun * 7.0);
        if strength > 0.0 && sun.is_in(self.view, 0.5) {
            // The sky burns there before it is up.
            let low = Star(sun.0, hour.sun.max(0.04));
            self.glare(low, Vec2::new(120.0, 40.0), with_opacity(colour(0xff9838), 0.9 * strength));
            self.glare(sun, Vec2::splat(34.0), with_opacity(colour(0xffe070), strength));
            self.disc(sun, 12, with_opacity(SUN, strength));
        }
    }

    /// Long flat strata, lit from below.
    fn cloud(&mut self, cloud: i32, hour: &Hour, time: f32) {
        let [along, height, size] = [10, 11, 12].map(|voice| noise(cloud, voice));
        let heading = (cloud as f32 + along) / CLOUDS as f32 * TAU + time * WIND * (1.0 + size);
        let place = Star(direction(heading), 0.07 + 0.3 * height * height);
        let half_width = 12.0 + (size * 16.0).floor();
        if place.is_in(self.view, 1.5 * half_width * PIXEL) {
            let lean = (along - 0.5) * half_width * 0.7;
            for (x, y, share, half_height, colour) in [
                (-lean * 0.6, -1.5, 0.72, 0.5, hour.lining),
                (0.0, 0.0, 1.0, 1.0, hour.cloud),
                (lean, 2.0, 0.55, 1.0, hour.cloud),
                (lean * 1.3, 3.5, 0.25, 0.5, hour.cloud),
            ] {
                let half_size = Vec2::new(half_width * share, half_height);
                self.patch(place, Vec2::new(x, y), half_size, with_opacity(colour, 0.85));
            }
        }
    }

    fn disc(&mut self, place: Star, radius: i32, pixel: u32) {
        for row in -radius..radius {
            let y = row as f32 + 0.5;
            let half_width = ((radius * radius) as f32 - y * y).sqrt().round();
            self.patch(place, Vec2::Y * y, Vec2::new(half_width, 0.5), pixel);
        }
    }

    fn glare(&mut self, place: Star, half_size: Vec2, pixel: u32) {
        let glow = self.glow(place, Vec2::ZERO, half_size, pixel);
        self.scene.glows.push(Glow { soft: true, ..glow });
    }

    fn patch(&mut self, place: Star, offset: Vec2, half_size: Vec2, pixel: u32) {
        let glow = self.glow(place, offset, half_size, pixel);
        self.scene.glows.push(glow);
    }

    fn glow(&self, Star(towards, rise): Star, offset: Vec2, half_size: Vec2, pixel: u32) -> Glow {
        // All at a depth of one, so that nothing swells or climbs towards the screen's edge.
        let across = towards / towards.dot(self.view.forward) + self.view.right * offset.x * PIXEL;
        let to_place: Vec3 = across.extend(rise + offset.y * PIXEL);
        let distance = SKY_DISTANCE - self.scene.glows.len() as f32;
        let position = self.view.eye + to_place * distance;
        Glow { position, half_size: half_size * PIXEL * distance, pixel, soft: false }
    }
}
