//! Where a player wears a ready grenade.

use glam::IVec2;

use super::{Drawing, Part};
use crate::content::belt::hip;
use crate::content::figure::FACINGS;
use crate::content::value::{array, whole};

const FARTHEST: i32 = 255;

impl Drawing {
    /// Whether the card says where, rather than leaving it to the game.
    pub fn has_placed_grenade(&self, facing: usize) -> bool {
        self.worn.get("", FACINGS[facing]).is_some()
    }

    /// A pixel for each walking frame, or `None` where it is hidden.
    pub fn grenades(&self, facing: usize) -> Vec<Option<IVec2>> {
        let written =
            self.worn.get("", FACINGS[facing]).map(|line| Vec::from_iter(line.split(';')));
        let frames = self.frames(Part::WALKS[facing]).iter().enumerate();
        let places = frames.map(|(frame, picture)| match &written {
            Some(entries) => {
                let entry = entries[frame.min(entries.len() - 1)].trim();
                array(whole(0..=FARTHEST as u32))(entry)
                    .ok()
                    .map(|it| it.map(|at| at as i32).into())
            }
            None => Some(hip(picture).map(|at| at as i32).into()),
        });
        places.collect()
    }

    /// In one frame or, with none given, in all. With no pixel, it is hidden.
    pub fn place_grenade(&mut self, facing: usize, frame: Option<usize>, pixel: Option<IVec2>) {
        let mut places = self.grenades(facing);
        for (index, place) in places.iter_mut().enumerate() {
            if frame.is_none_or(|frame| frame == index) {
                *place = pixel;
            }
        }
        self.write_grenades(facing, &places);
    }

    fn write_grenades(&mut self, facing: usize, places: &[Option<IVec2>]) {
        let entry = |place: &Option<IVec2>| match place
            .map(|it| it.clamp(IVec2::ZERO, IVec2::splat(FARTHEST)))
        {
            Some(IVec2 { x, y }) => format!("{x} {y}"),
            None => "hide".into(),
        };
        let count = if places.iter().all(|it| *it == places[0]) { 1 } else { places.len() };
        let line = Vec::from_iter(places.iter().take(count).map(entry)).join(" ; ");
        self.worn.set("", FACINGS[facing], &line);
    }

    /// To keep them on the same part of a figure that has been redrawn.
    pub(super) fn move_grenades(&mut self, moved: impl Fn(IVec2) -> IVec2) {
        for facing in 0..FACINGS.len() {
            if self.has_placed_grenade(facing) && self.is_figure() {
                let places = self.grenades(facing).into_iter().map(|place| place.map(&moved));
                self.write_grenades(facing, &Vec::from_iter(places));
            }
        }
    }
}
