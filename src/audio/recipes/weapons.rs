//! Guns, gadgets and what they hit.

use super::{BUZZ, STEEL, STRING, WOOD};
use crate::audio::synth::{Synth, hit, swell};

/// A crack, a chesty pop, the slide coming back and a slap off the barn.
pub fn shot(s: &mut Synth) {
    s.noise([5000.0, 2500.0], 0.6, hit(1.0, 0.025));
    s.noise([2000.0, 600.0], 0.9, hit(1.0, 0.13));
    s.tone([720.0, 190.0], hit(1.2, 0.09));
    s.drive(3.5);
    s.ring(2300.0, STEEL, hit(0.06, 0.04).after(0.07));
    s.noise([1300.0, 600.0], 1.0, hit(0.12, 0.26).after(0.04));
}

/// Wider and lower than a shot, and then the pump is racked.
pub fn blast(s: &mut Synth) {
    s.noise([4200.0, 1400.0], 0.5, hit(1.0, 0.09));
    s.noise([1200.0, 280.0], 0.8, hit(1.2, 0.42));
    s.tone([420.0, 105.0], hit(1.5, 0.22));
    s.drive(5.0);
    for (time, pitch) in [(0.32, 1250.0), (0.41, 1700.0)] {
        s.noise([pitch, 2.0 * pitch], 2.0, hit(0.16, 0.05).after(time));
        s.ring(pitch, STEEL, hit(0.06, 0.05).after(time));
    }
}

/// A thin, hard crack that rolls away over the fields, and then the bolt is worked.
pub fn rifle(s: &mut Synth) {
    s.noise([7500.0, 3200.0], 0.6, hit(1.6, 0.04));
    s.noise([3000.0, 1100.0], 1.2, hit(0.8, 0.12));
    s.tone([1300.0, 240.0], hit(0.9, 0.06));
    s.drive(4.0);
    s.noise([1500.0, 420.0], 1.4, hit(0.2, 0.5).after(0.06));
    for (time, pitch) in [(0.3, 1900.0), (0.43, 1350.0)] {
        s.noise([pitch, 1.4 * pitch], 3.0, swell(0.06, 0.03, 0.02).after(time - 0.04));
        s.ring(pitch, STEEL, hit(0.11, 0.05).after(time));
    }
}

/// A sawn-off: a short, blunt cough with no pump to rack.
pub fn holster(s: &mut Synth) {
    s.noise([1500.0, 600.0], 1.0, hit(0.7, 0.05));
    s.noise([620.0, 240.0], 1.3, hit(1.2, 0.3));
    s.tone([380.0, 130.0], hit(1.4, 0.17));
    s.drive(3.5);
}

/// A crossbow: the catch, the string and the bolt leaving.
pub fn bolt(s: &mut Synth) {
    s.ring(640.0, WOOD, hit(0.9, 0.04));
    s.ring(196.0, STRING, hit(0.7, 0.2).after(0.008));
    s.drive(2.0);
    s.noise([3200.0, 1500.0], 4.0, swell(0.2, 0.02, 0.12).after(0.02));
}

/// Mains hum under a spitting arc.
pub fn zap(s: &mut Synth) {
    s.ring(120.0, BUZZ, hit(0.5, 0.26));
    s.tone([2600.0, 500.0], hit(0.6, 0.07));
    s.drive(4.0);
    s.scatter(7, [0.0, 0.16], |s, time, gain| {
        let pitch = s.dice.between(2200.0, 4600.0);
        s.noise([pitch, pitch], 1.5, hit(0.9 * gain, 0.016).after(time));
    });
}

/// Two small rotors, not quite in step.
pub fn drone(s: &mut Synth) {
    for pitch in [196.0, s.dice.between(203.0, 210.0)] {
        s.ring(pitch, BUZZ, swell(1.0, 0.06, 0.2));
    }
}

/// The pin, then the grenade tumbling away.
pub fn throw(s: &mut Synth) {
    s.ring(2600.0, STEEL, hit(0.35, 0.06));
    for (time, gain, pitch) in [(0.02, 1.0, 650.0), (0.13, 0.55, 560.0), (0.23, 0.25, 480.0)] {
        s.noise([pitch, 1.8 * pitch], 3.0, swell(gain, 0.05, 0.08).after(time));
    }
}

pub fn thud(s: &mut Synth) {
    s.tone([430.0, 170.0], hit(1.0, 0.09));
    s.noise([1300.0, 450.0], 1.4, hit(0.7, 0.06));
    s.drive(2.5);
}

/// A bone snaps, under a ring bright enough to be told from a thud in any din.
pub fn crit(s: &mut Synth) {
    s.noise([5500.0, 2500.0], 1.0, hit(1.0, 0.035));
    s.tone([950.0, 230.0], hit(1.0, 0.1));
    s.ring(820.0, WOOD, hit(0.6, 0.05).after(0.018));
    s.drive(3.0);
    s.ring(1760.0, STEEL, hit(0.35, 0.3).after(0.01));
}

/// The crack, the fireball, a rolling rumble and falling earth.
pub fn boom(s: &mut Synth) {
    s.noise([4000.0, 900.0], 0.5, hit(1.0, 0.14));
    s.tone([260.0, 55.0], hit(1.6, 0.5));
    s.noise([900.0, 190.0], 0.9, hit(1.3, 1.15));
    s.noise([380.0, 220.0], 1.5, swell(0.14, 0.2, 0.8).after(0.15));
    s.drive(6.0);
    s.scatter(12, [0.3, 1.05], |s, time, gain| {
        let pitch = s.dice.between(900.0, 3200.0);
        s.noise([pitch, 0.7 * pitch], 2.0, hit(0.16 * gain, 0.04).after(time));
    });
}
