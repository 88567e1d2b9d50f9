//! Reading a `/dev/input/event*` node.
#![allow(unsafe_code)]

use std::io;
use std::path::{Path, PathBuf};

use evdev::raw_stream::RawDevice;
use evdev::{AbsoluteAxisCode, EventSummary, PropType, SwitchCode, SynchronizationCode as Sync};
use rustix::fs::{Mode, OFlags};
use rustix::ioctl::{Opcode, Updater, ioctl, opcode};

use super::facts::Facts;
use super::finder::Opened;
use super::raw::{Range, Raw, Source};
use super::touch;

/// The value of a key's event when it is only repeating.
const REPEAT: i32 = 2;

/// An axis's code, followed by its value in each slot.
type SlotValues = [i32; 1 + touch::SLOTS];
const EVIOCGMTSLOTS: Opcode = opcode::read::<SlotValues>(b'E', 0x0a);

/// The evdev crate's own recovery from an overflow leaves out touch, so this uses its raw device.
pub struct Node(RawDevice);

pub fn sysfs_folder(node: &Path) -> PathBuf {
    Path::new("/sys/class/input").join(node.file_name().unwrap_or_default())
}

impl Node {
    pub fn open(path: &Path) -> io::Result<Opened> {
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let node = Self(RawDevice::from_fd(rustix::fs::open(path, flags, Mode::empty())?)?);
        let (id, properties) = (node.0.input_id(), node.0.properties());
        let facts = Facts {
            name: node.0.name().unwrap_or("unnamed device").trim().into(),
            bus: id.bus_type().0,
            vendor: id.vendor(),
            product: id.product(),
            place: sysfs_folder(path).canonicalize().unwrap_or_default(),
            keys: node.0.supported_keys().into_iter().flatten().map(|key| key.0).collect(),
            axes: node.ranges()?,
            has_lid_switch: node.has_lid_switch(),
            is_pointer: properties.contains(PropType::POINTER),
            is_motion_sensor: properties.contains(PropType::ACCELEROMETER),
        };
        Ok((facts, Box::new(node)))
    }

    fn has_lid_switch(&self) -> bool {
        self.0.supported_switches().is_some_and(|switches| switches.contains(SwitchCode::SW_LID))
    }

    fn is_multitouch(&self) -> bool {
        let axes = self.0.supported_absolute_axes();
        axes.is_some_and(|axes| axes.contains(AbsoluteAxisCode(touch::TRACKING_ID)))
    }

    fn ranges(&self) -> io::Result<Vec<(u16, Range)>> {
        if self.0.supported_absolute_axes().is_none() {
            return Ok(Vec::new());
        }
        Ok(Vec::from_iter(self.0.get_absinfo()?.map(|(axis, info)| {
            (axis.0, Range { min: info.minimum(), max: info.maximum(), flat: info.flat() })
        })))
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
    fn drain(&mut self, hear: &mut dyn FnMut(Raw)) -> io::Result<()> {
        loop {
            let batch = match self.0.fetch_events() {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(()),
                batch => batch?,
            };
            for event in batch {
                hear(match event.destructure() {
                    EventSummary::Key(_, _, REPEAT) => continue,
                    EventSummary::Switch(_, SwitchCode::SW_LID, value) => Raw::Lid(value != 0),
                    EventSummary::Key(_, key, value) => Raw::Key(key.0, value != 0),
                    EventSummary::AbsoluteAxis(_, axis, value) => Raw::Axis(axis.0, value),
                    EventSummary::Synchronization(_, Sync::SYN_REPORT, _) => Raw::Report,
                    EventSummary::Synchronization(_, Sync::SYN_DROPPED, _) => Raw::Dropped,
                    _ => continue,
                });
            }
        }
    }

    fn describe(&self, hear: &mut dyn FnMut(Raw)) -> io::Result<()> {
        if let Some(keys) = self.0.supported_keys() {
            let down = self.0.get_key_state()?;
            keys.iter().for_each(|key| hear(Raw::Key(key.0, down.contains(key))));
        }
        if self.has_lid_switch() {
            hear(Raw::Lid(self.0.get_switch_state()?.contains(SwitchCode::SW_LID)));
        }
        let per_slot = [touch::TRACKING_ID, touch::X, touch::Y];
        if self.is_multitouch() {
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
