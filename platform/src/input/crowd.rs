//! All the open devices, heard as one.

use std::io;

use super::device::Device;
use super::sleep::SleepKeys;
use crate::{EVENTS_A_STEP, Event, Stick, buttons::Holders};

/// Room for more devices than anyone plugs in, so that one more does not allocate in a frame.
const DEVICES: usize = 32;

pub struct Crowd {
    devices: Vec<Device>,
    /// Those that can no longer be used, and why.
    pub gone: Vec<(Device, io::Error)>,
    heard: Vec<Event>,
    holders: Holders,
    /// As last told to the game.
    sticks: [(Stick, [f32; 2]); 2],
}

impl Crowd {
    pub fn new() -> Self {
        Self {
            devices: Vec::with_capacity(DEVICES),
            gone: Vec::with_capacity(DEVICES),
            heard: Vec::with_capacity(EVENTS_A_STEP),
            holders: Holders::default(),
            sticks: [Stick::Left, Stick::Right].map(|stick| (stick, [0.0; 2])),
        }
    }

    /// A touchscreen takes the place of any other.
    pub fn add(&mut self, device: Device) {
        let is_touchscreen = |device: &Device| device.controls.touch.is_some();
        if let Some(rival) = self.devices.iter().position(is_touchscreen)
            && is_touchscreen(&device)
        {
            let mut rival = self.devices.remove(rival);
            rival.controls.release(&mut self.heard);
            self.gone.push((rival, io::Error::other("another touchscreen is used")));
        }
        self.devices.push(device);
    }

    pub fn read(&mut self, events: &mut Vec<Event>) {
        self.hear_each(Device::read, events);
    }

    pub fn start_afresh(&mut self, events: &mut Vec<Event>) {
        self.hear_each(Device::start_afresh, events);
    }

    pub fn take_sleep_request(&mut self, is_waking: bool) -> bool {
        let keys = self.devices.iter_mut().filter_map(|device| device.controls.sleep.as_mut());
        keys.fold(false, |is_asked, keys| keys.take_request(is_waking) | is_asked)
    }

    pub fn is_lid_closed(&self) -> bool {
        self.devices.iter().flat_map(|device| &device.controls.sleep).any(SleepKeys::is_lid_closed)
    }

    fn hear_each(
        &mut self,
        hear: fn(&mut Device, &mut Vec<Event>) -> io::Result<()>,
        events: &mut Vec<Event>,
    ) {
        let mut next = 0;
        while let Some(device) = self.devices.get_mut(next) {
            match hear(device, &mut self.heard) {
                Ok(()) => next += 1,
                Err(error) => self.gone.push((self.devices.remove(next), error)),
            }
        }
        self.holders.pass_on(&mut self.heard, events);
        self.tell_sticks(events);
    }

    /// The one that is pushed furthest speaks for all.
    fn tell_sticks(&mut self, events: &mut Vec<Event>) {
        let reach = |[x, y]: [f32; 2]| x * x + y * y;
        for (stick, told) in &mut self.sticks {
            let pads = self.devices.iter().filter_map(|device| device.controls.pad.as_ref());
            let pushes = pads.map(|pad| pad.push(*stick));
            let [x, y] = pushes.max_by(|&a, &b| reach(a).total_cmp(&reach(b))).unwrap_or_default();
            if std::mem::replace(told, [x, y]) != [x, y] {
                events.push(Event::Stick { stick: *stick, x, y });
            }
        }
    }
}
