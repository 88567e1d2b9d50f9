//! Displays, input and sound for Last Harvest. This crate knows no game, and offers no stable API.
#![doc(hidden)]

mod background;
mod buttons;
mod contract;
mod device;
mod error;
mod half_rate;
mod hardware;
mod headless;
mod host;
mod input;
mod kms;
mod memory;
mod profile;
mod sensors;
mod signals;
mod sound;
mod storage;
mod survey;
#[cfg(feature = "window")]
mod window;

pub use background::give_way_to_frames;
pub use contract::*;
pub use error::{Error, UnknownName};
pub use host::{Backend, Host, Options, open};
pub use kms::simulated::{Shown, SimulatedPanels};
pub use memory::MemoryScreens;
pub use profile::{ButtonCodes, Guess, Names, Profile, Rotation, Size, Suspend, VolumeKeys};
pub use sensors::{Readings, Sensors};
pub use storage::{Folder, Storage};
pub use survey::{Survey, survey};
