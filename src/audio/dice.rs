//! Sound's own random numbers: a congruential generator, cheap enough to run for every sample.

use super::lerp;

pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        // Neighbouring seeds would otherwise give related streams.
        let spread = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
        Self(spread ^ (spread >> 15))
    }

    /// From -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.advance() as i32 as f32 / -(i32::MIN as f32)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        lerp(low, high, 0.5 + 0.5 * self.signed())
    }

    /// From 0 to `count - 1`; 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.advance()) * count as u64) >> 32) as usize
    }

    fn advance(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        self.0
    }
}
