//! What the player has chosen.

use last_harvest_platform::{Backend, Keys};

use crate::app::scanout::Scanout;
use crate::content::Difficulty;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// From 0 to 10, as are the other volumes and `shake`.
    pub volume: u8,
    pub music_volume: u8,
    pub effects_volume: u8,
    /// Top and bottom, from 1 to 10. `None` leaves the device's own.
    pub brightness: [Option<u8>; 2],
    pub rumble: bool,
    pub fps: bool,
    pub one_screen: bool,
    pub shake: u8,
    pub flashes: bool,
    pub damage_numbers: bool,
    /// From 1 to 10.
    pub turn_speed: u8,
    /// The button mapping, on one line. Empty for the usual one.
    pub buttons: String,
    pub difficulty: Difficulty,
    pub player: String,
    pub map: Option<String>,
    pub enemies_off: Vec<String>,
    /// By their file names.
    pub packs_off: Vec<String>,
    /// These two are what the speed test chose. Until then, there is a thread for each core.
    pub threads: Option<u8>,
    pub scanout: Scanout,
    pub display: Display,
    /// The player has seen the direct way work, since it was last chosen.
    pub display_checked: bool,
    /// Off once the player has chosen to stay without it, until a touch comes.
    pub touch: bool,
    pub swap_screens: bool,
    /// These three are for a window or a browser.
    pub touch_controls: TouchControls,
    pub grenades: Grenades,
    pub keys: Keys,
    /// By its name. Empty for the default.
    pub theme: String,
    /// For the chapters that have it. Empty for each one's first.
    pub language: String,
}

impl Settings {
    /// As a share of the usual.
    pub fn turn_rate(&self) -> f32 {
        f32::from(5 + self.turn_speed) / 10.0
    }
}

/// A setting that is one of a few words. The save has them in lower case.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|it| it.0 == self).map_or("", |it| it.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchControls {
    /// From a touch until a key or a pad is used.
    Auto,
    On,
    Off,
}

impl Choice for TouchControls {
    const ALL: &[(Self, &str)] = &[(Self::Auto, "Auto"), (Self::On, "On"), (Self::Off, "Off")];
}

/// How they are thrown, while the touch controls show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grenades {
    Touch,
    Pad,
}

impl Choice for Grenades {
    const ALL: &[(Self, &str)] = &[(Self::Touch, "Touch"), (Self::Pad, "Pad")];
}

impl Choice for Keys {
    const ALL: &[(Self, &str)] =
        &[(Self::Auto, "Auto"), (Self::Arrows, "Arrows"), (Self::Wasd, "WASD")];
}

/// How a launcher is to reach the panels, where the firmware's compositor holds them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Display {
    /// No launcher has handed them over yet.
    #[default]
    Auto,
    Direct,
    Firmware,
}

impl Display {
    pub(super) const ALL: [Self; 3] = [Self::Auto, Self::Direct, Self::Firmware];

    pub(super) fn name(self) -> &'static str {
        ["auto", "direct", "firmware"][self as usize]
    }

    pub fn backend(self) -> Backend {
        [Backend::Auto, Backend::Kms, Backend::Wayland][self as usize]
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 6,
            music_volume: 10,
            effects_volume: 10,
            brightness: [None; 2],
            rumble: true,
            fps: false,
            one_screen: false,
            shake: 10,
            flashes: true,
            damage_numbers: true,
            turn_speed: 5,
            theme: String::new(),
            language: String::new(),
            buttons: String::new(),
            difficulty: Difficulty::default(),
            player: String::new(),
            map: None,
            enemies_off: Vec::new(),
            packs_off: Vec::new(),
            threads: None,
            scanout: Scanout::default(),
            display: Display::default(),
            display_checked: false,
            touch: true,
            swap_screens: false,
            touch_controls: TouchControls::Auto,
            grenades: Grenades::Touch,
            keys: Keys::Auto,
        }
    }
}
