//! The colours of the air and the sky, through the night and through the day.

use glam::Vec2;

use crate::content::Content;
use crate::raster::{Colour, colour};
use crate::sim::Night;
use crate::view::noise::ease;

/// Dusk fades over the first seconds of a night, and dawn comes on over the last.
const DUSK_SECONDS: f32 = 80.0;
const DAWN_SECONDS: f32 = 180.0;
/// The share of the dawn that comes before the first light is full.
const FIRST_LIGHT_AT: f32 = 0.62;

#[derive(Clone, Copy)]
pub struct Hour {
    pub ambient: Colour,
    pub lantern: Colour,
    pub fog: Colour,
    pub woods: Colour,
    pub hills: Colour,
    pub horizon: Colour,
    pub zenith: Colour,
    pub cloud: Colour,
    /// The clouds' lit edge.
    pub lining: Colour,
    /// How much the moon and stars show.
    pub darkness: f32,
    /// Its heading, and its rise for each step of distance.
    pub moon: Vec2,
    /// Its rise.
    pub sun: f32,
}

const DUSK: Hour = Hour {
    ambient: Colour::new(0.50, 0.46, 0.66),
    lantern: Colour::new(0.62, 0.54, 0.26),
    fog: colour(0x383058),
    woods: colour(0x1c1834),
    hills: colour(0x5e3c66),
    horizon: colour(0xe8806a),
    zenith: colour(0x2c2a5c),
    cloud: colour(0x4c3868),
    lining: colour(0xe08878),
    darkness: 0.6,
    moon: Vec2::new(0.42, 0.088),
    sun: -1.0,
};

const NIGHT: Hour = Hour {
    ambient: Colour::new(0.27, 0.37, 0.62),
    lantern: Colour::new(0.86, 0.66, 0.28),
    fog: colour(0x1a2442),
    woods: colour(0x0a1022),
    hills: colour(0x202e52),
    horizon: colour(0x3c5684),
    zenith: colour(0x0c1028),
    cloud: colour(0x1c2646),
    lining: colour(0x4a608e),
    darkness: 1.0,
    moon: Vec2::new(0.36, 0.1),
    sun: -0.2,
};

const FIRST_LIGHT: Hour = Hour {
    ambient: Colour::new(0.54, 0.50, 0.72),
    lantern: Colour::new(0.60, 0.50, 0.22),
    fog: colour(0x4c4470),
    woods: colour(0x242040),
    hills: colour(0x644a7c),
    horizon: colour(0xf08a70),
    zenith: colour(0x2c3c78),
    cloud: colour(0x6a4a80),
    lining: colour(0xff9c80),
    darkness: 0.45,
    moon: Vec2::new(-0.7, 0.08),
    sun: -0.03,
};

const DAWN: Hour = Hour {
    ambient: Colour::new(1.08, 0.90, 0.74),
    lantern: Colour::new(0.22, 0.18, 0.10),
    fog: colour(0xdca078),
    woods: colour(0x644058),
    hills: colour(0xc87868),
    horizon: colour(0xffd880),
    zenith: colour(0x6c94cc),
    cloud: colour(0xf0a890),
    lining: colour(0xfff0c0),
    darkness: 0.0,
    moon: Vec2::new(-1.1, 0.0),
    sun: 0.1,
};

const NOON: Hour = Hour {
    ambient: Colour::ONE,
    lantern: Colour::ZERO,
    fog: colour(0xb4ccc8),
    woods: colour(0x4c7860),
    hills: colour(0x84a8b0),
    horizon: colour(0xdcecec),
    zenith: colour(0x5a98d8),
    cloud: colour(0xffffff),
    lining: colour(0xc0d0e0),
    sun: 0.9,
    ..DAWN
};

