//! Props, and crops, which bow so as to hide nobody.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::art::Art;
use super::noise::ease;
use super::stage::Stage;
use super::{sightline, terrain};
use crate::content::picture::Picture;
use crate::content::sprite::{Stand, TILE};
use crate::content::{Content, SpriteId};
use crate::raster::{Blit, Colour, Ground, Instance, Lighting, Projection, colour};
use crate::sim::{Loot, Night, Outcome};

/// Seconds to fade out of the way, or back.
const FADE_SECONDS: f32 = 0.22;
/// How tall a bowed crop is, and its seconds to spring back.
const BOWED: f32 = 6.0;
const SPRING_SECONDS: f32 = 1.4;
/// Dimmer than what walks among them.
const CROP_TINT: Colour = Colour::splat(0.8);
/// Taller than this, a prop may be a building, and may have a lamp.
const TALL: f32 = 25.0;
const LAMP_REACH: f32 = 44.0;
/// The camera sees well over what is under this share of its height.
const SEEN_OVER: f32 = 0.6;
/// Wider than this either side of its middle, a prop is a building.
const BROAD: f32 = 22.0;
/// What is tall shows against the woods and the sky, so it fades over the last of the fog.
const FAR_FADE: f32 = 24.0;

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
    /// How much of it shows: a prop's opacity, or the share of its height that a crop keeps.
    shown: f32,
    is_trodden: bool,
}

pub struct Scenery {
    /// From north to south, as the map draws them.
    pieces: Vec<Piece>,
    /// By tile: its crop's place in `pieces`.
    crops: Vec<Option<u32>>,
    /// How far from its front any piece may show or shine.
    longest_reach: f32,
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
            pieces.push(Piece {
                source,
                corner,
                middle,
                half_size,
                top,
                lamp,
                shown: 1.0,
                is_trodden: false,
            });
        }
        pieces.sort_by(|a, b| a.front().y.total_cmp(&b.front().y));
        let mut crops = vec![None; farm.ground.len()];
        for (piece, index) in pieces.iter().zip(0..).filter(|(piece, _)| piece.is_crop()) {
            if let Some(tile) = farm.index_of(piece.corner.truncate().as_ivec2() / TILE as i32) {
                crops[tile] = Some(index);
            }
        }
        let reach = |piece: &Piece| 2.0 * piece.half_size.element_sum() + piece.top + LAMP_REACH;
        Self { longest_reach: pieces.iter().map(reach).fold(0.0, f32::max), pieces, crops }
    }

    /// Marks the crops that each figure or chest stands in, and those between it and the eye.
    fn tread(&mut self, stage: &Stage, night: &Night) {
        let chests = night.pickups.iter().filter(|pickup| pickup.loot == Loot::Chest);
        let places = night.zombies.iter().map(|zombie| zombie.at).chain(chests.map(|it| it.at));
        for place in places.chain([stage.player]) {
            for place in [place, place - stage.view.forward * 0.75 * TILE as f32] {
                let tile = night.farm.index_of(place.as_ivec2() / TILE as i32);
                if let Some(crop) = tile.and_then(|tile| self.crops[tile]) {
                    self.pieces[crop as usize].is_trodden = true;
                }
            }
        }
    }

    /// The pieces that are far enough north or south to show on either screen, or to light one.
    fn near(&self, stage: &Stage) -> Range<usize> {
        let (eye, top) = (stage.view.eye.y, stage.map.corner.y as f32);
        let north = (eye - stage.view.reach).min(top) - self.longest_reach;
        let south =
            (eye + stage.view.reach).max(top + stage.map_size.y as f32) + self.longest_reach;
        let first_past = |y: f32| self.pieces.partition_point(|piece| piece.front().y < y);
        first_past(north)..first_past(south)
    }

    pub fn is_open(&self, place: Vec2) -> bool {
        self.pieces.iter().all(|piece| piece.distance_to(place) > 4.0)
    }

    /// Call it before anything that takes its colour from the scene's lights.
    pub fn draw(&mut self, stage: &mut Stage, night: &Night, fading: Fading, darkness: f32) {
        if let Fading::Over(_) = fading {
            self.tread(stage, night);
        }
        let (is_home, near) = (night.outcome() == Some(Outcome::Home), self.near(stage));
        for piece in &mut self.pieces[near] {
            let is_trodden = std::mem::take(&mut piece.is_trodden);
            if let Some(lamp) = piece.lamp {
                stage.light(
                    piece.front() + Vec2::Y * 8.0,
                    LAMP_REACH + piece.half_size.x,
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
                    piece.shown = 1.0;
                }
                continue;
            }
            let model = &stage.art.models[cel.model()];
            let position = piece.corner + model.middle().extend(0.0);
            let is_before = stage.view.to_view(piece.middle).y < stage.view.to_view(stage.player).y;
            let wanted = match is_home && is_before && piece.top > BOWED {
                // Nothing stands before the last picture.
                true => 0.0,
                false => sightline::opacity(model, position, &stage.view, stage.player),
            };
            let (opacity, height, tint) = if piece.is_crop() {
                let height = piece.bow(is_trodden || wanted < 1.0, fading);
                (1.0, height, CROP_TINT)
            } else {
                (piece.fade(wanted, fading, stage.view.eye.z), 1.0, Colour::ONE)
            };
            let is_figure = look
                .is_some_and(|(sprite, _)| stage.content.sprites[sprite].stand == Stand::Figure);
            stage.scene.instances.push(Instance {
                yaw: if is_figure { stage.view.heading } else { 0.0 },
                is_billboard: is_figure,
                lighting: lighting_for(piece.half_size),
                opacity: opacity * piece.far_opacity(&stage.view),
                scale: Vec3::new(1.0, 1.0, height),
                tint,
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
    fn is_crop(&self) -> bool {
        matches!(self.source, Source::Crop(..))
    }

    /// Gives the share of its height that a crop has in this picture.
    fn bow(&mut self, is_in_the_way: bool, fading: Fading) -> f32 {
        let wanted = if is_in_the_way { (BOWED / self.top).min(1.0) } else { 1.0 };
        let Fading::Over(seconds) = fading else { return wanted.min(self.shown) };
        self.shown +=
            (wanted - self.shown).clamp(-seconds / FADE_SECONDS, seconds / SPRING_SECONDS);
        self.shown
    }

    /// Gives its opacity in this picture.
    fn fade(&mut self, wanted: f32, fading: Fading, eye_height: f32) -> f32 {
        match fading {
            Fading::Over(seconds) => {
                let step = seconds / FADE_SECONDS;
                self.shown += (wanted - self.shown).clamp(-step, step);
                self.shown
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
        if self.top <= view.eye.z.min(TALL) || self.is_crop() {
            return 1.0;
        }
        ease((view.reach - self.distance_to(view.eye.truncate())) / FAR_FADE)
    }
}
