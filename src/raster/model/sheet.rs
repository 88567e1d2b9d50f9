//! An upright picture's texels, laid out for drawing it as a billboard.

use crate::raster::colour::RGB;

/// How many neighbouring texels one table look-up can reach.
pub const WINDOW: usize = 8;
/// Tells black from clear, which is zero.
const SOLID: u32 = 0x0100_0000;
/// As `Quad::has_top_bit` finds.
const GLOWS: u32 = 0x8000_0000;

/// It has a clear column to its left, a clear row over it, and a window of clear to its right.
#[derive(Debug)]
pub struct Sheet {
    stride: usize,
    /// Row by row from the bottom.
    texels: Vec<u32>,
    /// For the window from each column: its lowest solid level, and one past its highest.
    spans: Vec<[u16; 2]>,
}

impl Sheet {
    /// `texel` takes a column and a level, and gives a colour and whether it glows.
    pub(super) fn new(
        (width, height): (usize, usize),
        texel: impl Fn(usize, usize) -> Option<(u32, bool)>,
    ) -> Self {
        let stride = 1 + width + WINDOW;
        let (mut texels, mut spans) = (vec![0; stride * (height + 1)], vec![[u16::MAX, 0]; stride]);
        for (level, row) in (0..height as u16).zip(texels.chunks_mut(stride)) {
            for x in 1..=width {
                let Some((colour, glows)) = texel(x - 1, level.into()) else { continue };
                row[x] = colour & RGB | if glows { GLOWS } else { SOLID };
                spans[x] = [spans[x][0].min(level), level + 1];
            }
        }
        let join = |[low, high]: [u16; 2], span: &[u16; 2]| [low.min(span[0]), high.max(span[1])];
        let spans = spans.windows(WINDOW).map(|spans| spans.iter().fold(spans[0], join)).collect();
        Self { stride, texels, spans }
    }

    pub fn span(&self, window: usize) -> [usize; 2] {
        self.spans[window].map(usize::from)
    }

    #[inline(always)]
    pub fn window(&self, column: usize, level: usize) -> &[[u32; 4]] {
        self.texels[level * self.stride + column..][..WINDOW].as_chunks().0
    }
}
