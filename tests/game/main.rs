//! The whole game, driven as a host drives it and as a shell does.

mod aiming;
mod allocation;
mod cards;
mod commands;
mod keeping;
mod looks;
mod menus;
mod pacing;
mod playing;
mod proofreading;
mod resting;
mod rig;
mod settings;
mod shell;
mod speed_test;
mod tour;
