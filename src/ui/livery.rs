//! A theme as the interface wears it: colours in place of the game's own, tiles and a background.

use glam::{UVec2, Vec2};

use super::panel::{Look, Panel};
use super::theme::{ASH, BONE, CLAY, DANGER, FAINT, GOLD, INK, LEAF, MIST, SKY, STRAW};
use crate::content::picture::Picture;
use crate::content::theme::{Background, Lie, Paint, Theme, Tiles};
use crate::raster::{Colour, colour};

/// What each of the colours that words are written in is used for.
const INKS: [(Colour, Paint); 10] = [
    (BONE, Paint::Text),
    (GOLD, Paint::Focus),
    (STRAW, Paint::Label),
    (ASH, Paint::Note),
    (MIST, Paint::Faint),
    (FAINT, Paint::Faint),
    (LEAF, Paint::Good),
    (CLAY, Paint::Bad),
    (DANGER, Paint::Bad),
    (SKY, Paint::Link),
];

/// By default it is the game's own look.
#[derive(Default)]
pub struct Livery {
    pub theme: Theme,
    /// Only those that it changes, so that the default costs a frame nothing.
    inks: Vec<(Colour, Colour)>,
}

impl Livery {
    pub fn new(theme: Theme) -> Self {
        let swap = |(own, paint)| Some((own, colour(theme.colour(paint)?)));
        Self { inks: INKS.into_iter().filter_map(swap).collect(), theme }
    }

    pub fn colour(&self, paint: Paint) -> Option<Colour> {
        self.theme.colour(paint).map(colour)
    }

    pub fn ink(&self, own: Colour) -> Colour {
        self.inks.iter().find(|(from, _)| *from == own).map_or(own, |&(_, to)| to)
    }

    pub fn look(&self, panel: Panel) -> Look {
        let (face, rim) = match panel {
            Panel::Plate | Panel::Slot => (Some(Paint::Panel), Paint::Border),
            Panel::Board | Panel::Card => (Some(Paint::Button), Paint::Border),
            Panel::LitBoard | Panel::LitCard => (Some(Paint::FocusedButton), Paint::Focus),
            Panel::Sign => (Some(Paint::Heading), Paint::Border),
            Panel::Gauge => (None, Paint::Border),
            Panel::Brackets | Panel::LitRare | Panel::LitFound => (None, Paint::Focus),
            _ => return panel.look(),
        };
        panel.look().repainted(face.and_then(|paint| self.colour(paint)), self.colour(rim))
    }

    pub fn has_background(&self) -> bool {
        self.theme.background.is_some() || self.colour(Paint::Background).is_some()
    }

    pub fn background_colour(&self) -> Colour {
        self.colour(Paint::Background).unwrap_or(INK)
    }
}

/// One tile, whose corners keep their size and whose middle third stretches.
pub fn tile(tiles: &Tiles, index: usize, is_lit: bool, size: UVec2, scale: f32) -> Picture {
    let (strip, size) = (&tiles.strips[usize::from(is_lit)], size.as_usizevec2());
    let (width, zoom) = (strip.width() / tiles.count, tiles.zoom * scale);
    // Pixel art stays even.
    let zoom = if tiles.zoom > 1.0 { zoom.round().max(1.0) } else { zoom };
    let source = |at: usize, length: usize, own: usize| {
        let third = own / 3;
        let corner = ((third as f32 * zoom) as usize).min(length / 2).max(1);
        match (at, length - 1 - at) {
            (near, _) if near < corner => near * third / corner,
            (_, far) if far < corner => own - 1 - far * third / corner,
            _ => third + (at - corner) * (own - 2 * third) / (length - 2 * corner),
        }
    };
    let left = index.min(tiles.count - 1) * width;
    let columns = Vec::from_iter((0..size.x).map(|x| left + source(x, size.x, width)));
    let rows = Vec::from_iter((0..size.y).map(|y| source(y, size.y, strip.height())));
    Picture::from_fn(size.x, size.y, |x, y| strip.row(rows[y])[columns[x]])
}

/// Clear wherever its picture does not reach.
pub fn background(
    Background { picture, lies, zoom }: &Background,
    size: UVec2,
    scale: f32,
) -> Picture {
    let own = Vec2::new(picture.width() as f32, picture.height() as f32);
    let [columns, rows] = [0, 1].map(|axis| {
        let (length, own) = (size[axis] as f32, own[axis]);
        let drawn = if lies[axis] == Lie::Scale { length } else { own * zoom * scale };
        let start = match lies[axis] {
            Lie::Middle => ((length - drawn) / 2.0).round(),
            Lie::End => length - drawn,
            Lie::Tile | Lie::Scale | Lie::Start => 0.0,
        };
        let source = |at: u32| {
            let share = (at as f32 + 0.5 - start) / drawn;
            let share = if lies[axis] == Lie::Tile { share.fract() } else { share };
            (0.0..1.0).contains(&share).then(|| ((share * own) as usize).min(own as usize - 1))
        };
        Vec::from_iter((0..size[axis]).map(source))
    });
    Picture::from_fn(columns.len(), rows.len(), |x, y| {
        columns[x].zip(rows[y]).map_or(0, |(x, y)| picture.row(y)[x])
    })
}
