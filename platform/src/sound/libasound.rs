//! The little of libasound that playing needs. It is loaded while the game runs, so that a machine
//! without it, or without its headers, can still build and play.
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;
use std::{io, ptr};

use libloading::Library;

use super::Stereo;
use super::stream::Pcm;
use crate::SAMPLE_RATE;

// From ALSA's `pcm.h`.
const STREAM_PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };

type Handle = *mut c_void;
type Params = *mut c_void;
/// A file, a line, a function, an error, a format and a `va_list`.
type Complaint = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, Handle);

macro_rules! functions {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        pub struct Libasound {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: Library,
        }

        impl Libasound {
            fn load() -> Result<Self, libloading::Error> {
                // SAFETY: libasound's initialisers ask nothing of their caller. Each symbol has
                // the type that ALSA's headers declare, and is kept with its library.
                unsafe {
                    let library = Library::new("libasound.so.2")?;
                    Ok(Self {
                        $($name: *library.get(stringify!($name).as_bytes())?,)*
                        _library: library,
                    })
                }
            }
        }
    };
}

functions! {
    snd_lib_error_set_local(Complaint) -> Option<Complaint>;
    snd_pcm_avail(Handle) -> c_long;
    snd_pcm_close(Handle) -> c_int;
    snd_pcm_hw_params(Handle, Params) -> c_int;
    snd_pcm_hw_params_any(Handle, Params) -> c_int;
    snd_pcm_hw_params_set_access(Handle, Params, c_int) -> c_int;
    snd_pcm_hw_params_set_buffer_size_near(Handle, Params, *mut c_ulong) -> c_int;
    snd_pcm_hw_params_set_channels(Handle, Params, c_uint) -> c_int;
    snd_pcm_hw_params_set_format(Handle, Params, c_int) -> c_int;
    snd_pcm_hw_params_set_period_size_near(Handle, Params, *mut c_ulong, *mut c_int) -> c_int;
    snd_pcm_hw_params_set_rate(Handle, Params, c_uint, c_int) -> c_int;
    snd_pcm_hw_params_set_rate_resample(Handle, Params, c_uint) -> c_int;
    snd_pcm_hw_params_sizeof() -> usize;
    snd_pcm_open(*mut Handle, *const c_char, c_int, c_int) -> c_int;
    snd_pcm_prepare(Handle) -> c_int;
    snd_pcm_writei(Handle, *const c_void, c_ulong) -> c_long;
}

pub fn load() -> Result<&'static Libasound, &'static libloading::Error> {
    static LOADED: OnceLock<Result<Libasound, libloading::Error>> = OnceLock::new();
    LOADED.get_or_init(Libasound::load).as_ref()
}

/// An open ALSA device. Neither opening a busy one nor writing to a full one blocks.
pub struct AlsaPcm {
    alsa: &'static Libasound,
    handle: Handle,
    capacity: usize,
}

impl Libasound {
    /// The sizes, in frames, are wishes. Fails as `Unsupported` unless it takes the game's samples.
    pub fn open(&'static self, name: &str, period: usize, buffer: usize) -> io::Result<AlsaPcm> {
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: Handle,
        ) {
        }
        let (name, mut handle) = (CString::new(name)?, ptr::null_mut());
        // SAFETY: the handler reads nothing, and both pointers outlive the call.
        check(unsafe {
            // Otherwise it prints a page about each missing card.
            (self.snd_lib_error_set_local)(ignore);
            (self.snd_pcm_open)(&mut handle, name.as_ptr(), STREAM_PLAYBACK, NONBLOCK)
        })?;
        let mut pcm = AlsaPcm { alsa: self, handle, capacity: 0 };
        pcm.configure(period as c_ulong, buffer as c_ulong).map(|()| pcm)
    }
}

impl AlsaPcm {
    fn configure(&mut self, mut period: c_ulong, mut buffer: c_ulong) -> io::Result<()> {
        let (alsa, pcm) = (self.alsa, self.handle);
        let refusal = |error| io::Error::new(io::ErrorKind::Unsupported, error);
        let is_resampled;
        // SAFETY: the device is open. As in `snd_pcm_hw_params_alloca`, the parameters are zeroed,
        // aligned memory of the size that the library asks for. It keeps none of these pointers.
        unsafe {
            let mut memory = vec![0_u64; (alsa.snd_pcm_hw_params_sizeof)().div_ceil(8)];
            let params = memory.as_mut_ptr().cast();
            check((alsa.snd_pcm_hw_params_any)(pcm, params))?;
            is_resampled = (alsa.snd_pcm_hw_params_set_rate_resample)(pcm, params, 0) < 0
                || (alsa.snd_pcm_hw_params_set_rate)(pcm, params, SAMPLE_RATE, 0) < 0;
            check((alsa.snd_pcm_hw_params_any)(pcm, params))?;
            for result in [
                (alsa.snd_pcm_hw_params_set_access)(pcm, params, ACCESS_RW_INTERLEAVED),
                (alsa.snd_pcm_hw_params_set_format)(pcm, params, FORMAT_S16),
                (alsa.snd_pcm_hw_params_set_channels)(pcm, params, 2),
                (alsa.snd_pcm_hw_params_set_rate)(pcm, params, SAMPLE_RATE, 0),
            ] {
                check(result).map_err(refusal)?;
            }
            check((alsa.snd_pcm_hw_params_set_period_size_near)(pcm, params, &mut period, &mut 0))?;
            check((alsa.snd_pcm_hw_params_set_buffer_size_near)(pcm, params, &mut buffer))?;
            check((alsa.snd_pcm_hw_params)(pcm, params))?;
        }
        // ALSA's resampler passes on only whole periods. What it holds back must not count as
        // queued, or the card would run dry unnoticed.
        let held_back = if is_resampled { period.min(buffer / 2) } else { 0 };
        self.capacity = (buffer - held_back) as usize;
        Ok(())
    }
}

impl Pcm for AlsaPcm {
    fn capacity(&self) -> usize {
        self.capacity
    }

    fn room(&mut self) -> io::Result<usize> {
        // SAFETY: the device is open.
        check(unsafe { (self.alsa.snd_pcm_avail)(self.handle) })
    }

    fn write(&mut self, frames: &[Stereo]) -> io::Result<usize> {
        let (start, count) = (frames.as_ptr().cast(), frames.len() as c_ulong);
        // SAFETY: the device is open, and was set up for frames of this layout.
        check(unsafe { (self.alsa.snd_pcm_writei)(self.handle, start, count) })
    }

    fn restart(&mut self) -> io::Result<()> {
        // SAFETY: the device is open.
        check(unsafe { (self.alsa.snd_pcm_prepare)(self.handle) }).map(drop)
    }
}

impl Drop for AlsaPcm {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.handle) };
    }
}

/// A result below 0 is an `errno`.
fn check(result: impl Into<c_long>) -> io::Result<usize> {
    let result = result.into();
    usize::try_from(result).map_err(|_| io::Error::from_raw_os_error(-result as i32))
}
