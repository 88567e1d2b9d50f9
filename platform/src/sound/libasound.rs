//! Loads libasound while the game runs, so that a machine without it can still build and play.
//!
//! The `alsa` crate expects the linker to supply ALSA's functions. This module supplies them
//! instead, each passing its call on to the loaded library. Using more of the crate gives a link
//! error that names the function to add below.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_uint, c_void};
use std::sync::OnceLock;

use alsa_sys::*;
use libloading::Library;

static LOADED: OnceLock<Result<Functions, libloading::Error>> = OnceLock::new();

/// Must succeed before anything in the `alsa` crate is called.
pub fn load() -> Result<(), &'static libloading::Error> {
    LOADED.get_or_init(Functions::load).as_ref().map(|_| ())
}

fn functions() -> &'static Functions {
    LOADED.get().and_then(|loaded| loaded.as_ref().ok()).expect("libasound is loaded before use")
}

macro_rules! forward {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        struct Functions {
            $($name: unsafe extern "C" fn($($type),*) $(-> $result)?,)*
            _library: Library,
        }

        impl Functions {
            fn load() -> Result<Self, libloading::Error> {
                // SAFETY: libasound's initialisers ask nothing of their caller. Each symbol has
                // the type that alsa-sys declares (checked below), and is kept with its library.
                unsafe {
                    let library = Library::new("libasound.so.2")?;
                    Ok(Self {
                        $($name: *library.get(stringify!($name).as_bytes())?,)*
                        _library: library,
                    })
                }
            }
        }

        $(
            const _: unsafe extern "C" fn($($type),*) $(-> $result)? = alsa_sys::$name;

            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($argument: $type),*) $(-> $result)? {
                // SAFETY: the caller keeps the contract of the function that this stands for.
                unsafe { (functions().$name)($($argument),*) }
            }
        )*
    };
}

type Pcm = *mut snd_pcm_t;
type Params = *mut snd_pcm_hw_params_t;
type Output = *mut snd_output_t;
type Frames = snd_pcm_uframes_t;

forward! {
    snd_lib_error_set_local(handler: snd_local_error_handler_t) -> snd_local_error_handler_t;
    snd_output_buffer_open(output: *mut Output) -> c_int;
    snd_output_buffer_string(output: Output, text: *mut *mut c_char) -> usize;
    snd_output_close(output: Output) -> c_int;
    snd_output_putc(output: Output, character: c_int) -> c_int;
    snd_output_puts(output: Output, text: *const c_char) -> c_int;
    snd_output_vprintf(output: Output, format: *const c_char, values: *mut __va_list_tag) -> c_int;
    snd_pcm_avail(pcm: Pcm) -> snd_pcm_sframes_t;
    snd_pcm_bytes_to_frames(pcm: Pcm, bytes: isize) -> snd_pcm_sframes_t;
    snd_pcm_close(pcm: Pcm) -> c_int;
    snd_pcm_get_params(pcm: Pcm, buffer: *mut Frames, period: *mut Frames) -> c_int;
    snd_pcm_hw_params(pcm: Pcm, params: Params) -> c_int;
    snd_pcm_hw_params_any(pcm: Pcm, params: Params) -> c_int;
    snd_pcm_hw_params_free(params: Params);
    snd_pcm_hw_params_malloc(params: *mut Params) -> c_int;
    snd_pcm_hw_params_set_access(pcm: Pcm, params: Params, access: snd_pcm_access_t) -> c_int;
    snd_pcm_hw_params_set_buffer_size_near(pcm: Pcm, params: Params, size: *mut Frames) -> c_int;
    snd_pcm_hw_params_set_channels(pcm: Pcm, params: Params, channels: c_uint) -> c_int;
    snd_pcm_hw_params_set_format(pcm: Pcm, params: Params, format: snd_pcm_format_t) -> c_int;
    snd_pcm_hw_params_set_period_size_near(
        pcm: Pcm, params: Params, size: *mut Frames, direction: *mut c_int
    ) -> c_int;
    snd_pcm_hw_params_set_rate(pcm: Pcm, params: Params, rate: c_uint, direction: c_int) -> c_int;
    snd_pcm_open(pcm: *mut Pcm, name: *const c_char, stream: snd_pcm_stream_t, mode: c_int) -> c_int;
    snd_pcm_recover(pcm: Pcm, error: c_int, silent: c_int) -> c_int;
    snd_pcm_writei(pcm: Pcm, samples: *const c_void, frames: Frames) -> snd_pcm_sframes_t;
}
