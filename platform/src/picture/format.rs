//! How a panel packs a pixel.

use std::fmt;

/// Where one colour lies in a pixel, in bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Channel {
    pub offset: u32,
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    bits: u32,
    /// Red, green and blue.
    channels: [Channel; 3],
}

impl Format {
    /// What the game draws.
    pub const NATIVE: Self = Self {
        bits: 32,
        channels: [
            Channel { offset: 16, length: 8 },
            Channel { offset: 8, length: 8 },
            Channel { offset: 0, length: 8 },
        ],
    };

    pub fn new(bits: u32, channels: [Channel; 3]) -> Result<Self, String> {
        let format = Self { bits, channels };
        let fits = |it: &Channel| (1..=8).contains(&it.length) && it.offset <= bits - it.length;
        if bits != 16 && bits != 32 {
            Err(format!("has {bits} bits a pixel, and the game needs 16 or 32"))
        } else if !channels.iter().all(fits) {
            Err(format!("has pixels that the game cannot draw ({format})"))
        } else {
            Ok(format)
        }
    }

    pub fn bytes(self) -> usize {
        self.bits as usize / 8
    }

    /// Packs the game's pixels. Every spare bit is set, since a display may take it for alpha.
    pub(super) fn encoder(self) -> impl Fn(u32) -> u32 {
        let [red, green, blue] = self.channels;
        let pack = |value: u32, to: Channel| (value & 0xFF) >> (8 - to.length) << to.offset;
        let colour =
            move |pixel: u32| pack(pixel >> 16, red) | pack(pixel >> 8, green) | pack(pixel, blue);
        let spare = !colour(u32::MAX);
        move |pixel| colour(pixel) | spare
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bits", self.bits)?;
        let mut channels = ["red", "green", "blue"].into_iter().zip(self.channels);
        channels.try_for_each(|(name, it)| write!(f, ", {name} {} at {}", it.length, it.offset))
    }
}
