//! Keeping the kernel's text console, and its cursor, off the picture.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::fs;
use std::os::fd::OwnedFd;

use rustix::fs::{Mode, OFlags};
use rustix::io::Result;
use rustix::ioctl::{Getter, IntegerSetter, Opcode, ioctl};

const KDSETMODE: Opcode = 0x4B3A;
const KDGETMODE: Opcode = 0x4B3B;
const KD_TEXT: c_int = 0;
const KD_GRAPHICS: c_int = 1;

/// A virtual terminal that we took out of text mode. Dropping it, in a panic too, puts it back.
pub struct GraphicsMode(OwnedFd);

impl GraphicsMode {
    /// Takes our own terminal if it is a virtual one, or else the one that fbcon is showing.
    pub fn enter() -> Option<Self> {
        let shown = || is_fbcon_bound().then(|| open("/dev/tty0"))?;
        let (terminal, KD_TEXT) = open("/dev/tty").or_else(shown)? else { return None };
        let entered = set_mode(&terminal, KD_GRAPHICS);
        entered
            .inspect_err(|error| log::warn!("the console may draw on the game: {error}"))
            .ok()?;
        Some(Self(terminal))
    }
}

impl Drop for GraphicsMode {
    fn drop(&mut self) {
        if let Err(error) = set_mode(&self.0, KD_TEXT) {
            log::warn!("cannot put the console back in text mode: {error}");
        }
    }
}

fn is_fbcon_bound() -> bool {
    fs::read_dir("/sys/class/vtconsole").into_iter().flatten().flatten().any(|driver| {
        let read = |file| fs::read_to_string(driver.path().join(file)).unwrap_or_default();
        read("name").contains("frame buffer") && read("bind").trim() == "1"
    })
}

/// A virtual terminal and its mode. Other terminals have none.
fn open(path: &str) -> Option<(OwnedFd, c_int)> {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::fs::open(path, flags, Mode::empty()).ok()?;
    // SAFETY: KDGETMODE writes one int.
    let mode = unsafe { ioctl(&terminal, Getter::<KDGETMODE, c_int>::new()) }.ok()?;
    Some((terminal, mode))
}

fn set_mode(terminal: &OwnedFd, mode: c_int) -> Result<()> {
    // SAFETY: KDSETMODE takes its mode by value, and touches no memory of ours.
    unsafe { ioctl(terminal, IntegerSetter::<KDSETMODE>::new_usize(mode as usize)) }
}
