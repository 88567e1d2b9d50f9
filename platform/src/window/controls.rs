//! Pads, the keyboard as one more, and the mouse as a finger.

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::layout::Layout;
use crate::buttons::{Held, Holders};
use crate::input::{Input, layouts::KEYBOARD};
use crate::{Event, TouchPhase, host::EVENTS_A_STEP};

pub struct Controls {
    /// From every device, since the last step.
    heard: Vec<Event>,
    events: Vec<Event>,
    pads: Input,
    holders: Holders,
    /// On the keyboard.
    held: Held,
    focused: bool,
    pointer: (f32, f32),
    /// The screen that the mouse was pressed on, and where on it the mouse is.
    touch: Option<(usize, (f32, f32))>,
}

impl Controls {
    pub fn new(pads: Input) -> Self {
        Self {
            heard: Vec::with_capacity(EVENTS_A_STEP),
            events: Vec::with_capacity(EVENTS_A_STEP),
            pads,
            holders: Holders::default(),
            held: Held::default(),
            focused: false,
            pointer: (-1.0, -1.0),
            touch: None,
        }
    }

    /// What has happened since the last call. Without focus, pads are some other window's.
    pub fn gather(&mut self) -> &[Event] {
        if self.focused {
            self.pads.read(&mut self.heard);
        }
        self.events.clear();
        self.holders.pass_on(&mut self.heard, &mut self.events);
        &self.events
    }

    pub fn key(&mut self, key: PhysicalKey, down: bool) {
        let code = key.to_scancode().and_then(|code| u16::try_from(code).ok());
        if let Some(&(_, button)) = KEYBOARD.keys.iter().find(|key| Some(key.0) == code) {
            self.held.set(button, down, &mut self.heard);
        }
    }

    pub fn move_pointer(&mut self, pointer: (f32, f32), layout: &Layout) {
        self.pointer = pointer;
        self.touch = self.touch.map(|(screen, _)| (screen, layout.to_screen(screen, pointer)));
        self.tell(TouchPhase::Moved);
    }

    pub fn press(&mut self, layout: &Layout) {
        self.lift();
        let screen = layout.screen_at(self.pointer);
        self.touch = screen.map(|screen| (screen, layout.to_screen(screen, self.pointer)));
        self.tell(TouchPhase::Down);
    }

    pub fn is_touching(&self) -> bool {
        self.touch.is_some()
    }

    pub fn lift(&mut self) {
        self.tell(TouchPhase::Up);
        self.touch = None;
    }

    /// X11 calls a new window unfocused, which is no loss and must not pause the game.
    pub fn focus(&mut self, focused: bool) {
        if std::mem::replace(&mut self.focused, focused) == focused {
            return;
        }
        self.pads.start_afresh(&mut self.heard);
        if !focused {
            self.held.release_all(&mut self.heard);
            self.lift();
            self.heard.push(Event::FocusLost);
        }
    }

    fn tell(&mut self, phase: TouchPhase) {
        if let Some((screen, (x, y))) = self.touch {
            self.heard.push(Event::Touch { finger: 0, phase, screen, x, y });
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;
    use crate::Button;
    use crate::input::tests::rig::{Desk, Raw, button, xbox_pad};

    #[test]
    fn a_window_that_never_had_focus_does_not_lose_it() {
        let mut controls = Controls::new(Desk::new(&[]).desktop());
        controls.focus(false);
        assert_eq!(controls.gather(), []);
    }

    #[test]
    fn a_pad_is_heard_only_with_focus_and_shares_buttons_with_the_keyboard() {
        let desk = Desk::new(&[]);
        let pad = desk.plug(0, xbox_pad());
        let mut controls = Controls::new(desk.desktop());
        pad.send(&[Raw::Key(304, true)]);
        assert_eq!(controls.gather(), []);
        controls.focus(true);
        assert_eq!(controls.gather(), [], "that press was for another window");

        pad.send(&[Raw::Key(305, true)]);
        assert_eq!(controls.gather(), [button(Button::A, true)]);
        controls.key(KeyCode::KeyX.into(), true);
        controls.key(KeyCode::KeyX.into(), false);
        assert_eq!(controls.gather(), []);
        controls.focus(false);
        assert_eq!(controls.gather(), [button(Button::A, false), Event::FocusLost]);
    }

    #[test]
    fn a_drag_stays_on_its_screen_and_losing_focus_releases_everything() {
        let (mut controls, layout) =
            (Controls::new(Desk::new(&[]).desktop()), Layout::fit((500, 600), 2).unwrap());
        controls.move_pointer((10.0, 310.0), &layout);
        controls.press(&layout);
        assert_eq!(controls.gather(), [], "the bars are not a screen");

        controls.move_pointer((60.0, 320.0), &layout);
        controls.press(&layout);
        controls.move_pointer((499.0, 0.0), &layout);
        controls.key(KeyCode::KeyX.into(), true);
        controls.key(KeyCode::KeyX.into(), true);
        controls.focus(true);
        controls.focus(false);
        let touch = |phase, x, y| Event::Touch { finger: 0, phase, screen: 1, x, y };
        let expected = [
            touch(TouchPhase::Down, 10.0, 20.0),
            touch(TouchPhase::Moved, 399.0, 0.0),
            Event::Button { button: Button::A, down: true },
            Event::Button { button: Button::A, down: false },
            touch(TouchPhase::Up, 399.0, 0.0),
            Event::FocusLost,
        ];
        assert_eq!(controls.gather(), expected);
    }
}
