//! Displays, input and sound for Last Harvest. This crate knows no game, and offers no stable API.
#![doc(hidden)]

mod contract;

pub use contract::*;
