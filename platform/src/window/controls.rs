//! The desktop's keyboard, mouse and touchscreen, and pads while the window has focus.

use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::platform::scancode::PhysicalKeyExtScancode;

use crate::input::Input;
use crate::{Desk, Key, Pointer};

const PIXELS_A_LINE: f32 = 50.0;

pub struct Controls {
    pads: Input,
    modifiers: ModifiersState,
    pub has_focus: bool,
    mouse: (f32, f32),
}

impl Controls {
    pub fn new(pads: Input) -> Self {
        Self { pads, modifiers: ModifiersState::empty(), has_focus: false, mouse: (-1.0, -1.0) }
    }

    /// Without focus, pads are some other window's.
    pub fn read_pads(&mut self, desk: &mut Desk) {
        if self.has_focus {
            desk.hear_pads(|heard| self.pads.read(heard));
        }
    }

    pub fn take(&mut self, event: WindowEvent, desk: &mut Desk) {
        match event {
            WindowEvent::Focused(has_focus) => self.focus(has_focus, desk),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.key(&event, is_synthetic, desk)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position.into();
                desk.drag(Pointer::Mouse, self.mouse);
            }
            WindowEvent::MouseInput { button, state, .. } => match (button, state.is_pressed()) {
                (MouseButton::Left, true) => desk.press(Pointer::Mouse, self.mouse),
                (MouseButton::Left, false) => desk.lift(Pointer::Mouse),
                (MouseButton::Right, down) => desk.right_button(down),
                _ => {}
            },
            WindowEvent::MouseWheel { delta, .. } => desk.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, up) => -up,
                MouseScrollDelta::PixelDelta(up) => -up.y as f32 / PIXELS_A_LINE,
            }),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => match phase {
                TouchPhase::Started => desk.press(Pointer::Finger(id), location.into()),
                TouchPhase::Moved => desk.drag(Pointer::Finger(id), location.into()),
                TouchPhase::Ended => desk.lift(Pointer::Finger(id)),
                TouchPhase::Cancelled => desk.cancel(Pointer::Finger(id)),
            },
            _ => {}
        }
    }

    fn key(&self, event: &KeyEvent, is_synthetic: bool, desk: &mut Desk) {
        // Alt+Tab, going or coming back, must not press Back.
        let for_the_desktop =
            is_synthetic || self.modifiers.alt_key() || self.modifiers.super_key();
        let down = event.state.is_pressed();
        if let Some(key) = event.physical_key.to_scancode().and_then(Key::on_linux)
            && !(down && (for_the_desktop || event.repeat))
        {
            desk.key(key, down);
        }
        if let Some(text) = event.text.as_ref().filter(|_| down && !for_the_desktop) {
            desk.write(text);
        }
    }

    /// X11 calls a new window unfocused, which is no loss and must not pause the game.
    fn focus(&mut self, has_focus: bool, desk: &mut Desk) {
        if std::mem::replace(&mut self.has_focus, has_focus) == has_focus {
            return;
        }
        desk.hear_pads(|heard| self.pads.start_afresh(heard));
        if !has_focus {
            desk.lose_focus();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::input::tests::rig::{self, Raw, button, xbox_pad};
    use crate::{Button, Device, Event, Flow, Frame, Game, Stacking, Wishes};

    impl Game for Vec<Event> {
        fn step(&mut self, frame: Frame) -> Flow {
            self.extend(frame.events);
            Flow::Continue
        }
    }

    #[test]
    fn a_pad_is_heard_only_with_focus_and_a_window_that_never_had_it_does_not_lose_it() {
        let nodes = rig::Desk::new(&[]);
        let pad = nodes.plug(0, xbox_pad());
        let mut controls = Controls::new(nodes.desktop());
        let mut desk = Desk::new((400, 600), Stacking::Always, Wishes::default());
        let mut step = |has_focus| {
            let mut heard = Vec::new();
            controls.take(WindowEvent::Focused(has_focus), &mut desk);
            controls.read_pads(&mut desk);
            desk.step(&mut heard, Duration::ZERO, &mut []);
            heard
        };
        pad.send(&[Raw::Key(304, true)]);
        assert_eq!(step(false), []);
        assert_eq!(step(true), [], "that press was for another window");
        pad.send(&[Raw::Key(305, true)]);
        assert_eq!(step(true), [Event::Using(Device::Pad), button(Button::A, true)]);
        assert_eq!(step(false), [button(Button::A, false), Event::FocusLost]);
    }
}
