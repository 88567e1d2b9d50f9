//! Rumble: force feedback, whose pulses the kernel ends, or else a motor that is switched by a file.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use evdev::raw_stream::RawDevice;
use evdev::{FFEffect, FFEffectCode, FFEffectData, FFEffectKind, FFReplay, FFTrigger};

use super::sysfs;
use crate::Profile;

/// Milliseconds, for the weakest pulse and the strongest. A motor takes a while to spin up.
const LENGTHS: (f32, f32) = (60.0, 220.0);

trait Pad: Send {
    fn name(&self) -> &str;
    fn play(&mut self, pulse: Pulse) -> io::Result<()>;
}

type OpenPad = fn(&Path) -> Option<Box<dyn Pad>>;

pub struct Motors {
    folder: PathBuf,
    open: OpenPad,
    /// Each node and when it last changed, which is also when udev lets us open it.
    nodes: Vec<(PathBuf, i64, i64)>,
    pads: Vec<Box<dyn Pad>>,
    switch: Option<Switch>,
    last: Option<Pulse>,
}

impl Motors {
    pub fn find(root: &Path, profile: &Profile) -> Self {
        Self::find_with(root, profile, ForceFeedback::open)
    }

    fn find_with(root: &Path, profile: &Profile, open: OpenPad) -> Self {
        let file = profile.motor_flag.given().filter(|file| sysfs::is_writable(file));
        let switch = file.map(|file| Switch { file: file.clone(), on_until: None });
        let folder = root.join("dev/input");
        let mut motors = Self { folder, open, nodes: vec![], pads: vec![], switch, last: None };
        motors.look_for_pads();
        motors
    }

    /// Of those that a pulse would run.
    pub fn names(&self) -> Vec<String> {
        match &self.switch {
            Some(switch) if self.pads.is_empty() => vec![switch.file.display().to_string()],
            _ => self.pads.iter().map(|pad| pad.name().into()).collect(),
        }
    }

    /// Opens nothing unless the nodes have changed.
    pub fn look_for_pads(&mut self) {
        let nodes = sysfs::entries(&self.folder).into_iter().filter_map(|path| {
            let is_evdev = path.file_name()?.to_str()?.starts_with("event");
            let node = fs::metadata(&path).ok().filter(|_| is_evdev)?;
            Some((path, node.ctime(), node.ctime_nsec()))
        });
        let nodes = Vec::from_iter(nodes);
        if nodes != self.nodes {
            self.pads = nodes.iter().filter_map(|node| (self.open)(&node.0)).collect();
            self.nodes = nodes;
        }
    }

    /// A sleep may have lost their effects.
    pub fn reopen_pads(&mut self) {
        (self.nodes, self.pads) = (Vec::new(), Vec::new());
        self.look_for_pads();
    }

    /// A pad that fails is left alone until the nodes change.
    pub fn pulse(&mut self, strength: f32, now: Instant) {
        let Some(pulse) = Pulse::after(self.last, strength, now) else { return };
        self.last = Some(pulse);
        let complain = |error: &io::Error| log::warn!("cannot rumble: {error}");
        self.pads.retain_mut(|pad| pad.play(pulse).inspect_err(complain).is_ok());
        if self.pads.is_empty() {
            self.switch.take_if(|it| it.run_until(pulse.end()).inspect_err(complain).is_err());
        }
    }

    /// Switches the motor off if its time is up. Otherwise gives the time to call again.
    pub fn end_pulse(&mut self, now: Instant) -> Option<Instant> {
        let switch = self.switch.as_mut()?;
        if switch.on_until? <= now {
            switch.stop();
        }
        switch.on_until
    }

    /// A game that was killed in a pulse has left it running.
    pub fn stop_stray_motor(&mut self) {
        if let Some(switch) = self.switch.as_mut().filter(|it| sysfs::says(&it.file, "1")) {
            switch.stop();
        }
    }
}

struct Switch {
    file: PathBuf,
    on_until: Option<Instant>,
}

