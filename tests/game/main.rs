//! The whole game, driven as a host drives it and as a shell does.

mod aiming;
mod allocation;
mod buttons_alone;
mod cards;
mod commands;
mod device_file;
mod first_launch;
mod keeping;
mod looks;
mod making;
mod menus;
mod mods;
mod pacing;
mod playing;
mod power;
mod proofreading;
mod reports;
mod resting;
mod rig;
mod screens;
mod settings;
mod shell;
mod speed_test;
mod touch;
mod tour;
mod tutorial;
