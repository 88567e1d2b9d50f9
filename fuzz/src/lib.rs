//! What each fuzz target does with its bytes. None may panic, hang or exhaust memory.

mod home;
mod mods;

pub use self::home::{device_file, save, script};
pub use self::mods::{data_file, enemy_card, map, pack, player_card, prop_card, sound, story};
