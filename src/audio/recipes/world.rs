//! Grass and fences.

use super::WOOD;
use crate::audio::synth::{Synth, hit, swell};

/// The heel on soil, then the toe through grass.
pub fn step(s: &mut Synth) {
    s.tone([290.0, 170.0], hit(0.6, 0.06));
    s.noise([650.0, 320.0], 1.2, hit(0.8, 0.07));
    let grass = s.dice.between(2000.0, 3400.0);
    s.noise([grass, 0.7 * grass], 1.0, swell(0.16, 0.02, 0.07).after(0.02));
}

/// Two bites, each a knock and a run of splinters.
pub fn chew(s: &mut Synth) {
    for time in [0.0, s.dice.between(0.11, 0.15)] {
        let plank = s.dice.between(300.0, 400.0);
        s.ring(plank, WOOD, hit(0.7, 0.08).after(time));
        s.scatter(5, [time, time + 0.08], |s, time, gain| {
            let pitch = s.dice.between(1300.0, 3200.0);
            s.noise([pitch, pitch], 3.0, hit(1.2 * gain, 0.02).after(time));
        });
    }
    s.drive(2.0);
}

/// A rail snaps and the planks clatter down.
pub fn crumble(s: &mut Synth) {
    s.noise([3500.0, 1100.0], 0.9, hit(1.2, 0.1));
    s.tone([380.0, 140.0], hit(0.9, 0.13));
    s.scatter(10, [0.05, 0.6], |s, time, gain| {
        let plank = s.dice.between(250.0, 720.0);
        s.ring(plank, WOOD, hit(0.6 * gain, 0.11).after(time));
        s.noise([2200.0, 1400.0], 1.2, hit(0.4 * gain, 0.025).after(time));
    });
    s.drive(2.5);
}
