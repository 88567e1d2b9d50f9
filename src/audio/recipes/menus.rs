//! Menus and level-up cards.

use super::{A, C, CHIME, D, E, F, OCTAVE, REED, STRING, WOOD, run};
use crate::audio::synth::{Synth, hertz, hit, swell};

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
