//! Zombies and the Harvester.

use super::{AH, EE, EH, OH, OO, STEEL, UH, WOOD};
use crate::audio::synth::{Synth, Throat, hit, swell};

/// A wet burst and its drips. `size` is 1 for a grown zombie.
fn squelch(s: &mut Synth, size: f32) {
    s.tone([520.0 / size, 180.0 / size], hit(0.9, 0.08 * size));
    s.noise([2600.0 / size, 600.0 / size], 2.5, hit(0.9, 0.14 * size));
    bubbles(s, 4, [0.03, 0.17 * size]);
}

fn bubbles(s: &mut Synth, count: u8, times: [f32; 2]) {
    s.scatter(count, times, |s, time, gain| {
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

/// A helmet cracks, the wind is knocked out of him, and the pads clatter down.
pub fn kill_linebacker(s: &mut Synth) {
    s.ring(760.0, WOOD, hit(1.2, 0.08));
    squelch(s, 1.2);
    let grunt = Throat { pitch: [150.0, 115.0, 70.0], vowels: [UH, OO], rasp: 0.6 };
    s.voice(grunt, swell(0.9, 0.02, 0.22).after(0.02));
    s.scatter(4, [0.22, 0.48], |s, time, gain| {
        let pad = s.dice.between(420.0, 700.0);
        s.ring(pad, WOOD, hit(0.8 * gain, 0.07).after(time));
    });
    s.drive(2.6);
}

/// A pop, the gas blubbering out, and a rain of what is left.
pub fn kill_bloater(s: &mut Synth) {
    s.tone([170.0, 420.0], hit(1.4, 0.07));
    s.noise([1800.0, 350.0], 1.2, hit(1.0, 0.25));
    let gas = Throat { pitch: [70.0, 42.0, 24.0], vowels: [OH, OO], rasp: 1.0 };
    s.voice(gas, swell(0.9, 0.04, 0.42).after(0.04));
    bubbles(s, 9, [0.08, 0.5]);
    s.drive(2.8);
}

/// A long sigh, and his spade falls and bounces.
pub fn kill_gravedigger(s: &mut Synth) {
    squelch(s, 1.1);
    let sigh = Throat { pitch: [125.0, 95.0, 55.0], vowels: [EE, OH], rasp: 1.0 };
    s.voice(sigh, swell(0.6, 0.05, 0.36));
    s.drive(2.2);
    for (time, gain) in [(0.24, 0.35), (0.37, 0.18)] {
        s.ring(590.0, STEEL, hit(gain, 0.25).after(time));
    }
}

/// Two snorts and a rising bellow. No other zombie's voice climbs so, which marks it as a warning.
pub fn charge(s: &mut Synth) {
    for time in [0.0, 0.13] {
        s.noise([1900.0, 850.0], 3.0, swell(1.0, 0.012, 0.09).after(time));
        s.noise([480.0, 320.0], 3.0, swell(0.6, 0.012, 0.08).after(time));
    }
    let bellow = Throat { pitch: [95.0, 150.0, 235.0], vowels: [UH, EH], rasp: 0.5 };
    s.voice(bellow, swell(1.2, 0.2, 0.12).after(0.22));
    s.drive(3.5);
}

/// A spade bites, and the earth it throws patters down.
pub fn dig(s: &mut Synth) {
    s.noise([3000.0, 1200.0], 3.0, swell(0.6, 0.012, 0.11));
    s.ring(1180.0, STEEL, hit(0.25, 0.1));
    s.tone([320.0, 160.0], hit(0.8, 0.08).after(0.04));
    s.scatter(7, [0.24, 0.46], |s, time, gain| {
        let clod = s.dice.between(450.0, 1300.0);
        s.noise([clod, 0.6 * clod], 1.5, hit(0.7 * gain, 0.045).after(time));
    });
    s.drive(1.8);
}

/// A hawk in the throat, and the gob whistles out.
pub fn spit(s: &mut Synth) {
    let hawk = Throat { pitch: [45.0, 60.0, 80.0], vowels: [UH, EE], rasp: 1.0 };
    s.voice(hawk, swell(0.7, 0.05, 0.06));
    s.noise([4200.0, 2400.0], 1.2, hit(0.7, 0.035).after(0.1));
    s.tone([900.0, 2100.0], swell(0.8, 0.04, 0.3).after(0.04));
    s.drive(3.5);
}

/// A wet slap that goes on fizzing.
pub fn splat(s: &mut Synth) {
    s.noise([2400.0, 500.0], 2.0, hit(1.2, 0.1));
    bubbles(s, 6, [0.02, 0.24]);
    s.drive(2.2);
    s.noise([4200.0, 5200.0], 2.0, swell(0.08, 0.05, 0.22).after(0.04));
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
