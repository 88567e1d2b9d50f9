//! The HUD, cards and the parts that menus are made of.
//!
//! Each frame, a page paints itself through a [`Painter`], which only lists blits. The pictures
//! that those name are drawn once, in `pieces`.

mod banner;
pub mod battery;
pub mod build;
mod caps;
pub mod cards;
mod changes;
pub mod chapter;
mod flow;
mod fonts;
mod frames;
pub mod grips;
pub mod header;
pub mod hud;
pub mod journal;
mod layout;
mod list;
mod livery;
pub mod motion;
mod painter;
mod panel;
pub mod photo;
mod pieces;
mod proof;
pub mod results;
mod row;
mod shapes;
pub mod sheet;
pub mod story;
pub mod talk;
pub mod test_card;
mod text;
pub mod theme;
pub mod title;
mod toast;
pub mod toolbar;
mod trail;
pub mod unlocks;
pub mod words;

pub use banner::Banner;
pub use caps::Cap;
pub use flow::Ruler;
pub use fonts::Fonts;
pub use layout::{Fit, PAGE, Rect};
pub use list::{Gesture, List, Reply, Step};
pub use painter::{Align, Painter, Text};
pub use pieces::Pieces;
pub use proof::Proof;
pub use row::{Row, Value};
pub use toast::Toast;
pub use trail::Trail;
