//! All that a screen's picture is drawn from, so that an unchanged one need not be drawn again.

use super::Size;
use super::screens::Previewed;
use crate::raster::{Blit, Overhead, Scene};

/// Equal likenesses of one night give equal pixels.
#[derive(PartialEq)]
pub enum Likeness {
    Black,
    Picture {
        subject: Subject,
        ground_paints: u64,
        overlay: Vec<Blit>,
        /// These two decide what the overlay's pictures look like.
        sizes: Vec<Size>,
        previewed: Option<Previewed>,
    },
}

#[derive(PartialEq)]
pub enum Subject {
    Scene(Box<Scene>),
    Map(Overhead),
    WholeMap(Overhead),
}

/// What is remembered of a night's pictures. It goes with the night, so no other can pass for it.
#[derive(Default)]
pub struct Stills {
    /// What each of the host's screens is showing, where that is known.
    pub shown: [Option<Likeness>; 2],
    title_map: Option<(Size, Overhead)>,
}

impl Stills {
    /// Puts a map back as it first was on a screen of this size.
    pub fn freeze(&mut self, map: &mut Overhead, size: Size) {
        self.title_map.take_if(|(made_for, _)| *made_for != size);
        *map = self.title_map.get_or_insert_with(|| (size, map.clone())).1.clone();
    }
}
