//! Flames and lights. Those that repeat quickly have no sharp start, so they blur into one sound.

use super::STEEL;
use crate::audio::synth::{Synth, hit, swell};

/// Glass and its shards, then the fuel catches and crackles.
pub fn ignite(s: &mut Synth) {
    s.noise([6500.0, 4000.0], 1.0, hit(0.9, 0.08));
    s.scatter(9, [0.0, 0.26], |s, time, gain| {
        let pitch = s.dice.between(2300.0, 4800.0);
        s.ring(pitch, STEEL, hit(0.35 * gain, 0.09).after(time));
    });
    s.noise([220.0, 850.0], 1.2, swell(0.65, 0.14, 0.6).after(0.07));
    s.scatter(10, [0.3, 0.85], |s, time, gain| {
        s.noise([3000.0, 2000.0], 1.0, hit(0.5 * gain, 0.012).after(time));
    });
    s.drive(1.5);
}

/// The lantern breathes. Narrow noise hums without holding a note that could clash with the music.
pub fn beam(s: &mut Synth) {
    s.noise([380.0, 470.0], 14.0, swell(1.0, 0.08, 0.22));
    s.noise([760.0, 940.0], 14.0, swell(0.5, 0.1, 0.18));
}

/// At five a second each rises as the last one falls, which makes a steady roar.
pub fn burner(s: &mut Synth) {
    s.noise([330.0, 480.0], 1.1, swell(1.0, 0.12, 0.26));
    s.noise([1700.0, 1200.0], 0.9, swell(0.25, 0.1, 0.24));
    s.drive(2.0);
}

/// Spilt fuel catches with a soft puff and a crackle or two.
pub fn pour(s: &mut Synth) {
    let puff = s.dice.between(800.0, 1100.0);
    s.noise([0.5 * puff, puff], 2.0, swell(1.0, 0.04, 0.13));
    s.scatter(2, [0.05, 0.18], |s, time, gain| {
        s.noise([2800.0, 2000.0], 1.5, hit(0.9 * gain, 0.012).after(time));
    });
}

/// A clink, a slosh, and the air hooting across the neck as it tumbles.
pub fn bottle(s: &mut Synth) {
    s.ring(2050.0, STEEL, hit(0.35, 0.09));
    for time in [0.03, 0.08] {
        let pitch = s.dice.between(380.0, 560.0);
        s.tone([pitch, 1.7 * pitch], hit(0.7, 0.06).after(time));
    }
    for (time, gain, pitch) in [(0.08, 0.7, 620.0), (0.22, 0.35, 540.0)] {
        s.noise([pitch, 0.9 * pitch], 14.0, swell(gain, 0.06, 0.09).after(time));
        s.noise([900.0, 1500.0], 1.2, swell(0.25 * gain, 0.05, 0.08).after(time));
    }
}

/// A hollow pop, and a whistling hiss that flies off.
pub fn flare(s: &mut Synth) {
    s.tone([240.0, 560.0], hit(1.0, 0.07));
    s.noise([1400.0, 700.0], 1.5, hit(0.6, 0.035));
    s.drive(2.5);
    s.noise([4800.0, 2600.0], 2.0, swell(0.3, 0.05, 0.45).after(0.03));
    s.tone([1300.0, 2400.0], swell(0.2, 0.1, 0.35).after(0.05));
}
