//! The signal path, from voices to the frames that the sound card takes.

use super::backdrop::{Backdrop, Mood};
use super::cue::Cue;
use super::effects::Effects;
use super::fader::Fader;
use super::limiter::Limiter;
use super::loops::{self, Loop};
use super::reverb::Reverb;
use super::upsampler::Upsampler;
use super::voice::Placement;
use super::{BLOCK, Stereo, lerp, peak, quantise};
use crate::content::Sounds;
use crate::content::sounds::{AMBIENCE, MUSIC};

const OUTPUT_BLOCK: usize = 2 * BLOCK;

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
    /// A player's music, ambience and tunes, each with the gain that the mood gives it.
    loops: Vec<(Loop, f32)>,
    /// From 0 to 1: how far the din is ducked.
    urgency: f32,
    ducker: Limiter<BLOCK>,
    reverb: Reverb,
    upsampler: Upsampler,
    limiter: Limiter<OUTPUT_BLOCK>,
    master_fader: Fader,
    music_fader: Fader,
    effects_fader: Fader,
    output: [[i16; 2]; OUTPUT_BLOCK],
    /// How many frames of `output` have been handed over.
    sent: usize,
}

impl Mixer {
    /// The mixer starts at full volume, with no mood and so no music.
    ///
    /// # Panics
    /// If `sample_rate` is below 8,000.
    pub fn new(sample_rate: u32, sounds: &Sounds) -> Self {
        assert!(sample_rate >= 8_000, "a sample rate of {sample_rate} Hz is too low for sound");
        let rate = sample_rate as f32 / 2.0;
        Self {
            effects: Effects::new(rate, sounds),
            backdrop: Backdrop::new(
                rate,
                [MUSIC, AMBIENCE].map(|it| sounds.variants(it).is_empty()),
            ),
            loops: (0..2 + sounds.tunes().count()).map(|_| <_>::default()).collect(),
            urgency: 0.0,
            ducker: Limiter::new(),
            reverb: Reverb::new(rate),
            upsampler: Upsampler::new(),
            limiter: Limiter::new(),
            master_fader: Fader::new(),
            music_fader: Fader::new(),
            effects_fader: Fader::new(),
            output: [[0; 2]; OUTPUT_BLOCK],
            sent: OUTPUT_BLOCK,
        }
    }

    /// Cues are made on a thread from the first mix on, and are silent until then. After this, the
    /// stream does not depend on timing.
    pub fn wait_for_cues(&self) {
        self.effects.bank.finish_rendering();
    }

    /// Starts `cue`, unless it has only just played or more important sounds hold every voice.
    /// A gain or pan out of range is clamped, and a pan that is not a number is the middle.
    /// A horde also stirs the music.
    pub fn play(&mut self, cue: Cue, placement: Placement) {
        if cue == Cue::Horde {
            self.backdrop.stir();
        }
        self.play_shelf(cue as usize, placement);
    }

    /// As [`Self::play`], for the first of these that is a cue. A player's files may add cues.
    pub fn play_named(&mut self, names: [&str; 2], placement: Placement) {
        if let Some(shelf) = names.into_iter().find_map(|name| self.effects.named(name)) {
            self.play_shelf(shelf, placement);
        }
    }

    fn play_shelf(&mut self, shelf: usize, Placement { gain, pan }: Placement) {
        if gain > 0.0 {
            let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
            self.effects.play(shelf, Placement { gain: gain.min(1.0), pan });
        }
    }

    /// The master volume, from 0, silent, to 10.
    pub fn set_volume(&mut self, volume: u8) {
        self.master_fader.set(volume);
    }

    /// The music and ambience, from 0 to 10, under the master volume.
    pub fn set_music_volume(&mut self, volume: u8) {
        self.music_fader.set(volume);
    }

    /// Every cue, from 0 to 10, under the master volume.
    pub fn set_effects_volume(&mut self, volume: u8) {
        self.effects_fader.set(volume);
    }

    /// Cheap enough to call every frame.
    pub fn set_mood(&mut self, mood: Mood) {
        self.backdrop.set_mood(mood);
        for (index, (_, gain)) in self.loops.iter_mut().enumerate() {
            *gain = loops::gain(mood, index);
        }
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
        let [mut warnings, mut mix, mut music] = [[[0.0; BLOCK]; 2]; 3];
        self.effects.mix(&mut warnings, &mut mix);
        self.backdrop.mix(&mut music);
        let tracks = self.effects.bank.loops().into_iter().flatten();
        for ((player, gain), tracks) in
            self.loops.iter_mut().zip(tracks).filter(|it| !it.1.is_empty())
        {
            player.mix(tracks, *gain, &mut music);
        }

        let warning = (peak(warnings.as_flattened()) / LOUD_WARNING).min(1.0);
        self.urgency = warning.max(self.urgency - CALMING);
        let ceiling = self.din_ceiling(&music);
        self.effects_fader.apply(&mut [&mut warnings, &mut mix]);
        self.music_fader.apply(&mut [&mut music]);

        add(&mut mix, &music);
        self.ducker.apply(&mut mix, ceiling);
        add(&mut mix, &warnings);
        self.reverb.apply(&mut mix);
        let mut doubled = self.upsampler.apply(&mix);
        self.limiter.apply(&mut doubled, CEILING);

        let scale = self.master_fader.glide(&mut [&mut doubled]) * f32::from(i16::MAX);
        for (index, frame) in self.output.iter_mut().enumerate() {
            *frame = [0, 1].map(|side| quantise(doubled[side][index] * scale));
        }
    }

    /// It falls with the effects' volume, so that quiet warnings still stand out. Music that is set
    /// louder than the effects gets room of its own, or they would drag it down with them.
    fn din_ceiling(&self, music: &Stereo) -> f32 {
        let effects = self.effects_fader.gain();
        let ceiling = effects * lerp(DIN_CEILING, DUCKED_CEILING, self.urgency);
        let excess = self.music_fader.gain() - effects;
        if excess > 0.0 { ceiling + excess * peak(music.as_flattened()) } else { ceiling }
    }
}

fn add(bus: &mut Stereo, other: &Stereo) {
    for (sum, sample) in bus.as_flattened_mut().iter_mut().zip(other.as_flattened()) {
        *sum += sample;
    }
}
