//! How each sound is made, and the materials that they share.
//!
//! Whatever has a tune is in D minor, so that cues sit in the music.

pub mod animals;
pub mod backdrop;
pub mod creatures;
pub mod fire;
pub mod menus;
pub mod night;
pub mod player;
pub mod tools;
pub mod weapons;
pub mod world;

use super::synth::{Partial, Shape, Synth, Vowel, hertz};

// MIDI notes in the octave of middle C.
const C: i8 = 60;
pub const D: i8 = 62;
const E_FLAT: i8 = 63;
const E: i8 = 64;
const F: i8 = 65;
const F_SHARP: i8 = 66;
const A_FLAT: i8 = 68;
const A: i8 = 69;
pub const OCTAVE: i8 = 12;

const AH: Vowel = [730.0, 1100.0, 2450.0];
const EH: Vowel = [560.0, 1800.0, 2550.0];
const EE: Vowel = [380.0, 2300.0, 3100.0];
const UH: Vowel = [560.0, 1200.0, 2400.0];
const OH: Vowel = [470.0, 820.0, 2400.0];
const OO: Vowel = [320.0, 720.0, 2250.0];

/// A church bell: hum, prime, minor third, fifth and nominal, some in beating pairs, then the clang.
const BELL: &[Partial] = &[
    (0.5, 0.35, 1.0),
    (1.0, 0.6, 1.0),
    (1.005, 0.3, 0.9),
    (1.19, 0.7, 0.85),
    (1.51, 0.25, 0.6),
    (2.0, 1.0, 0.8),
    (2.007, 0.35, 0.7),
    (2.66, 0.35, 0.4),
    (3.01, 0.6, 0.5),
    (4.14, 0.45, 0.35),
    (5.43, 0.3, 0.22),
    (6.79, 0.2, 0.14),
    (8.21, 0.12, 0.08),
];
const CHIME: &[Partial] = &[(1.0, 1.0, 1.0), (2.0, 0.3, 0.6), (3.01, 0.14, 0.4), (5.4, 0.12, 0.15)];
const STEEL: &[Partial] = &[(1.0, 1.0, 1.0), (1.47, 0.7, 0.8), (2.09, 0.5, 0.6), (2.76, 0.4, 0.4)];
const WOOD: &[Partial] = &[(1.0, 1.0, 1.0), (2.31, 0.6, 0.6), (3.93, 0.35, 0.35)];
/// Something electric: weak at the root, and strong in its odd overtones.
const BUZZ: &[Partial] =
    &[(1.0, 0.4, 1.0), (2.0, 0.5, 1.0), (3.0, 1.0, 1.0), (5.0, 0.8, 1.0), (7.0, 0.6, 0.9)];
/// A slack banjo string: slightly sharp overtones, the highest dying first.
const STRING: &[Partial] = &[
    (1.0, 1.0, 1.0),
    (2.002, 0.75, 0.8),
    (3.006, 0.55, 0.55),
    (4.014, 0.25, 0.4),
    (5.03, 0.3, 0.28),
    (6.05, 0.2, 0.2),
    (8.11, 0.14, 0.1),
];
/// A harmonium, for low notes: the overtones carry it, and beat against a second reed.
const REED: &[Partial] = &[
    (1.0, 0.6, 1.0),
    (2.0, 0.9, 1.0),
    (2.009, 0.35, 1.0),
    (3.0, 0.7, 1.0),
    (4.0, 0.4, 0.9),
    (4.018, 0.2, 0.9),
    (5.0, 0.2, 0.8),
    (6.0, 0.2, 0.7),
    (8.0, 0.08, 0.6),
];

/// Plays `notes` one after another, `spacing` seconds apart.
fn run(s: &mut Synth, notes: &[i8], spacing: f32, partials: &[Partial], shape: Shape) {
    for (index, &note) in notes.iter().enumerate() {
        s.ring(hertz(note), partials, shape.after(index as f32 * spacing));
    }
}
