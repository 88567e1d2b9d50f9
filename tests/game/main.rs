//! The whole game, driven as a host drives it and as a shell does.

mod aiming;
mod allocation;
mod cards;
mod commands;
mod keeping;
mod looks;
mod menus;
mod playing;
mod proofreading;
mod rig;
mod settings;
mod shell;
mod tour;
