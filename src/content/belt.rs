//! Where a player wears a ready grenade.

use glam::Vec2;

use super::look::Look;
use super::picture::Picture;
use super::sprites::Sprites;

/// A place for each facing and walking frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Belt([Vec<Option<Vec2>>; 3]);

impl Belt {
    pub(super) fn new(look: &Look, sprites: &Sprites) -> Self {
        Self(look.walk.map(|sprite| {
            let sprite = &sprites[sprite];
            let places = sprite.frames.iter().map(|frame| {
                Some(from_feet(hip(&frame.picture), &frame.picture) / sprite.detail as f32)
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
fn hip(picture: &Picture) -> [usize; 2] {
    let y = 2 * picture.height() / 3;
    let edge = picture.row(y).iter().rposition(|&pixel| pixel != 0);
    [edge.map_or(picture.width() / 2, |x| x.saturating_sub(1)), y]
}

fn from_feet([x, y]: [usize; 2], picture: &Picture) -> Vec2 {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    Vec2::new(x as f32 + 0.5 - width / 2.0, height - y as f32 - 0.5)
}
