//! Playing by touch alone: when the controls show, and what each finger on them does.

mod faces;
mod pixels;

use arrayvec::ArrayVec;
use glam::Vec2;
use last_harvest_platform::{
    Button, Device, Event, Side, Stick, Thumbs, TouchPhase, remove_dead_zone,
};

pub use self::pixels::GripScreens;
use super::Size;
use super::bindings::Verb;
use super::menu::Manner;
use super::save::{Grenades, TouchControls};
use super::shell::{Page, Shell};
use crate::ui::grips::{self, Control, STICK_REACH};

const DEAD_ZONE: f32 = 0.12;
/// Where the stick stands in for the d-pad, it presses from this far out.
const DPAD_PUSH: f32 = 0.5;

#[derive(Default)]
pub struct Touch {
    /// Of each grip, once they have been drawn.
    size: Option<Size>,
    /// At most one for each control.
    holds: ArrayVec<Hold, { Control::ALL.len() }>,
    /// Since the game started. Until then, there may be no buttons to use.
    has_used_buttons: bool,
    /// Grenade has put the map in the main view's place.
    pub is_map_up: bool,
}

/// A finger on a control. Its places are on the grip's page.
struct Hold {
    finger: u8,
    control: Control,
    /// Where the stick or the strip is at rest.
    middle: Vec2,
    /// From there, as a share of its reach.
    push: Vec2,
    /// What it has pressed, and must release.
    button: Option<Button>,
}

impl Touch {
    fn hold(&self, control: Control) -> Option<&Hold> {
        self.holds.iter().find(|hold| hold.control == control)
    }

    fn push(&self, control: Control) -> Vec2 {
        let push = self.hold(control).map_or(Vec2::ZERO, |hold| hold.push);
        remove_dead_zone(push.into(), DEAD_ZONE).into()
    }
}

impl Shell {
    pub fn follow_device(&mut self, device: Device) {
        let is_off = self.settings().touch_controls == TouchControls::Off;
        match device {
            Device::Touch if is_off && self.touch.has_used_buttons => return,
            // Or a phone with no buttons could lose its controls for good.
            Device::Touch if is_off => {
                self.change_settings(|settings| settings.touch_controls = TouchControls::Auto)
            }
            Device::Touch => {}
            _ => self.touch.has_used_buttons = true,
        }
        self.device = device;
    }

    pub fn has_touch_controls(&self) -> bool {
        match self.settings().touch_controls {
            TouchControls::Auto => self.device == Device::Touch,
            TouchControls::On => self.options.is_in_window(),
            TouchControls::Off => false,
        }
    }

    /// Whether hints should speak of the touch controls, and of no button.
    pub fn is_by_touch(&self) -> bool {
        self.device == Device::Touch && self.has_touch_controls()
    }

    /// Whether the grenade's button only puts the map up and away, for a tap to throw.
    pub fn throws_by_tap(&self) -> bool {
        let is_chosen = self.settings().grenades == Grenades::Touch;
        is_chosen && self.has_touch_controls() && self.is_one_screen()
    }

    pub fn thumbs(&self) -> Thumbs {
        match &self.page {
            _ if !self.has_touch_controls() => Thumbs::Unused,
            // The grips stay for the cards, so that the picture does not jump at each level.
            Page::Menu(open) if matches!(open.menu.manner(), Manner::Interrupts(_)) => {
                if self.session.night.outcome().is_none() {
                    Thumbs::OnGrips
                } else {
                    Thumbs::OnAMenu
                }
            }
            Page::Menu(_) | Page::InputTest(_) | Page::DisplayCheck(_) => Thumbs::OnAMenu,
            Page::Night | Page::Aiming(_) | Page::WholeMap(_) | Page::Photo(_) => Thumbs::OnGrips,
        }
    }

    pub fn take_grip(&mut self, finger: u8, phase: TouchPhase, side: Side, share: Vec2) {
        let Some(fit) = self.touch.size.map(grips::fit) else { return };
        let at = fit.screen().corner + fit.screen().size * share;
        let free = Control::at(at, side, fit).filter(|&it| self.touch.hold(it).is_none());
        if let (TouchPhase::Down, Some(control)) = (phase, free) {
            let middle = if control == Control::Stick { at } else { control.place(fit).middle() };
            self.touch.holds.push(Hold { finger, control, middle, push: Vec2::ZERO, button: None });
        }
        let Some(index) = self.touch.holds.iter().position(|it| it.finger == finger) else {
            return;
        };
        let hold = &mut self.touch.holds[index];
        match hold.control {
            // The stick follows a thumb that goes beyond it, so that turning back acts at once.
            Control::Stick => {
                hold.push = ((at - hold.middle) / STICK_REACH).clamp_length_max(1.0);
                hold.middle = at - hold.push * STICK_REACH;
            }
            _ => hold.push.x = ((at - hold.middle).x / grips::strip_reach(fit)).clamp(-1.0, 1.0),
        }
        let (control, push, before) = (hold.control, hold.push, hold.button);
        let button = match (phase, control) {
            (TouchPhase::Up, _) => None,
            (_, Control::Stick) => dpad(push).filter(|_| self.needs_dpad()),
            (TouchPhase::Down, _) => self.button_of(control),
            (TouchPhase::Moved, _) => before,
        };
        self.touch.holds[index].button = button;
        if phase == TouchPhase::Up {
            self.touch.holds.remove(index);
        }
        for (button, down) in
            [(before, false), (button, true)].into_iter().filter(|_| before != button)
        {
            button.into_iter().for_each(|button| self.take(Event::Button { button, down }));
        }
        self.follow_pushes();
    }

    /// They are kept apart from a pad's sticks, which would work the cards.
    fn follow_pushes(&mut self) {
        let (walk, turn) = (self.touch.push(Control::Stick), self.touch.push(Control::Strip).x);
        // Gentle near the middle, for aiming.
        let turn = turn * (1.0 + turn.abs()) / 2.0;
        (self.controls.walk_thumb, self.controls.turn_thumb) = (walk, turn);
        let walk = if self.needs_dpad() { Vec2::ZERO } else { walk };
        if let Page::Photo(photo) = &mut self.page {
            for (stick, x, y) in [(Stick::Left, walk.x, walk.y), (Stick::Right, turn, 0.0)] {
                photo.take(&self.assets, &self.session.night, Event::Stick { stick, x, y });
            }
        }
    }

    fn needs_dpad(&self) -> bool {
        matches!(&self.page, Page::Photo(photo) if photo.needs_dpad())
    }

    /// None for a key that does nothing on the page that is up.
    fn button_of(&self, control: Control) -> Option<Button> {
        let (in_photo, verb) = match control {
            Control::Stick | Control::Strip => return None,
            Control::Pause => return (self.thumbs() == Thumbs::OnGrips).then_some(Button::Start),
            Control::Map => (Button::R2, Verb::WholeMap),
            Control::Grenade => (Button::L2, Verb::Grenade),
            Control::Around => (Button::L1, Verb::AboutFace),
        };
        match self.page {
            Page::Photo(_) => Some(in_photo),
            Page::Night | Page::Aiming(_) | Page::WholeMap(_) => {
                Some(self.controls.bindings.button(verb))
            }
            _ => None,
        }
    }
}

fn dpad(push: Vec2) -> Option<Button> {
    let button = match (push.x.abs() > push.y.abs(), push.x > 0.0, push.y > 0.0) {
        (true, true, _) => Button::Right,
        (true, false, _) => Button::Left,
        (false, _, true) => Button::Down,
        (false, _, false) => Button::Up,
    };
    (push.length() >= DPAD_PUSH).then_some(button)
}
