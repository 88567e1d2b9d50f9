//! One clip on its way through the mix.

use super::clip::Clip;
use super::{BLOCK, Stereo, ramp};

/// Where a sound is, as the player hears it. The default is close by and in the middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// From 0, out of earshot, to 1.
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { gain: 1.0, pan: 0.0 }
    }
}

/// The share that the far ear loses at full pan. One ear alone is tiring on headphones.
const WIDTH: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Voice {
    /// An index into the clips of whatever owns the voice.
    clip: usize,
    played: usize,
    gains: [f32; 2],
}

impl Voice {
    pub fn new(clip: usize, Placement { gain, pan }: Placement) -> Self {
        let ear = |away: f32| gain * (1.0 - WIDTH * away.max(0.0)) / f32::from(i16::MAX);
        Self { clip, played: 0, gains: [ear(pan), ear(-pan)] }
    }

    pub fn blocks_played(&self) -> usize {
        self.played
    }

    /// Adds the next block to `bus`, and says whether there are more.
    pub fn play(&mut self, clips: &[Clip], bus: &mut Stereo) -> bool {
        let blocks = clips[self.clip].blocks();
        self.add(blocks[self.played].map(f32::from), bus);
        self.played += 1;
        self.played < blocks.len()
    }

    /// Adds one last block that falls to zero, so that stopping early does not click.
    pub fn fade(self, clips: &[Clip], bus: &mut Stereo) {
        let block = &clips[self.clip].blocks()[self.played];
        let fade = ramp::<BLOCK>(1.0, 0.0);
        self.add(std::array::from_fn(|frame| f32::from(block[frame]) * fade[frame]), bus);
    }

    fn add(&self, samples: [f32; BLOCK], bus: &mut Stereo) {
        for (channel, gain) in bus.iter_mut().zip(self.gains) {
            for (sum, sample) in channel.iter_mut().zip(&samples) {
                *sum += sample * gain;
            }
        }
    }
}
