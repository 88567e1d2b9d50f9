//! Guides that lie over the farm: arrows and badges, and lines on the ground.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3};

use super::cast::Cast;
use super::stage::Stage;
use crate::content::map::goals::Aim;
use crate::content::picture::Picture;
use crate::content::sprite::{Frame, Stand};
use crate::content::{Content, SpriteId};
use crate::raster::{Blit, Colour, Instance, Model, Shape, direction};

const ARROW_STEPS: usize = 32;
/// Drawn pixels to a game pixel, so that an arrow keeps its shape at any angle.
const ARROW_DETAIL: usize = 2;
const WIDEST_BADGE: usize = 18;
const OUTLINE: u32 = 0xff14_101e;
/// The depth of the glass that signs are pinned to. Nearly nothing comes closer to the eye.
const GLASS: f32 = 8.0;
/// The least scale that the rasteriser draws, at which a sign has no side to show.
const THINNEST: f32 = 1.0 / 64.0;
/// A sign's pixels are this share of the screen's height.
pub const SIGN_PIXEL: f32 = 3.0 / 768.0;

/// A flat, outlined picture that ignores the dark, for either screen.
#[derive(Clone, Copy)]
pub struct Sign {
    model: usize,
    picture: usize,
    height: f32,
}

/// A sign is missing if its sprite is.
#[derive(Default)]
pub struct Marks {
    /// A white cube, one game pixel each way.
    block: usize,
    /// Clockwise from up.
    arrows: Vec<Sign>,
    pub home: Option<Sign>,
    pub chest: Option<Sign>,
    pub exit: Option<Sign>,
    /// Of what the maps ask to have fetched.
    pub things: Vec<(SpriteId, Sign)>,
    pub ward: Option<Sign>,
    pub skull: Option<Sign>,
    pub cursor: Option<Sign>,
}

impl Marks {
    /// Adds its own models and pictures to the lists.
    pub fn new(
        content: &Content,
        cast: &Cast,
        models: &mut Vec<Model>,
        pictures: &mut Vec<Picture>,
    ) -> Self {
        let block = models.len();
        models.push(upright(Picture::filled(1, 1, u32::MAX), 1, &[]));
        let mut sign = |picture: &Picture, drawn_at: usize, angle: f32, detail: usize| {
            let draw = |detail: usize| {
                outlined(&turned(picture, angle, detail as f32 / drawn_at as f32), detail)
            };
            let (fine, plain) = (draw(detail), draw(1));
            let mut colours = fine.pixels().to_vec();
            colours.sort_unstable();
            colours.dedup();
            let sign = Sign {
                model: models.len(),
                picture: pictures.len(),
                height: plain.height() as f32,
            };
            models.push(upright(fine, detail, &colours));
            pictures.push(plain);
            sign
        };
        let cursor = Some(sign(&cursor(), 1, 0.0, 1));
        let goals = content.maps.iter().flat_map(|map| &map.scenario.goals);
        let mut things: Vec<(SpriteId, Sign)> = Vec::new();
        for goal in goals {
            if let Aim::Fetch(id, _) = goal.aim
                && things.iter().all(|thing| thing.0 != id)
            {
                let (picture, detail) =
                    (&content.sprites[id].frames[0].picture, content.sprites[id].detail);
                let drawn_at = picture.width().max(picture.height()).div_ceil(WIDEST_BADGE);
                things.push((id, sign(picture, drawn_at.max(detail), 0.0, 1)));
            }
        }
        let mut of_sprite = |id: Option<SpriteId>, angle, detail| {
            let sprite = &content.sprites[id?];
            Some(sign(&sprite.frames[0].picture, sprite.detail, angle, detail))
        };
        let arrow = content.sprites.id("ARROW");
        let angles = (0..ARROW_STEPS).map(|step| step as f32 / ARROW_STEPS as f32 * TAU);
        Self {
            block,
            arrows: angles.filter_map(|angle| of_sprite(arrow, angle, ARROW_DETAIL)).collect(),
            home: of_sprite(cast.home, 0.0, 1),
            chest: of_sprite(content.sprites.id("ICON_CHEST"), 0.0, 1),
            skull: of_sprite(content.sprites.id("ICON_SKULL"), 0.0, 1),
            exit: of_sprite(content.sprites.id("UI_DOOR"), 0.0, 1),
            things,
            ward: of_sprite(content.sprites.id("ICON_HEART"), 0.0, 1),
            cursor,
        }
    }

