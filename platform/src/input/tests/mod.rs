//! All of input but the system calls on a node, against scripted devices in a stand-in folder.

mod buttons;
mod layouts;
mod plugging;
pub mod rig;
mod sleep;
mod touch;
