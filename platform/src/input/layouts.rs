//! Which evdev codes mean which controls. Face buttons go by position: A right, B bottom, X top.

use crate::Button::{self, *};
use crate::Stick;

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub name: &'static str,
    pub keys: &'static [(u16, Button)],
    /// An axis, and the buttons at its low and high ends.
    pub hats: &'static [(u16, [Button; 2])],
    /// An axis that presses a button near its high end.
    pub triggers: &'static [(u16, Button)],
    /// A stick's X and Y axes.
    pub sticks: &'static [(Stick, [u16; 2])],
}

const D_PAD: &[(u16, [Button; 2])] = &[(16, [Left, Right]), (17, [Up, Down])];

#[rustfmt::skip]
pub const STOCK_PAD: Layout = Layout {
    name: "RG DS pad",
    keys: &[
        (304, A), (305, B), (306, Y), (307, X), (308, L1), (309, R1), (314, L2), (315, R2),
        (310, Select), (311, Start), (312, Home), (114, VolumeDown), (115, VolumeUp),
    ],
    hats: D_PAD,
    triggers: &[],
    sticks: &[(Stick::Left, [2, 3])],
};

/// The kernel's own convention, which mainline firmwares follow.
#[rustfmt::skip]
pub const GAMEPAD: Layout = Layout {
    name: "gamepad",
    keys: &[
        (305, A), (304, B), (308, Y), (307, X), (310, L1), (311, R1), (312, L2), (313, R2),
        (314, Select), (315, Start), (316, Home), (158, Back), (114, VolumeDown), (115, VolumeUp),
        (544, Up), (545, Down), (546, Left), (547, Right),
    ],
    hats: D_PAD,
    triggers: &[(2, L2), (5, R2)],
    sticks: &[(Stick::Left, [0, 1]), (Stick::Right, [3, 4])],
};

/// The window uses this too.
pub const KEYBOARD: Layout = {
    use evdev::KeyCode as Key;
    Layout {
        name: "keyboard",
        keys: &[
            (Key::KEY_UP.0, Up),
            (Key::KEY_DOWN.0, Down),
            (Key::KEY_LEFT.0, Left),
            (Key::KEY_RIGHT.0, Right),
            (Key::KEY_X.0, A),
            (Key::KEY_Z.0, B),
            (Key::KEY_S.0, X),
            (Key::KEY_A.0, Y),
            (Key::KEY_1.0, L1),
            (Key::KEY_W.0, R1),
            (Key::KEY_Q.0, L2),
            (Key::KEY_2.0, R2),
            (Key::KEY_ENTER.0, Start),
            (Key::KEY_KPENTER.0, Start),
            (Key::KEY_BACKSPACE.0, Select),
            (Key::KEY_TAB.0, Back),
            (Key::KEY_ESC.0, Escape),
            (Key::KEY_EQUAL.0, VolumeUp),
            (Key::KEY_MINUS.0, VolumeDown),
        ],
        ..SIDE_KEYS
    }
};

/// The small devices that carry a handheld's Back and volume keys.
const SIDE_KEYS: Layout = Layout {
    name: "side keys",
    keys: &[(158, Back), (114, VolumeDown), (115, VolumeUp)],
    hats: &[],
    triggers: &[],
    sticks: &[],
};

const MAINLINE_BACK_KEY: Layout = Layout { keys: &[(309, Back)], ..SIDE_KEYS };

const BY_NAME: &[(&str, &Layout)] = &[
    ("ANBERNIC-rk3568-keys", &STOCK_PAD),
    ("adc-keys-back", &MAINLINE_BACK_KEY),
    // Spelt so by the firmware. It repeats the d-pad as arrow keys, which must not count twice.
    ("dierct-keys-polled", &SIDE_KEYS),
];

impl Layout {
    pub fn for_device(name: &str, has_key: impl Fn(u16) -> bool) -> Option<&'static Layout> {
        use evdev::KeyCode as Key;
        if let Some(&(_, layout)) = BY_NAME.iter().find(|(known, _)| *known == name) {
            Some(layout)
        } else if has_key(Key::BTN_SOUTH.0) {
            Some(&GAMEPAD)
        } else if has_key(Key::KEY_X.0) && has_key(Key::KEY_ENTER.0) {
            Some(&KEYBOARD)
        } else {
            SIDE_KEYS.keys.iter().any(|&(code, _)| has_key(code)).then_some(&SIDE_KEYS)
        }
    }

    pub fn button(&self, code: u16) -> Option<Button> {
        self.keys.iter().find(|(known, _)| *known == code).map(|&(_, button)| button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(name: &str, keys: &[u16], code: u16) -> Option<Button> {
        Layout::for_device(name, |key| keys.contains(&key))?.button(code)
    }

    #[test]
    fn a_code_means_what_its_device_says() {
        assert_eq!(meaning("ANBERNIC-rk3568-keys", &[304], 304), Some(A));
        assert_eq!(meaning("retrogame_joypad", &[304], 304), Some(B));
        assert_eq!(meaning("adc-keys", &[158], 158), Some(Back));
        assert_eq!(meaning("adc-keys-back", &[309], 309), Some(Back));
        assert_eq!(meaning("gpio-keys-volume", &[114, 115], 115), Some(VolumeUp));
        assert_eq!(meaning("USB Keyboard", &[28, 45, 103], 103), Some(Up));
        assert_eq!(meaning("dierct-keys-polled", &[28, 45, 103], 103), None);
    }

    #[test]
    fn a_device_with_nothing_for_the_game_is_left_alone() {
        assert_eq!(Layout::for_device("rk805 pwrkey", |key| key == 116), None);
    }
}
