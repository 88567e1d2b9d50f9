//! Where a player wears a ready grenade.

use glam::Vec2;

use super::figure::FACINGS;
use super::look::Look;
use super::picture::Picture;
use super::sprites::Sprites;
use super::text;
use super::value::{array, keyword, whole};

/// A pixel of a frame, counted from its top-left.
type Pixel = [usize; 2];

/// What a card says for each facing: a pixel or `None` for each frame, the last repeating.
#[derive(Default)]
pub(super) struct Worn([Vec<Option<Pixel>>; 3]);

impl Worn {
    /// Reads lines such as `front 11 10 ; 11 11` and `back hide`.
    pub fn read(text: &str) -> Result<Self, String> {
        let facings: [_; 3] = std::array::from_fn(|facing| (FACINGS[facing], facing));
        let entry = |entry: &str| match entry.trim() {
            hide if hide.eq_ignore_ascii_case("hide") => Ok(None),
            pixel => array(whole(0..=255))(pixel).map(|pixel| Some(pixel.map(|at| at as usize))),
        };
        let mut worn = Self::default();
        for written in text::each_line(text.as_bytes(), &<_>::default()) {
            let Some(line) = written.map_err(|_| text::NOT_TEXT)?.split() else { continue };
            let entries: Result<_, _> = line.value.split(';').map(entry).collect();
            worn.0[keyword(&facings)(&line.key)?] = entries?;
        }
        Ok(worn)
    }
}

/// Says what is wrong with the text of a `worn` chunk, if anything is.
pub fn check(text: &str) -> Result<(), String> {
    Worn::read(text).map(drop)
}

/// A place for each facing and walking frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Belt([Vec<Option<Vec2>>; 3]);

impl Belt {
    pub(super) fn new(worn: &Worn, look: &Look, sprites: &Sprites) -> Self {
        Self(std::array::from_fn(|facing| {
            let (sprite, written) = (&sprites[look.walk[facing]], &worn.0[facing]);
            let places = sprite.frames.iter().enumerate().map(|(index, frame)| {
                let pixel = written.get(index).or(written.last()).copied();
                let pixel = pixel.unwrap_or_else(|| Some(hip(&frame.picture)))?;
                Some(from_feet(pixel, &frame.picture) / sprite.detail as f32)
            });
            places.collect()
        }))
    }

    /// The grenade's centre, in game pixels right of the figure's middle and up from its feet, or
    /// `None` where it is hidden. Facings count as in [`Look::walk`]; mirror `x` with the frame.
    pub fn place(&self, facing: usize, frame: usize) -> Option<Vec2> {
        let places = &self.0[facing];
        places[frame % places.len()]
    }
}

/// Two thirds of the way down, just inside the right edge.
pub fn hip(picture: &Picture) -> Pixel {
    let y = 2 * picture.height() / 3;
    let edge = picture.row(y).iter().rposition(|&pixel| pixel != 0);
    [edge.map_or(picture.width() / 2, |x| x.saturating_sub(1)), y]
}

fn from_feet([x, y]: Pixel, picture: &Picture) -> Vec2 {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    Vec2::new(x as f32 + 0.5 - width / 2.0, height - y as f32 - 0.5)
}
