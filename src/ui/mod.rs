//! The HUD, cards and menus.
//!
//! Each frame, a page paints itself through a [`Painter`], which only lists blits. The pictures
//! that those name are drawn once, in `pieces`.

mod banner;
mod cards;
mod changes;
mod ending;
pub mod hud;
mod layout;
mod menu;
mod painter;
mod pause;
pub mod photo;
mod pieces;
mod prompts;
mod theme;
mod title;

pub use banner::Banner;
pub use cards::Cards;
pub use ending::Ending;
pub use layout::Fit;
pub use menu::{Choice, Gesture};
pub use painter::Painter;
pub use pause::Pause;
pub use pieces::Pieces;
pub use prompts::Prompts;
pub use title::Title;
