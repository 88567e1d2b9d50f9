//! The kernel's multitouch protocol B.

use evdev::AbsoluteAxisCode as Axis;

use super::facts::Facts;
use super::raw::{Range, Raw};
use crate::{Event, Guess, Profile, Rotation, TouchPhase, device::Panels};

pub const SLOTS: usize = 10;
pub const SLOT: u16 = Axis::ABS_MT_SLOT.0;
pub const TRACKING_ID: u16 = Axis::ABS_MT_TRACKING_ID.0;
pub const X: u16 = Axis::ABS_MT_POSITION_X.0;
pub const Y: u16 = Axis::ABS_MT_POSITION_Y.0;

#[derive(Clone, Copy, Default, PartialEq)]
struct Contact {
    /// `None` with no finger. The position outlives it: the kernel never repeats a value.
    id: Option<i32>,
    position: [i32; 2],
}

/// The surface that takes the touches.
#[derive(Clone, Copy, Default)]
pub struct Target {
    screen: usize,
    size: (usize, usize),
    /// How far its picture is turned, as the touch controller sees it.
    rotation: Rotation,
}

impl Target {
    pub fn new(profile: &Profile, panels: Panels) -> Self {
        let rotation = match profile.touch_rotate {
            Guess::Auto => panels.rotation,
            Guess::None => Rotation::Upright,
            Guess::Is(rotation) => rotation,
        };
        Self { screen: panels.count - 1, size: panels.touched_size, rotation }
    }

    /// From shares of the controller's width and height.
    fn to_pixels(self, [across, down]: [f32; 2]) -> [f32; 2] {
        let (x, y) = match self.rotation {
            Rotation::Upright => (across, down),
            Rotation::Quarter => (down, 1.0 - across),
            Rotation::Half => (1.0 - across, 1.0 - down),
            Rotation::ThreeQuarters => (1.0 - down, across),
        };
        let scale = |share: f32, pixels: usize| (share * pixels as f32).min(pixels as f32 - 1.0);
        [scale(x, self.size.0), scale(y, self.size.1)]
    }
}

pub struct Touchscreen {
    target: Target,
    ranges: [Range; 2],
    slot: usize,
    contacts: [Contact; SLOTS],
    told: [Contact; SLOTS],
}

impl Touchscreen {
    pub fn new(target: Target, facts: &Facts) -> Self {
        let ranges = [X, Y].map(|axis| facts.range(axis).unwrap_or_default());
        let contacts = [Contact::default(); SLOTS];
        Self { target, ranges, slot: 0, contacts, told: contacts }
    }

    fn report(&mut self, events: &mut Vec<Event>) {
        for (finger, (before, now)) in self.told.iter().zip(&self.contacts).enumerate() {
            let mut tell = |phase, contact: &Contact| {
                let shares = [0, 1].map(|axis| self.ranges[axis].fraction(contact.position[axis]));
                let [x, y] = self.target.to_pixels(shares);
                events.push(Event::Touch {
                    finger: finger as u8,
                    phase,
                    screen: self.target.screen,
                    x,
                    y,
                });
            };
            if before.id != now.id {
                if before.id.is_some() {
                    tell(TouchPhase::Up, before);
                }
                if now.id.is_some() {
                    tell(TouchPhase::Down, now);
                }
            } else if now.id.is_some() && before != now {
                tell(TouchPhase::Moved, now);
            }
        }
        self.told = self.contacts;
    }

    pub fn feed(&mut self, raw: Raw, events: &mut Vec<Event>) {
        match (raw, self.contacts.get_mut(self.slot)) {
            (Raw::Report, _) => self.report(events),
            (Raw::Axis(SLOT, slot), _) => self.slot = slot.try_into().unwrap_or(SLOTS),
            (Raw::Axis(TRACKING_ID, id), Some(contact)) => contact.id = (id >= 0).then_some(id),
            (Raw::Axis(X, x), Some(contact)) => contact.position[0] = x,
            (Raw::Axis(Y, y), Some(contact)) => contact.position[1] = y,
            _ => {}
        }
    }

    pub fn release(&mut self, events: &mut Vec<Event>) {
        self.contacts.iter_mut().for_each(|contact| contact.id = None);
        self.report(events);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Raw::Axis;
    use TouchPhase::{Down, Moved, Up};

    fn panel(size: (usize, usize)) -> Touchscreen {
        let axes = [(X, 1024), (Y, 768)].map(|(axis, max)| (axis, Range { min: 0, max, flat: 0 }));
        let target = Target { screen: 1, size, rotation: Rotation::Upright };
        Touchscreen::new(target, &Facts { axes: axes.into(), ..Facts::default() })
    }

    fn translate(panel: &mut Touchscreen, raws: &[Raw]) -> Vec<Event> {
        let mut events = Vec::new();
        raws.iter().chain([&Raw::Report]).for_each(|&raw| panel.feed(raw, &mut events));
        events
    }

    fn touch(finger: u8, phase: TouchPhase, x: f32, y: f32) -> Event {
        Event::Touch { finger, phase, screen: 1, x, y }
    }

    #[test]
    fn two_fingers_are_followed_apart() {
        let panel = &mut panel((1024, 768));
        let first = [Axis(TRACKING_ID, 7), Axis(X, 100), Axis(Y, 192)];
        assert_eq!(translate(panel, &first), [touch(0, Down, 100.0, 192.0)]);
        let second = [Axis(X, 110), Axis(SLOT, 1), Axis(TRACKING_ID, 8), Axis(X, 5), Axis(Y, 384)];
        let events = translate(panel, &second);
        assert_eq!(events, [touch(0, Moved, 110.0, 192.0), touch(1, Down, 5.0, 384.0)]);
        assert_eq!(translate(panel, &[Axis(TRACKING_ID, -1)]), [touch(1, Up, 5.0, 384.0)]);
        let mut events = Vec::new();
        panel.release(&mut events);
        assert_eq!(events, [touch(0, Up, 110.0, 192.0)]);
    }

    #[test]
    fn a_second_tap_on_the_same_spot_comes_without_a_position() {
        let panel = &mut panel((1024, 768));
        translate(panel, &[Axis(TRACKING_ID, 1), Axis(X, 64), Axis(Y, 96)]);
        translate(panel, &[Axis(TRACKING_ID, -1)]);
        assert_eq!(translate(panel, &[Axis(TRACKING_ID, 2)]), [touch(0, Down, 64.0, 96.0)]);
    }

    #[test]
    fn a_new_finger_in_a_busy_slot_lifts_the_old_one() {
        let panel = &mut panel((1024, 768));
        translate(panel, &[Axis(TRACKING_ID, 1), Axis(X, 64)]);
        let events = translate(panel, &[Axis(TRACKING_ID, 2), Axis(X, 8)]);
        assert_eq!(events, [touch(0, Up, 64.0, 0.0), touch(0, Down, 8.0, 0.0)]);
    }

    #[test]
    fn positions_are_scaled_and_stay_on_the_screen() {
        let raws = [Axis(TRACKING_ID, 1), Axis(X, 512), Axis(Y, 768)];
        assert_eq!(translate(&mut panel((640, 480)), &raws), [touch(0, Down, 320.0, 479.0)]);
    }

    #[test]
    fn an_eleventh_finger_is_ignored() {
        assert_eq!(translate(&mut panel((640, 480)), &[Axis(SLOT, 10), Axis(TRACKING_ID, 1)]), []);
    }
}
