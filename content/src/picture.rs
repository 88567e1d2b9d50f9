//! A rectangle of pixels.

use std::ops::Range;

/// Row-major `0xAARRGGBB` pixels with premultiplied alpha, so a clear pixel is 0.
/// The pixels of a card are each clear or opaque.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
}

impl Picture {
    pub fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> u32,
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| pixel(x, y))));
        Self { width, height, pixels }
    }

    pub fn filled(width: usize, height: usize, pixel: u32) -> Self {
        Self { width, height, pixels: vec![pixel; width * height] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The pixel at `x`, `y`, unless it is clear or outside the picture.
    pub fn solid(&self, x: usize, y: usize) -> Option<u32> {
        (x < self.width && y < self.height).then(|| self.row(y)[x]).filter(|&pixel| pixel != 0)
    }

    /// The columns and rows that hold all the solid pixels, unless there are none.
    pub fn solid_bounds(&self) -> Option<(Range<usize>, Range<usize>)> {
        let in_column = |&x: &usize| (0..self.height).any(|y| self.solid(x, y).is_some());
        let in_row = |&y: &usize| self.row(y).iter().any(|&pixel| pixel != 0);
        let columns = (0..self.width).find(in_column)?..(0..self.width).rfind(in_column)? + 1;
        let rows = (0..self.height).find(in_row)?..(0..self.height).rfind(in_row)? + 1;
        Some((columns, rows))
    }

    /// A copy of a rectangle, clear wherever it reaches outside the picture.
    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        let mut copy = Self::filled(width, height, 0);
        let columns = left.min(self.width)..(left + width).min(self.width);
        for y in top..(top + height).min(self.height) {
            let row = &self.row(y)[columns.clone()];
            copy.pixels[(y - top) * width..][..row.len()].copy_from_slice(row);
        }
        copy
    }
}
