//! Props and crops.

use glam::{Vec2, Vec3};

use super::art::Art;
use super::noise::ease;
use super::stage::Stage;
use super::{sightline, terrain};
use crate::content::picture::Picture;
use crate::content::sprite::{Stand, TILE};
use crate::content::{Content, SpriteId};
use crate::raster::{Blit, Colour, Ground, Instance, Lighting, Projection, colour};
use crate::sim::Night;

/// Seconds to fade out of the way, or back.
const FADE_SECONDS: f32 = 0.15;
/// Taller than this, a prop may be a building, and may have a lamp.
const TALL: f32 = 25.0;
/// The camera sees well over what is under this share of its height.
const SEEN_OVER: f32 = 0.6;
/// Wider than this either side of its middle, a prop is a building.
const BROAD: f32 = 22.0;
/// What is taller than the eye shows against the sky, so it fades over the last of the fog.
const FAR_FADE: f32 = 40.0;

/// How what is in the camera's way gets out of it.
#[derive(Clone, Copy)]
pub enum Fading {
    /// Little by little, with so many seconds gone since the last picture.
    Over(f32),
    /// With no ghosts, and no effect on later pictures: what cannot be seen over goes.
    AllOrNothing,
}

#[derive(Clone, Copy)]
enum Source {
    Prop(usize),
    Crop(SpriteId, usize),
}

struct Piece {
    source: Source,
    /// Its picture's top-left on the map, and its height off the ground.
    corner: Vec3,
    /// Its box: the middle and half the size of its plan, and its top.
    middle: Vec2,
    half_size: Vec2,
    top: f32,
    /// The light of its windows or its sign.
    lamp: Option<Colour>,
    opacity: f32,
}

pub struct Scenery {
    /// From north to south, as the map draws them.
    pieces: Vec<Piece>,
}

impl Scenery {
    /// Also paints `ground` with the farm's decals and its props' shadows.
    pub fn new(content: &Content, art: &Art, night: &Night, ground: &mut Ground) -> Self {
        let farm = &night.farm;
        for decal in &farm.decals {
            let cel = art.cel(decal.sprite, decal.frame.into());
            terrain::stamp(ground, &art.pictures[cel.picture(false)], decal.at, 230);
        }
        let props = farm.props.iter().enumerate().map(|(index, prop)| {
            (
                Source::Prop(index),
                prop.sprite,
                prop.frame.into(),
                prop.at.extend(prop.lift),
                prop.max_hp == 0.0,
            )
        });
        let crops = night.tiles().iter().zip(0..).filter_map(|(tile, index)| {
            let (sprite, frame) = tile.crop?;
            let corner =
                Vec2::new((index % farm.size.x) as f32, (index / farm.size.x) as f32) * TILE as f32;
            Some((Source::Crop(sprite, frame), sprite, frame, corner.extend(0.0), false))
        });
        let mut pieces = Vec::new();
        for (source, id, frame, corner, stays) in props.chain(crops) {
            let (sprite, model) = (&content.sprites[id], &art.models[art.cel(id, frame).model()]);
            let (least, most) = model.bounds();
            let middle = corner.truncate() + model.middle() + (least + most).truncate() / 2.0;
            let (half_size, top) = ((most - least).truncate() / 2.0, corner.z + most.z);
            if stays && corner.z == 0.0 && sprite.stand != Stand::Ground {
                terrain::shade_under(ground, middle, half_size);
                if top > TALL && half_size.max_element() > BROAD {
                    terrain::lay_floor(ground, middle, half_size);
                }
            }
            if let Stand::Slab { .. } = sprite.stand {
                let frame = &sprite.frames[frame % sprite.frames.len()];
                let (size, detail) = (sprite.size(), sprite.detail);
                let cleared = Picture::from_fn(size.0, size.1, |x, y| {
                    let [drawn, solid] =
                        [&frame.picture, &frame.solid].map(|it| it.solid(x * detail, y * detail));
                    drawn.filter(|_| solid.is_none()).unwrap_or(0)
                });
                terrain::stamp(ground, &cleared, corner.truncate(), 256);
            }
            let lamp = sprite.glow.first().filter(|_| top > TALL).map(|&pixel| colour(pixel));
            pieces.push(Piece { source, corner, middle, half_size, top, lamp, opacity: 1.0 });
        }
        pieces.sort_by(|a, b| a.front().y.total_cmp(&b.front().y));
        Self { pieces }
    }

