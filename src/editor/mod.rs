//! The editor: documents, tools and undo, and a [`window`] over them.
//!
//! A [`workspace`] holds a [`document`] for each file, and asks a [`store`] to keep them. A card is a
//! [`drawing`], worked on at an [`easel`]. A map or a data file is [`text`], which [`plan`] and
//! [`weapon`] change a line at a time. The [`studio`] reads all of it with the game's own parsers.

pub mod document;
pub mod drawing;
pub mod easel;
pub mod export;
pub mod fresh;
pub mod import;
pub mod journal;
pub mod palette;
pub mod plan;
pub mod preferences;
pub mod spawning;
pub mod store;
mod story;
pub mod studio;
pub mod survey;
pub mod text;
pub mod weapon;
pub mod window;
pub mod workspace;
