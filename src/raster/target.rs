//! The memory that a picture ends up in, and its division among threads.
#![expect(unsafe_code, reason = "columns of one buffer are disjoint, but not slices")]

use std::marker::PhantomData;
use std::ops::Range;

/// Pixels as `0x__RRGGBB`. They may be scanout memory, so they are written once and never read.
pub struct Target<'a> {
    pixels: &'a mut [u32],
    width: usize,
    height: usize,
    pitch: usize,
}

impl<'a> Target<'a> {
    /// `pitch` is the pixels from the start of one row to the start of the next.
    ///
    /// # Panics
    /// If the size is zero, or `pixels` is too short for it.
    pub fn new(pixels: &'a mut [u32], width: usize, height: usize, pitch: usize) -> Self {
        assert!(width > 0 && height > 0 && pitch >= width, "no such picture");
        let last_row = pitch.checked_mul(height - 1).and_then(|start| pixels.get(start..));
        assert!(last_row.is_some_and(|row| row.len() >= width), "too few pixels");
        Self { pixels, width, height, pitch }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// From left to right; the last may be narrower.
    pub(super) fn strips(self, width: usize) -> impl Iterator<Item = Region<'a>> + Send {
        let (whole_width, height) = self.size();
        let whole = self.into_region();
        (0..whole_width)
            .step_by(width)
            .map(move |left| whole.part(left, 0, width.min(whole_width - left), height))
    }

    /// From top to bottom; the last may be shorter.
    pub(super) fn bands(self, height: usize) -> impl Iterator<Item = Region<'a>> + Send {
        let (width, whole_height) = self.size();
        let whole = self.into_region();
        (0..whole_height)
            .step_by(height)
            .map(move |top| whole.part(0, top, width, height.min(whole_height - top)))
    }

    pub(super) fn into_region(self) -> Region<'a> {
        let Self { pixels, width, height, pitch } = self;
        let start = pixels.as_mut_ptr();
        Region { start, left: 0, top: 0, width, height, pitch, borrow: PhantomData }
    }
}

/// A rectangle of a target that no other region overlaps.
pub(super) struct Region<'a> {
    start: *mut u32,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    pitch: usize,
    borrow: PhantomData<&'a mut [u32]>,
}

// SAFETY: a region stands for exclusive borrows of its rows.
unsafe impl Send for Region<'_> {}

impl Region<'_> {
    /// Callers make parts that are inside `self` and apart, and never write through `self`.
    fn part(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        let start = self.start.wrapping_add(top * self.pitch + left);
        Self { start, left: self.left + left, top: self.top + top, width, height, ..*self }
    }

    /// Some of its rows.
    pub fn rows_of(&mut self, rows: Range<usize>) -> Region<'_> {
        assert!(rows.start <= rows.end && rows.end <= self.height, "no such rows");
        self.part(0, rows.start, self.width, rows.len())
    }

    /// Gives up as many as so many of its first rows.
    pub fn cut_top(&mut self, rows: usize) -> Self {
        let rows = rows.min(self.height);
        let top = self.part(0, 0, self.width, rows);
        *self = self.part(0, rows, self.width, self.height - rows);
        top
    }

    /// Its rows, if they are `WIDTH` wide.
    #[inline(always)]
    pub fn lines<const WIDTH: usize>(&mut self) -> impl Iterator<Item = &mut [u32; WIDTH]> {
        let Self { start, width, pitch, .. } = *self;
        assert_eq!(width, WIDTH);
        // SAFETY: as for `rows`.
        (0..self.height).map(move |y| unsafe { &mut *start.add(y * pitch).cast() })
    }

    /// Its top-left in the target.
    pub fn corner(&self) -> (usize, usize) {
        (self.left, self.top)
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    #[inline(always)]
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [u32]> {
        let Self { start, width, pitch, .. } = *self;
        // SAFETY: `Target::new` checked that every row is inside the buffer, and rows and regions
        // never overlap.
        let row = move |y| unsafe { std::slice::from_raw_parts_mut(start.add(y * pitch), width) };
        (0..self.height).map(row)
    }
}
