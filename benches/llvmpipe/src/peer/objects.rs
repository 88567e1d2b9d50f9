//! Makes OpenGL's objects: programs, textures, framebuffers and vertex arrays.
#![expect(unsafe_code, reason = "OpenGL is a C interface")]

use anyhow::{Error, Result, ensure};
use glow::{Context, HasContext};

use super::plan::Shader;

/// An attribute's count of parts, their type and bytes each, and whether they run from 0 to 1.
pub type Attribute = (i32, (u32, i32), bool);
pub const FLOAT: (u32, i32) = (glow::FLOAT, 4);
pub const COLOUR: Attribute = (4, (glow::UNSIGNED_BYTE, 1), true);

pub fn program(gl: &Context, shader: Shader) -> Result<glow::Program> {
    let stages = match shader {
        Shader::Mesh | Shader::MeshByFace => include_str!("shaders/mesh.glsl"),
        _ => include_str!("shaders/quad.glsl"),
    };
    // SAFETY: the context is current, and is given only its own objects.
    unsafe {
        let program = gl.create_program().map_err(Error::msg)?;
        for (kind, name) in [(glow::VERTEX_SHADER, "Vertex"), (glow::FRAGMENT_SHADER, "Fragment")] {
            let stage = gl.create_shader(kind).map_err(Error::msg)?;
            let source = format!("#version 430 core\n#define {name}\n#define {shader:?}\n{stages}");
            gl.shader_source(stage, &source);
            gl.compile_shader(stage);
            let log = gl.get_shader_info_log(stage);
            ensure!(gl.get_shader_compile_status(stage), "{shader:?}: {log}");
            gl.attach_shader(program, stage);
        }
        gl.link_program(program);
        let log = gl.get_program_info_log(program);
        ensure!(gl.get_program_link_status(program), "{shader:?}: {log}");
        Ok(program)
    }
}

pub fn texture(
    gl: &Context,
    (width, height): (usize, usize),
    format: u32,
    filter: u32,
) -> Result<glow::Texture> {
    // SAFETY: the context is current, and is given only its own objects.
    unsafe {
        let texture = gl.create_texture().map_err(Error::msg)?;
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        gl.tex_storage_2d(glow::TEXTURE_2D, 1, format, width as i32, height as i32);
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, filter as i32);
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MAG_FILTER, filter as i32);
        Ok(texture)
    }
}

pub fn framebuffer(
    gl: &Context,
    colour: glow::Texture,
    depth: Option<glow::Texture>,
) -> Result<glow::Framebuffer> {
    // SAFETY: the context is current, and is given only its own objects.
    unsafe {
        let framebuffer = gl.create_framebuffer().map_err(Error::msg)?;
        gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
        gl.framebuffer_texture(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, Some(colour), 0);
        gl.framebuffer_texture(glow::FRAMEBUFFER, glow::DEPTH_ATTACHMENT, depth, 0);
        Ok(framebuffer)
    }
}

pub fn buffer(gl: &Context) -> Result<glow::Buffer> {
    // SAFETY: the context is current.
    unsafe { gl.create_buffer().map_err(Error::msg) }
}

/// The first buffer has a record for each vertex; a second has one for each instance.
pub fn vertex_array(
    gl: &Context,
    indices: glow::Buffer,
    buffers: &[(glow::Buffer, &[Attribute])],
) -> Result<glow::VertexArray> {
    let bytes = |&(parts, (_, bytes), _): &Attribute| parts * bytes;
    // SAFETY: the context is current, and is given only its own objects.
    unsafe {
        let array = gl.create_vertex_array().map_err(Error::msg)?;
        gl.bind_vertex_array(Some(array));
        gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices));
        let mut location = 0;
        for (&(buffer, attributes), divisor) in buffers.iter().zip(0..) {
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            let (stride, mut offset) = (attributes.iter().map(bytes).sum(), 0);
            for attribute @ &(parts, (kind, _), is_share) in attributes {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(location, parts, kind, is_share, stride, offset);
                gl.vertex_attrib_divisor(location, divisor);
                (location, offset) = (location + 1, offset + bytes(attribute));
            }
        }
        Ok(array)
    }
}
