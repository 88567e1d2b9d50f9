//! Every sprite, made ready to draw: a model for the main view and pictures for the map.

use std::collections::BTreeMap;

use glam::Vec2;

use super::cast::Cast;
use super::marks::Marks;
use crate::content::gauge::{Gauge, Stage};
use crate::content::picture::Picture;
use crate::content::sprite::{Sprite, Stand};
use crate::content::{Content, Look, SpriteId};
use crate::raster::{Model, Shape, colour, with_opacity};

/// How thick a body is once it lies on the ground.
const CORPSE: Stand = Stand::Slab { height: 2, float: 0 };

const DEAD_ON_MAP: f32 = 1.2;

pub struct Art {
    /// Every frame of every sprite, then the corpses and the marks.
    pub models: Vec<Model>,
    /// Every frame at one pixel to a game pixel, each followed by its mirror image. Then the
    /// marks.
    pub pictures: Vec<Picture>,
    pub(super) cast: Cast,
    pub(super) marks: Marks,
    /// By sprite: the index of its first frame, and how many it has in one coat and in all.
    frames: Vec<Frames>,
    /// By kind of zombie, then by coat.
    corpses: Vec<Vec<Body>>,
}

/// A dead zombie, with its head to the north: two models and a picture.
#[derive(Clone, Copy)]
pub struct Body {
    pub leaning: usize,
    pub lying: usize,
    pub picture: usize,
}

#[derive(Clone, Copy)]
struct Frames {
    first: usize,
    in_a_coat: usize,
    in_all: usize,
    /// The width of its first frame's solid part, and how high that reaches.
    extent: Vec2,
}

/// One frame of one sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cel(usize);

impl Cel {
    pub fn model(self) -> usize {
        self.0
    }

    pub fn picture(self, mirrored: bool) -> usize {
        2 * self.0 + usize::from(mirrored)
    }
}

impl Art {
    pub fn new(content: &Content) -> Result<Self, String> {
        Self::gauged(content, &Gauge::default())
    }

    pub fn gauged(content: &Content, gauge: &Gauge) -> Result<Self, String> {
        Self::build(content, gauge, &mut |_, _| None)
    }

    /// For `content`, with the models of whatever is the same as in the `old` that this was made for.
    #[cfg(feature = "editor")]
    pub fn renew(&mut self, old: &Content, content: &Content) -> Result<(), String> {
        // Nothing is taken from this until it is known that nothing is missing.
        Cast::new(content)?;
        *self = Self::build(content, &Gauge::default(), &mut |sprite, frame| {
            let id = old.sprites.id(&sprite.name).filter(|&id| old.sprites[id] == *sprite)?;
            let index = self.cel(id, frame).model();
            Some(std::mem::take(&mut self.models[index]))
        })?;
        Ok(())
    }

    fn build(
        content: &Content,
        gauge: &Gauge,
        known: &mut dyn FnMut(&Sprite, usize) -> Option<Model>,
    ) -> Result<Self, String> {
        gauge.begin(Stage::BuildingModels, content.sprites.len());
        let (models, pictures, marks, frames, corpses) = Default::default();
        let mut art = Self { models, pictures, cast: Cast::new(content)?, marks, frames, corpses };
        for (id, sprite) in content.sprites.entries() {
            let in_a_coat = content.sprites.placing(id).coat_frames;
            let first = art.models.len();
            for frame in 0..sprite.frames.len() {
                art.models.push(
                    known(sprite, frame).unwrap_or_else(|| model(sprite, frame, sprite.stand)),
                );
                art.pictures.extend(map_pictures(sprite, frame));
            }
            let (least, most) = art.models[first].bounds();
            let extent = Vec2::new(most.x - least.x, most.z);
            art.frames.push(Frames { first, in_a_coat, in_all: sprite.frames.len(), extent });
            gauge.tick();
        }
        // Many kinds may share one look.
        let (mut bodies, mut walks) = (BTreeMap::new(), BTreeMap::new());
        for Look { walk, hurt, dead, .. } in content.enemies.iter().map(|kind| kind.look) {
            let sprite = dead.unwrap_or(hurt);
            let coats =
                bodies.entry(sprite.index()).or_insert_with(|| art.add_corpses(content, sprite));
            art.corpses.push(coats.clone());
            walks.extend(walk.map(|sprite| (sprite.index(), sprite)));
        }
        walks.into_values().for_each(|sprite| art.brighten_on_map(sprite));
        art.marks = Marks::new(content, &art.cast, &mut art.models, &mut art.pictures);
        Ok(art)
    }

    /// The dead wear dull colours, which the lantern brings out in the main view but the map would not.
    fn brighten_on_map(&mut self, sprite: SpriteId) {
        let Frames { first, in_all, .. } = self.frames[sprite.index()];
        let pictures = &mut self.pictures[Cel(first).picture(false)..][..2 * in_all];
        for pixel in pictures.iter_mut().flat_map(Picture::pixels_mut).filter(|pixel| **pixel != 0)
        {
            *pixel = with_opacity(colour(*pixel) * DEAD_ON_MAP, 1.0);
        }
    }

    fn add_corpses(&mut self, content: &Content, id: SpriteId) -> Vec<Body> {
        let Frames { first, in_a_coat, in_all, .. } = self.frames[id.index()];
        let body = |frame| {
            let (leaning, picture) = (self.models.len(), Cel(first + frame).picture(false));
            self.models.push(Model::new(&Shape::leaning(self.pictures[picture].clone()), &[]));
            self.models.push(model(&content.sprites[id], frame, CORPSE));
            Body { leaning, lying: leaning + 1, picture }
        };
        (0..in_all).step_by(in_a_coat).map(body).collect()
    }

    /// Frames count on through the coats, as in a map, and wrap.
    pub fn cel(&self, sprite: SpriteId, frame: usize) -> Cel {
        let frames = self.frames[sprite.index()];
        Cel(frames.first + frame % frames.in_all)
    }

    /// The frame wraps within its coat, and the coat among the sprite's.
    pub fn cel_in_coat(&self, sprite: SpriteId, frame: usize, coat: usize) -> Cel {
        let Frames { in_a_coat, in_all, .. } = self.frames[sprite.index()];
        self.cel(sprite, coat % (in_all / in_a_coat) * in_a_coat + frame % in_a_coat)
    }

    /// Frames in one coat.
    pub fn frame_count(&self, sprite: SpriteId) -> usize {
        self.frames[sprite.index()].in_a_coat
    }

    /// A figure's width and height, from the front.
    pub fn extent(&self, look: &Look) -> Vec2 {
        self.frames[look.walk[0].index()].extent
    }

    pub fn corpse(&self, kind: usize, coat: usize) -> Body {
        self.corpses[kind][coat % self.corpses[kind].len()]
    }
}

fn model(sprite: &Sprite, frame: usize, stand: Stand) -> Model {
    Model::new(&Shape::new(&sprite.frames[frame], stand, sprite.detail), &sprite.glow)
}

/// As it is, and mirrored.
fn map_pictures(sprite: &Sprite, frame: usize) -> [Picture; 2] {
    let ((width, height), drawn) = (sprite.size(), &sprite.frames[frame].picture);
    let picture = match sprite.detail {
        1 => drawn.clone(),
        detail => Picture::from_fn(width, height, |x, y| {
            drawn.solid(x * detail + detail / 2, y * detail + detail / 2).unwrap_or(0)
        }),
    };
    let mut mirrored = picture.clone();
    mirrored.pixels_mut().chunks_mut(width).for_each(<[u32]>::reverse);
    [picture, mirrored]
}
