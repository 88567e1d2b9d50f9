//! A rectangle of pixels.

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
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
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

    /// A copy of a rectangle, clear wherever it reaches outside the picture.
    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.solid(left + x, top + y).unwrap_or(0))
    }
}
