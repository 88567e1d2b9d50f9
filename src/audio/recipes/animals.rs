//! Crows and the dog.

use super::{AH, OO, WOOD};
use crate::audio::synth::{Synth, Throat, hit, swell};

pub fn caw(s: &mut Synth) {
    const BEAK: [[f32; 3]; 2] = [[1350.0, 1900.0, 3300.0], [1050.0, 1600.0, 2900.0]];
    for (time, pitch) in [(0.0, 480.0), (s.dice.between(0.27, 0.34), 440.0)] {
        let call = Throat { pitch: [0.85 * pitch, pitch, 0.7 * pitch], vowels: BEAK, rasp: 0.85 };
        s.voice(call, swell(1.0, 0.025, 0.2).after(time));
    }
    s.drive(2.5);
}

/// A beat of wings and two jabs of a beak.
pub fn peck(s: &mut Synth) {
    s.noise([600.0, 1100.0], 1.2, swell(0.25, 0.02, 0.05));
    for (time, gain) in [(0.03, 1.0), (s.dice.between(0.085, 0.115), 0.7)] {
        let beak = s.dice.between(1050.0, 1400.0);
        s.ring(beak, WOOD, hit(gain, 0.04).after(time));
    }
    s.drive(1.8);
}

/// One woof: the jaw snaps open and closes on a falling note.
pub fn bark(s: &mut Synth) {
    let top = s.dice.between(340.0, 430.0);
    let woof = Throat { pitch: [0.85 * top, top, 0.5 * top], vowels: [AH, OO], rasp: 0.55 };
    s.voice(woof, swell(1.0, 0.012, 0.15));
    s.noise([1500.0, 600.0], 1.5, hit(0.5, 0.09));
    s.drive(2.5);
}
