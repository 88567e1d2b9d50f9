//! Flat drawing: pictures and rectangles laid over part of a screen.

use std::ops::Range;

use glam::IVec2;

use super::Simd;
use super::lanes::{Kernel, Quad};
use crate::content::picture::Picture;

/// The tint that leaves a picture as it is.
pub const UNTINTED: u32 = u32::MAX;
/// Of a slice that is laid in one pass.
const WIDEST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blit {
    /// An index into the pictures that it is drawn with, or `None` for a plain rectangle.
    pub picture: Option<usize>,
    pub corner: IVec2,
    /// A smaller size than the picture's draws its top-left part.
    pub size: IVec2,
    /// Premultiplied. It multiplies a picture, and is the colour of a rectangle.
    pub tint: u32,
}

impl Blit {
    pub fn picture(pictures: &[Picture], picture: usize, corner: IVec2) -> Self {
        let size = IVec2::new(pictures[picture].width() as i32, pictures[picture].height() as i32);
        Self { picture: Some(picture), corner, size, tint: UNTINTED }
    }

    pub fn rectangle(corner: IVec2, size: IVec2, pixel: u32) -> Self {
        Self { picture: None, corner, size, tint: pixel }
    }

    /// The part of it, along one axis, that is between 0 and `limit`.
    pub(super) fn span(&self, axis: usize, limit: usize) -> Range<usize> {
        let clamp = |at: i32| at.clamp(0, limit as i32) as usize;
        clamp(self.corner[axis])..clamp(self.corner[axis].saturating_add(self.size[axis]))
    }
}

/// Cached memory for a rectangle of a screen.
pub(super) struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub left: i32,
    pub top: i32,
    /// Whether every pixel of the pictures is clear or opaque, which is cheaper to draw.
    pub cut_out: bool,
}

impl Canvas<'_> {
    pub fn draw<'a>(
        &mut self,
        simd: Simd,
        pictures: &[Picture],
        blits: impl Iterator<Item = &'a Blit>,
    ) {
        let height = self.pixels.len() / self.width;
        for blit in blits {
            let picture = blit.picture.map(|index| &pictures[index]);
            let most =
                picture.map_or(blit.size, |p| IVec2::new(p.width() as i32, p.height() as i32));
            let corner = blit.corner.saturating_sub(IVec2::new(self.left, self.top));
            let blit = Blit { corner, size: blit.size.min(most), ..*blit };
            let (columns, rows) = (blit.span(0, self.width), blit.span(1, height));
            if columns.is_empty() || rows.is_empty() {
                continue;
            }
            let source = picture.map(|picture| {
                let skipped = (-corner).max(IVec2::ZERO).as_usizevec2();
                (&picture.pixels()[skipped.y * picture.width() + skipped.x..], picture.width())
            });
            let pixels = &mut self.pixels[rows.start * self.width..rows.end * self.width];
            simd.run(Lay {
                pixels,
                width: self.width,
                columns,
                source,
                tint: blit.tint,
                cut_out: self.cut_out,
            });
        }
    }
}

struct Lay<'a> {
    pixels: &'a mut [u32],
    width: usize,
    columns: Range<usize>,
    /// A picture's pixels from the first that shows, and its width.
    source: Option<(&'a [u32], usize)>,
    tint: u32,
    cut_out: bool,
}

impl Kernel for Lay<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let (tint, is_tinted) = (Q::splat(self.tint), self.tint != UNTINTED);
        match self.source {
            None if self.tint >> 24 == 0xff => self
                .pixels
                .chunks_exact_mut(self.width)
                .for_each(|row| row[self.columns.clone()].fill(self.tint)),
            None => self.lay(
                (&[0; WIDEST], 0),
                #[inline(always)]
                |_, below| tint.over(below),
            ),
            Some(source) if is_tinted => self.lay(
                source,
                #[inline(always)]
                |pixels: Q, below| pixels.scale(tint).over(below),
            ),
            Some(source) if self.cut_out => self.lay(
                source,
                #[inline(always)]
                |pixels: Q, below| pixels.is_zero().select(below, pixels),
            ),
            Some(source) => self.lay(source, Q::over),
        }
    }
}

impl Lay<'_> {
    /// In upright slices, each with a loop made for its width. Nearly everything is one slice.
    #[inline(always)]
    fn lay<Q: Quad>(self, (source, stride): (&[u32], usize), blend: impl Fn(Q, Q) -> Q + Copy) {
        for left in self.columns.clone().step_by(WIDEST) {
            let width = (self.columns.end - left).min(WIDEST);
            let source = if stride == 0 { source } else { &source[left - self.columns.start..] };
            let rows =
                (self.pixels.chunks_exact_mut(self.width).zip((0..).map(|row| row * stride)))
                    .map(|(row, start)| (&mut row[left..left + width], &source[start..][..width]));
            match width {
                ..4 => {
                    for (row, source) in rows {
                        for (pixel, &source) in row.iter_mut().zip(source) {
                            *pixel = blend(Q::splat(source), Q::splat(*pixel)).first();
                        }
                    }
                }
                4..8 => lay_rows::<Q, 1>(rows, width, blend),
                8..12 => lay_rows::<Q, 2>(rows, width, blend),
                12..16 => lay_rows::<Q, 3>(rows, width, blend),
                _ => lay_rows::<Q, 4>(rows, WIDEST, blend),
            }
        }
    }
}

/// For rows of so many whole quads, and up to three pixels more.
#[inline(always)]
fn lay_rows<'a, Q: Quad, const QUADS: usize>(
    rows: impl Iterator<Item = (&'a mut [u32], &'a [u32])>,
    width: usize,
    blend: impl Fn(Q, Q) -> Q,
) {
    for (row, source) in rows {
        let blended = |at: usize| {
            let quad = |pixels: &[u32]| Q::load(&pixels[at..at + 4]);
            blend(quad(source), quad(row)).to_array()
        };
        // The last quad overlaps the one before, so all are read before any is written.
        let last = (QUADS < WIDEST / 4).then(|| blended(width - 4));
        let whole: [_; QUADS] = std::array::from_fn(|quad| blended(4 * quad));
        row[..4 * QUADS].copy_from_slice(whole.as_flattened());
        if let Some(last) = last {
            row[width - 4..width].copy_from_slice(&last);
        }
    }
}
