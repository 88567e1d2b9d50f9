//! A finished mono sound, stored as whole blocks.

use super::synth::Synth;
use super::{BLOCK, peak, quantise};

pub struct Clip(Box<[[i16; BLOCK]]>);

impl Clip {
    /// Scales what `synth` has built so that its peak is `level`, with full scale at 1.
    pub fn new(synth: Synth, level: f32) -> Self {
        let mut samples = synth.finish();
        samples.resize(samples.len().next_multiple_of(BLOCK), 0.0);
        let scale = level * f32::from(i16::MAX) / peak(&samples);
        let (blocks, _) = samples.as_chunks::<BLOCK>();
        Self(blocks.iter().map(|block| block.map(|sample| quantise(sample * scale))).collect())
    }

    pub fn blocks(&self) -> &[[i16; BLOCK]] {
        &self.0
    }
}
