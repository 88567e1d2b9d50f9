//! An OpenGL context on llvmpipe, with no window and no threads. Mesa is loaded here, at run time.
#![expect(unsafe_code, reason = "EGL is a C interface")]

use anyhow::{Context, Result, ensure};
use glow::HasContext;
use khronos_egl as egl;

const SURFACELESS_MESA: egl::Enum = 0x31dd;
const ENVIRONMENT: [(&str, &str); 4] = [
    ("LIBGL_ALWAYS_SOFTWARE", "1"),
    ("GALLIUM_DRIVER", "llvmpipe"),
    // The calling thread does all the work, so its clock sees all of it.
    ("LP_NUM_THREADS", "0"),
    ("MESA_NO_ERROR", "1"),
];

/// It stays current on this thread until the program ends.
pub fn open() -> Result<glow::Context> {
    for (name, value) in ENVIRONMENT {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var(name, value) };
    }
    // SAFETY: the system's libEGL is what it says it is.
    let egl = unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() };
    let egl = Box::leak(Box::new(egl.context("cannot load libEGL")?));
    // SAFETY: this platform takes no native display.
    let display = unsafe {
        egl.get_platform_display(SURFACELESS_MESA, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE])
    };
    let display = display.context("Mesa's EGL is not installed")?;
    egl.initialize(display).context("Mesa's software driver is not installed")?;
    egl.bind_api(egl::OPENGL_API)?;
    let wanted = [egl::SURFACE_TYPE, egl::PBUFFER_BIT, egl::RENDERABLE_TYPE, egl::OPENGL_BIT];
    let config = egl.choose_first_config(display, &[&wanted[..], &[egl::NONE]].concat())?;
    let version = [egl::CONTEXT_MAJOR_VERSION, 4, egl::CONTEXT_MINOR_VERSION, 3, egl::NONE];
    let context = egl.create_context(display, config.context("no OpenGL")?, None, &version)?;
    egl.make_current(display, None, None, Some(context))?;

    let address = |name: &str| egl.get_proc_address(name).map_or(std::ptr::null(), |it| it as _);
    // SAFETY: the context is current, and the library is never unloaded.
    let gl = unsafe { glow::Context::from_loader_function(address) };
    // SAFETY: as above.
    let renderer = unsafe { gl.get_parameter_string(glow::RENDERER) };
    ensure!(renderer.starts_with("llvmpipe"), "OpenGL is drawn by {renderer}, not llvmpipe");
    Ok(gl)
}
