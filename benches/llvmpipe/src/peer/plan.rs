//! A frame as vertices and draws. A draw that can continue the last one does.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4};

/// Of a quad, in the order of its vertices.
pub const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// Its name chooses its part of the GLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    Mesh,
    Card,
    MeshByFace,
    Ground,
    Copy,
    Sky,
    Land,
    Shadow,
    Glow,
}

impl Shader {
    pub const ALL: [Self; 9] = {
        use Shader::*;
        [Mesh, Card, MeshByFace, Ground, Copy, Sky, Land, Shadow, Glow]
    };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Texture {
    FineGround,
    MiddlingGround,
    CoarseGround,
    Cache,
    Light,
    Atlas,
}

impl Texture {
    pub const ALL: [Self; 6] = {
        use Texture::*;
        [FineGround, MiddlingGround, CoarseGround, Cache, Light, Atlas]
    };
    pub const GROUND: [Self; 3] = [Self::FineGround, Self::MiddlingGround, Self::CoarseGround];

    pub const fn side(self) -> usize {
        match self {
            Self::FineGround | Self::Cache => 512,
            Self::MiddlingGround => 256,
            Self::CoarseGround => 128,
            Self::Light => 64,
            Self::Atlas => 1024,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Ignore,
    Test,
    Write,
}

#[derive(Clone, Copy, PartialEq)]
pub struct State {
    pub shader: Shader,
    pub depth: Depth,
    pub texture: Option<Texture>,
    pub blends: bool,
    pub is_to_cache: bool,
}

impl State {
    pub fn new(shader: Shader, depth: Depth) -> Self {
        let blends = matches!(shader, Shader::Shadow | Shader::Glow);
        Self { shader, depth, texture: None, blends, is_to_cache: false }
    }

    pub fn with(self, texture: Texture) -> Self {
        Self { texture: Some(texture), ..self }
    }
}

/// Of anything but a mesh. The shader says what all but its position mean.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    clip: [f32; 4],
    place: [f32; 2],
    colours: [[u8; 4]; 2],
}

impl Vertex {
    pub fn new(clip: Vec4, place: Vec2, colours: [[u8; 4]; 2]) -> Self {
        Self { clip: clip.into(), place: place.into(), colours }
    }
}

pub fn bytes(colour: Vec4) -> [u8; 4] {
    colour.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
}

/// The attributes of one instance, as `mesh.glsl` names them.
pub type Attributes = [[f32; 4]; 5];

pub struct Draw {
    pub state: State,
    /// In the meshes if it has instances, and else in the plan's vertices.
    pub quads: Range<usize>,
    pub instances: Option<Range<usize>>,
}

#[derive(Default)]
pub struct Plan {
    pub vertices: Vec<[Vertex; 4]>,
    pub instances: Vec<Attributes>,
    pub draws: Vec<Draw>,
}

impl Plan {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.instances.clear();
        self.draws.clear();
    }

    pub fn quad(&mut self, state: State, vertices: [Vertex; 4]) {
        let index = self.vertices.len();
        self.vertices.push(vertices);
        match self.draws.last_mut() {
            Some(last) if last.state == state => last.quads.end += 1,
            _ => self.draws.push(Draw { state, quads: index..index + 1, instances: None }),
        }
    }

    pub fn mesh(&mut self, state: State, quads: Range<usize>, attributes: Attributes) {
        let index = self.instances.len();
        self.instances.push(attributes);
        match self.draws.last_mut().filter(|last| last.state == state && last.quads == quads) {
            Some(Draw { instances: Some(instances), .. }) => instances.end += 1,
            _ => self.draws.push(Draw { state, quads, instances: Some(index..index + 1) }),
        }
    }
}
