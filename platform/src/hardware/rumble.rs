//! Rumble, through evdev's force feedback. The kernel ends each pulse, even if the game dies.

use std::io;
use std::time::{Duration, Instant};

use evdev::raw_stream::RawDevice;
use evdev::{FFEffect, FFEffectCode, FFEffectData, FFEffectKind, FFReplay, FFTrigger};

/// Milliseconds, for the weakest pulse and the strongest. A motor takes a while to spin up.
const LENGTHS: (f32, f32) = (60.0, 220.0);

#[derive(Default)]
pub struct Motors {
    motors: Vec<Motor>,
    last: Option<Pulse>,
}

struct Motor {
    device: RawDevice,
    effect: Option<FFEffect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pulse {
    magnitude: u16,
    milliseconds: u16,
    started: Instant,
}

impl Motors {
    pub fn find() -> Self {
        let rumbles = |device: &RawDevice| {
            device.supported_ff().is_some_and(|effects| effects.contains(FFEffectCode::FF_RUMBLE))
        };
        let devices = evdev::raw_stream::enumerate().map(|(_, device)| device).filter(rumbles);
        let motors = devices
            .inspect(|device| log::info!("rumble: {}", device.name().unwrap_or("unnamed device")))
            .map(|device| Motor { device, effect: None });
        Self { motors: motors.collect(), last: None }
    }

    pub fn exist(&self) -> bool {
        !self.motors.is_empty()
    }

    /// A motor that fails is not tried again.
    pub fn pulse(&mut self, strength: f32) {
        let Some(pulse) = Pulse::after(self.last, strength, Instant::now()) else { return };
        self.last = Some(pulse);
        self.motors.retain_mut(|motor| {
            motor.play(pulse).inspect_err(|error| log::warn!("cannot rumble: {error}")).is_ok()
        });
    }
}

impl Motor {
    fn play(&mut self, Pulse { magnitude, milliseconds, .. }: Pulse) -> io::Result<()> {
        let data = FFEffectData {
            direction: 0,
            trigger: FFTrigger::default(),
            replay: FFReplay { length: milliseconds, delay: 0 },
            // A device with one motor may listen to either.
            kind: FFEffectKind::Rumble { strong_magnitude: magnitude, weak_magnitude: magnitude },
        };
        match &mut self.effect {
            Some(effect) => effect.update(data).and_then(|()| effect.play(1)),
            none => none.insert(self.device.upload_ff_effect(data)?).play(1),
        }
    }
}

impl Pulse {
    /// `None` for no strength, or if it would cut a stronger pulse short.
    fn after(last: Option<Self>, strength: f32, now: Instant) -> Option<Self> {
        let (strength, (shortest, longest)) = (strength.clamp(0.0, 1.0), LENGTHS);
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let milliseconds = (shortest + (longest - shortest) * strength) as u16;
        let is_outdone = last.is_some_and(|last| {
            last.magnitude > magnitude
                && now < last.started + Duration::from_millis(last.milliseconds.into())
        });
        (magnitude > 0 && !is_outdone).then_some(Self { magnitude, milliseconds, started: now })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_pulse_waits_for_a_strong_one_to_end() {
        let start = Instant::now();
        let after = |last, strength, milliseconds| {
            let pulse = Pulse::after(last, strength, start + Duration::from_millis(milliseconds));
            pulse.map(|pulse| (pulse.magnitude, pulse.milliseconds))
        };
        let half = Pulse::after(None, 0.5, start);
        assert_eq!(after(half, 0.25, 139), None);
        assert_eq!(after(half, 0.25, 140), Some((16_383, 100)));
        assert_eq!(after(half, 7.0, 1), Some((u16::MAX, 220)));
        assert_eq!([0.0, -1.0, f32::NAN].map(|strength| after(None, strength, 0)), [None; 3]);
    }
}
