//! Carries out a plan in OpenGL.
#![expect(unsafe_code, reason = "OpenGL is a C interface")]

use anyhow::Result;
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use glam::{Mat4, Vec3, Vec4};
use glow::{HasContext, PixelPackData, PixelUnpackData, TEXTURE_2D, TRIANGLES, UNSIGNED_BYTE};
use last_harvest::content::picture::Picture;

use super::meshes::MeshVertex;
use super::objects::{self, COLOUR, FLOAT};
use super::plan::{Depth, Draw, Plan, Shader, State, Texture};
use crate::live::{HEIGHT, WIDTH};
use crate::way::DepthBits;

/// In one draw.
const MOST_QUADS: u32 = 1 << 17;
/// By `DepthBits`.
const DEPTH_FORMATS: [u32; 3] =
    [glow::DEPTH_COMPONENT32F, glow::DEPTH_COMPONENT24, glow::DEPTH_COMPONENT16];

pub struct Device {
    gl: glow::Context,
    /// By `Shader`, by `Texture` and by `DepthBits`. The screens share their colours.
    programs: Vec<glow::Program>,
    textures: Vec<glow::Texture>,
    screens: Vec<glow::Framebuffer>,
    cache: glow::Framebuffer,
    vertices: glow::Buffer,
    meshes: glow::Buffer,
    instances: glow::Buffer,
    quad_array: glow::VertexArray,
    mesh_array: glow::VertexArray,
}

fn fill(gl: &glow::Context, buffer: glow::Buffer, records: &[impl Pod], usage: u32) {
    // SAFETY: the context is current, and the buffer is its own.
    unsafe {
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(records), usage);
    }
}

