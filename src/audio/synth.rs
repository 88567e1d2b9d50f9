//! The toolkit that recipes are written in: layers of tone, noise and voice, each under a [`Shape`].
//!
//! Times are in seconds and frequencies in hertz. Pitches, filters and loudness move once a grain,
//! which leaves the sample loops short.

use std::f32::consts::PI;

use super::dice::Dice;
use super::{lerp, peak, ramp};

const GRAIN: usize = 16;
type Grain = [f32; GRAIN];

/// The highest frequency drawn, as a share of the sample rate.
const TOP: f32 = 0.45;

/// When a layer sounds, and how loudly. It always starts and ends at zero.
#[derive(Clone, Copy)]
pub struct Shape {
    gain: f32,
    start: f32,
    rise: f32,
    fall: f32,
    struck: bool,
}

/// A sudden start that dies away.
pub fn hit(gain: f32, fall: f32) -> Shape {
    Shape { gain, start: 0.0, rise: 0.0005, fall, struck: true }
}

/// A rounded rise and fall.
pub fn swell(gain: f32, rise: f32, fall: f32) -> Shape {
    Shape { gain, start: 0.0, rise, fall, struck: false }
}

impl Shape {
    pub fn after(self, delay: f32) -> Self {
        Self { start: self.start + delay, ..self }
    }

    fn level(self, time: f32) -> f32 {
        let rising = time < self.rise;
        let x = if rising { time / self.rise } else { 1.0 - (time - self.rise) / self.fall };
        let x = x.max(0.0);
        self.gain * x * x * if self.struck { x * x } else { 3.0 - 2.0 * x }
    }
}

/// One overtone: its frequency, gain and length, each as a multiple of the note's.
pub type Partial = (f32, f32, f32);

/// A mouth's first three resonances.
pub type Vowel = [f32; 3];

pub struct Throat {
    /// At the start, the middle and the end.
    pub pitch: [f32; 3],
    /// At the start and the end.
    pub vowels: [Vowel; 2],
    /// From 0, a clean note, to 1, a rattle.
    pub rasp: f32,
}

/// The frequency of a MIDI note.
pub fn hertz(note: i8) -> f32 {
    440.0 * semitones(note - 69)
}

pub fn semitones(count: i8) -> f32 {
    libm::exp2f(f32::from(count) / 12.0)
}

/// One sound in the making.
pub struct Synth {
    samples: Vec<f32>,
    rate: f32,
    pub dice: Dice,
}

impl Synth {
    /// `speed` raises the pitch and shortens the sound, as on a tape.
    pub fn new(rate: f32, speed: f32, seed: u32) -> Self {
        Self { samples: Vec::new(), rate: rate / speed, dice: Dice::new(seed) }
    }

    /// A sine that glides, fast at first, from one pitch to another.
    pub fn tone(&mut self, [from, to]: [f32; 2], shape: Shape) {
        let (rate, mut sine) = (self.rate, Sine::default());
        self.layer(shape, |progress, _| {
            let left = 1.0 - progress;
            sine.grain(lerp(to, from, left * left * left * left) / rate)
        });
    }

    /// Something struck, plucked or blown, made of steady overtones.
    pub fn ring(&mut self, pitch: f32, partials: &[Partial], shape: Shape) {
        for &(ratio, gain, length) in partials {
            let (step, mut sine) = (pitch * ratio / self.rate, Sine::default());
            if step < TOP {
                let shape = Shape { gain: shape.gain * gain, fall: shape.fall * length, ..shape };
                self.layer(shape, |_, _| sine.grain(step));
            }
        }
    }

    /// Noise in a band that glides. A `focus` of 0.5 is a broad roar, and 10 nearly a whistle.
    pub fn noise(&mut self, [from, to]: [f32; 2], focus: f32, shape: Shape) {
        let (rate, mut band, mut dulled) = (self.rate, Band::default(), 0.0);
        self.layer(shape, |progress, dice| {
            let left = 1.0 - progress;
            let centre = lerp(to, from, left * left) / rate;
            band.tune(centre, focus);
            // A narrow band holds less power; this makes it about as loud as a tone of equal gain.
            let boost = 0.55 / (centre * focus).sqrt();
            // The band alone lets through enough hiss to spoil a rumble.
            let brightness = (8.0 * centre).min(1.0);
            std::array::from_fn(|_| {
                dulled = lerp(dulled, dice.signed(), brightness);
                band.pass(dulled) * boost
            })
        });
    }

