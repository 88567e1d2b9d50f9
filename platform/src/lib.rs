//! Displays, input and sound for Last Harvest. This crate knows no game, and offers no stable API.
#![doc(hidden)]

mod backend;
mod background;
mod buttons;
mod contract;
mod desk;
mod error;
mod memory;
mod mirror;
mod storage;

pub use backend::Backend;
pub use background::give_way_to_frames;
pub use buttons::remove_dead_zone;
pub use contract::*;
pub use desk::{Desk, Key, Pane, Place, Pointer, Stacking, StandardPad};
pub use error::{Error, UnknownName};
pub use memory::MemoryScreens;
pub use mirror::{Change, Mirror};
pub use storage::{Folder, Storage};

// A browser has all the above, and is its own host.
cfg_if::cfg_if! {
    if #[cfg(target_os = "linux")] {
        mod arrangement;
        mod device;
        mod fbdev;
        mod flags;
        mod frames;
        mod half_rate;
        mod handheld;
        mod hardware;
        mod headless;
        mod host;
        mod input;
        mod kms;
        mod picture;
        mod profile;
        mod sensors;
        mod signals;
        mod sound;
        mod survey;
        mod terminal;
        mod wayland;
        #[cfg(feature = "window")]
        mod window;

        pub use frames::simulated::{Shown, SimulatedPanels};
        pub use host::{Host, Options, open};
        pub use profile::{ButtonCodes, Guess, Names, Profile, Rotation, Size, Suspend, VolumeKeys};
        pub use sensors::Sensors;
        pub use sound::Sound;
        pub use survey::{Survey, survey};
    }
}
