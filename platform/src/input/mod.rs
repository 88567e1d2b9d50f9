//! Pads, keys and touch from evdev. Devices are never grabbed: firmwares' hotkey daemons share them.

mod gate;
pub mod layouts;
mod node;
mod pad;
mod raw;
mod touch;

use std::io;
use std::path::Path;

use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};

use crate::{Event, device::Panels, profile::Profile};
use gate::TouchGate;
use layouts::Layout;
use node::Node;
use pad::Pad;
use raw::{Raw, Translator};
use touch::Touchscreen;

trait Source {
    /// Passes on all that has happened, without blocking.
    fn drain(&mut self, hear: impl FnMut(Raw)) -> io::Result<()>;

    /// Passes on the present state of every control, as one report.
    fn describe(&self, hear: impl FnMut(Raw)) -> io::Result<()>;
}

struct Device<S> {
    source: S,
    translator: Box<dyn Translator>,
}

impl<S: Source> Device<S> {
    /// The button that launched the game may still be down; that is not a press.
    fn new(source: S, mut translator: Box<dyn Translator>) -> io::Result<Self> {
        source.describe(|raw| translator.feed(raw, &mut Vec::new()))?;
        Ok(Self { source, translator })
    }

    /// After an error, nothing is left held.
    fn read(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        let mut dropped = false;
        let mut result = self.source.drain(|raw| {
            dropped |= raw == Raw::Dropped;
            if !dropped {
                self.translator.feed(raw, events);
            }
        });
        if dropped && result.is_ok() {
            result = self.source.describe(|raw| self.translator.feed(raw, events));
        }
        result.inspect_err(|_| self.translator.release(events))
    }
}

pub struct Input {
    devices: Vec<Device<Node>>,
    gate: Option<TouchGate>,
    profile: Profile,
    panels: Panels,
}

impl Input {
    /// Opens every device that has something for the game. Touches go to the last screen.
    pub fn open(profile: &Profile, panels: Panels) -> Self {
        let mut found: Vec<_> = evdev::raw_stream::enumerate().collect();
        found.sort_by_cached_key(|(path, _)| {
            (!is_on_bus(path, profile.touch_bus.given()), path.clone())
        });
        let mut touched_screen = Some((panels.count - 1, panels.touched_size));
        let mut devices = Vec::new();
        for (path, device) in found {
            match Node::new(device).and_then(|node| recognise(node, &mut touched_screen)) {
                Ok(device) => devices.extend(device),
                Err(error) => log::warn!("cannot use {}: {error}", path.display()),
            }
        }
        if devices.is_empty() {
            log::warn!("no pad or keyboard: /dev/input may need root or the `input` group");
        }
        let gate = profile.touch_gate.given().and_then(TouchGate::open);
        Self { devices, gate, profile: profile.clone(), panels }
    }

    /// Call it after a sleep. It releases everything, and forgets the press that woke the machine.
    #[allow(dead_code)]
    pub fn resume(&mut self, events: &mut Vec<Event>) {
        self.devices.iter_mut().for_each(|device| device.translator.release(events));
        self.gate = None;
        *self = Self::open(&self.profile, self.panels);
    }

    pub fn read(&mut self, events: &mut Vec<Event>) {
        self.devices.retain_mut(|device| {
            let result = device.read(events);
            result
                .inspect_err(|error| log::info!("{} has gone: {error}", device.source.name()))
                .is_ok()
        });
    }
}

impl Drop for Input {
    /// Keys pressed at a console also reach its terminal, whose shell would run them afterwards.
    fn drop(&mut self) {
        if tcgetpgrp(io::stdin()).is_ok_and(|group| group == rustix::process::getpgrp()) {
            tcflush(io::stdin(), QueueSelector::IFlush).ok();
        }
    }
}

/// A line for each input device. It changes nothing.
#[allow(dead_code)]
pub fn survey(_profile: &Profile) -> Vec<String> {
    let line = |(path, device): (std::path::PathBuf, evdev::raw_stream::RawDevice)| {
        format!("{}: {}", path.display(), device.name().unwrap_or("unnamed device"))
    };
    evdev::raw_stream::enumerate().map(line).collect()
}

#[allow(dead_code)]
pub fn has_touchscreen(_profile: &Profile) -> bool {
    evdev::raw_stream::enumerate()
        .any(|(_, device)| Node::new(device).is_ok_and(|node| node.is_touchscreen()))
}

