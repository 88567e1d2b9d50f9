//! What differs between firmwares and cannot be asked of the kernel.
//!
//! The facts are in `platform/profiles`. A player's own lines go through [`Profile::set`].

#[cfg(test)]
mod tests;
mod values;

use std::fs;
use std::path::{Path, PathBuf};

pub use values::{ButtonCodes, Guess, Names, Rotation, Size, Suspend, VolumeKeys};
use values::{DeadZone, LayoutName, SoundFrames, Value};

use crate::error::find_by_name;
use crate::{Backend, UnknownName};

/// The first whose `when` holds is laid over `generic`.
const PROFILES: [(&str, &str); 4] = [
    ("stock", include_str!("../../profiles/stock.txt")),
    ("muos", include_str!("../../profiles/muos.txt")),
    ("mainline", include_str!("../../profiles/mainline.txt")),
    GENERIC,
];
const GENERIC: (&str, &str) = ("generic", include_str!("../../profiles/generic.txt"));

/// Defines the profile, with a key of the same name for each field.
macro_rules! profile {
    ($($(#[$doc:meta])* $key:ident: $value:ty,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Profile {
            pub name: &'static str,
            $($(#[$doc])* pub $key: $value,)+
        }

        impl Profile {
            pub const KEYS: &[&str] = &[$(stringify!($key)),+];

            /// `key` is in lower case. A value that is refused changes nothing.
            pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
                match key {
                    $(stringify!($key) => self.$key = Value::parse(value)?,)+
                    _ => return Err(format!("`{key}` is not a key")),
                }
                Ok(())
            }

            /// Every key and its value, as `set` takes them.
            pub fn lines(&self) -> Vec<(&'static str, String)> {
                vec![$((stringify!($key), self.$key.show())),+]
            }

            fn generic() -> Self {
                let value = |key| lines(GENERIC.1).find(|line| line.0 == key).unwrap_or_default().1;
                Self {
                    name: GENERIC.0,
                    $($key: Value::parse(value(stringify!($key))).expect("generic.txt has every key"),)+
                }
            }
        }
    };
}

profile! {
    /// What `--backend auto` means.
    backend: Backend,
    card: Guess<PathBuf>,
    framebuffer: PathBuf,
    top_connector: Guess<String>,
    bottom_connector: Guess<String>,
    mode: Guess<Size>,
    /// How far pictures are turned clockwise, to be upright on the panels.
    rotate: Guess<Rotation>,
    /// Reads 1 when the firmware wants the screens exchanged.
    swap_flag: Guess<PathBuf>,
    /// Reads other than 0 when the firmware has left a panel dark.
    panels_off_flag: Guess<PathBuf>,

    pad_layout: Guess<LayoutName>,
    /// Laid over every pad's layout.
    buttons: Guess<ButtonCodes>,
    dead_zone: Guess<DeadZone>,
    touch_device: Guess<String>,
    /// Part of the sysfs path of the bottom panel's touch controller, where both panels have one.
    touch_bus: Guess<String>,
    touch_rotate: Guess<Rotation>,
    /// Stops touches in the kernel while it reads 1.
    touch_gate: Guess<PathBuf>,

    /// ALSA devices, of which the first that opens is used.
    sound_devices: Guess<Names>,
    headphone_devices: Guess<Names>,
    /// PulseAudio's sinks.
    speaker_sink: Guess<String>,
    headphone_sink: Guess<String>,
    /// The name of the headphone jack's `extcon` entry.
    jack: Guess<String>,
    /// Reads 1 when headphones are in.
    jack_flag: Guess<PathBuf>,
    /// The sound card's buffer. It is kept only as full as it needs to be.
    sound_buffer: SoundFrames,
    volume_keys: VolumeKeys,

    /// The names that each may have in `/sys/class/backlight`.
    top_backlight: Guess<Names>,
    bottom_backlight: Guess<Names>,
    /// Runs the motor while it is 1, where the pad has no force feedback.
    motor_flag: Guess<PathBuf>,
    /// The names that it may have in `/sys/class/power_supply`.
    battery: Guess<Names>,
    /// Reads 2 when the lid is closed.
    lid_flag: Guess<PathBuf>,
    suspend: Suspend,
}

impl Default for Profile {
    fn default() -> Self {
        Self::generic()
    }
}

impl Profile {
    pub fn detect() -> Self {
        Self::detect_under(Path::new("/"))
    }

    pub fn named(name: &str) -> Result<Self, UnknownName> {
        let name = find_by_name(&PROFILES.map(|profile| profile.0), name)?;
        Ok(Self::of(PROFILES.into_iter().find(|profile| profile.0 == name).unwrap_or(GENERIC)))
    }

    fn detect_under(root: &Path) -> Self {
        // A path that must exist, and any text that it must hold.
        let holds = |(_, condition): (&str, &str)| {
            let (path, text) = condition.split_once(' ').unwrap_or((condition, ""));
            let path = root.join(path.trim_start_matches('/'));
            path.exists() && fs::read_to_string(path).unwrap_or_default().contains(text)
        };
        let fits = |(_, text): &(_, &str)| lines(text).filter(|line| line.0 == "when").all(holds);
        Self::of(PROFILES.into_iter().find(fits).unwrap_or(GENERIC))
    }

    fn of((name, text): (&'static str, &str)) -> Self {
        let mut profile = Self { name, ..Self::generic() };
        for (key, value) in lines(text).filter(|line| line.0 != "when") {
            profile.set(key, value).expect("the built-in profiles are sound");
        }
        profile
    }
}

fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
}
