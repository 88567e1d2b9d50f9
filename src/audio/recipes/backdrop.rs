//! The music's instruments and the sounds of the fields.

use super::STRING;
use crate::audio::synth::{Synth, hertz, hit, swell};

pub fn pluck(s: &mut Synth, note: i8) {
    s.noise([2800.0, 1800.0], 1.5, hit(0.3, 0.015));
    s.ring(hertz(note), STRING, hit(1.0, 1.3));
}

/// Long enough to overlap the next bar's at the slowest tempo.
pub fn drone(s: &mut Synth, note: i8) {
    let hum = [(1.0, 0.6, 1.0), (2.0, 0.9, 1.0), (3.0, 0.7, 1.0), (4.012, 0.5, 0.9)];
    s.ring(hertz(note), &hum, swell(1.0, 1.1, 3.3));
    s.drive(1.5);
}

pub fn bass(s: &mut Synth, note: i8) {
    s.ring(hertz(note), STRING, hit(1.0, 0.36));
    s.drive(2.5);
}

/// A single dry beat, so that it is not taken for the player's heart.
pub fn drum(s: &mut Synth) {
    s.tone([340.0, 110.0], hit(1.0, 0.2));
    s.noise([1100.0, 400.0], 1.5, hit(0.35, 0.09));
    s.drive(2.5);
}

pub fn shaker(s: &mut Synth) {
    s.noise([5200.0, 6800.0], 2.0, swell(1.0, 0.008, 0.06));
}

/// A gust, whistling faintly in the wires.
pub fn wind(s: &mut Synth) {
    let pitch = s.dice.between(300.0, 480.0);
    s.noise([pitch, 1.5 * pitch], 1.6, swell(1.0, 1.8, 2.4));
    s.noise([1.7 * pitch, 2.6 * pitch], 22.0, swell(0.4, 1.3, 1.5).after(0.7));
}

pub fn cricket(s: &mut Synth) {
    let pitch = s.dice.between(3900.0, 4900.0);
    for (time, gain) in [(0.0, 0.6), (0.034, 1.0), (0.068, 0.9), (0.102, 0.6)] {
        s.tone([1.03 * pitch, pitch], swell(gain, 0.007, 0.016).after(time));
    }
}
