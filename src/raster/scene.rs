//! Everything in one picture of the world. Its lists are refilled each frame.

use glam::{Vec2, Vec3};

use super::{Camera, Colour};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    pub air: Air,
    pub sky: Sky,
    pub lights: Vec<Light>,
    pub shadows: Vec<Shadow>,
    pub instances: Vec<Instance>,
    pub glows: Vec<Glow>,
}

impl Scene {
    /// Empty, and evenly lit with no fog.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            air: Air { ambient: Colour::ONE, fog: Colour::ZERO, fog_start: f32::MAX },
            sky: Sky::default(),
            lights: Vec::with_capacity(128),
            shadows: Vec::with_capacity(2048),
            instances: Vec::with_capacity(4096),
            glows: Vec::with_capacity(4096),
        }
    }

    pub fn clear(&mut self) {
        self.lights.clear();
        self.shadows.clear();
        self.instances.clear();
        self.glows.clear();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Air {
    pub ambient: Colour,
    pub fog: Colour,
    /// Fog thickens from this far from the eye to the camera's reach.
    pub fog_start: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sky {
    pub zenith: Colour,
    pub horizon: Colour,
    /// These stand on the horizon.
    pub hills: Skyline,
    /// These stand before them, where the ground ends in the fog.
    pub woods: Skyline,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skyline {
    /// At its top. It fades into the fog lower down.
    pub colour: Colour,
    /// For each step of distance, all the way round, clockwise from north.
    pub rises: Vec<f32>,
}

/// Lights a column of the world, fading to nothing at `radius`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub position: Vec2,
    pub radius: f32,
    pub colour: Colour,
}

/// A soft dark disc on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub position: Vec2,
    pub radius: f32,
    /// The share of the light that it takes at its middle.
    pub darkness: f32,
}

/// A model somewhere in the world. Whatever is below the ground is hidden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instance {
    /// An index into the models that the scene is drawn with.
    pub model: usize,
    pub position: Vec3,
    /// Radians clockwise. At 0 the model's front faces south.
    pub yaw: f32,
    /// A negative x mirrors it.
    pub scale: Vec3,
    pub tint: Colour,
    pub lighting: Lighting,
    pub opacity: f32,
    /// An upright picture that is a billboard faces the camera, whatever its yaw, and is no thicker
    /// than shows one texel of its top or side. It is several times cheaper to draw.
    pub is_billboard: bool,
}

impl Instance {
    pub fn new(model: usize, position: Vec3) -> Self {
        let lighting = Lighting::Whole { least: 0.0 };
        Self {
            model,
            position,
            yaw: 0.0,
            scale: Vec3::ONE,
            tint: Colour::ONE,
            lighting,
            opacity: 1.0,
            is_billboard: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lighting {
    /// The light where it stands, and never under `least`. The cheaper way, for small things.
    Whole { least: f32 },
    /// The light at each face.
    ByFace,
}

/// A translucent patch of colour that faces the camera: a particle, a halo, a beam or a star.
/// One beyond the camera's reach shows only against the sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub position: Vec3,
    /// Half its width and height, in game pixels.
    pub half_size: Vec2,
    /// Premultiplied, so one with no alpha only adds light.
    pub pixel: u32,
    /// Whether it fades towards its edges.
    pub soft: bool,
}

impl Glow {
    /// The pixel of a glow that hides nothing.
    pub fn adding(light: Colour) -> u32 {
        super::colour::to_pixel(light)
    }
}