/// By day: the hours at which the sky is each of those. It passes evenly from one to the next.
const ROUND_THE_CLOCK: [(f32, &Hour); 10] = [
    (0.0, &NIGHT),
    (4.0, &NIGHT),
    (5.3, &FIRST_LIGHT),
    (6.2, &DAWN),
    (8.0, &NOON),
    (17.0, &NOON),
    (18.8, &DAWN),
    (20.0, &DUSK),
    (21.3, &NIGHT),
    (24.0, &NIGHT),
];

/// The night as someone sees it who is about to fall.
const DYING: Hour = Hour {
    ambient: Colour::new(0.46, 0.30, 0.38),
    fog: colour(0x301420),
    woods: colour(0x160810),
    hills: colour(0x3e1624),
    horizon: colour(0x7c2430),
    zenith: colour(0x180a16),
    cloud: colour(0x30121e),
    lining: colour(0x84303a),
    ..NIGHT
};

impl Hour {
    /// A map's lighting table has the last word on what falls on the farm.
    pub fn of(content: &Content, night: &Night) -> Self {
        let sky = match night.is_day() {
            true => Self::by_day(night.minute(content) / 60.0),
            false => Self::at(night.clock(), night.length(content)),
        };
        let Some(lighting) = night.lighting(content) else { return sky };
        let ambient = lighting.ambient(night.minute(content));
        if !lighting.is_roofed {
            return Self { ambient, ..sky };
        }
        let gloom = ambient * 0.1;
        let [fog, woods, hills, horizon, zenith, cloud, lining] = [gloom; 7];
        let lantern = NIGHT.lantern * (1.0 - ambient.min_element());
        Self {
            ambient,
            lantern,
            fog,
            woods,
            hills,
            horizon,
            zenith,
            cloud,
            lining,
            darkness: 0.0,
            ..NIGHT
        }
    }

    fn by_day(hour: f32) -> Self {
        let next = ROUND_THE_CLOCK
            .partition_point(|&(at, _)| at <= hour)
            .clamp(1, ROUND_THE_CLOCK.len() - 1);
        let [(from, one), (to, other)] = [ROUND_THE_CLOCK[next - 1], ROUND_THE_CLOCK[next]];
        one.towards(other, (hour - from) / (to - from))
    }

    /// So many seconds into a night of some length.
    pub fn at(clock: f32, length: f32) -> Self {
        let night = DUSK.towards(&NIGHT, ease(clock / DUSK_SECONDS));
        night.brightened(1.0 - (length - clock) / DAWN_SECONDS.min(length))
    }

    /// From 0 in the dead of night to 1 at dawn.
    pub fn dawning(share: f32) -> Self {
        NIGHT.brightened(share)
    }

    fn brightened(&self, share: f32) -> Self {
        let sunrise = (share - FIRST_LIGHT_AT) / (1.0 - FIRST_LIGHT_AT);
        self.towards(&FIRST_LIGHT, ease(share / FIRST_LIGHT_AT)).towards(&DAWN, ease(sunrise))
    }

    /// With `share` of its colour turned to blood.
    pub fn bloodied(&self, share: f32) -> Self {
        let Self { lantern, darkness, moon, sun, .. } = *self;
        Self { lantern, darkness, moon, sun, ..self.towards(&DYING, share) }
    }

    fn towards(&self, to: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            ambient: self.ambient.lerp(to.ambient, share),
            lantern: self.lantern.lerp(to.lantern, share),
            fog: self.fog.lerp(to.fog, share),
            woods: self.woods.lerp(to.woods, share),
            hills: self.hills.lerp(to.hills, share),
            horizon: self.horizon.lerp(to.horizon, share),
            zenith: self.zenith.lerp(to.zenith, share),
            cloud: self.cloud.lerp(to.cloud, share),
            lining: self.lining.lerp(to.lining, share),
            darkness: mix(self.darkness, to.darkness),
            moon: self.moon.lerp(to.moon, share),
            sun: mix(self.sun, to.sun),
        }
    }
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
        let highest_hill = super::super::horizon::hills().into_iter().fold(0.0, f32::max);
        assert!(night.sun < 0.0 && dawn.sun > highest_hill);
    }
}
