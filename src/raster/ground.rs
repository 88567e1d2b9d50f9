//! The unlit ground of a whole map: one texel to a game pixel, and coarser copies for the distance.

use std::ops::Range;

use glam::IVec2;

use super::colour::RGB;
use crate::content::picture::Picture;

/// The side of the tile that repeats beyond the map's edge.
const BEYOND: usize = 16;
/// Each level has half the texels of the last, each way.
pub(super) const LEVELS: usize = 3;

/// Its texels have no alpha: the top byte of a drawn pixel is its nearness.
pub struct Ground {
    levels: [Level; LEVELS],
    paints: u64,
    /// The first texel that may be painted, and the one past the last.
    open: [IVec2; 2],
}

pub(super) struct Level {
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
        let mut beyond: [[u32; BEYOND]; BEYOND] =
            std::array::from_fn(|y| std::array::from_fn(|x| texel(x, y).unwrap_or(0) & RGB));
        let levels = std::array::from_fn(|level| {
            let filled = Level::filled(width >> level, height >> level, beyond);
            let halved = |x: usize, y: usize| {
                let pair = |y: usize| beyond[y % BEYOND].as_chunks().0[x % (BEYOND / 2)];
                mean(pair(2 * y), pair(2 * y + 1))
            };
            beyond = std::array::from_fn(|y| std::array::from_fn(|x| halved(x, y)));
            filled
        });
        Self { levels, paints: 0, open: [IVec2::ZERO, IVec2::new(width as i32, height as i32)] }
    }

    /// How often it has been painted. While that stays the same, so do its texels.
    pub fn paints(&self) -> u64 {
        self.paints
    }

    /// Leaves all but a rectangle as it is, whatever is painted meanwhile.
    pub fn paint_within(&mut self, first: IVec2, end: IVec2, paint: impl FnOnce(&mut Self)) {
        let whole = self.open;
        self.open = [first, end].map(|corner| corner.clamp(whole[0], whole[1]));
        paint(self);
        self.open = whole;
    }

    pub fn may_paint(&self, texel: IVec2) -> bool {
        texel.cmpge(self.open[0]).all() && texel.cmplt(self.open[1]).all()
    }

    /// Gives each texel of a rectangle, by its place in that rectangle, to `paint` to replace.
    pub fn paint(
        &mut self,
        corner: IVec2,
        (width, height): (usize, usize),
        mut paint: impl FnMut(usize, usize, u32) -> u32,
    ) {
        self.paints += 1;
        let [first, end] = self.open.map(|corner| corner.as_i64vec2());
        let on_map = |start: i32, length: usize, axis: usize| {
            let clamp = |at: i64| at.clamp(first[axis], end[axis]) as usize;
            clamp(start.into())..clamp(i64::from(start) + length as i64)
        };
        let [finest, coarser @ ..] = &mut self.levels;
        let mut columns = on_map(corner.x, width, 0);
        let mut rows = on_map(corner.y, height, 1);
        for y in rows.clone() {
            let row = &mut finest.texels[y * finest.width..][columns.clone()];
            for (x, texel) in columns.clone().zip(row) {
                let (x, y) = (x as i32 - corner.x, y as i32 - corner.y);
                *texel = paint(x as usize, y as usize, *texel) & RGB;
            }
        }
        let mut finer = finest;
        for level in coarser {
            [columns, rows] = [columns, rows].map(|span| span.start / 2..span.end.div_ceil(2));
            level.shrink_from(finer, &columns, rows.clone());
            finer = level;
        }
    }

    /// The texels of a row from `place` eastwards: to the end of the map, or of the tile beyond it.
    #[inline(always)]
    pub fn from(&self, place: IVec2) -> &[u32] {
        let Level { width, height, texels, beyond } = &self.levels[0];
        let (x, y) = (place.x as usize, place.y as usize);
        if x < *width && y < *height {
            &texels[y * width..][x..*width]
        } else {
            &beyond[y % BEYOND][x % BEYOND..]
        }
    }

    pub(super) fn level(&self, level: usize) -> &Level {
        &self.levels[level]
    }
}

impl Level {
    fn filled(width: usize, height: usize, beyond: [[u32; BEYOND]; BEYOND]) -> Self {
        let rows = beyond.map(|row| row.repeat(width.div_ceil(BEYOND)));
        let mut texels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| texels.extend_from_slice(&rows[y % BEYOND][..width]));
        Self { width, height, texels, beyond }
    }

    fn shrink_from(&mut self, finer: &Self, columns: &Range<usize>, rows: Range<usize>) {
        for y in rows {
            let pairs = |y: usize| &finer.texels[y * finer.width..].as_chunks().0[columns.clone()];
            let texels = &mut self.texels[y * self.width..][columns.clone()];
            for ((texel, upper), lower) in texels.iter_mut().zip(pairs(2 * y)).zip(pairs(2 * y + 1))
            {
                *texel = mean(*upper, *lower);
            }
        }
    }

    /// The rows of the 4x4 block at `place`, whose coordinates are multiples of four.
    #[inline(always)]
    pub fn block(&self, place: IVec2) -> [&[u32; 4]; 4] {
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

/// Of four texels, channel by channel.
fn mean([a, b]: [u32; 2], [c, d]: [u32; 2]) -> u32 {
    let channels = |mask: u32| {
        let sum = (a & mask) + (b & mask) + (c & mask) + (d & mask);
        (sum + (0x02_0202 & mask)) >> 2 & mask
    };
    channels(0xff_00ff) | channels(0x00_ff00)
}
