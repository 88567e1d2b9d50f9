//! The signal path, from voices to the frames that the sound card takes.

use super::backdrop::{Backdrop, Mood};
use super::cue::Cue;
use super::effects::Effects;
use super::limiter::Limiter;
use super::reverb::Reverb;
use super::upsampler::Upsampler;
use super::voice::Placement;
use super::{BLOCK, lerp, peak, quantise, ramp};

const OUTPUT_BLOCK: usize = 2 * BLOCK;
const MAX_VOLUME: u8 = 10;

/// No sample that leaves the mixer is larger.
const CEILING: f32 = 0.95;
/// The ceiling on everything but warnings: with none sounding, and under a loud one.
const DIN_CEILING: f32 = 0.75;
const DUCKED_CEILING: f32 = 0.22;
/// The peak at which a warning counts as loud.
const LOUD_WARNING: f32 = 0.5;
/// The urgency lost in a block: the din stays down between a warning's beats, then eases back.
const CALMING: f32 = 0.004;

pub struct Mixer {
    effects: Effects,
    backdrop: Backdrop,
    /// From 0 to 1: how far the din is ducked.
    urgency: f32,
    ducker: Limiter<BLOCK>,
    reverb: Reverb,
    upsampler: Upsampler,
    limiter: Limiter<OUTPUT_BLOCK>,
    gain: f32,
    wanted_gain: f32,
    output: [[i16; 2]; OUTPUT_BLOCK],
    /// How many frames of `output` have been handed over.
    sent: usize,
}

impl Mixer {
    /// Synthesises every sound. The mixer starts at full volume, with no mood and so no music.
    ///
    /// # Panics
    /// If `sample_rate` is below 8,000.
    pub fn new(sample_rate: u32) -> Self {
        assert!(sample_rate >= 8_000, "a sample rate of {sample_rate} Hz is too low for sound");
        let rate = sample_rate as f32 / 2.0;
        Self {
            effects: Effects::new(rate),
            backdrop: Backdrop::new(rate),
            urgency: 0.0,
            ducker: Limiter::new(),
            reverb: Reverb::new(rate),
            upsampler: Upsampler::new(),
            limiter: Limiter::new(),
            gain: 0.0,
            wanted_gain: 1.0,
            output: [[0; 2]; OUTPUT_BLOCK],
            sent: OUTPUT_BLOCK,
        }
    }

    /// Starts `cue`, unless it has only just played or more important sounds hold every voice.
    /// A gain or pan out of range is clamped, and a pan that is not a number is the middle.
    pub fn play(&mut self, cue: Cue, Placement { gain, pan }: Placement) {
        if gain > 0.0 {
            let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
            self.effects.play(cue, Placement { gain: gain.min(1.0), pan });
        }
    }

    /// From 0, silent, to 10.
    pub fn set_volume(&mut self, volume: u8) {
        let share = f32::from(volume.min(MAX_VOLUME)) / f32::from(MAX_VOLUME);
        // Squared, the steps sound about even.
        self.wanted_gain = share * share;
    }

    /// Cheap enough to call every frame.
    pub fn set_mood(&mut self, mood: Mood) {
        self.backdrop.set_mood(mood);
    }

    /// Overwrites `frames`, each left then right, with the next stretch of the stream.
    pub fn mix(&mut self, mut frames: &mut [[i16; 2]]) {
        while !frames.is_empty() {
            if self.sent == OUTPUT_BLOCK {
                self.mix_block();
                self.sent = 0;
            }
            let count = frames.len().min(OUTPUT_BLOCK - self.sent);
            let (filled, rest) = frames.split_at_mut(count);
            filled.copy_from_slice(&self.output[self.sent..][..count]);
            self.sent += count;
            frames = rest;
        }
    }

    fn mix_block(&mut self) {
        let (mut warnings, mut mix) = ([[0.0; BLOCK]; 2], [[0.0; BLOCK]; 2]);
        self.effects.mix(&mut warnings, &mut mix);
        self.backdrop.mix(&mut mix);

        let warning = (peak(warnings.as_flattened()) / LOUD_WARNING).min(1.0);
        self.urgency = warning.max(self.urgency - CALMING);
        self.ducker.apply(&mut mix, lerp(DIN_CEILING, DUCKED_CEILING, self.urgency));
        for (sum, warning) in mix.as_flattened_mut().iter_mut().zip(warnings.as_flattened()) {
            *sum += warning;
        }
        self.reverb.apply(&mut mix);
        let mut doubled = self.upsampler.apply(&mix);
        self.limiter.apply(&mut doubled, CEILING);

        let gains = ramp::<OUTPUT_BLOCK>(self.gain, self.wanted_gain);
        self.gain = self.wanted_gain;
        for (index, frame) in self.output.iter_mut().enumerate() {
            let scale = gains[index] * f32::from(i16::MAX);
            *frame = [quantise(doubled[0][index] * scale), quantise(doubled[1][index] * scale)];
        }
    }
}
