//! Menus, level-up cards and rewards.

use super::{A, C, CHIME, D, E, E_FLAT, F, F_SHARP, OCTAVE, REED, STEEL, STRING, WOOD, run};
use crate::audio::synth::{Synth, Throat, hertz, hit, swell};

pub fn level_up(s: &mut Synth) {
    let notes = [F, A, C + OCTAVE, F + OCTAVE];
    run(s, &notes, 0.07, STRING, hit(0.6, 0.45));
    s.noise([900.0, 6000.0], 2.0, swell(0.14, 0.26, 0.12));
    let chord = [F + OCTAVE, A + OCTAVE, C + 2 * OCTAVE];
    run(s, &chord, 0.012, CHIME, hit(0.6, 1.0).after(0.28));
    s.drive(1.3);
}

/// A card slapped on the table.
pub fn pick(s: &mut Synth) {
    s.noise([3000.0, 1200.0], 1.0, hit(0.7, 0.05));
    s.tone([420.0, 220.0], hit(0.7, 0.08));
    run(s, &[A, D + OCTAVE, A + OCTAVE], 0.045, STRING, hit(0.5, 0.5));
    s.drive(1.3);
}

pub fn pick_rare(s: &mut Synth) {
    pick(s);
    let sparkle = [D, E, F, A, D + OCTAVE, E + OCTAVE].map(|note| note + 2 * OCTAVE);
    run(s, &sparkle, 0.06, CHIME, hit(0.35, 0.75).after(0.13));
    s.ring(hertz(D), REED, swell(0.12, 0.15, 0.9));
}

/// The latch, a creaking hinge, the lid thrown back and a glint inside.
pub fn chest(s: &mut Synth) {
    const HINGE: [[f32; 3]; 2] = [[700.0, 1500.0, 2700.0], [1100.0, 2100.0, 3300.0]];
    s.ring(1250.0, STEEL, hit(0.6, 0.06));
    let creak = Throat { pitch: [35.0, 70.0, 150.0], vowels: HINGE, rasp: 0.3 };
    s.voice(creak, swell(0.7, 0.14, 0.12).after(0.04));
    s.ring(240.0, WOOD, hit(1.0, 0.14).after(0.29));
    s.drive(2.0);
    let glint = [A + OCTAVE, D + 2 * OCTAVE, F + 2 * OCTAVE, A + 2 * OCTAVE];
    run(s, &glint, 0.055, CHIME, hit(0.3, 0.6).after(0.34));
}

/// A fanfare: three quick notes, and then the major chord that is otherwise kept for dawn.
pub fn found(s: &mut Synth) {
    run(s, &[A, A, C + OCTAVE], 0.11, STRING, hit(0.7, 0.25));
    let chord = [D, A, D + OCTAVE, F_SHARP + OCTAVE];
    run(s, &chord, 0.015, STRING, hit(0.5, 1.2).after(0.36));
    s.ring(hertz(D), REED, swell(0.2, 0.12, 1.1).after(0.36));
    let sparkle = [D, F_SHARP, A, D + OCTAVE].map(|note| note + 2 * OCTAVE);
    run(s, &sparkle, 0.09, CHIME, hit(0.45, 0.9).after(0.55));
    s.drive(1.5);
}

/// The cards are riffled and squared up.
pub fn reroll(s: &mut Synth) {
    for card in 0..8_u8 {
        let (time, pitch) = (0.028 * f32::from(card), 1300.0 + 220.0 * f32::from(card));
        s.noise([pitch, 0.7 * pitch], 2.0, hit(0.8, 0.03).after(time));
    }
    s.ring(hertz(D + OCTAVE), WOOD, hit(0.8, 0.1).after(0.26));
    s.drive(1.5);
}

/// A card is torn across and falls away.
pub fn banish(s: &mut Synth) {
    s.scatter(12, [0.0, 0.16], |s, time, gain| {
        let fibre = s.dice.between(1500.0, 3800.0);
        s.noise([fibre, fibre], 1.5, hit(0.8 * gain, 0.03).after(time));
    });
    s.noise([1600.0, 300.0], 3.0, swell(0.3, 0.06, 0.3).after(0.1));
    run(s, &[E_FLAT, D - OCTAVE], 0.11, STRING, hit(0.4, 0.35).after(0.12));
    s.drive(1.5);
}

/// Two low, sour notes: a shake of the head.
pub fn refuse(s: &mut Synth) {
    for time in [0.0, 0.11] {
        for note in [D, E_FLAT] {
            s.ring(hertz(note - OCTAVE), REED, swell(1.0, 0.006, 0.08).after(time));
        }
    }
    s.drive(2.0);
}

/// The blades open, a spring whirrs, and they close.
pub fn shutter(s: &mut Synth) {
    for (time, gain, pitch) in [(0.0, 0.8, 2100.0), (0.075, 1.0, 1500.0)] {
        s.noise([2.0 * pitch, pitch], 1.2, hit(gain, 0.03).after(time));
        s.ring(0.5 * pitch, WOOD, hit(0.5 * gain, 0.03).after(time));
    }
    s.noise([2600.0, 3400.0], 5.0, swell(0.1, 0.02, 0.04).after(0.015));
    s.drive(2.0);
}

pub fn step(s: &mut Synth) {
    s.ring(hertz(A + OCTAVE), WOOD, hit(1.0, 0.06));
    s.noise([3000.0, 2000.0], 1.5, hit(0.25, 0.01));
}

pub fn accept(s: &mut Synth) {
    run(s, &[D + OCTAVE, A + OCTAVE], 0.06, STRING, hit(1.0, 0.26));
}

pub fn back(s: &mut Synth) {
    run(s, &[A, D], 0.07, WOOD, hit(1.0, 0.16));
}
