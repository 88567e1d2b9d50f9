//! The turning points of a night.

use super::{A, A_FLAT, AH, BELL, CHIME, D, E_FLAT, F, F_SHARP, OCTAVE, OH, OO, REED, STRING, run};
use crate::audio::synth::{Synth, Throat, hertz, hit, swell};

fn drum(s: &mut Synth, time: f32) {
    s.tone([300.0, 98.0], hit(1.6, 0.4).after(time));
    s.noise([800.0, 240.0], 1.2, hit(1.0, 0.35).after(time));
}

/// A drawn breath, a drum and a strummed chord.
pub fn start(s: &mut Synth) {
    s.noise([400.0, 2200.0], 2.0, swell(0.3, 0.24, 0.04));
    drum(s, 0.25);
    s.drive(2.5);
    let chord = [D - OCTAVE, A - OCTAVE, D, F, A, D + OCTAVE];
    run(s, &chord, 0.03, STRING, hit(0.3, 1.6).after(0.25));
}

pub fn bell(s: &mut Synth) {
    s.noise([3000.0, 1500.0], 1.0, hit(1.2, 0.03));
    s.ring(hertz(D), BELL, hit(1.0, 4.0));
    s.drive(1.2);
}

/// Three drumbeats, a horn that slips up a tritone, and many throats.
pub fn horde(s: &mut Synth) {
    for time in [0.0, 0.24, 0.48] {
        drum(s, time);
    }
    s.ring(hertz(D - OCTAVE), REED, swell(0.4, 0.06, 0.7));
    s.ring(hertz(A_FLAT - OCTAVE), REED, swell(0.55, 0.08, 1.4).after(0.48));
    for (time, pitch) in [(0.4, 82.0), (0.55, 113.0), (0.7, 147.0)] {
        let moan = Throat { pitch: [pitch, 1.3 * pitch, pitch], vowels: [OH, AH], rasp: 0.6 };
        s.voice(moan, swell(0.35, 0.5, 0.9).after(time));
    }
    s.drive(3.0);
}

/// D major at last.
pub fn dawn(s: &mut Synth) {
    let rising = [D, F_SHARP, A, D + OCTAVE, F_SHARP + OCTAVE, A + OCTAVE];
    run(s, &rising, 0.13, STRING, hit(0.7, 1.1));
    run(s, &[D - OCTAVE, A - OCTAVE, F_SHARP], 0.15, REED, swell(0.18, 0.7, 1.9));
    s.ring(hertz(D + 2 * OCTAVE), CHIME, hit(0.8, 2.0).after(0.85));
    for time in [1.5, 1.62, 1.74, 2.2, 2.32] {
        s.tone([2700.0, 3900.0], swell(0.12, 0.02, 0.06).after(time));
    }
}

/// The tune falls to a low bell.
pub fn game_over(s: &mut Synth) {
    run(s, &[A, F, E_FLAT], 0.3, STRING, hit(0.8, 0.9));
    drum(s, 0.95);
    s.ring(hertz(D - OCTAVE), BELL, hit(0.55, 2.6).after(0.95));
    let lament = Throat { pitch: [147.0, 139.0, 104.0], vowels: [OH, OO], rasp: 0.15 };
    s.voice(lament, swell(0.25, 0.6, 1.5).after(1.0));
    s.drive(1.6);
}
