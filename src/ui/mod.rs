//! The HUD, cards and the parts that menus are made of.
//!
//! Each frame, a page paints itself through a [`Painter`], which only lists blits. The pictures
//! that those name are drawn once, in `pieces`.

mod banner;
pub mod build;
pub mod cards;
mod changes;
pub mod header;
pub mod hud;
mod layout;
mod list;
mod painter;
pub mod photo;
mod pieces;
mod proof;
pub mod results;
mod row;
pub mod sheet;
mod text;
pub mod theme;
pub mod title;
mod toast;
pub mod unlocks;
pub mod words;

pub use banner::Banner;
pub use layout::{Fit, PAGE, Rect};
pub use list::{Gesture, List, Reply, Step};
pub use painter::{Align, Painter, Text};
pub use pieces::Pieces;
pub use proof::Proof;
pub use row::{Row, Value};
pub use toast::Toast;
