//! One fullscreen surface.

use std::io;
use std::time::Duration;

use wayland_client::protocol::wl_surface::WlSurface;

use super::{Factories, buffers::Buffers, outputs::Output, turns::Turns};
use crate::arrangement::Shape;
use crate::frames::{BUFFERS, Spare};
use crate::picture::Easel;
use crate::{Rotation, Surface};

pub struct Screen {
    index: usize,
    surface: WlSurface,
    buffers: Buffers,
    easel: Easel,
    rotation: Rotation,
    /// The size that the compositor last asked for.
    wanted_size: (usize, usize),
    is_configured: bool,
    pub turns: Turns,
}

impl Screen {
    pub fn open(
        factories: &Factories,
        index: usize,
        output: &Output,
        title: &str,
    ) -> io::Result<Self> {
        let Factories { compositor, shell, queue, .. } = factories;
        let surface = compositor.create_surface(queue, ());
        let toplevel = shell.get_xdg_surface(&surface, queue, index).get_toplevel(queue, index);
        toplevel.set_title(title.into());
        toplevel.set_fullscreen(Some(&output.proxy));
        // So that the compositor draws nothing beneath it.
        let everything = compositor.create_region(queue, ());
        everything.add(0, 0, i32::MAX, i32::MAX);
        surface.set_opaque_region(Some(&everything));
        everything.destroy();
        surface.commit();
        let shape = output.surface_shape();
        Ok(Self {
            index,
            surface,
            buffers: Buffers::new(factories, index, shape.size)?,
            easel: Easel::new(shape),
            rotation: shape.rotation,
            wanted_size: shape.size,
            is_configured: false,
            turns: Turns::default(),
        })
    }

    /// A side of 0 leaves the choice to us.
    pub fn hear_size(&mut self, width: i32, height: i32) {
        if width > 0 && height > 0 {
            self.wanted_size = (width as usize, height as usize);
        }
    }

    pub fn hear_configure(&mut self) {
        if !std::mem::replace(&mut self.is_configured, true) {
            self.turns.hear_ready();
        }
    }

    pub fn surface(&mut self, factories: &Factories, spare: Spare) -> Surface<'_> {
        let is_resized = self.wanted_size != self.buffers.size && self.resize(factories);
        let (pitch, has_picture) = (self.buffers.pitch, spare.has_picture && !is_resized);
        self.easel.surface(self.buffers.pixels(spare.buffer), pitch, has_picture)
    }

    pub fn finish(&mut self, buffer: usize) {
        let pitch = self.buffers.pitch;
        self.easel.finish(self.buffers.pixels(buffer), pitch);
    }

    pub fn commit_if_due(&mut self, factories: &Factories, now: Duration) {
        // A fullscreen buffer that is larger than was asked for is a protocol error.
        if self.wanted_size == self.buffers.size
            && let Some(buffer) = self.turns.take_commit(now)
        {
            self.surface.attach(Some(&self.buffers.proxies[buffer]), 0, 0);
            self.surface.damage(0, 0, i32::MAX, i32::MAX);
            self.surface.frame(&factories.queue, self.index);
            self.surface.commit();
            // Now, since a late frame starts without a wait. The next wait finds any failure.
            factories.connection.flush().ok();
        }
    }

    fn resize(&mut self, factories: &Factories) -> bool {
        match Buffers::new(factories, self.index, self.wanted_size) {
            Ok(buffers) => {
                self.easel = Easel::new(Shape { size: buffers.size, rotation: self.rotation });
                self.buffers = buffers;
                (0..BUFFERS).for_each(|buffer| self.turns.hear_release(buffer));
                true
            }
            Err(error) => {
                log::warn!("cannot resize screen {}: {error}", self.index);
                self.wanted_size = self.buffers.size;
                false
            }
        }
    }
}