    pub fn is_open(&self, place: Vec2) -> bool {
        self.pieces.iter().all(|piece| piece.distance_to(place) > 4.0)
    }

    /// Call it before anything that takes its colour from the scene's lights.
    pub fn draw(&mut self, stage: &mut Stage, night: &Night, fading: Fading, darkness: f32) {
        for piece in &mut self.pieces {
            if let Some(lamp) = piece.lamp {
                stage.light(
                    piece.front() + Vec2::Y * 8.0,
                    44.0 + piece.half_size.x,
                    lamp * 0.45 * darkness,
                );
            }
            let radius = piece.half_size.x + piece.half_size.y;
            let in_view = stage.view.may_see(piece.middle, radius);
            if !in_view && !stage.is_near_map(piece.middle, radius + piece.top) {
                continue;
            }
            let look = match piece.source {
                Source::Crop(sprite, frame) => Some((sprite, frame)),
                Source::Prop(index) => {
                    match (&night.farm.props[index], stage.art.cast.lit_barrel) {
                        (prop, Some(lit)) if prop.fuse.is_some() => Some((lit, 0)),
                        (prop, _) => prop.look(stage.content, stage.time),
                    }
                }
            };
            let Some(cel) = look.map(|(sprite, frame)| stage.art.cel(sprite, frame)) else {
                continue;
            };
            let on_map = Vec2::new(piece.corner.x, piece.corner.y - piece.corner.z).as_ivec2();
            stage.map.scenery.push(Blit::picture(&stage.art.pictures, cel.picture(false), on_map));
            if !in_view {
                if let Fading::Over(_) = fading {
                    piece.opacity = 1.0;
                }
                continue;
            }
            let model = &stage.art.models[cel.model()];
            let position = piece.corner + model.middle().extend(0.0);
            let wanted = sightline::opacity(model, position, &stage.view, stage.player);
            let opacity = piece.fade(wanted, fading, stage.view.eye.z);
            let is_figure = look
                .is_some_and(|(sprite, _)| stage.content.sprites[sprite].stand == Stand::Figure);
            stage.scene.instances.push(Instance {
                yaw: if is_figure { stage.view.heading } else { 0.0 },
                lighting: lighting_for(piece.half_size),
                opacity: opacity * piece.far_opacity(&stage.view),
                ..Instance::new(cel.model(), position)
            });
        }
    }
}

/// For a prop whose plan reaches so far from its middle.
pub fn lighting_for(half_size: Vec2) -> Lighting {
    if half_size.element_sum() > BROAD { Lighting::ByFace } else { Lighting::Whole { least: 0.0 } }
}

impl Piece {
    /// Gives its opacity in this picture.
    fn fade(&mut self, wanted: f32, fading: Fading, eye_height: f32) -> f32 {
        match fading {
            Fading::Over(seconds) => {
                let step = seconds / FADE_SECONDS;
                self.opacity += (wanted - self.opacity).clamp(-step, step);
                self.opacity
            }
            Fading::AllOrNothing => {
                let is_seen_over = self.top <= TALL.min(eye_height * SEEN_OVER);
                f32::from(wanted == 1.0 || wanted > 0.0 && is_seen_over)
            }
        }
    }

    /// The middle of its south side.
    fn front(&self) -> Vec2 {
        self.middle + Vec2::Y * self.half_size.y
    }

    fn distance_to(&self, point: Vec2) -> f32 {
        ((point - self.middle).abs() - self.half_size).max(Vec2::ZERO).length()
    }

    fn far_opacity(&self, view: &Projection) -> f32 {
        if self.top <= view.eye.z {
            return 1.0;
        }
        ease((view.reach - self.distance_to(view.eye.truncate())) / FAR_FADE)
    }
}
