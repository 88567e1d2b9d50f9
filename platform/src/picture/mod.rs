//! Pictures that cannot be drawn straight on a panel, since it lies on its side or wants other pixels.
//!
//! They are drawn in cached memory and copied out. Scanout memory is write-combined, so it is never
//! read, and each of its cache lines is written in one go.

mod format;
#[cfg(test)]
mod tests;

use std::array;

use bytemuck::{Pod, cast_slice_mut};

use crate::arrangement::Shape;
use crate::memory::LINE_PIXELS;
use crate::{MemoryScreens, Rotation, Surface};
pub use format::{Channel, Format};

pub struct Picture {
    memory: MemoryScreens,
    rotation: Rotation,
}

impl Picture {
    pub fn new(shape: Shape) -> Self {
        let (width, height) = shape.picture_size();
        Self { memory: MemoryScreens::new(width, height, 1), rotation: shape.rotation }
    }

    pub fn surface(&mut self, has_picture: bool) -> Surface<'_> {
        let (size, pitch) = (self.size(), self.memory.pitch());
        Surface::new(self.memory.pixels_mut(), size, pitch, has_picture)
    }

    /// `pitch` is in bytes.
    pub fn copy_to(&self, panel: &mut [u8], pitch: usize, format: Format) {
        const OPAQUE: u32 = 0xFF00_0000;
        let pitch = pitch / format.bytes();
        if format == Format::NATIVE {
            self.copy::<u32, 16>(cast_slice_mut(panel), pitch, |pixel| pixel | OPAQUE);
        } else if format.bytes() == size_of::<u32>() {
            self.copy::<u32, 16>(cast_slice_mut(panel), pitch, format.encoder());
        } else {
            let encode = format.encoder();
            self.copy::<u16, 32>(cast_slice_mut(panel), pitch, |pixel| encode(pixel) as u16);
        }
    }

    fn size(&self) -> (usize, usize) {
        (self.memory.width(), self.memory.height())
    }

    /// `LINE` of the panel's pixels fill a cache line.
    fn copy<T: Pod, const LINE: usize>(
        &self,
        panel: &mut [T],
        pitch: usize,
        encode: impl Fn(u32) -> T,
    ) {
        let (width, height) = self.size();
        let rows = self.memory.rows(0).enumerate();
        match self.rotation {
            Rotation::Upright => rows.for_each(|(y, row)| {
                let to = panel[y * pitch..][..width].iter_mut();
                to.zip(row).for_each(|(to, &from)| *to = encode(from));
            }),
            Rotation::Half => rows.for_each(|(y, row)| {
                let to = panel[(height - 1 - y) * pitch..][..width].iter_mut();
                to.zip(row.iter().rev()).for_each(|(to, &from)| *to = encode(from));
            }),
            Rotation::Quarter | Rotation::ThreeQuarters => {
                self.copy_sideways::<T, LINE>(panel, pitch, encode);
            }
        }
    }

    /// Goes by tiles that are a cache line across both in the picture and on the panel.
    fn copy_sideways<T: Pod, const LINE: usize>(
        &self,
        panel: &mut [T],
        pitch: usize,
        encode: impl Fn(u32) -> T,
    ) {
        let (width, height) = self.size();
        let is_clockwise = self.rotation == Rotation::Quarter;
        let (lines, _) = self.memory.pixels().as_chunks::<LINE_PIXELS>();
        let lines_a_row = self.memory.pitch() / LINE_PIXELS;
        let mut tile = [[T::zeroed(); LINE_PIXELS]; LINE];
        for (band, left) in (0..width).step_by(LINE_PIXELS).enumerate() {
            for x in (0..height).step_by(LINE) {
                let count = LINE.min(height - x);
                for (x, cells) in (x..).zip(&mut tile[..count]) {
                    let row = if is_clockwise { height - 1 - x } else { x };
                    let line = &lines[row * lines_a_row + band];
                    *cells = array::from_fn(|column| encode(line[column]));
                }
                for column in 0..LINE_PIXELS.min(width - left) {
                    let y = if is_clockwise { left + column } else { width - 1 - left - column };
                    let line: [T; LINE] = tile.each_ref().map(|cells| cells[column]);
                    let to = &mut panel[y * pitch + x..][..count];
                    match to.first_chunk_mut() {
                        Some(whole) => *whole = line,
                        None => to.copy_from_slice(&line[..count]),
                    }
                }
            }
        }
    }
}

/// Where the game draws for a panel of [`Format::NATIVE`]: on the panel itself, unless it is turned.
pub struct Easel {
    size: (usize, usize),
    turned: Option<Picture>,
}

impl Easel {
    pub fn new(shape: Shape) -> Self {
        let turned = (shape.rotation != Rotation::Upright).then(|| Picture::new(shape));
        Self { size: shape.size, turned }
    }

    /// `pitch` is in bytes.
    pub fn surface<'a>(
        &'a mut self,
        panel: &'a mut [u8],
        pitch: usize,
        has_picture: bool,
    ) -> Surface<'a> {
        match &mut self.turned {
            Some(picture) => picture.surface(has_picture),
            None => {
                let pixels = cast_slice_mut(&mut panel[..pitch * self.size.1]);
                Surface::new(pixels, self.size, pitch / size_of::<u32>(), has_picture)
            }
        }
    }

    /// Call it when the surface has been drawn.
    pub fn finish(&self, panel: &mut [u8], pitch: usize) {
        if let Some(picture) = &self.turned {
            picture.copy_to(panel, pitch, Format::NATIVE);
        }
    }
}