    /// An unsteady buzz and its breath, shaped by a moving mouth.
    pub fn voice(&mut self, throat: Throat, shape: Shape) {
        let Throat { pitch: [first, middle, last], vowels: [from, to], rasp } = throat;
        let rate = self.rate;
        let mut formants = [Band::default(); 3];
        let (mut phase, mut wander, mut force) = (0.0, 0.0, 1.0);
        self.layer(shape, |progress, dice| {
            wander = 0.97 * wander + 0.03 * rasp * dice.signed();
            let pitch = if progress < 0.5 {
                lerp(first, middle, 2.0 * progress)
            } else {
                lerp(middle, last, 2.0 * progress - 1.0)
            };
            let step = pitch * (1.0 + wander) / rate;
            for (index, formant) in formants.iter_mut().enumerate() {
                formant.tune(lerp(from[index], to[index], progress) / rate, 6.0);
            }
            std::array::from_fn(|_| {
                phase += step;
                if phase >= 1.0 {
                    phase -= 1.0;
                    force = 1.0 + 0.8 * rasp * dice.signed();
                }
                let source = (1.0 - 2.0 * phase) * force + 0.35 * rasp * dice.signed();
                let [low, mid, high] = &mut formants;
                0.5 * (low.pass(source) + mid.pass(source) + 0.8 * high.pass(source))
            })
        });
    }

    /// Calls `piece` with a time and a gain for each of `count` pieces of debris, which grow fewer
    /// and fainter from one time to the other.
    pub fn scatter(&mut self, count: u8, [from, to]: [f32; 2], piece: fn(&mut Self, f32, f32)) {
        for index in 0..count {
            let share = (f32::from(index) + self.dice.between(0.0, 0.8)) / f32::from(count);
            let gain = self.dice.between(0.6, 1.0) * (1.0 - 0.75 * share);
            piece(self, lerp(from, to, share * (0.4 + 0.6 * share)), gain);
        }
    }

    /// Overdrives the layers so far and leaves their peak near 1. This turns bass into overtones,
    /// which is the only weight that a small speaker can carry.
    pub fn drive(&mut self, amount: f32) {
        let boost = amount / peak(&self.samples);
        for sample in &mut self.samples {
            let x = *sample * boost;
            *sample = x / (1.0 + x * x).sqrt();
        }
    }

    pub fn finish(mut self) -> Vec<f32> {
        // Overdrive steepens the first rise into a step.
        for (sample, share) in self.samples.iter_mut().zip(ramp::<8>(0.0, 1.0)) {
            *sample *= share;
        }
        self.samples
    }

    /// Adds the grains that `source` makes as its progress runs from 0 to 1.
    fn layer(&mut self, shape: Shape, mut source: impl FnMut(f32, &mut Dice) -> Grain) {
        let grain_time = GRAIN as f32 / self.rate;
        let count = ((shape.rise + shape.fall) / grain_time) as usize + 1;
        let start = (shape.start * self.rate) as usize;
        let end = start + count * GRAIN;
        self.samples.resize(end.max(self.samples.len()), 0.0);
        let (mut level, mut done) = (0.0, 0.0);
        for grain in self.samples[start..end].as_chunks_mut::<GRAIN>().0 {
            let sound = source(done / count as f32, &mut self.dice);
            done += 1.0;
            let next = shape.level(done * grain_time);
            let levels = ramp::<GRAIN>(level, next);
            *grain = std::array::from_fn(|index| grain[index] + sound[index] * levels[index]);
            level = next;
        }
    }
}

#[derive(Default)]
struct Sine {
    /// One cycle is the whole range, so that wrapping is free.
    phase: i32,
}

impl Sine {
    /// `step` is in cycles a sample. A corrected parabola is within 0.1% of a sine, and vectorises.
    #[inline(always)]
    fn grain(&mut self, step: f32) -> Grain {
        const HALF_CYCLE: f32 = -(i32::MIN as f32);
        let step = (step * 2.0 * HALF_CYCLE) as i32;
        let mut grain = [0.0; GRAIN];
        for (index, sample) in grain.iter_mut().enumerate() {
            let x = self.phase.wrapping_add(step.wrapping_mul(index as i32)) as f32 / HALF_CYCLE;
            let parabola = x * (1.0 - x.abs());
            *sample = parabola * (3.1 + 3.6 * parabola.abs());
        }
        self.phase = self.phase.wrapping_add(step.wrapping_mul(GRAIN as i32));
        grain
    }
}

/// A state-variable band-pass filter, stable however fast it is retuned. Its gain is its focus.
#[derive(Clone, Copy, Default)]
struct Band {
    slope: f32,
    scale: f32,
    band: f32,
    low: f32,
}

impl Band {
    /// `centre` is in cycles a sample.
    fn tune(&mut self, centre: f32, focus: f32) {
        // A rational stand-in for the tangent, within 3% as far as `TOP`.
        let x = PI * centre.min(TOP);
        self.slope = x * (15.0 - x * x) / (15.0 - 6.0 * x * x);
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + 1.0 / focus));
    }

    fn pass(&mut self, sample: f32) -> f32 {
        let out = self.scale * (self.band + self.slope * (sample - self.low));
        self.band = 2.0 * out - self.band;
        self.low += 2.0 * self.slope * out;
        out
    }
}
