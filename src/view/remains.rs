//! Bodies and blood, painted into the ground to stay all night.
//!
//! Thousands fall in a night. Each patch of ground takes only its first few, or the farm would turn
//! to noise that hides the living.

use glam::{IVec2, Vec2};

use super::terrain;
use crate::content::picture::Picture;
use crate::raster::Ground;

/// The side of a patch, which is also the least distance between bodies.
const PATCH: f32 = 30.0;
const MOST_STAINS: u8 = 1;
/// In 256ths.
const STAIN_OPACITY: u32 = 90;

#[derive(Clone, Copy, Default)]
struct Patch {
    body: Option<Vec2>,
    stains: u8,
}

pub struct Remains {
    size: IVec2,
    patches: Vec<Patch>,
}

impl Remains {
    pub fn new(farm: Vec2) -> Self {
        let size = (farm / PATCH).ceil().as_ivec2();
        Self { size, patches: vec![Patch::default(); size.element_product() as usize] }
    }

    fn index(&self, place: Vec2) -> Option<usize> {
        let patch = (place / PATCH).floor().as_ivec2();
        let is_on_farm = patch.min_element() >= 0 && patch.cmplt(self.size).all();
        is_on_farm.then(|| (patch.y * self.size.x + patch.x) as usize)
    }

    /// Whether a body may stay at a place. If so, it is counted as there.
    pub fn takes_body(&mut self, place: Vec2) -> bool {
        let round = (0..9).map(|at| place + IVec2::new(at % 3 - 1, at / 3 - 1).as_vec2() * PATCH);
        let mut bodies = round.filter_map(|near| self.patches[self.index(near)?].body);
        let has_room = bodies.all(|body| body.distance(place) >= PATCH);
        let index = self.index(place).filter(|&at| has_room && self.patches[at].body.is_none());
        index.map(|index| self.patches[index].body = Some(place)).is_some()
    }

    pub fn stain(&mut self, ground: &mut Ground, picture: &Picture, middle: Vec2) {
        if let Some(index) = self.index(middle).filter(|&at| self.patches[at].stains < MOST_STAINS)
        {
            self.patches[index].stains += 1;
            terrain::stamp(ground, picture, middle - picture.width() as f32 / 2.0, STAIN_OPACITY);
        }
    }
}
