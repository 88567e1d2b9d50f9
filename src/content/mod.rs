//! The game's files, read into checked values.

pub mod picture;
pub mod sprite;
