//! The kernel's side of a framebuffer, as `linux/fb.h` has it.
#![allow(unsafe_code)]

use std::ffi::c_ulong;
use std::fs::File;
use std::io;
use std::path::Path;

use memmap2::{MmapMut, MmapOptions};
use rustix::ioctl::{IntegerSetter, Opcode, Setter, Updater, ioctl};

const FBIOGET_VSCREENINFO: Opcode = 0x4600;
const FBIOPUT_VSCREENINFO: Opcode = 0x4601;
const FBIOGET_FSCREENINFO: Opcode = 0x4602;
const FBIOPAN_DISPLAY: Opcode = 0x4606;
const FBIOBLANK: Opcode = 0x4611;
const FBIO_WAITFORVSYNC: Opcode = 0x4004_4620;
const FB_BLANK_UNBLANK: usize = 0;
const FB_ACTIVATE_NOW: u32 = 0;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bitfield {
    pub offset: u32,
    pub length: u32,
    pub msb_right: u32,
}

/// `fb_var_screeninfo`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    pub xres: u32,
    pub yres: u32,
    pub xres_virtual: u32,
    pub yres_virtual: u32,
    pub xoffset: u32,
    pub yoffset: u32,
    pub bits_per_pixel: u32,
    pub grayscale: u32,
    /// Red, green and blue.
    pub colours: [Bitfield; 3],
    pub transp: Bitfield,
    pub nonstd: u32,
    pub activate: u32,
    pub timings_and_the_rest: [u32; 18],
}

const _: () = assert!(size_of::<Mode>() == 160);

/// `fb_fix_screeninfo`.
#[repr(C)]
#[derive(Default)]
struct Fixed {
    id: [u8; 16],
    smem_start: c_ulong,
    smem_len: u32,
    type_and_visual: [u32; 3],
    pan_steps: [u16; 3],
    line_length: u32,
    mmio_start: c_ulong,
    mmio_len: u32,
    accel: u32,
    capabilities: [u16; 3],
}

#[cfg(target_pointer_width = "64")]
const _: () = assert!(size_of::<Fixed>() == 80);

/// In bytes.
#[derive(Clone, Copy)]
pub struct Memory {
    pub length: usize,
    pub pitch: usize,
}

/// A framebuffer's driver, or a test's stand-in for one.
pub trait Framebuffer {
    type Mapping: std::ops::DerefMut<Target = [u8]>;

    fn mode(&self) -> io::Result<Mode>;
    fn set_mode(&self, mode: Mode) -> io::Result<()>;
    fn memory(&self) -> io::Result<Memory>;
    fn map(&self, length: usize) -> io::Result<Self::Mapping>;
    /// Shows what lies at the mode's offsets. Most drivers return at the vblank that does it.
    fn pan(&self, mode: Mode) -> io::Result<()>;
    fn wait_for_vblank(&self) -> io::Result<()>;
    fn unblank(&self) -> io::Result<()>;
}

pub struct Node(File);

impl Node {
    pub fn open(path: &Path) -> io::Result<Self> {
        File::options().read(true).write(true).open(path).map(Self)
    }

    /// # Safety
    /// `T` must be the structure that `REQUEST` reads and writes.
    unsafe fn exchange<const REQUEST: Opcode, T>(&self, mut value: T) -> io::Result<T> {
        // SAFETY: the caller vouches for the type.
        unsafe { ioctl(&self.0, Updater::<REQUEST, T>::new(&mut value)) }?;
        Ok(value)
    }
}

impl Framebuffer for Node {
    type Mapping = MmapMut;

    fn mode(&self) -> io::Result<Mode> {
        // SAFETY: the request fills an `fb_var_screeninfo`.
        unsafe { self.exchange::<FBIOGET_VSCREENINFO, _>(Mode::default()) }
    }

    fn set_mode(&self, mode: Mode) -> io::Result<()> {
        let mode = Mode { activate: FB_ACTIVATE_NOW, ..mode };
        // SAFETY: the request reads and rewrites an `fb_var_screeninfo`.
        unsafe { self.exchange::<FBIOPUT_VSCREENINFO, _>(mode) }.map(drop)
    }

    fn memory(&self) -> io::Result<Memory> {
        // SAFETY: the request fills an `fb_fix_screeninfo`.
        let fixed = unsafe { self.exchange::<FBIOGET_FSCREENINFO, _>(Fixed::default()) }?;
        Ok(Memory { length: fixed.smem_len as usize, pitch: fixed.line_length as usize })
    }

    fn map(&self, length: usize) -> io::Result<MmapMut> {
        // SAFETY: others may write to it too, but any bytes are pixels, and none steers the program.
        unsafe { MmapOptions::new().len(length).map_mut(&self.0) }
    }

    fn pan(&self, mode: Mode) -> io::Result<()> {
        // SAFETY: the request reads and rewrites an `fb_var_screeninfo`.
        unsafe { self.exchange::<FBIOPAN_DISPLAY, _>(mode) }.map(drop)
    }

    fn wait_for_vblank(&self) -> io::Result<()> {
        // SAFETY: the request reads one `u32`, the number of the CRTC.
        Ok(unsafe { ioctl(&self.0, Setter::<FBIO_WAITFORVSYNC, u32>::new(0)) }?)
    }

    fn unblank(&self) -> io::Result<()> {
        // SAFETY: the request takes its level by value.
        Ok(unsafe { ioctl(&self.0, IntegerSetter::<FBIOBLANK>::new_usize(FB_BLANK_UNBLANK)) }?)
    }
}
