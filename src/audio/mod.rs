//! Sound: cues, music and ambience in, stereo frames out. The game's own are synthesised.
//!
//! Every clip is rendered once, in several detuned takes, so that playing one is a
//! multiply and an add. Clips and the mix run at half the output rate, which halves their memory
//! and cost and gives up only the top octave. The mix advances in fixed blocks, so the stream does
//! not depend on how it is cut into buffers.

mod backdrop;
mod bank;
mod clip;
mod cue;
mod dice;
mod effects;
mod fader;
mod limiter;
mod listener;
mod loops;
mod mixer;
mod playback;
mod recipes;
mod reverb;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod upsampler;
mod voice;

pub use backdrop::Mood;
pub use cue::Cue;
pub use listener::Listener;
pub use mixer::Mixer;
pub use voice::Placement;

/// Frames in a block of the half-rate mix: 2.7 ms when the output is 48 kHz.
const BLOCK: usize = 64;

/// The left channel, then the right, with full scale at 1.
type Stereo<const FRAMES: usize = BLOCK> = [[f32; FRAMES]; 2];

fn peak(samples: &[f32]) -> f32 {
    // Magnitudes order as their bits do, and an integer maximum vectorises where a float's cannot.
    f32::from_bits(samples.iter().fold(0, |peak, sample| peak.max(sample.abs().to_bits())))
}

/// Rounds a sample that is already scaled to fit 16 bits. Adding 1.5 * 2^23 leaves the integer in
/// the float's low bits; a saturating `as` does not vectorise on x86.
fn quantise(sample: f32) -> i16 {
    (sample + 12_582_912.0).to_bits() as i16
}

fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A straight line across a block, ending on `to`.
fn ramp<const FRAMES: usize>(from: f32, to: f32) -> [f32; FRAMES] {
    std::array::from_fn(|frame| lerp(from, to, (frame as i32 + 1) as f32 / FRAMES as f32))
}