/// The first touchscreen takes `touched_screen`.
fn recognise(
    node: Node,
    touched_screen: &mut Option<(usize, (usize, usize))>,
) -> io::Result<Option<Device<Node>>> {
    let ranges = node.ranges()?;
    let (role, translator): (_, Box<dyn Translator>) = if node.is_touchscreen() {
        let Some((screen, size)) = touched_screen.take() else { return Ok(None) };
        let ranges = [touch::X, touch::Y].map(|axis| ranges[usize::from(axis)]);
        ("touchscreen", Box::new(Touchscreen::new(screen, size, ranges)))
    } else if let Some(layout) = Layout::for_device(node.name(), |key| node.has_key(key)) {
        (layout.name, Box::new(Pad::new(layout, ranges)))
    } else {
        return Ok(None);
    };
    log::info!("input: {} ({role})", node.name());
    Device::new(node, translator).map(Some)
}

fn is_on_bus(node: &Path, bus: Option<&String>) -> bool {
    let link = Path::new("/sys/class/input").join(node.file_name().unwrap_or_default());
    bus.zip(link.canonicalize().ok())
        .is_some_and(|(bus, path)| path.iter().any(|part| part == bus.as_str()))
}

#[cfg(test)]
mod tests {
    use super::raw::Range;
    use super::*;
    use crate::{Button, TouchPhase};

    #[derive(Default)]
    struct Scripted {
        queue: Vec<Raw>,
        state: Vec<Raw>,
        unplugged: bool,
    }

    impl Source for Scripted {
        fn drain(&mut self, hear: impl FnMut(Raw)) -> io::Result<()> {
            self.queue.drain(..).for_each(hear);
            if self.unplugged { Err(rustix::io::Errno::NODEV.into()) } else { Ok(()) }
        }

        fn describe(&self, hear: impl FnMut(Raw)) -> io::Result<()> {
            self.state.iter().copied().chain([Raw::Report]).for_each(hear);
            Ok(())
        }
    }

    fn pad(state: Vec<Raw>) -> Device<Scripted> {
        let pad = Pad::new(&layouts::STOCK_PAD, [Range::default(); _]);
        Device::new(Scripted { state, ..Scripted::default() }, Box::new(pad)).unwrap()
    }

    fn read(device: &mut Device<Scripted>, queue: &[Raw]) -> Vec<Event> {
        let mut events = Vec::new();
        device.source.queue = queue.to_vec();
        assert_eq!(device.read(&mut events).is_err(), device.source.unplugged);
        events
    }

    fn button(button: Button, down: bool) -> Event {
        Event::Button { button, down }
    }

    #[test]
    fn a_button_held_at_the_start_is_not_a_press() {
        assert_eq!(read(&mut pad(vec![Raw::Key(304, true)]), &[Raw::Report]), []);
    }

    #[test]
    fn an_overflow_leaves_no_button_stuck() {
        let device = &mut pad(Vec::new());
        read(device, &[Raw::Key(304, true), Raw::Report]);
        device.source.state = vec![Raw::Key(304, false), Raw::Key(305, true), Raw::Key(307, false)];
        let events = read(device, &[Raw::Dropped, Raw::Key(307, true), Raw::Report]);
        assert_eq!(events, [button(Button::A, false), button(Button::B, true)]);
    }

    #[test]
    fn an_overflow_leaves_no_finger_stuck() {
        let panel = Touchscreen::new(1, (8, 8), [Range { min: 0, max: 8, flat: 0 }; 2]);
        let device = &mut Device::new(Scripted::default(), Box::new(panel)).unwrap();
        read(device, &[Raw::Axis(touch::TRACKING_ID, 3), Raw::Report]);
        device.source.state = vec![Raw::Axis(touch::TRACKING_ID, -1)];
        let lifted = Event::Touch { finger: 0, phase: TouchPhase::Up, screen: 1, x: 0.0, y: 0.0 };
        assert_eq!(read(device, &[Raw::Dropped]), [lifted]);
    }

    #[test]
    fn unplugging_releases_what_was_held() {
        let device = &mut pad(Vec::new());
        read(device, &[Raw::Key(304, true), Raw::Report]);
        device.source.unplugged = true;
        assert_eq!(read(device, &[]), [button(Button::A, false)]);
    }
}
