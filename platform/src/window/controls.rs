//! The keyboard as a pad, and the mouse as a finger.

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::layout::Layout;
use crate::{Event, TouchPhase, buttons::Held, host::EVENTS_A_STEP, input::layouts::KEYBOARD};

pub struct Controls {
    pub events: Vec<Event>,
    held: Held,
    focused: bool,
    pointer: (f32, f32),
    /// The screen that the mouse was pressed on, and where on it the mouse is.
    touch: Option<(usize, (f32, f32))>,
}

impl Controls {
    pub fn new() -> Self {
        let events = Vec::with_capacity(EVENTS_A_STEP);
        Self { events, held: Held::default(), focused: false, pointer: (-1.0, -1.0), touch: None }
    }

    pub fn key(&mut self, key: PhysicalKey, down: bool) {
        let code = key.to_scancode().and_then(|code| u16::try_from(code).ok());
        if let Some(button) = code.and_then(|code| KEYBOARD.button(code)) {
            self.held.set(button, down, &mut self.events);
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
        if std::mem::replace(&mut self.focused, focused) && !focused {
            self.held.release_all(&mut self.events);
            self.lift();
            self.events.push(Event::FocusLost);
        }
    }

    fn tell(&mut self, phase: TouchPhase) {
        if let Some((screen, (x, y))) = self.touch {
            self.events.push(Event::Touch { finger: 0, phase, screen, x, y });
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;
    use crate::Button;

    #[test]
    fn a_window_that_never_had_focus_does_not_lose_it() {
        let mut controls = Controls::new();
        controls.focus(false);
        assert_eq!(controls.events, []);
    }

    #[test]
    fn a_drag_stays_on_its_screen_and_losing_focus_releases_everything() {
        let (mut controls, layout) = (Controls::new(), Layout::fit((500, 600), 2).unwrap());
        controls.move_pointer((10.0, 310.0), &layout);
        controls.press(&layout);
        assert_eq!(controls.events, [], "the bars are not a screen");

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
        assert_eq!(controls.events, expected);
    }
}
