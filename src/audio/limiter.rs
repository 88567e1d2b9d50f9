//! Holds a signal under a ceiling by turning it down, smoothly, just before each peak.

use super::{Stereo, lerp, peak, ramp};

/// The share of the lost gain that comes back in a block: most of it within a fifth of a second.
const RELEASE: f32 = 0.02;

pub struct Limiter<const FRAMES: usize> {
    /// The signal runs a block late, which is how the limiter sees ahead.
    held: Stereo<FRAMES>,
    /// The most gain that the held block can bear.
    held_limit: f32,
    gain: f32,
}

impl<const FRAMES: usize> Limiter<FRAMES> {
    pub fn new() -> Self {
        Self { held: [[0.0; FRAMES]; 2], held_limit: 1.0, gain: 1.0 }
    }

    /// Takes in `block`, and leaves the previous one, limited, in its place.
    pub fn apply(&mut self, block: &mut Stereo<FRAMES>, ceiling: f32) {
        let peak = peak(block.as_flattened());
        let limit = if peak > ceiling { ceiling / peak } else { 1.0 };
        // Both ends of the ramp are within the held block's limit, so all of it is.
        let gain = lerp(self.gain, 1.0, RELEASE).min(self.held_limit).min(limit);
        let gains = ramp::<FRAMES>(self.gain, gain);
        for (channel, held) in block.iter_mut().zip(&mut self.held) {
            for ((sample, held), gain) in channel.iter_mut().zip(held).zip(&gains) {
                *sample = std::mem::replace(held, *sample) * gain;
            }
        }
        (self.gain, self.held_limit) = (gain, limit);
    }
}
