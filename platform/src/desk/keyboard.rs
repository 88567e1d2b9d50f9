//! The keyboard as a pad, laid out for the arrow keys or for W, A, S and D.
//!
//! W, A and S have a use in both layouts, so the first key that belongs to only one of them decides.

use crate::Button::{self, *};
use crate::{Device, Event, Keys, Wishes};

/// By position: its name in a browser, its code on Linux, and its button in each layout.
const KEYS: [(&str, u32, Button, Button); 25] = [
    ("ArrowUp", 103, Up, Up),
    ("ArrowDown", 108, Down, Down),
    ("ArrowLeft", 105, Left, Left),
    ("ArrowRight", 106, Right, Right),
    ("KeyW", 17, R1, Up),
    ("KeyA", 30, Y, Left),
    ("KeyS", 31, X, Down),
    ("KeyD", 32, Right, Right),
    ("KeyE", 18, X, X),
    ("Space", 57, X, X),
    ("KeyR", 19, Y, Y),
    ("KeyP", 25, R1, R1),
    ("KeyX", 45, A, A),
    ("KeyZ", 44, B, B),
    ("Digit1", 2, L1, L1),
    ("KeyQ", 16, L2, L2),
    ("Digit2", 3, R2, R2),
    ("Enter", 28, Start, Start),
    ("NumpadEnter", 96, Start, Start),
    ("Backspace", 14, Select, Select),
    ("Tab", 15, Back, Back),
    ("Equal", 13, VolumeUp, VolumeUp),
    ("Minus", 12, VolumeDown, VolumeDown),
    // A browser keeps these two for itself.
    ("", 102, Home, Home),
    ("", 1, Escape, Escape),
];

/// One that the game has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(usize);

impl Key {
    /// From a `KeyboardEvent`'s `code`.
    pub fn in_browser(code: &str) -> Option<Self> {
        KEYS.iter().position(|key| key.0 == code && !code.is_empty()).map(Self)
    }

    pub fn on_linux(code: u32) -> Option<Self> {
        KEYS.iter().position(|key| key.1 == code).map(Self)
    }
}

impl Device {
    /// What is printed on it.
    pub fn name(self, button: Button) -> &'static str {
        let [pad, key, wasd] = match button {
            Up => ["Up", "Up", "W"],
            Down => ["Down", "Down", "S"],
            Left => ["Left", "Left", "A"],
            Right => ["Right", "Right", "D"],
            A => ["A", "X", "X"],
            B => ["B", "Z", "Z"],
            X => ["X", "S", "E"],
            Y => ["Y", "A", "R"],
            L1 => ["L1", "1", "1"],
            R1 => ["R1", "W", "P"],
            L2 => ["L2", "Q", "Q"],
            R2 => ["R2", "2", "2"],
            Start => ["Start", "Enter", "Enter"],
            Select => ["Select", "Backspace", "Backspace"],
            Back => ["Back", "Tab", "Tab"],
            Home => ["Home"; 3],
            Escape => ["Esc"; 3],
            VolumeUp => ["V+", "=", "="],
            VolumeDown => ["V-", "-", "-"],
        };
        match self {
            Self::Pad | Self::Touch => pad,
            Self::Keyboard => key,
            Self::Wasd => wasd,
        }
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// What each key pressed, which is what it must release.
    held: [Option<Button>; KEYS.len()],
    /// The layout that the player has shown a wish for.
    shown: Keys,
}

impl Keyboard {
    pub fn is_wasd(&self, wishes: Wishes) -> bool {
        Keys::Wasd == if wishes.keys == Keys::Auto { self.shown } else { wishes.keys }
    }

    pub fn prefer_wasd(&mut self) {
        self.shown = Keys::Wasd;
    }

