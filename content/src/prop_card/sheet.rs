//! Cuts a prop's sheet into frames and views, and repaints them.

use crate::picture::Picture;
use crate::sprite::{Frame, Views};

pub const LARGEST_FRAME: usize = 256;

/// What the card's text says is on the sheet.
#[derive(Clone, Copy)]
pub struct Layout {
    pub frames: usize,
    /// The height of the strip of views under the frames.
    pub views: usize,
    pub footprint: bool,
    pub roof: bool,
    pub north: bool,
    pub west: bool,
}

/// A sheet whose frame size is known.
pub struct Cells<'a> {
    sheet: &'a Picture,
    layout: Layout,
    pub width: usize,
    pub height: usize,
}

impl Layout {
    pub fn fit(self, sheet: &Picture) -> Result<Cells<'_>, String> {
        let (across, down) = (sheet.width(), sheet.height());
        let height = down.saturating_sub(self.views);
        let width = self.frame_width(across, height).filter(|_| height > 0).ok_or_else(|| {
            let Self { frames, views, .. } = self;
            let fix = match views {
                0 => "its width must be a multiple of `frames`",
                _ => "it must be as wide as the longer of its row of frames and its row of views",
            };
            format!(
                "a {across} x {down} sheet does not divide into `frames {frames}`, `views {views}`; {fix}"
            )
        })?;
        if width.max(height) > LARGEST_FRAME {
            return Err(format!(
                "frames are {width} x {height}; the most is {LARGEST_FRAME} a side, so check `frames`"
            ));
        }
        Ok(Cells { sheet, layout: self, width, height })
    }

    /// The sheet is as wide as the longer of its two rows, and either may be that one.
    fn frame_width(self, sheet_width: usize, frame_height: usize) -> Option<usize> {
        if self.views == 0 {
            return sheet_width.is_multiple_of(self.frames).then_some(sheet_width / self.frames);
        }
        let cells = self.frames + usize::from(self.footprint) + usize::from(self.roof);
        let fronts = 1 + usize::from(self.north);
        let sides_width = (1 + usize::from(self.west)) * frame_height;
        [sheet_width / cells, sheet_width.saturating_sub(sides_width) / fronts].into_iter().find(
            |&width| width > 0 && (cells * width).max(fronts * width + sides_width) == sheet_width,
        )
    }
}

impl Cells<'_> {
    pub fn frame(&self, index: usize, clear: &[u32], coat: &Recolour) -> Frame {
        let drawn = self.cell(index);
        let cleared = Recolour(clear.iter().map(|&colour| (colour, 0)).collect());
        Frame {
            picture: coat.apply(drawn.clone()),
            solid: coat.apply(cleared.apply(drawn)),
            views: (self.layout.views > 0).then(|| self.views(coat)),
        }
    }

    fn cell(&self, index: usize) -> Picture {
        self.sheet.crop(index * self.width, 0, self.width, self.height)
    }

    fn views(&self, coat: &Recolour) -> Views {
        let Self { layout, width, height, .. } = *self;
        let view = |left, across| coat.apply(self.sheet.crop(left, height, across, layout.views));
        let cell = |index| coat.apply(self.cell(index));
        let west_left = width + height + usize::from(layout.north) * width;
        Views {
            south: view(0, width),
            east: view(width, height),
            north: layout.north.then(|| view(width + height, width)),
            west: layout.west.then(|| view(west_left, height)),
            footprint: layout.footprint.then(|| cell(layout.frames)),
            roof: layout.roof.then(|| cell(layout.frames + usize::from(layout.footprint))),
        }
    }
}

/// Pairs of a drawn colour and what replaces it.
#[derive(Default)]
pub struct Recolour(Vec<(u32, u32)>);

impl Recolour {
    pub fn coat(paint: &[u32], coat: &[u32]) -> Result<Self, String> {
        match (paint, coat) {
            ([], _) => Err("needs a `paint` line to say which colours it replaces".into()),
            _ if paint.len() == coat.len() => {
                Ok(Self(paint.iter().copied().zip(coat.iter().copied()).collect()))
            }
            (&[lightest, ..], &[colour]) => {
                Ok(Self(paint.iter().map(|&old| (old, shade(colour, old, lightest))).collect()))
            }
            _ => Err(format!("needs one colour, or {} as `paint` has", paint.len())),
        }
    }

    pub fn apply(&self, mut picture: Picture) -> Picture {
        if self.0.is_empty() {
            return picture;
        }
        for pixel in picture.pixels_mut() {
            if let Some(&(_, new)) = self.0.iter().find(|(old, _)| old == pixel) {
                *pixel = new;
            }
        }
        picture
    }
}

/// `colour`, made as much darker as `paint` is than `lightest`.
pub fn shade(colour: u32, paint: u32, lightest: u32) -> u32 {
    let [colour, paint, lightest] = [colour, paint, lightest].map(u32::to_be_bytes);
    u32::from_be_bytes(std::array::from_fn(|channel| {
        let scaled = u32::from(colour[channel]) * u32::from(paint[channel]);
        scaled
            .checked_div(lightest[channel].into())
            .map_or(paint[channel], |new| new.min(255) as u8)
    }))
}