impl Switch {
    fn run_until(&mut self, end: Instant) -> io::Result<()> {
        sysfs::write(&self.file, "1").map(|()| self.on_until = Some(end))
    }

    fn stop(&mut self) {
        self.on_until = None;
        if let Err(error) = sysfs::write(&self.file, "0") {
            log::warn!("cannot stop the motor: {error}");
        }
    }
}

impl Drop for Switch {
    fn drop(&mut self) {
        if self.on_until.is_some() {
            self.stop();
        }
    }
}

struct ForceFeedback {
    device: RawDevice,
    effect: Option<FFEffect>,
}

impl ForceFeedback {
    fn open(node: &Path) -> Option<Box<dyn Pad>> {
        let device = RawDevice::open(node).ok()?;
        let rumbles = device.supported_ff()?.contains(FFEffectCode::FF_RUMBLE);
        rumbles.then(|| Box::new(Self { device, effect: None }) as _)
    }
}

impl Pad for ForceFeedback {
    fn name(&self) -> &str {
        self.device.name().unwrap_or("unnamed device")
    }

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

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pulse {
    magnitude: u16,
    milliseconds: u16,
    started: Instant,
}

impl Pulse {
    /// `None` for no strength, or if it would cut a stronger pulse short.
    fn after(last: Option<Self>, strength: f32, now: Instant) -> Option<Self> {
        let (strength, (shortest, longest)) = (strength.clamp(0.0, 1.0), LENGTHS);
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let milliseconds = (shortest + (longest - shortest) * strength) as u16;
        let is_outdone = last.is_some_and(|last| last.magnitude > magnitude && now < last.end());
        (magnitude > 0 && !is_outdone).then_some(Self { magnitude, milliseconds, started: now })
    }

    fn end(self) -> Instant {
        self.started + Duration::from_millis(self.milliseconds.into())
    }
}

#[cfg(test)]
mod tests {
    use super::super::stand_in::Tree;
    use super::*;

    const MOTOR: &str = "sys/class/anbernic_misc/moto";

    /// Writes each pulse's length to its node.
    impl Pad for PathBuf {
        fn name(&self) -> &str {
            "pad"
        }

        fn play(&mut self, pulse: Pulse) -> io::Result<()> {
            sysfs::write(self, &pulse.milliseconds.to_string())
        }
    }

    fn motors(tree: &Tree) -> Motors {
        Motors::find_with(tree.root(), &tree.stock_profile(), |node| {
            Some(Box::new(node.to_owned()))
        })
    }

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

    #[test]
    fn a_switched_motor_runs_for_its_pulse_and_is_left_off() {
        let (tree, start) = (Tree::with(&[(MOTOR, "1")]), Instant::now());
        let (mut motors, end) = (motors(&tree), start + Duration::from_millis(140));
        motors.stop_stray_motor();
        assert_eq!(tree.get(MOTOR), "0");
        motors.pulse(0.5, start);
        assert_eq!((motors.end_pulse(start), tree.get(MOTOR)), (Some(end), "1".into()));
        assert_eq!((motors.end_pulse(end), tree.get(MOTOR)), (None, "0".into()));
        motors.pulse(1.0, end);
        assert_eq!(tree.get(MOTOR), "1");
        drop(motors);
        assert_eq!(tree.get(MOTOR), "0");
    }

    #[test]
    fn a_pad_takes_over_from_the_switch_while_it_is_plugged_in() {
        let tree = Tree::with(&[(MOTOR, "0"), ("dev/input/mice", "")]);
        let mut motors = motors(&tree);
        tree.put("dev/input/event7", "");
        motors.look_for_pads();
        assert_eq!(motors.names(), ["pad"]);
        motors.pulse(1.0, Instant::now());
        assert_eq!([tree.get("dev/input/event7"), tree.get(MOTOR)], ["220", "0"]);
        fs::remove_file(tree.root().join("dev/input/event7")).unwrap();
        motors.pulse(1.0, Instant::now());
        assert_eq!(tree.get(MOTOR), "1");
    }
}
