//! One volume control.

use super::{Stereo, ramp};

const MAX_VOLUME: u8 = 10;

pub struct Fader {
    gain: f32,
    wanted: f32,
}

impl Fader {
    /// At full volume. It opens over its first block, so one turned off at once leaks nothing.
    pub fn new() -> Self {
        Self { gain: 0.0, wanted: 1.0 }
    }

    pub fn set(&mut self, volume: u8) {
        let share = f32::from(volume.min(MAX_VOLUME)) / f32::from(MAX_VOLUME);
        // Squared, the steps sound about even.
        self.wanted = share * share;
    }

    /// The most gain that the next block will get.
    pub fn gain(&self) -> f32 {
        self.gain.max(self.wanted)
    }

    /// Scales a block of each of `buses`.
    pub fn apply<const FRAMES: usize>(&mut self, buses: &mut [&mut Stereo<FRAMES>]) {
        let rest = self.glide(buses);
        if rest != 1.0 {
            for bus in buses {
                bus.as_flattened_mut().iter_mut().for_each(|sample| *sample *= rest);
            }
        }
    }

    /// Spreads a change of volume across a block of each of `buses`, so that it does not click.
    /// Returns the steady gain still owed to them, for a caller that is about to multiply anyway.
    pub fn glide<const FRAMES: usize>(&mut self, buses: &mut [&mut Stereo<FRAMES>]) -> f32 {
        if self.gain == self.wanted {
            return self.gain;
        }
        let gains = ramp::<FRAMES>(self.gain, self.wanted);
        self.gain = self.wanted;
        for channel in buses.iter_mut().flat_map(|bus| bus.iter_mut()) {
            for (sample, gain) in channel.iter_mut().zip(&gains) {
                *sample *= gain;
            }
        }
        1.0
    }
}
