//! The player's files, from bytes on a disk to what the game makes of them.

mod chapters;
mod home;
mod later;
mod limits;
mod nights;
mod packs;
mod patches;
mod random;
mod reference;
mod released;
mod round_trips;
mod saved_forms;
mod sounds;
mod table;
mod themes;
#[path = "../game/tone.rs"]
mod tone;
