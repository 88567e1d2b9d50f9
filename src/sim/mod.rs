//! One night, as state and input giving state and events.
//!
//! - [`Night::new`] starts a night from a [`Setup`], and [`Night::tick`] plays one [`TICK`] of it
//!   with an [`Input`]. Run ticks at [`State::time_scale`] times real time, in every [`Phase`].
//! - A [`Night`] dereferences to its [`State`], so whatever is drawn is a field: `night.player`,
//!   `night.zombies`, `night.farm.props`. Each mover has `previous` beside `at`, for interpolation.
//!   [`Night::tiles`] gives the ground's art.
//! - [`Night::events`] lists what happened in the last tick, for sound, particles and banners.
//! - [`State`] is plain serde data, and [`Night::resume`] carries on from it. One that has been
//!   in a file goes through [`Night::try_resume`].
//! - [`Bot`] makes inputs, and [`play`] runs a whole night with one.
//! - [`story`] is what a chapter's level, or a map with goals, adds.
//! - [`Night::stage`] sets up scenes for benchmarks, screenshots and tests.
//!
//! Distances are pixels, with x east and y south. A heading is in radians, 0 north and growing
//! clockwise; [`forward`] makes it a direction.
//!
//! The same setup and inputs give the same night on every machine, so nothing here may use the
//! standard library's transcendental functions or a hash map's order. A tick allocates nothing.

mod blasts;
mod bot;
mod build;
mod bullets;
mod combat;
mod deck;
mod decoys;
mod dice;
mod event;
pub mod farm;
mod geometry;
mod level_up;
mod night;
mod pacing;
mod patches;
mod phase;
mod pickups;
mod player;
mod playground;
mod progress;
mod props;
mod report;
mod resume;
mod setup;
mod soundness;
mod spits;
mod stage;
mod state;
pub mod story;
mod terrain;
mod thrown;
mod weapons;
mod zombies;

#[cfg(test)]
mod tests;

pub use bot::{Bot, BotKind};
pub use build::{Build, Held};
pub use bullets::Bullet;
pub use combat::Harm;
pub use deck::{Card, Deck, Hand};
pub use decoys::Decoy;
pub use dice::Dice;
pub use event::Event;
pub use farm::{Decal, Farm, Prop, Tile};
pub use geometry::{forward, heading_of};
pub use level_up::Pick;
pub use night::Night;
pub use patches::{Load, Patch};
pub use phase::{Fall, Outcome, Phase};
pub use pickups::{Loot, Pickup};
pub use player::{Input, Player};
pub use playground::Brush;
pub use progress::{Counted, Progress, Standing};
pub use report::{OVERTIME, Report, play};
pub use setup::{Setup, SetupError, Unlocks};
pub use spits::Spit;
pub use stage::Stage;
pub use state::{State, Stats};
pub use thrown::{Missile, Thrown};
pub use weapons::animals::Animal;
pub use weapons::thrusts;
pub use zombies::{Activity, Rank, Zombie};

pub const TICKS_A_SECOND: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICKS_A_SECOND as f32;
