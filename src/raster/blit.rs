//! Flat drawing: pictures and rectangles laid over part of a screen.

use std::ops::Range;

use glam::IVec2;

use super::Simd;
use super::lanes::{Kernel, Quad};
use crate::content::picture::Picture;

/// The tint that leaves a picture as it is.
pub const UNTINTED: u32 = u32::MAX;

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
        let tint = Q::splat(self.tint);
        let rows =
            self.pixels.chunks_exact_mut(self.width).map(|row| &mut row[self.columns.clone()]);
        match self.source {
            None => {
                for row in rows {
                    let (quads, rest) = row.as_chunks_mut();
                    for quad in quads {
                        *quad = tint.over(Q::load(quad)).to_array();
                    }
                    for pixel in rest {
                        *pixel = tint.over(Q::splat(*pixel)).first();
                    }
                }
            }
            Some(source) if self.tint != UNTINTED => {
                lay::<Q>(
                    rows,
                    source,
                    #[inline(always)]
                    |pixels, below| pixels.scale(tint).over(below),
                );
            }
            Some(source) if self.cut_out => {
                lay::<Q>(
                    rows,
                    source,
                    #[inline(always)]
                    |pixels, below| pixels.is_zero().select(below, pixels),
                );
            }
            Some(source) => lay(rows, source, Q::over),
        }
    }
}

#[inline(always)]
fn lay<'a, Q: Quad>(
    rows: impl Iterator<Item = &'a mut [u32]>,
    (source, width): (&[u32], usize),
    blend: impl Fn(Q, Q) -> Q,
) {
    for (row, start) in rows.zip((0..).step_by(width)) {
        let (source_quads, source_rest) = source[start..start + row.len()].as_chunks();
        let (quads, rest) = row.as_chunks_mut();
        for (quad, source) in quads.iter_mut().zip(source_quads) {
            *quad = blend(Q::load(source), Q::load(quad)).to_array();
        }
        for (pixel, &source) in rest.iter_mut().zip(source_rest) {
            *pixel = blend(Q::splat(source), Q::splat(*pixel)).first();
        }
    }
}
