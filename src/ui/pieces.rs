//! The pictures that the interface is made of. Each is drawn once, when first wanted, and kept.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2};

use super::fonts::Fonts;
use super::livery::{self, Livery};
use super::panel::Panel;
use super::shapes::{self, Way};
use crate::content::Content;
use crate::content::picture::Picture;
use crate::content::theme::Theme;

/// Sizes are in screen pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    Glyph {
        letter: char,
        size: u32,
    },
    /// A dark glyph's two parts, since a black outline would blot it.
    Bare {
        letter: char,
        size: u32,
        is_outline: bool,
    },
    /// These two are the theme's. `scale` is the bits of the screen's.
    Tile {
        index: usize,
        is_lit: bool,
        size: UVec2,
        scale: u32,
    },
    Background {
        size: UVec2,
        scale: u32,
    },
    /// By what [`Pieces::hold`] gave.
    Picture {
        index: usize,
        size: UVec2,
    },
    Corner {
        panel: Panel,
        dot: u32,
        which: UVec2,
    },
    Slot {
        dot: u32,
        side: u32,
    },
    /// By its index.
    Sprite {
        sprite: usize,
        zoom: u32,
    },
    /// A sprite, by its index, fitted to a square.
    Icon {
        sprite: usize,
        side: u32,
    },
    Preview {
        size: UVec2,
    },
    Arrow {
        way: Way,
        dot: u32,
    },
    Disc {
        dots: usize,
        dot: u32,
    },
    Burst {
        dot: u32,
    },
}

#[derive(Clone, Copy)]
pub struct Drawn {
    pub picture: usize,
    /// To the picture's top-left: from the pen for a glyph, none for a corner or a theme's, else from the middle.
    pub offset: IVec2,
}

pub struct Pieces {
    pub fonts: Arc<Fonts>,
    pub(super) livery: Livery,
    held: Vec<Arc<Picture>>,
    pictures: Vec<Picture>,
    drawn: HashMap<Piece, Drawn>,
    preview: Picture,
}

impl Pieces {
    pub fn new(fonts: Arc<Fonts>) -> Self {
        let (livery, held, pictures, drawn, preview) = Default::default();
        Self { fonts, livery, held, pictures, drawn, preview }
    }

    pub fn theme(&self) -> &Theme {
        &self.livery.theme
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.livery = Livery::new(theme);
        self.forget();
    }

