//! The choices in how llvmpipe draws a picture. Which is fastest depends on the scene.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Way {
    pub billboards: Billboards,
    pub order: Order,
    pub ground: Ground,
    pub backdrop: Backdrop,
    pub depth: DepthBits,
}

/// A card is two textured quads, the front and a darker back, which stand in for a mesh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Billboards {
    #[default]
    Meshes,
    /// Cards from this depth on.
    CardsFrom(u16),
}

/// The order of what is opaque.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Order {
    /// Front to back, with each shader's things together.
    #[default]
    ByShader,
    /// Front to back, however often that changes the shader.
    ByDepth,
    /// One instanced draw for each mesh.
    Instanced,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Ground {
    /// Lit and shadowed in a texture, from above, and then drawn as one quad.
    #[default]
    Cached,
    /// Lit and shadowed on the screen.
    Direct,
}

/// When the ground and the sky are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Backdrop {
    /// Only where nothing opaque is.
    #[default]
    Last,
    /// Everywhere, with no depth test.
    First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum DepthBits {
    #[default]
    Float32,
    Fixed24,
    Fixed16,
}

pub type Change = fn(&mut Way);

pub const CARDS: [Change; 4] = [
    |way| way.billboards = Billboards::CardsFrom(200),
    |way| way.billboards = Billboards::CardsFrom(140),
    |way| way.billboards = Billboards::CardsFrom(90),
    |way| way.billboards = Billboards::CardsFrom(0),
];

pub const SETTINGS: [Change; 10] = [
    |way| way.order = Order::ByShader,
    |way| way.order = Order::ByDepth,
    |way| way.order = Order::Instanced,
    |way| way.ground = Ground::Cached,
    |way| way.ground = Ground::Direct,
    |way| way.backdrop = Backdrop::Last,
    |way| way.backdrop = Backdrop::First,
    |way| way.depth = DepthBits::Float32,
    |way| way.depth = DepthBits::Fixed24,
    |way| way.depth = DepthBits::Fixed16,
];
