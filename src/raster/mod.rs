//! Voxel models, and the code that draws them without a GPU. `docs/renderer.md` tells the whole story.
//!
//! A frame of the main view goes through `light`, then `bins`, then `strip` for each sixteen
//! columns, which draws each `billboard` and `solid`, and has `resolve` fill in the rest from
//! `backdrop`.
//! The map from above is `overhead`. This module knows pixels and models, and nothing of the game.

mod backdrop;
mod billboard;
mod bins;
mod blit;
mod camera;
mod colour;
mod glow;
mod ground;
mod lanes;
mod light;
mod model;
mod overhead;
mod renderer;
mod resolve;
mod scene;
mod shrink;
mod solid;
mod strip;
mod target;
#[cfg(test)]
mod tests;
mod workers;

pub use blit::{Blit, UNTINTED};
pub use camera::{Camera, Projection, direction};
pub use colour::{Colour, colour, with_opacity};
pub use ground::Ground;
pub use lanes::Simd;
pub use model::{Face, Model, Panel, Shape};
pub use overhead::Overhead;
pub use renderer::{Overlay, Renderer};
pub use scene::{Air, Glow, Instance, Light, Lighting, Scene, Shadow, Sky, Skyline};
pub use shrink::draw_fitted;
pub use solid::face_brightness;
pub use target::Target;
