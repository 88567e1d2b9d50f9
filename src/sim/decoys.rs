//! Scarecrows, which draw the dead to them and then explode.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::night::{Night, step_each};
use super::patches::Load;
use super::{TICK, blasts};
use crate::content::Content;

pub const MOST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decoy {
    pub at: Vec2,
    /// Zombies this near make for it.
    pub lure: f32,
    /// Seconds until it explodes.
    pub fuse: f32,
    pub load: Load,
}

/// Whether there was room for it.
pub fn plant(night: &mut Night, at: Vec2, lure: f32, load: Load) -> bool {
    let has_room = night.decoys.len() < MOST;
    if has_room {
        night.state.decoys.push(Decoy { at, lure, fuse: load.seconds, load });
    }
    has_room
}

pub fn tick(night: &mut Night, content: &Content) {
    step_each(
        night,
        |state| &mut state.decoys,
        |night, decoy| {
            decoy.fuse -= TICK;
            if decoy.fuse <= 0.0 {
                blasts::set_off(night, content, decoy.at, decoy.load);
            }
            decoy.fuse > 0.0
        },
    );
}
