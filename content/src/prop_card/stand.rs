//! The `stand` line, and the defaults that depend on the drawing.

use crate::picture::Picture;
use crate::problem::later;
use crate::sprite::Stand;
use crate::value::whole;

#[derive(Clone, Copy)]
pub enum WrittenStand {
    /// Upright, and as deep as its size suggests.
    BySize,
    /// Turned, and as deep as its drawing is wide.
    TurnedByWidth,
    Exact(Stand),
}

impl WrittenStand {
    pub fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let pixels = |word| whole(0..=256)(word).map(|pixels| pixels as usize);
        let text = text.to_lowercase();
        let stand = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["prop"] => return Ok(Self::BySize),
            ["turned"] => return Ok(Self::TurnedByWidth),
            ["prop", depth] => Stand::Prop { depth: pixels(depth)?.max(1) },
            ["fold", row] => Stand::Fold { row: pixels(row)? },
            ["slab", height] => Stand::Slab { height: pixels(height)?, float: 0 },
            ["slab", height, "float", float] => {
                Stand::Slab { height: pixels(height)?, float: pixels(float)? }
            }
            ["figure"] => Stand::Figure,
            ["figure", "float", float] => {
                pixels(float)?;
                warnings.push(later("`figure float`", "stands on the ground here"));
                Stand::Figure
            }
            ["ground"] => Stand::Ground,
            ["carve"] => Stand::Carve,
            ["turned", depth] => Stand::Turned { depth: whole(1..=64)(depth)? as usize },
            _ => {
                return Err(format!(
                    "`{text}` is none of prop D, fold R, slab H, slab H float L, figure, ground, \
                     carve, turned and turned D"
                ));
            }
        };
        Ok(Self::Exact(stand))
    }

    pub fn needs_views(self) -> bool {
        matches!(self, Self::TurnedByWidth | Self::Exact(Stand::Carve | Stand::Turned { .. }))
    }

    pub fn settle(self, frame: &Picture, detail: usize, open_rows: u32) -> Stand {
        let (width, height) = (frame.width().div_ceil(detail), frame.height().div_ceil(detail));
        match self {
            Self::BySize => Stand::by_size((width, height), open_rows),
            Self::TurnedByWidth => {
                let drawn = frame.solid_bounds().map_or(1, |(columns, _)| columns.len());
                Stand::Turned { depth: drawn.div_ceil(detail).min(64) }
            }
            Self::Exact(Stand::Fold { row }) => Stand::Fold { row: row.min(height - 1).max(1) },
            Self::Exact(stand) => stand,
        }
    }
}
