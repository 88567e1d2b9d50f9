//! The unlit ground of a whole map, one texel to a game pixel.

use glam::IVec2;

use super::colour::RGB;
use crate::content::picture::Picture;

/// The side of the tile that repeats beyond the map's edge.
const BEYOND: usize = 16;

/// Its texels have no alpha: the top byte of a drawn pixel is its nearness.
pub struct Ground {
    width: usize,
    height: usize,
    texels: Vec<u32>,
    beyond: [[u32; BEYOND]; BEYOND],
}

impl Ground {
    /// A map of the given size, rounded up to whole tiles, with `tile` repeated on it and beyond.
    pub fn new(width: usize, height: usize, tile: &Picture) -> Self {
        let (width, height) = (width.next_multiple_of(BEYOND), height.next_multiple_of(BEYOND));
        let texel = |x, y| tile.solid(x % tile.width().max(1), y % tile.height().max(1));
        let beyond: [[u32; BEYOND]; BEYOND] =
            std::array::from_fn(|y| std::array::from_fn(|x| texel(x, y).unwrap_or(0) & RGB));
        let rows =
            (0..height).flat_map(|y| std::iter::repeat_n(beyond[y % BEYOND], width / BEYOND));
        Self { width, height, texels: rows.collect::<Vec<_>>().into_flattened(), beyond }
    }

    /// Gives each texel of a rectangle, by its place in that rectangle, to `paint` to replace.
    pub fn paint(
        &mut self,
        corner: IVec2,
        (width, height): (usize, usize),
        mut paint: impl FnMut(usize, usize, u32) -> u32,
    ) {
        let on_map = |start: i32, length: usize, limit: usize| {
            let clamp = |at: i64| at.clamp(0, limit as i64) as usize;
            clamp(start.into())..clamp(i64::from(start) + length as i64)
        };
        let columns = on_map(corner.x, width, self.width);
        for y in on_map(corner.y, height, self.height) {
            let row = &mut self.texels[y * self.width..][columns.clone()];
            for (x, texel) in columns.clone().zip(row) {
                let (x, y) = (x as i32 - corner.x, y as i32 - corner.y);
                *texel = paint(x as usize, y as usize, *texel) & RGB;
            }
        }
    }

    /// The texels of a row from `place` eastwards: to the end of the map, or of the tile beyond it.
    #[inline(always)]
    pub fn from(&self, place: IVec2) -> &[u32] {
        let (x, y) = (place.x as usize, place.y as usize);
        if x < self.width && y < self.height {
            &self.texels[y * self.width..][x..self.width]
        } else {
            &self.beyond[y % BEYOND][x % BEYOND..]
        }
    }

    /// The rows of the 4x4 block at `place`, whose coordinates are multiples of four.
    #[inline(always)]
    pub(super) fn block(&self, place: IVec2) -> [&[u32; 4]; 4] {
        let (x, y) = (place.x as usize, place.y as usize);
        let (texels, stride, first) = if x < self.width && y < self.height {
            (&self.texels[..], self.width, y * self.width + x)
        } else {
            (self.beyond.as_flattened(), BEYOND, y % BEYOND * BEYOND + x % BEYOND)
        };
        let (quads, stride) = (&texels.as_chunks().0[first / 4..], stride / 4);
        [&quads[0], &quads[stride], &quads[2 * stride], &quads[3 * stride]]
    }
}
