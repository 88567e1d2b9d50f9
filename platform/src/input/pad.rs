//! One device's keys, hats, triggers and sticks.

use super::facts::Facts;
use super::layouts::Layout;
use super::raw::{Range, Raw};
use crate::buttons::remove_dead_zone;
use crate::{Button, Event, Stick, buttons::Held};

const AXES: usize = 64;

/// Many drivers claim no dead zone at all, and some claim most of the travel.
const DRIVERS_DEAD_ZONE: (f32, f32) = (0.12, 0.5);
/// How far past its middle an axis goes to press a button, and comes back to release it. The gap
/// keeps a trembling finger from pressing again.
const PRESS: f32 = 0.3;
const RELEASE: f32 = 0.15;

/// A layout, with the profile laid over it.
pub struct Mapping {
    pub layout: &'static Layout,
    /// In place of the layout's.
    pub keys: Vec<(u16, Button)>,
    pub dead_zone: DeadZone,
}

#[derive(Clone, Copy)]
pub enum DeadZone {
    Drivers,
    Share(f32),
}

/// A control counts only once it changes. So neither the button that launched the game nor an axis
/// that is advertised but not wired does anything.
#[derive(Clone, Copy, Default)]
struct Control {
    value: i32,
    counts: bool,
}

impl Control {
    fn set(&mut self, value: i32) {
        self.counts |= std::mem::replace(&mut self.value, value) != value;
    }
}

pub struct Pad {
    mapping: Mapping,
    ranges: [Range; AXES],
    axes: [Control; AXES],
    /// In the order of the mapping's.
    keys: Vec<Control>,
    held: Held,
}

impl Pad {
    pub fn new(mapping: Mapping, facts: &Facts) -> Self {
        Self {
            ranges: std::array::from_fn(|axis| facts.range(axis as u16).unwrap_or_default()),
            axes: [Control::default(); _],
            keys: vec![Control::default(); mapping.keys.len()],
            held: Held::default(),
            mapping,
        }
    }

    pub fn feed(&mut self, raw: Raw, events: &mut Vec<Event>) {
        match raw {
            Raw::Key(code, true) if self.mapping.keys.iter().all(|key| key.0 != code) => {
                log::info!("the key with code {code} is no button; device.txt can make it one");
            }
            Raw::Key(code, down) => {
                let keys = self.mapping.keys.iter().zip(&mut self.keys);
                keys.filter(|(key, _)| key.0 == code).for_each(|(_, key)| key.set(down.into()));
            }
            Raw::Axis(code, value) => {
                if let Some(axis) = self.axes.get_mut(usize::from(code)) {
                    axis.set(value);
                }
            }
            Raw::Report => {
                for button in Button::ALL {
                    self.held.set(button, self.is_down(button), events);
                }
            }
            Raw::Lid(_) | Raw::Dropped => {}
        }
    }

    pub fn release(&mut self, events: &mut Vec<Event>) {
        self.keys.iter_mut().chain(&mut self.axes).for_each(|control| control.counts = false);
        self.held.release_all(events);
    }

    /// With the dead zone removed.
    pub fn push(&self, stick: Stick) -> [f32; 2] {
        let found = self.mapping.layout.sticks.iter().find(|it| it.0 == stick);
        let Some(&(_, codes)) = found else { return [0.0; 2] };
        let dead_zone = match self.mapping.dead_zone {
            DeadZone::Share(share) => share,
            DeadZone::Drivers => {
                let [across, down] = codes.map(|code| self.ranges[usize::from(code)].dead_zone());
                across.max(down).clamp(DRIVERS_DEAD_ZONE.0, DRIVERS_DEAD_ZONE.1)
            }
        };
        remove_dead_zone(codes.map(|code| self.axis(code)), dead_zone)
    }

    /// From -1 to 1.
    fn axis(&self, code: u16) -> f32 {
        let Control { value, counts } = self.axes[usize::from(code)];
        if counts { self.ranges[usize::from(code)].centred(value) } else { 0.0 }
    }

    /// A button may have several sources: pads often send L2 as both a key and an axis.
    fn is_down(&self, button: Button) -> bool {
        let Layout { hats, triggers, .. } = self.mapping.layout;
        let edge = if self.held.has(button) { RELEASE } else { PRESS };
        let mut keys = self.mapping.keys.iter().zip(&self.keys);
        keys.any(|(key, state)| key.1 == button && state.counts && state.value != 0)
            || triggers.iter().any(|&(code, trigger)| trigger == button && self.axis(code) > edge)
            || hats.iter().any(|&(code, [low, high])| {
                (low == button && self.axis(code) < -edge)
                    || (high == button && self.axis(code) > edge)
            })
    }
}
