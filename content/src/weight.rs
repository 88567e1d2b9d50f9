//! About how much memory a sprite takes once it can be drawn, told from its pictures alone.
//!
//! Building its models would take too long, and too much of that memory, to find out.

use super::picture::Picture;
use super::sprite::{Frame, Sprite, Stand};

/// In bytes. A pixel is also copied for the map, and for drawing as a billboard.
const A_FRAME: usize = 4096;
const A_PIXEL: usize = 20;
const A_PIXEL_OF_A_VIEW: usize = 4;
/// A patch of one colour on a model's outside.
const A_PANEL: usize = 32;

impl Sprite {
    pub(super) fn weight(&self) -> usize {
        self.frames.iter().map(|frame| weight(frame, self.stand, self.detail)).sum()
    }
}

fn weight(frame: &Frame, stand: Stand, detail: usize) -> usize {
    let picture = &frame.solid;
    let panels = match (stand, &frame.views) {
        (Stand::Carve, Some(views)) => {
            // Each view's outline cuts right through the solid.
            let plan = views.footprint.as_ref().unwrap_or(picture);
            edges(plan) * views.south.height()
                + edges(&views.south) * picture.height()
                + edges(&views.east) * picture.width()
        }
        (Stand::Turned { .. }, Some(views)) => 2 * patches(&views.east) + edges(&views.east),
        (Stand::Fold { row }, _) => 2 * patches(picture) + edges(picture) * row * detail,
        // Flat faces cost twice what walls do.
        (Stand::Slab { .. } | Stand::Ground, _) => 4 * patches(picture) + edges(picture),
        _ => patches(picture) + edges(picture),
    };
    let pixels: usize = frame.pictures().map(|picture| picture.pixels().len()).sum();
    let own = picture.pixels().len();
    A_FRAME + own * A_PIXEL + (pixels - 2 * own) * A_PIXEL_OF_A_VIEW + panels * A_PANEL
}

/// Solid pixels that are unlike the one to their left, or the one above.
fn patches(picture: &Picture) -> usize {
    sum_by_neighbours(picture, |own, left, above| {
        (own != 0 && (own != left || own != above)).into()
    })
}

/// The length of its outline. Each side that faces left or up has one that faces the other way.
fn edges(picture: &Picture) -> usize {
    2 * sum_by_neighbours(picture, |own, left, above| {
        usize::from(own != 0 && left == 0) + usize::from(own != 0 && above == 0)
    })
}

fn sum_by_neighbours(picture: &Picture, count: impl Fn(u32, u32, u32) -> usize) -> usize {
    let clear = vec![0; picture.width()];
    let in_row = |y: usize| -> usize {
        let (row, above) =
            (picture.row(y), y.checked_sub(1).map_or(&clear[..], |y| picture.row(y)));
        let rest = row[1..].iter().zip(row).zip(&above[1..]);
        let rest = rest.map(|((&own, &left), &above)| count(own, left, above));
        count(row[0], 0, above[0]) + rest.sum::<usize>()
    };
    (0..picture.height()).map(in_row).sum()
}