    pub fn press(&mut self, Key(index): Key, wishes: Wishes, heard: &mut Vec<Event>) {
        let (name, _, usual, wasd) = KEYS[index];
        let is_typed = wishes.is_typing && !name.starts_with("Arrow") && usual != Escape;
        if self.held[index].is_some() || is_typed || (name == "KeyD" && wishes.keys == Keys::Arrows)
        {
            return;
        }
        self.shown = match (name, self.shown, wishes.is_steering) {
            ("KeyD", ..) | ("KeyW", Keys::Auto, true) => Keys::Wasd,
            ("KeyX", _, true) => Keys::Arrows,
            (_, Keys::Auto, true) if name.starts_with("Arrow") => Keys::Arrows,
            _ => self.shown,
        };
        let (device, button) = match (self.is_wasd(wishes), name, wishes.is_steering) {
            (false, ..) => (Device::Keyboard, usual),
            // For a player with no mouse.
            (true, "ArrowLeft", true) => (Device::Wasd, Y),
            (true, "ArrowRight", true) => (Device::Wasd, A),
            (true, ..) => (Device::Wasd, wasd),
        };
        self.held[index] = Some(button);
        heard.extend([Event::Using(device), Event::Button { button, down: true }]);
    }

    pub fn release(&mut self, Key(index): Key, heard: &mut Vec<Event>) {
        heard.extend(self.held[index].take().map(|button| Event::Button { button, down: false }));
    }

    pub fn release_all(&mut self, heard: &mut Vec<Event>) {
        (0..KEYS.len()).for_each(|index| self.release(Key(index), heard));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The button that each key presses, one after another.
    fn buttons(keys: Keys, is_steering: bool, codes: &str) -> Vec<Button> {
        let (mut keyboard, mut heard) = (Keyboard::default(), Vec::new());
        for key in codes.split(' ').map(|code| Key::in_browser(code).unwrap()) {
            keyboard.press(key, Wishes { keys, is_steering, ..Wishes::default() }, &mut heard);
            keyboard.release(key, &mut Vec::new());
        }
        let button =
            |event| if let Event::Button { button, .. } = event { Some(button) } else { None };
        heard.into_iter().filter_map(button).collect()
    }

    #[test]
    fn the_first_keys_of_a_night_choose_the_layout() {
        let in_night = |codes| buttons(Keys::Auto, true, codes);
        assert_eq!(in_night("KeyW KeyA KeyS KeyD ArrowLeft"), [Up, Left, Down, Right, Y]);
        assert_eq!(in_night("KeyA KeyS ArrowLeft KeyW"), [Y, X, Left, R1]);
        assert_eq!(in_night("ArrowUp KeyW KeyD ArrowDown KeyW"), [Up, R1, Right, Down, Up]);
        assert_eq!(in_night("KeyW KeyX KeyS"), [Up, A, X]);
    }

    #[test]
    fn in_a_menu_only_d_changes_the_layout() {
        let in_menu = buttons(Keys::Auto, false, "KeyW KeyS KeyD ArrowUp ArrowLeft KeyS");
        assert_eq!(in_menu, [R1, X, Right, Up, Left, Down]);
    }

    #[test]
    fn a_chosen_layout_stays() {
        assert_eq!(buttons(Keys::Arrows, true, "KeyW KeyD KeyA"), [R1, Y]);
        assert_eq!(buttons(Keys::Wasd, true, "ArrowUp KeyA KeyS"), [Up, Left, Down]);
    }

    #[test]
    fn a_key_releases_what_it_pressed_though_the_layout_has_changed() {
        let (mut keyboard, mut heard) = (Keyboard::default(), Vec::new());
        let key = Key::in_browser("KeyA").unwrap();
        keyboard.press(key, Wishes::default(), &mut Vec::new());
        keyboard.prefer_wasd();
        keyboard.release(key, &mut heard);
        assert_eq!(heard, [Event::Button { button: Y, down: false }]);
    }

    #[test]
    fn a_browser_keeps_escape_and_home() {
        assert_eq!(["Escape", "Home", ""].map(Key::in_browser), [None; 3]);
    }

    #[test]
    fn a_keyboard_on_a_handheld_has_the_same_keys() {
        for &(code, button) in crate::input::layouts::KEYBOARD.keys {
            assert_eq!(KEYS[Key::on_linux(code.into()).unwrap().0].2, button);
        }
    }
}
