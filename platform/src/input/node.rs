//! Reading a `/dev/input/event*` node.
#![allow(unsafe_code)]

use std::io;

use evdev::raw_stream::RawDevice;
use evdev::{AbsoluteAxisCode, EventSummary, KeyCode, PropType, SynchronizationCode as Sync};
use rustix::ioctl::{Opcode, Updater, ioctl, opcode};

use super::pad::AXES;
use super::raw::{Range, Raw};
use super::{Source, touch};

/// An axis's code, followed by its value in each slot.
type SlotValues = [i32; 1 + touch::SLOTS];
const EVIOCGMTSLOTS: Opcode = opcode::read::<SlotValues>(b'E', 0x0a);

/// The evdev crate's own recovery from an overflow leaves out touch, so this uses its raw device.
pub struct Node(RawDevice);

impl Node {
    pub fn new(device: RawDevice) -> io::Result<Self> {
        rustix::fs::fcntl_setfl(&device, rustix::fs::OFlags::NONBLOCK)?;
        Ok(Self(device))
    }

    pub fn name(&self) -> &str {
        self.0.name().unwrap_or("unnamed device")
    }

    pub fn has_key(&self, code: u16) -> bool {
        self.0.supported_keys().is_some_and(|keys| keys.contains(KeyCode(code)))
    }

    /// A laptop's touchpad speaks the same protocol, but calls itself a pointer.
    pub fn is_touchscreen(&self) -> bool {
        let axes = self.0.supported_absolute_axes();
        axes.is_some_and(|axes| axes.contains(AbsoluteAxisCode(touch::TRACKING_ID)))
            && !self.0.properties().contains(PropType::POINTER)
    }

    pub fn ranges(&self) -> io::Result<[Range; AXES]> {
        let mut ranges = [Range::default(); AXES];
        if self.0.supported_absolute_axes().is_some() {
            for (axis, info) in self.0.get_absinfo()? {
                let range = Range { min: info.minimum(), max: info.maximum(), flat: info.flat() };
                ranges[usize::from(axis.0)] = range;
            }
        }
        Ok(ranges)
    }

    fn slot_values(&self, axis: u16) -> io::Result<[i32; touch::SLOTS]> {
        // Slots that the device lacks are left as they are, and -1 means no finger.
        let mut request: SlotValues = [-1; _];
        request[0] = axis.into();
        // SAFETY: the opcode carries the size of `SlotValues`, and the kernel writes only
        // integers within that size.
        unsafe { ioctl(&self.0, Updater::<EVIOCGMTSLOTS, SlotValues>::new(&mut request)) }?;
        let [_, values @ ..] = request;
        Ok(values)
    }
}

impl Source for Node {
    fn drain(&mut self, mut hear: impl FnMut(Raw)) -> io::Result<()> {
        loop {
            let batch = match self.0.fetch_events() {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(()),
                batch => batch?,
            };
            for event in batch {
                hear(match event.destructure() {
                    EventSummary::Key(_, key, value) => Raw::Key(key.0, value != 0),
                    EventSummary::AbsoluteAxis(_, axis, value) => Raw::Axis(axis.0, value),
                    EventSummary::Synchronization(_, Sync::SYN_REPORT, _) => Raw::Report,
                    EventSummary::Synchronization(_, Sync::SYN_DROPPED, _) => Raw::Dropped,
                    _ => continue,
                });
            }
        }
    }

    fn describe(&self, mut hear: impl FnMut(Raw)) -> io::Result<()> {
        if let Some(keys) = self.0.supported_keys() {
            let down = self.0.get_key_state()?;
            keys.iter().for_each(|key| hear(Raw::Key(key.0, down.contains(key))));
        }
        let per_slot = [touch::TRACKING_ID, touch::X, touch::Y];
        if self.is_touchscreen() {
            for axis in per_slot {
                for (slot, value) in (0..).zip(self.slot_values(axis)?) {
                    hear(Raw::Axis(touch::SLOT, slot));
                    hear(Raw::Axis(axis, value));
                }
            }
        }
        if self.0.supported_absolute_axes().is_some() {
            let axes = self.0.get_absinfo()?.filter(|(axis, _)| !per_slot.contains(&axis.0));
            axes.for_each(|(axis, info)| hear(Raw::Axis(axis.0, info.value())));
        }
        hear(Raw::Report);
        Ok(())
    }
}
