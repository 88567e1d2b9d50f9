//! A framebuffer while we own it. Dropping it, in a panic too, puts back what was there.

use std::io;
use std::time::Duration;

use super::node::{Framebuffer, Memory, Mode};
use crate::frames::USUAL_REFRESH;
use crate::picture::{Channel, Format, Picture};

/// A call that waits for a vblank cannot be made this often in under two refreshes.
const TRIAL_CALLS: usize = 4;

pub trait Clock {
    fn now(&self) -> Duration;
    fn sleep(&self, time: Duration);
}

/// How pixels lie in a framebuffer's memory.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: (usize, usize),
    pub format: Format,
    /// In bytes.
    pub pitch: usize,
    /// One or two.
    pub pages: usize,
}

impl Layout {
    /// A refusal follows the framebuffer's name.
    pub fn of(driver: &impl Framebuffer) -> Result<Self, String> {
        let unknown = |error| format!("does not answer as a framebuffer: {error}");
        let (mode, memory) = (driver.mode().map_err(unknown)?, driver.memory().map_err(unknown)?);
        let Memory { length, pitch } = memory;
        let channels = mode.colours.map(|it| Channel { offset: it.offset, length: it.length });
        let format = Format::new(mode.bits_per_pixel, channels)?;
        let (width, height) = (mode.xres as usize, mode.yres as usize);
        let rows_fit = width > 0 && pitch >= width * format.bytes() && pitch % format.bytes() == 0;
        if !rows_fit || height == 0 || length < pitch * height {
            return Err(format!("claims {width}x{height} in {length} bytes, {pitch} to a row"));
        }
        let rows = (length / pitch).min(mode.yres_virtual as usize);
        Ok(Self { size: (width, height), format, pitch, pages: (rows / height).clamp(1, 2) })
    }

    fn page_length(self) -> usize {
        self.pitch * self.size.1
    }
}

/// What keeps pictures a refresh apart.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Beat {
    Pan,
    Vblank,
    Clock,
}

/// Dropping it puts back the mode and the pan.
struct Borrowed<F: Framebuffer> {
    driver: F,
    before: Mode,
}

impl<F: Framebuffer> Drop for Borrowed<F> {
    fn drop(&mut self) {
        let Self { driver, before } = self;
        let restored = driver.mode().and_then(|mode| {
            if mode.yres_virtual != before.yres_virtual {
                driver.set_mode(*before)?;
            }
            if (mode.xoffset, mode.yoffset) != (before.xoffset, before.yoffset) {
                driver.pan(*before)?;
            }
            Ok(())
        });
        if let Err(error) = restored {
            log::warn!("cannot put back the framebuffer's mode: {error}");
        }
    }
}

pub struct Pages<F: Framebuffer, C> {
    /// Before `borrowed`, since a change of mode may move the memory.
    memory: F::Mapping,
    pixels_before: Vec<u8>,
    borrowed: Borrowed<F>,
    clock: C,
    mode: Mode,
    layout: Layout,
    shown: usize,
    can_flip: bool,
    beat: Beat,
    last_beat: Duration,
}

impl<F: Framebuffer, C: Clock> Pages<F, C> {
    pub fn take(driver: F, clock: C) -> io::Result<Self> {
        let borrowed = Borrowed { before: driver.mode()?, driver };
        let Borrowed { driver, before } = &borrowed;
        if before.yres_virtual < 2 * before.yres
            && let Err(error) = driver.set_mode(Mode { yres_virtual: 2 * before.yres, ..*before })
        {
            log::debug!("the framebuffer has no room for a second page: {error}");
        }
        let (mode, layout) = (driver.mode()?, Layout::of(driver).map_err(io::Error::other)?);
        let memory = driver.map(layout.pages * layout.page_length())?;
        let mut pages = Self {
            pixels_before: memory.to_vec(),
            memory,
            borrowed,
            clock,
            mode,
            layout,
            shown: (mode.yoffset / mode.yres).min(layout.pages as u32 - 1) as usize,
            can_flip: false,
            beat: Beat::Clock,
            last_beat: Duration::ZERO,
        };
        pages.light();
        Ok(pages)
    }

    pub fn size(&self) -> (usize, usize) {
        self.layout.size
    }

    /// Unblanks the panel, and finds out what its driver really does: none of them says.
    pub fn light(&mut self) {
        let driver = &self.borrowed.driver;
        if let Err(error) = driver.unblank() {
            log::debug!("cannot unblank the framebuffer: {error}");
        }
        let pan_blocks = self.blocks(|| self.pan_to(self.shown));
        self.can_flip = pan_blocks.is_ok() && self.layout.pages > 1;
        self.beat = if pan_blocks.unwrap_or(false) {
            Beat::Pan
        } else if self.blocks(|| driver.wait_for_vblank()).unwrap_or(false) {
            Beat::Vblank
        } else {
            Beat::Clock
        };
        let pages = if self.can_flip { "two pages" } else { "one page" };
        log::info!("framebuffer: {pages}, paced by: {:?}", self.beat);
    }

    /// Returns once the picture is on show, with the time at which it came.
    pub fn show(&mut self, picture: &Picture) -> Duration {
        if self.can_flip {
            let hidden = 1 - self.shown;
            self.copy(picture, hidden);
            match self.pan_to(hidden) {
                Ok(()) => {
                    self.shown = hidden;
                    return self.await_beat(self.beat == Beat::Pan);
                }
                Err(error) => log::warn!("the framebuffer has stopped flipping: {error}"),
            }
            self.can_flip = false;
        }
        // Starting at a vblank, the copy has its best chance of staying ahead of the scan.
        let at = self.await_beat(false);
        self.copy(picture, self.shown);
        at
    }

    fn await_beat(&mut self, has_come: bool) -> Duration {
        let has_come = has_come
            || match self.beat {
                Beat::Pan => self.pan_to(self.shown).is_ok(),
                Beat::Vblank => self.borrowed.driver.wait_for_vblank().is_ok(),
                Beat::Clock => false,
            };
        let now = self.clock.now();
        self.last_beat = if has_come { now } else { now.max(self.last_beat + USUAL_REFRESH) };
        self.clock.sleep(self.last_beat - now);
        self.last_beat
    }

    fn blocks(&self, call: impl Fn() -> io::Result<()>) -> io::Result<bool> {
        let start = self.clock.now();
        (0..TRIAL_CALLS).try_for_each(|_| call())?;
        Ok(self.clock.now() - start >= 2 * USUAL_REFRESH)
    }

    fn pan_to(&self, page: usize) -> io::Result<()> {
        let yoffset = page as u32 * self.mode.yres;
        self.borrowed.driver.pan(Mode { xoffset: 0, yoffset, ..self.mode })
    }

    fn copy(&mut self, picture: &Picture, page: usize) {
        let length = self.layout.page_length();
        let page = &mut self.memory[page * length..][..length];
        picture.copy_to(page, self.layout.pitch, self.layout.format);
    }
}

impl<F: Framebuffer, C> Drop for Pages<F, C> {
    fn drop(&mut self) {
        self.memory.copy_from_slice(&self.pixels_before);
    }
}

#[cfg(test)]
impl<F: Framebuffer, C> Pages<F, C> {
    pub fn memory(&self) -> &[u8] {
        &self.memory
    }
}
