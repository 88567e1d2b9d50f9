//! What a device says of itself, and the layout that this points to.

use std::path::PathBuf;

use super::layouts::*;
use super::raw::Range;
use Clue::*;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub name: String,
    pub bus: u16,
    pub vendor: u16,
    pub product: u16,
    /// Its folder in sysfs, which names the controller that it hangs from.
    pub place: PathBuf,
    pub keys: Vec<u16>,
    pub axes: Vec<(u16, Range)>,
    pub has_lid_switch: bool,
    pub is_pointer: bool,
    pub is_motion_sensor: bool,
}

enum Clue {
    Named(&'static str),
    Vendor(u16),
    Key(u16),
    NoKey(u16),
    Axis(u16),
    NoAxis(u16),
}

const MICROSOFT: Clue = Vendor(0x045e);
const IS_GAMEPAD: Clue = Key(evdev::KeyCode::BTN_SOUTH.0);
const IS_JOYSTICK: Clue = Key(evdev::KeyCode::BTN_TRIGGER.0);

/// The first row whose clues all hold gives the layout.
const CLUES: &[(&[Clue], &Layout)] = &[
    (&[Named("ANBERNIC-rk3568-keys")], &STOCK),
    // Spelt so by the firmware. It repeats the d-pad as arrow keys, which must not count twice.
    (&[Named("dierct-keys-polled")], &SIDE_KEYS),
    (&[Named("retrogame_joypad")], &ROCKNIX),
    (&[Named("adc-keys-back")], &ROCKNIX_BACK_KEY),
    (&[Named("muOS-Keys"), Vendor(0x756d)], &MUOS),
    (&[Named("muOS-Keys")], &MUOS_OLD),
    // Triggers that pass for pedals, or a right stick where triggers would be.
    (&[IS_GAMEPAD, Axis(9), Axis(10)], &HID),
    (&[IS_GAMEPAD, Axis(2), Axis(5), NoAxis(3)], &HID),
    (&[IS_GAMEPAD, MICROSOFT, Key(306)], &XBOX_OLD),
    (&[IS_GAMEPAD, MICROSOFT], &XBOX),
    // `xpad` drives many makers' pads. Its triggers, unlike Sony's, are not keys as well.
    (&[IS_GAMEPAD, Axis(2), Axis(5), NoKey(312)], &XBOX),
    (&[IS_GAMEPAD], &GAMEPAD),
    (&[IS_JOYSTICK, Axis(16)], &JOYSTICK),
    (&[IS_JOYSTICK, Axis(0)], &RETRO),
    (&[Key(evdev::KeyCode::KEY_X.0), Key(evdev::KeyCode::KEY_ENTER.0)], &KEYBOARD),
];

impl Facts {
    pub fn has_key(&self, code: u16) -> bool {
        self.keys.contains(&code)
    }

    pub fn range(&self, axis: u16) -> Option<Range> {
        self.axes.iter().find(|(code, _)| *code == axis).map(|&(_, range)| range)
    }

    /// A device that is nothing else may still have side keys.
    pub fn layout(&self) -> &'static Layout {
        let holds = |clue: &Clue| match *clue {
            Named(name) => self.name == name,
            Vendor(vendor) => self.vendor == vendor,
            Key(code) => self.has_key(code),
            NoKey(code) => !self.has_key(code),
            Axis(code) => self.range(code).is_some(),
            NoAxis(code) => self.range(code).is_none(),
        };
        CLUES.iter().find(|(clues, _)| clues.iter().all(holds)).map_or(&SIDE_KEYS, |row| row.1)
    }
}
