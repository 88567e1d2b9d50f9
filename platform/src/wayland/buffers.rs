//! A surface's buffers, in memory that is shared with the compositor.
#![allow(unsafe_code)]

use std::fs::File;
use std::os::fd::AsFd;
use std::{array, io};

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::protocol::{wl_buffer::WlBuffer, wl_shm::Format};

use super::Factories;
use crate::frames::BUFFERS;
use crate::memory::pitch_for;

pub struct Buffers {
    memory: MmapMut,
    pub proxies: [WlBuffer; BUFFERS],
    pub size: (usize, usize),
    /// In bytes.
    pub pitch: usize,
}

impl Buffers {
    pub fn new(factories: &Factories, screen: usize, size: (usize, usize)) -> io::Result<Self> {
        let pitch = pitch_for(size.0) * size_of::<u32>();
        let length = i32::try_from(pitch * size.1 * BUFFERS).map_err(io::Error::other)?;
        let file = File::from(memfd_create("screen", MemfdFlags::CLOEXEC)?);
        file.set_len(length as u64)?;
        // SAFETY: the file has no name, and the compositor, which alone shares it, only reads it.
        let memory = unsafe { MmapMut::map_mut(&file) }?;
        let Factories { shm, queue, .. } = factories;
        let pool = shm.create_pool(file.as_fd(), length, queue, ());
        let [width, height, stride] = [size.0, size.1, pitch].map(|number| number as i32);
        let proxies = array::from_fn(|buffer| {
            let (offset, which) = (buffer as i32 * stride * height, (screen, buffer));
            pool.create_buffer(offset, width, height, stride, Format::Xrgb8888, queue, which)
        });
        pool.destroy();
        Ok(Self { memory, proxies, size, pitch })
    }

    pub fn pixels(&mut self, buffer: usize) -> &mut [u8] {
        let length = self.pitch * self.size.1;
        &mut self.memory[buffer * length..][..length]
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        self.proxies.iter().for_each(WlBuffer::destroy);
    }
}