    /// Points `angle` radians clockwise from up.
    pub fn arrow(&self, angle: f32) -> Option<Sign> {
        let step = (angle / TAU * ARROW_STEPS as f32).round().rem_euclid(ARROW_STEPS as f32);
        self.arrows.get(step as usize).copied()
    }
}

/// A white cross with a red middle.
fn cursor() -> Picture {
    const SIDE: usize = 18;
    let from_middle = |at: usize| (2 * at + 1).abs_diff(SIDE) / 2;
    Picture::from_fn(SIDE, SIDE, |x, y| match (from_middle(x), from_middle(y)) {
        (0, 0) => 0xffff_2e3c,
        (0, 3..) | (3.., 0) => 0xfff7_f1dc,
        _ => 0,
    })
}

fn upright(picture: Picture, detail: usize, glow: &[u32]) -> Model {
    let frame = Frame { solid: picture.clone(), picture, views: None };
    Model::new(&Shape::new(&frame, Stand::Prop { depth: 1 }, detail), glow)
}

/// Turned clockwise and enlarged, in the middle of a square with room to spare.
fn turned(picture: &Picture, angle: f32, zoom: f32) -> Picture {
    let size = Vec2::new(picture.width() as f32, picture.height() as f32);
    let side = ((size.max_element() + 8.0) * zoom) as usize;
    let up = direction(angle);
    Picture::from_fn(side, side, |x, y| {
        let offset = (Vec2::new(x as f32, y as f32) + 0.5 - side as f32 / 2.0) / zoom;
        let source = Vec2::new(offset.dot(up.perp()), -offset.dot(up)) + size / 2.0;
        let source = source.floor().as_ivec2().as_usizevec2();
        picture.solid(source.x, source.y).unwrap_or(0)
    })
}

fn outlined(picture: &Picture, width: usize) -> Picture {
    Picture::from_fn(picture.width(), picture.height(), |x, y| {
        let (left, above) = (x.wrapping_sub(width), y.wrapping_sub(width));
        let neighbours = [(left, y), (x + width, y), (x, above), (x, y + width)];
        let is_edge = neighbours.into_iter().any(|(x, y)| picture.solid(x, y).is_some());
        picture.solid(x, y).unwrap_or(if is_edge { OUTLINE } else { 0 })
    })
}

impl Stage<'_> {
    /// Shows a sign over all else in the main view, centred on a pixel of the screen.
    pub fn pin(&mut self, sign: Option<Sign>, pixel: Vec2) {
        let (Some(sign), view) = (sign, &self.view) else { return };
        let size = SIGN_PIXEL * view.height as f32 * GLASS / view.focal;
        let foot = view.behind(pixel, GLASS) - Vec3::Z * sign.height * size / 2.0;
        self.scene.instances.push(Instance {
            yaw: view.heading,
            scale: Vec3::new(size, THINNEST, size),
            is_billboard: true,
            ..Instance::new(sign.model, foot)
        });
    }

    /// Shows a sign on the map, centred on a place.
    pub fn pin_to_map(&mut self, sign: Option<Sign>, place: Vec2) {
        if let Some(sign) = sign {
            let blit = Blit::picture(&self.art.pictures, sign.picture, IVec2::ZERO);
            self.map
                .figures
                .push(Blit { corner: place.floor().as_ivec2() - blit.size / 2, ..blit });
        }
    }

    /// A bright bar on the ground of the main view. Its size is across, along and up.
    pub fn bar(&mut self, middle: Vec2, heading: f32, size: Vec3, colour: Colour) {
        let block = self.art.marks.block;
        if let Some(bar) = self.stand_model(block, middle.extend(0.0), size.y, 1.0) {
            (bar.yaw, bar.scale, bar.tint, bar.is_billboard) = (heading, size, colour, false);
        }
    }
}
