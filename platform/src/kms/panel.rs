//! One panel while we own it. Dropping it, in a panic too, puts back what was there.

use std::io;

use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::dumbbuffer::{DumbBuffer, DumbMapping};
use drm::control::{Device as _, PageFlipFlags, framebuffer};

use super::{card::Card, outputs::Output};
use crate::frames::{BUFFERS, Spare};
use crate::{Surface, picture::Easel};

/// A panel's buffers. The kernel frees them when the card is closed.
pub fn allocate(card: &Card, output: &Output) -> io::Result<Vec<DumbBuffer>> {
    let (width, height) = output.mode.size();
    let size = (width.into(), height.into());
    (0..BUFFERS).map(|_| card.create_dumb_buffer(size, DrmFourcc::Xrgb8888, 32)).collect()
}

struct Scanout<'a> {
    framebuffer: framebuffer::Handle,
    /// In bytes.
    pitch: usize,
    memory: DumbMapping<'a>,
}

pub struct Panel<'a> {
    card: &'a Card,
    pub output: &'a Output,
    buffers: Vec<Scanout<'a>>,
    easel: Easel,
}

impl<'a> Panel<'a> {
    pub fn take(
        card: &'a Card,
        output: &'a Output,
        buffers: &'a mut [DumbBuffer],
    ) -> io::Result<Self> {
        let buffers = buffers.iter_mut().map(|buffer| {
            Ok(Scanout {
                framebuffer: card.add_framebuffer(buffer, 24, 32)?,
                pitch: buffer.pitch() as usize,
                memory: card.map_dumb_buffer(buffer)?,
            })
        });
        let buffers = buffers.collect::<io::Result<Vec<_>>>()?;
        let panel = Self { card, output, buffers, easel: Easel::new(output.shape) };
        panel.light(0)?;
        Ok(panel)
    }

    /// A panel that is already lit in its mode stays lit throughout.
    pub fn light(&self, buffer: usize) -> io::Result<()> {
        let Output { crtc, connector, mode, .. } = *self.output;
        let framebuffer = Some(self.buffers[buffer].framebuffer);
        self.card.set_crtc(crtc, framebuffer, (0, 0), &[connector], Some(mode))
    }

    pub fn surface(&mut self, spare: Spare) -> Surface<'_> {
        let Scanout { pitch, memory, .. } = &mut self.buffers[spare.buffer];
        self.easel.surface(memory, *pitch, spare.has_picture)
    }

    pub fn finish(&mut self, buffer: usize) {
        let Scanout { pitch, memory, .. } = &mut self.buffers[buffer];
        self.easel.finish(memory, *pitch);
    }

    pub fn flip_to(&self, buffer: usize) -> io::Result<()> {
        let framebuffer = self.buffers[buffer].framebuffer;
        self.card.page_flip(self.output.crtc, framebuffer, PageFlipFlags::EVENT, None)
    }
}

impl Drop for Panel<'_> {
    fn drop(&mut self) {
        let Output { name, crtc, before, connectors_before, .. } = self.output;
        let (framebuffer, position) = (before.framebuffer(), before.position());
        let restored = match before.mode().filter(|_| framebuffer.is_some()) {
            None => self.card.set_crtc(*crtc, None, (0, 0), &[], None),
            mode => self.card.set_crtc(*crtc, framebuffer, position, connectors_before, mode),
        };
        if let Err(error) = restored {
            log::warn!("cannot put back what {name} showed before: {error}");
        }
    }
}
