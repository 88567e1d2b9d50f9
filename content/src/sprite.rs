//! A sprite: its drawings, and how they stand in 3D.

use super::picture::Picture;

/// Game pixels to a tile.
pub const TILE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// In upper case, as maps name it.
    pub name: String,
    /// Every frame in the first coat, then every frame in the next. Never empty, and all one size.
    pub frames: Vec<Frame>,
    /// Drawn pixels to a game pixel, across and down: 1, 2 or 4.
    pub detail: usize,
    pub stand: Stand,
    /// Frames a second; 0 for a still sprite.
    pub fps: f32,
    /// Colours that give their own light.
    pub glow: Vec<u32>,
}

/// One frame in one coat.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// As the map shows it.
    pub picture: Picture,
    /// As 3D uses it: without the card's `clear` colours.
    pub solid: Picture,
    /// Always there for `Stand::Carve` and `Stand::Turned`.
    pub views: Option<Views>,
}

impl Frame {
    /// One that is the same in 3D as on the map.
    pub fn plain(picture: Picture) -> Self {
        Self { solid: picture.clone(), picture, views: None }
    }

    /// Every drawing that it holds.
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let views = self.views.iter().flat_map(|views| {
            let optional = [&views.north, &views.west, &views.footprint, &views.roof];
            optional.into_iter().flatten().chain([&views.south, &views.east])
        });
        views.chain([&self.picture, &self.solid])
    }
}

/// The further drawings of a carved or turned sprite.
#[derive(Clone, Debug, PartialEq)]
pub struct Views {
    /// West on the left.
    pub south: Picture,
    /// South on the left.
    pub east: Picture,
    /// East on the left.
    pub north: Option<Picture>,
    /// North on the left.
    pub west: Option<Picture>,
    /// The outline from above, where the frame's is not.
    pub footprint: Option<Picture>,
    /// Colours for the top, in place of the frame's.
    pub roof: Option<Picture>,
}

/// Numbers are game pixels, with the card's defaults and limits already applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    /// Upright on its bottom edge, facing south, extruded northwards.
    Prop { depth: usize },
    /// Rows from `row` down stand as the front; the rows above lie on top as the roof.
    Fold { row: usize },
    /// Lying flat, with its underside at `float`.
    Slab { height: usize, float: usize },
    /// Upright, facing the camera.
    Figure,
    /// Flat on the ground.
    Ground,
    /// Solid wherever three views agree.
    Carve,
    /// The east view upright, running north to south.
    Turned { depth: usize },
}

impl Stand {
    /// For a card that gives none: a small thing is thin, and a large one as deep as its closed rows.
    pub(super) fn by_size((width, height): (usize, usize), open_rows: u32) -> Self {
        let is_small = width.div_ceil(TILE) * height.div_ceil(TILE) < 4;
        let closed = height.saturating_sub(open_rows as usize * TILE);
        Self::Prop { depth: if is_small { 3 } else { closed.max(8) } }
    }
}

impl Sprite {
    /// Width and height in game pixels.
    pub fn size(&self) -> (usize, usize) {
        let picture = &self.frames[0].picture;
        (picture.width().div_ceil(self.detail), picture.height().div_ceil(self.detail))
    }
}
