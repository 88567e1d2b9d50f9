//! What happens to the player.

use super::{A, AH, C, CHIME, D, EH, F, OCTAVE, OO, STEEL, UH, WOOD, run};
use crate::audio::synth::{Synth, Throat, hertz, hit, swell};

/// A blow and a cry, with a sour sting that no zombie makes.
pub fn hurt(s: &mut Synth) {
    s.tone([520.0, 140.0], hit(1.3, 0.12));
    s.noise([3000.0, 900.0], 0.8, hit(1.0, 0.07));
    let cry = Throat { pitch: [300.0, 270.0, 170.0], vowels: [AH, UH], rasp: 0.25 };
    s.voice(cry, swell(0.6, 0.025, 0.25).after(0.015));
    s.drive(3.0);
    s.tone([1700.0, 1245.0], hit(0.4, 0.36));
    s.tone([1800.0, 1320.0], hit(0.4, 0.36));
    s.drive(2.0);
}

pub fn heal(s: &mut Synth) {
    let notes = [F, A, C + OCTAVE, F + OCTAVE];
    run(s, &notes, 0.075, CHIME, swell(0.5, 0.03, 0.38));
    s.noise([2500.0, 6000.0], 3.0, swell(0.06, 0.2, 0.35));
}

pub fn heartbeat(s: &mut Synth) {
    for (time, gain, pitch) in [(0.0, 1.0, 80.0), (0.19, 0.7, 96.0)] {
        s.tone([2.0 * pitch, pitch], hit(gain, 0.19).after(time));
        s.tone([4.5 * pitch, 3.0 * pitch], hit(0.9 * gain, 0.15).after(time));
        s.noise([520.0, 300.0], 2.0, hit(0.3 * gain, 0.08).after(time));
    }
    s.drive(3.0);
}

/// A coin. From F, its ladder stays in the music's key.
pub fn pickup(s: &mut Synth) {
    s.noise([4200.0, 4200.0], 2.0, hit(0.25, 0.012));
    s.ring(hertz(C + OCTAVE), CHIME, hit(0.6, 0.06));
    s.ring(hertz(F + OCTAVE), CHIME, hit(1.0, 0.3).after(0.035));
}

/// A clip snaps shut. It steps up, where a miss steps down.
pub fn grenade_ready(s: &mut Synth) {
    s.ring(900.0, WOOD, hit(0.7, 0.025));
    s.ring(hertz(D + 3 * OCTAVE), STEEL, hit(0.6, 0.08).after(0.04));
}

/// An empty pouch: a dry click and a dull knock.
pub fn miss(s: &mut Synth) {
    s.ring(1450.0, STEEL, hit(0.6, 0.03));
    s.ring(260.0, WOOD, hit(1.0, 0.11).after(0.07));
    s.drive(2.0);
}

/// A human cry sinks, and a zombie's growl comes up through it.
pub fn turn(s: &mut Synth) {
    let cry = Throat { pitch: [260.0, 170.0, 85.0], vowels: [EH, OO], rasp: 0.2 };
    s.voice(cry, swell(0.5, 0.12, 0.9));
    let growl = Throat { pitch: [50.0, 88.0, 62.0], vowels: [OO, AH], rasp: 0.9 };
    s.voice(growl, swell(1.0, 0.6, 0.65).after(0.45));
    s.scatter(6, [0.3, 1.0], |s, time, gain| {
        let bone = s.dice.between(700.0, 1300.0);
        s.ring(bone, WOOD, hit(0.7 * gain, 0.03).after(time));
    });
    s.drive(2.2);
}
