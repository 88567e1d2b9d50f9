//! What the pages are made of.

pub mod icons;
pub mod pictures;
pub mod theme;
pub mod viewport;
mod widgets;

pub use self::widgets::*;
