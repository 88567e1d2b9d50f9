//! Doubles the mix's rate by putting a new sample between each pair.

use std::f32::consts::PI;

use super::{BLOCK, Stereo};

/// The samples on each side that a new one is made from.
const REACH: usize = 8;
const HISTORY: usize = 2 * REACH - 1;

pub struct Upsampler {
    /// Half of a Hann-windowed sinc, nearest sample first.
    weights: [f32; REACH],
    windows: Stereo<{ HISTORY + BLOCK }>,
}

impl Upsampler {
    pub fn new() -> Self {
        let weights = std::array::from_fn(|tap| {
            let angle = PI * (tap as f32 + 0.5);
            libm::sinf(angle) / angle * (0.5 + 0.5 * libm::cosf(angle / REACH as f32))
        });
        Self { weights, windows: [[0.0; HISTORY + BLOCK]; 2] }
    }

    pub fn apply(&mut self, block: &Stereo) -> Stereo<{ 2 * BLOCK }> {
        let mut doubled = [[0.0; 2 * BLOCK]; 2];
        for ((window, channel), out) in self.windows.iter_mut().zip(block).zip(&mut doubled) {
            window.copy_within(BLOCK.., 0);
            window[HISTORY..].copy_from_slice(channel);
            for (frame, pair) in out.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let (before, after) = (frame + REACH - 1, frame + REACH);
                let tap =
                    |tap: usize| self.weights[tap] * (window[before - tap] + window[after + tap]);
                *pair = [window[before], (0..REACH).map(tap).sum()];
            }
        }
        doubled
    }
}
