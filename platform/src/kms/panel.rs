//! One panel while we own it. Dropping it, in a panic too, puts back what was there.

use std::io;

use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::dumbbuffer::{DumbBuffer, DumbMapping};
use drm::control::{Device as _, PageFlipFlags, framebuffer};

use super::card::{Card, Output};
use super::swapchain::{BUFFERS, Spare};
use crate::Surface;

/// A panel's buffers. The kernel frees them when the card is closed.
pub fn allocate(card: &Card, output: &Output) -> io::Result<Vec<DumbBuffer>> {
    let (width, height) = output.mode.size();
    let size = (width.into(), height.into());
    (0..BUFFERS).map(|_| card.create_dumb_buffer(size, DrmFourcc::Xrgb8888, 32)).collect()
}

struct Scanout<'a> {
    framebuffer: framebuffer::Handle,
    pitch: usize,
    memory: DumbMapping<'a>,
}

pub struct Panel<'a> {
    card: &'a Card,
    pub output: &'a Output,
    buffers: Vec<Scanout<'a>>,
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
                pitch: buffer.pitch() as usize / size_of::<u32>(),
                memory: card.map_dumb_buffer(buffer)?,
            })
        });
        let buffers = buffers.collect::<io::Result<Vec<_>>>()?;
        let black = Some(buffers[0].framebuffer);
        card.set_crtc(output.crtc, black, (0, 0), &[output.connector], Some(output.mode))?;
        Ok(Self { card, output, buffers })
    }

    pub fn surface(&mut self, spare: Spare) -> Surface<'_> {
        let Scanout { pitch, memory, .. } = &mut self.buffers[spare.buffer];
        let size = self.output.size();
        let pixels = &mut bytemuck::cast_slice_mut(memory)[..*pitch * size.1];
        Surface::new(pixels, size, *pitch, spare.has_picture)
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
