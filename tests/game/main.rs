//! The whole game, driven as a host drives it and as a shell does.

mod allocation;
mod commands;
mod playing;
mod rig;
