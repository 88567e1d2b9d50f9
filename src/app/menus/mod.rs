//! A file for each menu page.

mod buttons;
mod cards;
mod credits;
mod device_rows;
mod ending;
mod enemies;
mod help;
mod loading;
mod maps;
mod mods;
mod pause;
mod players;
mod problems;
mod settings;
mod speed_test;
mod stats;
mod title;
mod trial;
mod unlocks;

pub use cards::Cards;
pub use ending::Ending;
pub use loading::Loading;
pub use pause::Pause;
pub use speed_test::{TestResult, Testing};
pub use title::Title;
