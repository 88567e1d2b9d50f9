//! Blades and whatever else the barn had to fight with.

use super::{STEEL, WOOD};
use crate::audio::synth::{Synth, hit, swell};

pub fn slash(s: &mut Synth) {
    s.noise([900.0, 4200.0], 2.5, swell(1.0, 0.04, 0.09));
    s.noise([500.0, 900.0], 1.5, swell(0.4, 0.03, 0.07));
    s.ring(3100.0, STEEL, hit(0.22, 0.2).after(0.045));
}

/// A pitchfork: a short, low jab that stops dead and leaves the tines humming.
pub fn thrust(s: &mut Synth) {
    s.noise([450.0, 1700.0], 2.0, swell(0.6, 0.05, 0.02));
    s.ring(310.0, WOOD, hit(0.9, 0.07).after(0.055));
    s.drive(1.8);
    for tine in [880.0, 905.0] {
        s.ring(tine, STEEL, hit(0.1, 0.2).after(0.06));
    }
}

/// The air rises to meet the blade and falls behind it, and the steel rings on.
pub fn scythe(s: &mut Synth) {
    s.noise([320.0, 1900.0], 3.0, swell(1.0, 0.14, 0.08));
    s.noise([2100.0, 550.0], 3.0, swell(0.7, 0.05, 0.22).after(0.13));
    for edge in [1480.0, 1483.0] {
        s.ring(edge, STEEL, hit(0.32, 0.65).after(0.15));
    }
}

/// A handful of tacks, each landing on its own note.
pub fn tacks(s: &mut Synth) {
    s.noise([1500.0, 2600.0], 1.5, swell(0.12, 0.015, 0.05));
    s.scatter(9, [0.02, 0.3], |s, time, gain| {
        let pitch = s.dice.between(1900.0, 3700.0);
        s.ring(pitch, STEEL, hit(gain, 0.05).after(time));
    });
}

/// Two blows of a mallet, the second higher as the post goes home, and the straw settles.
pub fn stake(s: &mut Synth) {
    for (time, gain, pitch) in [(0.0, 0.8, 290.0), (s.dice.between(0.15, 0.18), 1.0, 350.0)] {
        s.ring(pitch, WOOD, hit(gain, 0.13).after(time));
        s.noise([1400.0, 500.0], 1.2, hit(0.5 * gain, 0.04).after(time));
    }
    s.drive(2.2);
    s.noise([3400.0, 2400.0], 1.0, swell(0.06, 0.04, 0.16).after(0.2));
}