    pub(super) fn hold(&mut self, picture: &Arc<Picture>) -> usize {
        self.held.iter().position(|held| Arc::ptr_eq(held, picture)).unwrap_or_else(|| {
            self.held.push(picture.clone());
            self.held.len() - 1
        })
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// For when the screens change size, and the old pieces will not be wanted again.
    pub fn forget(&mut self) {
        self.pictures.clear();
        self.drawn.clear();
    }

    pub fn set_preview(&mut self, preview: Picture) {
        for (piece, drawn) in &mut self.drawn {
            if let Piece::Preview { size } = *piece {
                (self.pictures[drawn.picture], drawn.offset) = centred(fitted(&preview, size));
            }
        }
        self.preview = preview;
    }

    pub fn get(&mut self, piece: Piece, content: &Content) -> Drawn {
        if let Some(&drawn) = self.drawn.get(&piece) {
            return drawn;
        }
        let (picture, offset) = match piece {
            Piece::Glyph { letter, size } => glyph(&self.fonts, letter, size),
            Piece::Bare { letter, size, is_outline } => {
                let (mut picture, offset) = glyph(&self.fonts, letter, size);
                let shift = if is_outline { 24 } else { 0 };
                picture
                    .pixels_mut()
                    .iter_mut()
                    .for_each(|it| *it = (*it >> shift & 0xff) * 0x0101_0101);
                (picture, offset)
            }
            Piece::Tile { index, is_lit, size, scale } => {
                let tile = |tiles| livery::tile(tiles, index, is_lit, size, f32::from_bits(scale));
                (self.theme().tiles.as_ref().map(tile).unwrap_or_default(), IVec2::ZERO)
            }
            Piece::Background { size, scale } => {
                let laid = |background| livery::background(background, size, f32::from_bits(scale));
                (self.theme().background.as_ref().map(laid).unwrap_or_default(), IVec2::ZERO)
            }
            Piece::Picture { index, size } => centred(within(&self.held[index], size)),
            Piece::Corner { panel, dot, which } => {
                (self.livery.look(panel).corner_picture(dot as usize, which), IVec2::ZERO)
            }
            Piece::Slot { dot, side } => {
                centred(self.livery.look(Panel::Slot).picture(dot as usize, UVec2::splat(side)))
            }
            Piece::Sprite { sprite, zoom } => {
                let sprite = &content.sprites.as_ref()[sprite];
                let (picture, zoom) = (&sprite.frames[0].picture, zoom as usize);
                let (width, height) = sprite.size();
                centred(Picture::from_fn(width * zoom, height * zoom, |x, y| {
                    picture.solid(x * sprite.detail / zoom, y * sprite.detail / zoom).unwrap_or(0)
                }))
            }
            Piece::Icon { sprite, side } => {
                centred(icon(&content.sprites.as_ref()[sprite].frames[0].picture, side as usize))
            }
            Piece::Preview { size } => centred(fitted(&self.preview, size)),
            Piece::Arrow { way, dot } => centred(shapes::arrow(way, dot as usize)),
            Piece::Disc { dots, dot } => centred(shapes::disc(dots, dot as usize)),
            Piece::Burst { dot } => centred(shapes::burst(dot as usize)),
        };
        let drawn = Drawn { picture: self.pictures.len(), offset };
        self.pictures.push(picture);
        self.drawn.insert(piece, drawn);
        drawn
    }
}

fn centred(picture: Picture) -> (Picture, IVec2) {
    let offset = -IVec2::new(picture.width() as i32, picture.height() as i32) / 2;
    (picture, offset)
}

/// Enlarged only by a whole number, so that its pixels stay even.
fn icon(picture: &Picture, side: usize) -> Picture {
    let longest = picture.width().max(picture.height()).max(1);
    // A little over the square looks better than a whole step under it.
    match (side + side / 8) / longest {
        0 => fitted(picture, UVec2::splat(side as u32)),
        zoom => enlarged(picture, zoom),
    }
}

fn within(picture: &Picture, size: UVec2) -> Picture {
    match (size.x as usize / picture.width()).min(size.y as usize / picture.height()) {
        0 => fitted(picture, size),
        zoom => enlarged(picture, zoom),
    }
}

fn enlarged(picture: &Picture, zoom: usize) -> Picture {
    Picture::from_fn(picture.width() * zoom, picture.height() * zoom, |x, y| {
        picture.row(y / zoom)[x / zoom]
    })
}

/// Scaled to fit `size`, each pixel the mean of four.
fn fitted(picture: &Picture, size: UVec2) -> Picture {
    let own = Vec2::new(picture.width() as f32, picture.height() as f32);
    let step = (own / size.as_vec2()).max_element().max(f32::MIN_POSITIVE);
    let size = (own / step).round().as_usizevec2();
    Picture::from_fn(size.x, size.y, |x, y| {
        let quarter = |(across, down)| {
            let at = ((Vec2::new(x as f32 + across, y as f32 + down)) * step).as_usizevec2();
            picture.solid(at.x, at.y).unwrap_or(0) >> 2 & 0x3f3f_3f3f
        };
        [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(quarter).into_iter().sum()
    })
}

/// White, to be tinted, in a black outline that is heavier below, so that it reads on anything.
fn glyph(fonts: &Fonts, letter: char, size: u32) -> (Picture, IVec2) {
    let (metrics, coverage) = fonts.rasterise(letter, size);
    let rim = (size as usize).div_ceil(27);
    let (width, height) = (metrics.width + 2 * rim, metrics.height + 3 * rim);
    let mut white = vec![0; width * height];
    for (y, row) in coverage.chunks(metrics.width.max(1)).enumerate() {
        white[(y + rim) * width + rim..][..row.len()].copy_from_slice(row);
    }
    // The outline is the letter, moved by a rim to each side and up, and by two down.
    let (mut alpha, unmoved) = (vec![0; white.len()], &white[rim * width + rim..]);
    for step in 0..12 {
        let moved = alpha.iter_mut().skip(step / 3 * rim * width + step % 3 * rim);
        moved.zip(unmoved).for_each(|(alpha, &cover)| *alpha = cover.max(*alpha));
    }
    let mut picture = Picture::filled(width, height, 0);
    for ((pixel, alpha), white) in picture.pixels_mut().iter_mut().zip(alpha).zip(white) {
        *pixel = u32::from_be_bytes([alpha, white, white, white]);
    }
    let top = -(metrics.ymin + metrics.height as i32);
    (picture, IVec2::new(metrics.xmin, top) - rim as i32)
}