impl Device {
    pub fn new(gl: glow::Context) -> Result<Self> {
        let texture = |texture: Texture| {
            let filter = if texture == Texture::Light { glow::LINEAR } else { glow::NEAREST };
            objects::texture(&gl, (texture.side(), texture.side()), glow::RGBA8, filter)
        };
        let textures: Vec<_> = Texture::ALL.into_iter().map(texture).collect::<Result<_>>()?;
        let layer = |format| objects::texture(&gl, (WIDTH, HEIGHT), format, glow::NEAREST);
        let colours = layer(glow::RGBA8)?;
        let screen = |format| objects::framebuffer(&gl, colours, Some(layer(format)?));

        let [indices, vertices, meshes, instances] = [(); 4].map(|()| objects::buffer(&gl));
        let [indices, vertices, meshes, instances] = [indices?, vertices?, meshes?, instances?];
        let triangles = |quad: u32| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner);
        fill(&gl, indices, &Vec::from_iter((0..MOST_QUADS).map(triangles)), glow::STATIC_DRAW);
        let vertex = [(4, FLOAT, false), (2, FLOAT, false), COLOUR, COLOUR];
        let mesh_vertex = [(3, FLOAT, false), COLOUR, (4, (glow::BYTE, 1), false)];
        let mesh_layout = [(meshes, &mesh_vertex[..]), (instances, &[(4, FLOAT, false); 5])];
        let program = |shader| objects::program(&gl, shader);
        Ok(Self {
            programs: Shader::ALL.into_iter().map(program).collect::<Result<_>>()?,
            screens: DEPTH_FORMATS.into_iter().map(screen).collect::<Result<_>>()?,
            cache: objects::framebuffer(&gl, textures[Texture::Cache as usize], None)?,
            quad_array: objects::vertex_array(&gl, indices, &[(vertices, &vertex)])?,
            mesh_array: objects::vertex_array(&gl, indices, &mesh_layout)?,
            textures,
            vertices,
            meshes,
            instances,
            gl,
        })
    }

    pub fn name(&self) -> String {
        // SAFETY: the context is current.
        let ask = |name| unsafe { self.gl.get_parameter_string(name) };
        [glow::RENDERER, glow::VERSION].map(ask).join(", ")
    }

    /// All of it, as `0xAARRGGBB`.
    pub fn upload(&self, texture: Texture, texels: &[u32]) {
        assert_eq!(texels.len(), texture.side().pow(2));
        let (gl, side) = (&self.gl, texture.side() as i32);
        let texels = PixelUnpackData::Slice(Some(cast_slice(texels)));
        // SAFETY: there are as many texels as the texture has.
        unsafe {
            gl.bind_texture(TEXTURE_2D, Some(self.textures[texture as usize]));
            gl.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, side, side, glow::BGRA, UNSIGNED_BYTE, texels);
        }
    }

    pub fn upload_meshes(&self, quads: &[[MeshVertex; 4]]) {
        fill(&self.gl, self.meshes, quads, glow::STATIC_DRAW);
    }

    pub fn run(&self, plan: &Plan, to_clip: Mat4, to_light: Vec4, fog: Vec3, depth: DepthBits) {
        let (gl, screen) = (&self.gl, self.screens[depth as usize]);
        fill(gl, self.vertices, &plan.vertices, glow::STREAM_DRAW);
        fill(gl, self.instances, &plan.instances, glow::STREAM_DRAW);
        let [a, b, c, d] = to_clip.to_cols_array_2d();
        let uniforms = [a, b, c, d, to_light.into(), fog.extend(0.0).into()];
        let (to_cache, to_screen) =
            plan.draws.split_at(plan.draws.partition_point(|draw| draw.state.is_to_cache));
        // SAFETY: the context is current, and is given only its own objects.
        unsafe {
            for shader in [Shader::Mesh, Shader::MeshByFace] {
                let program = self.programs[shader as usize];
                let frame = gl.get_uniform_location(program, "frame");
                gl.use_program(Some(program));
                gl.uniform_4_f32_slice(frame.as_ref(), uniforms.as_flattened());
            }
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            gl.depth_func(glow::LEQUAL);

            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.cache));
            gl.viewport(0, 0, Texture::Cache.side() as i32, Texture::Cache.side() as i32);
            self.draw(to_cache);

            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(screen));
            gl.viewport(0, 0, WIDTH as i32, HEIGHT as i32);
            gl.depth_mask(true);
            // The backdrop covers whatever nothing else does, so the colours need no clearing.
            gl.clear(glow::DEPTH_BUFFER_BIT);
            self.draw(to_screen);
            gl.finish();
        }
    }

    fn draw(&self, draws: &[Draw]) {
        for alike in draws.chunk_by(|a, b| a.state == b.state) {
            self.set(alike[0].state, alike[0].instances.is_some());
            for Draw { quads, instances, .. } in alike {
                assert!(quads.len() <= MOST_QUADS as usize);
                let instances = instances.clone().unwrap_or(0..1);
                // SAFETY: a plan's ranges are inside the buffers, and there are indices enough.
                unsafe {
                    self.gl.draw_elements_instanced_base_vertex_base_instance(
                        TRIANGLES,
                        6 * quads.len() as i32,
                        glow::UNSIGNED_INT,
                        0,
                        instances.len() as i32,
                        4 * quads.start as i32,
                        instances.start as u32,
                    );
                }
            }
        }
    }

    fn set(&self, State { shader, depth, texture, blends, .. }: State, is_mesh: bool) {
        let gl = &self.gl;
        let tests = depth != Depth::Ignore;
        // SAFETY: the context is current, and is given only its own objects.
        unsafe {
            gl.use_program(Some(self.programs[shader as usize]));
            gl.bind_vertex_array(Some(if is_mesh { self.mesh_array } else { self.quad_array }));
            if let Some(texture) = texture {
                gl.bind_texture(TEXTURE_2D, Some(self.textures[texture as usize]));
            }
            gl.depth_mask(depth == Depth::Write);
            for (what, is_on) in
                [(glow::DEPTH_TEST, tests), (glow::BLEND, blends), (glow::CULL_FACE, is_mesh)]
            {
                if is_on { gl.enable(what) } else { gl.disable(what) }
            }
        }
    }

    /// What was last drawn.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::filled(WIDTH, HEIGHT, 0);
        let pixels = PixelPackData::Slice(Some(cast_slice_mut(picture.pixels_mut())));
        let (width, height) = (WIDTH as i32, HEIGHT as i32);
        // SAFETY: the picture is as large as what is read.
        unsafe { self.gl.read_pixels(0, 0, width, height, glow::BGRA, UNSIGNED_BYTE, pixels) };
        picture
    }
}
