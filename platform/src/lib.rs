//! Displays, input and sound for Last Harvest. This crate knows no game, and offers no stable API.
#![doc(hidden)]

mod arrangement;
mod background;
mod buttons;
mod contract;
mod device;
mod error;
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
mod memory;
mod picture;
mod profile;
mod sensors;
mod signals;
mod sound;
mod storage;
mod survey;
mod terminal;
mod wayland;
#[cfg(feature = "window")]
mod window;

pub use background::give_way_to_frames;
pub use contract::*;
pub use error::{Error, UnknownName};
pub use frames::simulated::{Shown, SimulatedPanels};
pub use host::{Backend, Host, Options, open};
pub use memory::MemoryScreens;
pub use profile::{ButtonCodes, Guess, Names, Profile, Rotation, Size, Suspend, VolumeKeys};
pub use sensors::{Readings, Sensors};
pub use storage::{Folder, Storage};
pub use survey::{Survey, survey};
