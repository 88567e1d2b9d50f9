//! A finished mono sound, stored as whole blocks.

use super::synth::Synth;
use super::{BLOCK, peak, quantise};

pub struct Clip(Box<[[i16; BLOCK]]>);

impl Clip {
    /// Scales what `synth` has built so that its peak is `level`, with full scale at 1.
    pub fn new(synth: Synth, level: f32) -> Self {
        let samples = synth.finish();
        let scale = level * f32::from(i16::MAX) / peak(&samples);
        Self::scaled(samples, scale)
    }

    /// A recording keeps its own loudness, with its full scale at `level`.
    pub fn recorded(frames: &[[i16; 2]], level: f32) -> Self {
        let both = |&[left, right]: &[i16; 2]| f32::from(left) + f32::from(right);
        Self::scaled(frames.iter().map(both).collect(), level / 2.0)
    }

    fn scaled(mut samples: Vec<f32>, scale: f32) -> Self {
        samples.resize(samples.len().max(1).next_multiple_of(BLOCK), 0.0);
        let (blocks, _) = samples.as_chunks::<BLOCK>();
        Self(blocks.iter().map(|block| block.map(|sample| quantise(sample * scale))).collect())
    }

    pub fn blocks(&self) -> &[[i16; BLOCK]] {
        &self.0
    }
}
