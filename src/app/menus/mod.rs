//! A file for each menu page.

mod buttons;
mod cards;
mod credits;
mod ending;
mod enemies;
mod help;
mod maps;
mod pause;
mod players;
mod settings;
mod stats;
mod title;
mod unlocks;

pub use cards::Cards;
pub use ending::Ending;
pub use pause::Pause;
pub use title::Title;
