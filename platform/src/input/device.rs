//! An open device, and the meaning of what it says.

use std::io;
use std::path::PathBuf;

use super::facts::Facts;
use super::pad::Pad;
use super::raw::{Raw, Source};
use super::roles::Role;
use super::sleep::SleepKeys;
use super::touch::{Target, Touchscreen};
use crate::Event;

pub struct Device {
    pub path: PathBuf,
    pub name: String,
    pub controls: Controls,
    source: Box<dyn Source>,
}

/// Hearing a state that they already know changes nothing.
#[derive(Default)]
pub struct Controls {
    pub pad: Option<Pad>,
    pub touch: Option<Touchscreen>,
    pub sleep: Option<SleepKeys>,
}

impl Controls {
    pub fn new(role: Role, facts: &Facts, target: Target) -> Self {
        match role {
            Role::Touchscreen { .. } => {
                Self { touch: Some(Touchscreen::new(target, facts)), ..Self::default() }
            }
            Role::Keys { buttons, sleep } => {
                Self { pad: buttons.map(|mapping| Pad::new(mapping, facts)), touch: None, sleep }
            }
        }
    }

    fn feed(&mut self, raw: Raw, events: &mut Vec<Event>) {
        self.pad.iter_mut().for_each(|pad| pad.feed(raw, events));
        self.touch.iter_mut().for_each(|touch| touch.feed(raw, events));
        self.sleep.iter_mut().for_each(|sleep| sleep.feed(raw));
    }

    /// Whatever is still held then counts for nothing until it is pressed again.
    pub fn release(&mut self, events: &mut Vec<Event>) {
        self.pad.iter_mut().for_each(|pad| pad.release(events));
        self.touch.iter_mut().for_each(|touch| touch.release(events));
        self.sleep.iter_mut().for_each(SleepKeys::release);
    }
}

impl Device {
    pub fn new(
        path: PathBuf,
        name: String,
        source: Box<dyn Source>,
        controls: Controls,
    ) -> io::Result<Self> {
        let mut device = Self { path, name, controls, source };
        device.start_afresh(&mut Vec::new()).map(|()| device)
    }

    /// After an error, nothing is left held.
    pub fn read(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        let mut dropped = false;
        let mut result = self.source.drain(&mut |raw| {
            dropped |= raw == Raw::Dropped;
            if !dropped {
                self.controls.feed(raw, events);
            }
        });
        if dropped && result.is_ok() {
            result = self.source.describe(&mut |raw| self.controls.feed(raw, events));
        }
        result.inspect_err(|_| self.controls.release(events))
    }

    /// Releases everything, and passes over all that has happened since the last read.
    pub fn start_afresh(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        self.controls.release(events);
        let released = events.len();
        let result = self.source.drain(&mut |_| {});
        let result =
            result.and_then(|()| self.source.describe(&mut |raw| self.controls.feed(raw, events)));
        self.controls.release(events);
        events.truncate(released);
        result
    }
}
