//! Keys, hats, triggers and sticks.

use super::layouts::Layout;
use super::raw::{Range, Raw, Translator};
use crate::{Button, Event, buttons::Held};

pub const AXES: usize = 64;

/// Many drivers claim no dead zone at all, and some claim most of the travel.
const DEAD_ZONE: (f32, f32) = (0.12, 0.5);
/// How far from its centre an axis must go to press a button.
const PRESS: f32 = 0.5;

pub struct Pad {
    layout: &'static Layout,
    ranges: [Range; AXES],
    /// Each from -1 to 1.
    axes: [f32; AXES],
    keys: [bool; Button::ALL.len()],
    held: Held,
    /// As last told to the game, in the order of the layout's sticks.
    sticks: Vec<[f32; 2]>,
}

impl Pad {
    pub fn new(layout: &'static Layout, ranges: [Range; AXES]) -> Self {
        let sticks = vec![[0.0; 2]; layout.sticks.len()];
        Self { layout, ranges, axes: [0.0; AXES], keys: [false; _], held: Held::default(), sticks }
    }

    /// A button may have several sources: pads often send L2 as both a key and an axis.
    fn is_down(&self, button: Button) -> bool {
        let Layout { hats, triggers, .. } = self.layout;
        let axis = |code: u16| self.axes[usize::from(code)];
        self.keys[button as usize]
            || triggers.iter().any(|&(code, trigger)| trigger == button && axis(code) > PRESS)
            || hats.iter().any(|&(code, [low, high])| {
                (low == button && axis(code) < -PRESS) || (high == button && axis(code) > PRESS)
            })
    }

    fn report(&mut self, events: &mut Vec<Event>) {
        for button in Button::ALL {
            self.held.set(button, self.is_down(button), events);
        }
        self.report_sticks(events);
    }

    fn report_sticks(&mut self, events: &mut Vec<Event>) {
        for (&(stick, codes), told) in self.layout.sticks.iter().zip(&mut self.sticks) {
            let codes = codes.map(usize::from);
            let [across, down] = codes.map(|code| self.ranges[code].dead_zone());
            let dead_zone = across.max(down).clamp(DEAD_ZONE.0, DEAD_ZONE.1);
            let [x, y] = remove_dead_zone(codes.map(|code| self.axes[code]), dead_zone);
            if std::mem::replace(told, [x, y]) != [x, y] {
                events.push(Event::Stick { stick, x, y });
            }
        }
    }
}

/// The dead zone is round, so that it does not bend a push towards an axis.
fn remove_dead_zone([x, y]: [f32; 2], dead_zone: f32) -> [f32; 2] {
    let length = (x * x + y * y).sqrt();
    if length <= dead_zone {
        return [0.0; 2];
    }
    let push = ((length - dead_zone) / (1.0 - dead_zone)).min(1.0);
    [x / length * push, y / length * push]
}

impl Translator for Pad {
    fn feed(&mut self, raw: Raw, events: &mut Vec<Event>) {
        match raw {
            Raw::Key(code, down) => {
                if let Some(button) = self.layout.button(code) {
                    self.keys[button as usize] = down;
                }
            }
            Raw::Axis(code, value) => {
                if let Some(range) = self.ranges.get(usize::from(code)) {
                    self.axes[usize::from(code)] = range.centred(value);
                }
            }
            Raw::Report => self.report(events),
            Raw::Dropped => {}
        }
    }

    fn release(&mut self, events: &mut Vec<Event>) {
        self.keys.fill(false);
        self.axes.fill(0.0);
        self.held.release_all(events);
        self.report_sticks(events);
    }
}

#[cfg(test)]
mod tests {
    use super::super::layouts::{GAMEPAD, STOCK_PAD};
    use super::super::raw::translate;
    use super::*;
    use crate::Stick;

    fn pad(layout: &'static Layout, flat: i32) -> Pad {
        let mut ranges = [Range { min: -4096, max: 4096, flat }; AXES];
        ranges[16..18].fill(Range { min: -1, max: 1, flat: 0 });
        Pad::new(layout, ranges)
    }

    fn button(button: Button, down: bool) -> Event {
        Event::Button { button, down }
    }

    fn stick(x: f32, y: f32) -> Event {
        Event::Stick { stick: Stick::Left, x, y }
    }

    #[test]
    fn a_tap_between_two_steps_is_heard() {
        let raws = [Raw::Key(304, true), Raw::Report, Raw::Key(304, false), Raw::Key(354, true)];
        let events = translate(&mut pad(&STOCK_PAD, 0), &raws);
        assert_eq!(events, [button(Button::A, true), button(Button::A, false)]);
    }

    #[test]
    fn a_hat_can_jump_from_end_to_end() {
        let pad = &mut pad(&STOCK_PAD, 0);
        assert_eq!(translate(pad, &[Raw::Axis(17, -1)]), [button(Button::Up, true)]);
        let events = translate(pad, &[Raw::Axis(17, 1)]);
        assert_eq!(events, [button(Button::Up, false), button(Button::Down, true)]);
    }

    #[test]
    fn a_stick_starts_from_zero_at_the_edge_of_the_drivers_dead_zone() {
        let pad = &mut pad(&STOCK_PAD, 1024);
        assert_eq!(translate(pad, &[Raw::Axis(3, -1000)]), []);
        assert_eq!(translate(pad, &[Raw::Axis(3, -2560)]), [stick(0.0, -0.5)]);
        assert_eq!(translate(pad, &[Raw::Axis(3, 0), Raw::Axis(2, 5000)]), [stick(1.0, 0.0)]);
    }

    #[test]
    fn a_stick_with_no_stated_dead_zone_or_travel_does_not_drift() {
        assert_eq!(translate(&mut pad(&STOCK_PAD, 0), &[Raw::Axis(2, 300)]), []);
        let no_travel = &mut Pad::new(&GAMEPAD, [Range::default(); AXES]);
        assert_eq!(translate(no_travel, &[Raw::Axis(0, 0), Raw::Axis(2, 9)]), []);
    }

    #[test]
    fn a_trigger_that_is_both_key_and_axis_presses_once() {
        let pad = &mut pad(&GAMEPAD, 0);
        assert_eq!(translate(pad, &[Raw::Key(312, true)]), [button(Button::L2, true)]);
        assert_eq!(translate(pad, &[Raw::Axis(2, -3000), Raw::Report, Raw::Axis(2, 4096)]), []);
        let events = translate(pad, &[Raw::Key(312, false), Raw::Axis(2, -4096)]);
        assert_eq!(events, [button(Button::L2, false)]);
    }

    #[test]
    fn releasing_lets_go_of_buttons_and_sticks() {
        let (pad, mut events) = (&mut pad(&STOCK_PAD, 0), Vec::new());
        translate(pad, &[Raw::Key(311, true), Raw::Axis(2, 4096)]);
        pad.release(&mut events);
        assert_eq!(events, [button(Button::Start, false), stick(0.0, 0.0)]);
    }
}
