//! Zombies, crows and the Harvester.

use super::{AH, EE, EH, OH, OO, STEEL, UH};
use crate::audio::synth::{Synth, Throat, hit, swell};

/// A wet burst and its drips. `size` is 1 for a grown zombie.
fn squelch(s: &mut Synth, size: f32) {
    s.tone([520.0 / size, 180.0 / size], hit(0.9, 0.08 * size));
    s.noise([2600.0 / size, 600.0 / size], 2.5, hit(0.9, 0.14 * size));
    s.scatter(4, [0.03, 0.17 * size], |s, time, gain| {
        let pitch = s.dice.between(450.0, 900.0);
        s.tone([pitch, 1.8 * pitch], hit(0.35 * gain, 0.035).after(time));
    });
}

pub fn kill_skinny(s: &mut Synth) {
    squelch(s, 1.0);
    let pitch = s.dice.between(150.0, 200.0);
    let gasp = Throat { pitch: [pitch, 0.8 * pitch, 80.0], vowels: [EH, OH], rasp: 0.7 };
    s.voice(gasp, swell(0.6, 0.03, 0.24).after(0.02));
    s.drive(2.0);
}

pub fn kill_kid(s: &mut Synth) {
    squelch(s, 0.65);
    let pitch = s.dice.between(430.0, 540.0);
    let squeal = Throat { pitch: [pitch, 1.15 * pitch, 260.0], vowels: [EE, AH], rasp: 0.5 };
    s.voice(squeal, swell(0.4, 0.02, 0.18).after(0.01));
    s.drive(1.8);
}

/// A bellow, and then the body lands.
pub fn kill_big(s: &mut Synth) {
    squelch(s, 1.6);
    let bellow = Throat { pitch: [105.0, 78.0, 45.0], vowels: [AH, OO], rasp: 0.8 };
    s.voice(bellow, swell(0.9, 0.05, 0.5));
    s.tone([260.0, 80.0], hit(1.2, 0.22).after(0.38));
    s.noise([700.0, 240.0], 1.0, hit(0.7, 0.25).after(0.38));
    s.drive(3.0);
}

/// Soil heaves and trickles, and something draws breath.
pub fn rise(s: &mut Synth) {
    s.noise([230.0, 520.0], 1.5, swell(0.5, 0.15, 0.45));
    s.scatter(14, [0.0, 0.55], |s, time, gain| {
        let pitch = s.dice.between(700.0, 2600.0);
        s.noise([pitch, 0.6 * pitch], 1.8, hit(0.7 * gain, 0.035).after(time));
    });
    let breath = Throat { pitch: [48.0, 62.0, 95.0], vowels: [OO, AH], rasp: 1.0 };
    s.voice(breath, swell(0.6, 0.3, 0.2).after(0.25));
}

/// Every take is a different zombie.
pub fn groan(s: &mut Synth) {
    let mouths = [[OO, AH], [UH, OO], [AH, OH], [OH, EH], [EH, OO]];
    let vowels = mouths[s.dice.below(mouths.len())];
    let low = s.dice.between(72.0, 125.0);
    let pitch = [low, low * s.dice.between(1.1, 1.45), low * s.dice.between(0.6, 0.85)];
    let throat = Throat { pitch, vowels, rasp: s.dice.between(0.4, 0.8) };
    let shape = swell(1.0, s.dice.between(0.15, 0.4), s.dice.between(0.6, 0.9));
    s.voice(throat, shape);
    s.drive(1.8);
}

pub fn caw(s: &mut Synth) {
    const BEAK: [[f32; 3]; 2] = [[1350.0, 1900.0, 3300.0], [1050.0, 1600.0, 2900.0]];
    for (time, pitch) in [(0.0, 480.0), (s.dice.between(0.27, 0.34), 440.0)] {
        let call = Throat { pitch: [0.85 * pitch, pitch, 0.7 * pitch], vowels: BEAK, rasp: 0.85 };
        s.voice(call, swell(1.0, 0.025, 0.2).after(time));
    }
    s.drive(2.5);
}

/// Three throats at odds with each other, over a scythe dragged across stone.
pub fn harvester(s: &mut Synth) {
    s.tone([240.0, 55.0], hit(1.5, 0.5));
    for (pitch, gain) in [(58.0, 1.0), (83.0, 0.8), (241.0, 0.3)] {
        let pitch = [pitch, 1.5 * pitch, 0.7 * pitch];
        s.voice(
            Throat { pitch, vowels: [[820.0, 1350.0, 2600.0], OH], rasp: 0.9 },
            swell(gain, 0.3, 1.7),
        );
    }
    s.drive(5.0);
    s.noise([2200.0, 4800.0], 9.0, swell(0.22, 0.6, 0.25).after(0.1));
    s.ring(1870.0, STEEL, hit(0.2, 1.1).after(0.75));
}
