//! Screens in ordinary memory.

use arrayvec::ArrayVec;

use crate::Surface;

const CACHE_LINE: usize = 64;
pub(crate) const LINE_PIXELS: usize = CACHE_LINE / size_of::<u32>();

/// One or two screens of the same size. As in scanout memory, every row starts on a cache line.
pub struct MemoryScreens {
    storage: Vec<u32>,
    width: usize,
    height: usize,
    count: usize,
    has_pictures: bool,
}

impl MemoryScreens {
    pub const MAX_COUNT: usize = 2;

    /// Black screens. Panics unless there are one or two, with at least a pixel each.
    pub fn new(width: usize, height: usize, count: usize) -> Self {
        assert!(width > 0 && height > 0, "a screen of {width}x{height} has no pixels");
        assert!((1..=Self::MAX_COUNT).contains(&count), "there cannot be {count} screens");
        let pixels = pitch_for(width) * height * count;
        Self { storage: vec![0; pixels + LINE_PIXELS], width, height, count, has_pictures: false }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The height of one screen.
    pub fn height(&self) -> usize {
        self.height
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Lends the screens for drawing, without allocating. From the second time, they may be kept.
    pub fn surfaces(&mut self) -> ArrayVec<Surface<'_>, { Self::MAX_COUNT }> {
        let (width, height, pitch) = (self.width, self.height, self.pitch());
        let has_picture = std::mem::replace(&mut self.has_pictures, true);
        let screens = self.pixels_mut().chunks_exact_mut(pitch * height);
        screens.map(|pixels| Surface::new(pixels, (width, height), pitch, has_picture)).collect()
    }

    /// One screen's rows from the top, each `width` pixels long.
    pub fn rows(&self, screen: usize) -> impl Iterator<Item = &[u32]> {
        assert!(screen < self.count, "there is no screen {screen}");
        let rows = self.pixels().chunks_exact(self.pitch());
        rows.skip(screen * self.height).take(self.height).map(|row| &row[..self.width])
    }

    /// Every screen's rows, with their padding.
    pub(crate) fn pixels(&self) -> &[u32] {
        &self.storage[self.start()..][..self.storage.len() - LINE_PIXELS]
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [u32] {
        let (start, length) = (self.start(), self.pixels().len());
        &mut self.storage[start..][..length]
    }

    pub(crate) fn pitch(&self) -> usize {
        pitch_for(self.width)
    }

    fn start(&self) -> usize {
        self.storage.as_ptr().align_offset(CACHE_LINE)
    }
}

/// An odd number of cache lines, so that a column of pixels uses every set of a cache.
pub(crate) fn pitch_for(width: usize) -> usize {
    (width.div_ceil(LINE_PIXELS) | 1) * LINE_PIXELS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_screens_have_no_picture_to_keep() {
        let mut screens = MemoryScreens::new(4, 4, 1);
        assert_eq!([(); 2].map(|()| screens.surfaces()[0].keep()), [false, true]);
    }

    #[test]
    fn rows_are_aligned_and_read_back_as_drawn() {
        for (width, height, count) in [(1, 1, 1), (1, 1, 2), (17, 3, 2), (64, 48, 2)] {
            let mut screens = MemoryScreens::new(width, height, count);
            assert_eq!(screens.surfaces().len(), count);
            for (screen, surface) in screens.surfaces().iter_mut().enumerate() {
                for (y, row) in surface.pixels.chunks_mut(surface.pitch).enumerate() {
                    assert_eq!(row.as_ptr().addr() % CACHE_LINE, 0);
                    row[..width].fill((screen * 1000 + y) as u32);
                }
            }
            for screen in 0..count {
                let drawn = (0..height).map(|y| vec![(screen * 1000 + y) as u32; width]);
                assert!(screens.rows(screen).eq(drawn));
            }
        }
    }
}
