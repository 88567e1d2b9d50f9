//! Props and crops, and how they get out of the camera's way.

use glam::{Vec2, Vec3};

use super::art::Art;
use super::dice::ease;
use super::stage::Stage;
use super::terrain;
use crate::content::picture::Picture;
use crate::content::sprite::{Stand, TILE};
use crate::content::{Content, SpriteId};
use crate::raster::{Blit, Colour, Ground, Instance, Lighting, Projection, colour};
use crate::sim::Night;

/// Seconds to fade out of the way, or back.
const FADE_SECONDS: f32 = 0.15;
/// What is left of something that hides the player.
const GHOST: f32 = 0.25;
/// Taller than this, a prop near the camera hides what is ahead as well as the player.
const TALL: f32 = 25.0;
/// Anything tall that is this near the eye would veil the whole view, and goes altogether.
const TOO_NEAR: f32 = 14.0;
/// Wider than this either side of its middle, a prop is a building.
const BROAD: f32 = 22.0;
/// What is taller than the eye shows against the sky, so it fades over the last of the fog.
const FAR_FADE: f32 = 40.0;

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
    pub fn draw(&mut self, stage: &mut Stage, night: &Night, seconds: f32, darkness: f32) {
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
                piece.opacity = 1.0;
                continue;
            }
            let step = seconds / FADE_SECONDS;
            piece.opacity += (piece.wanted_opacity(&stage.view, stage.player) - piece.opacity)
                .clamp(-step, step);
            let position = piece.corner + stage.art.models[cel.model()].middle().extend(0.0);
            let is_figure = look
                .is_some_and(|(sprite, _)| stage.content.sprites[sprite].stand == Stand::Figure);
            stage.scene.instances.push(Instance {
                yaw: if is_figure { stage.view.heading } else { 0.0 },
                lighting: if radius > BROAD {
                    Lighting::ByFace
                } else {
                    Lighting::Whole { least: 0.0 }
                },
                opacity: piece.opacity * piece.far_opacity(&stage.view),
                ..Instance::new(cel.model(), position)
            });
        }
    }
}

impl Piece {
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

    fn wanted_opacity(&self, view: &Projection, player: Vec2) -> f32 {
        let (eye, is_tall) = (view.eye.truncate(), self.top > TALL);
        let is_building = self.half_size.max_element() > BROAD;
        // A building that the player walks along must stay, so it gets no margin.
        let margin = match (is_building, is_tall) {
            (true, _) => 1.0,
            (false, true) => 14.0,
            (false, false) => 6.0,
        };
        let heels = player - view.forward * (2.0 + margin * 0.5);
        let is_behind = view.to_view(self.middle).y < view.to_view(player).y || is_building;
        // The line of sight comes down from the eye to the player's shins.
        let hides_player = last_share_inside(eye, heels, self.middle, self.half_size + margin)
            .is_some_and(|share| is_behind && self.top > view.eye.z + (4.0 - view.eye.z) * share);
        let is_too_near = is_tall && self.distance_to(eye) < TOO_NEAR;
        match hides_player {
            // A tree's shadow is enough to show where it stands.
            true if is_too_near || (is_tall && !is_building) => 0.0,
            true => GHOST,
            false if is_tall && self.distance_to(eye) < TOO_NEAR / 2.0 => 0.0,
            false => 1.0,
        }
    }
}

/// How far along a line its last point inside a box is, from 0 to 1.
fn last_share_inside(from: Vec2, to: Vec2, middle: Vec2, half_size: Vec2) -> Option<f32> {
    let step = (to - from).map(|step| if step == 0.0 { f32::EPSILON } else { step });
    let (a, b) = ((middle - half_size - from) / step, (middle + half_size - from) / step);
    let (enter, leave) = (a.min(b).max_element().max(0.0), a.max(b).min_element().min(1.0));
    (enter <= leave).then_some(leave)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::rig::{self, Jolt, Mount};

    /// For a box near a player who stands at the origin and faces north.
    fn opacity(middle: (f32, f32), half_size: (f32, f32), top: f32) -> f32 {
        let camera = rig::camera(Mount::PLAY, Vec2::ZERO, 0.0, Jolt::default(), 0.0);
        let (middle, half_size) = (middle.into(), half_size.into());
        let piece = Piece {
            source: Source::Prop(0),
            corner: Vec3::ZERO,
            middle,
            half_size,
            top,
            lamp: None,
            opacity: 1.0,
        };
        piece.wanted_opacity(&Projection::new(&camera, (1024, 768)), Vec2::ZERO)
    }

    #[test]
    fn only_what_hides_the_player_fades() {
        let (house, tree, barrel) = ((48.0, 24.0), (8.0, 8.0), (6.0, 6.0));
        assert_eq!(opacity((0.0, 28.0), house, 60.0), 0.0, "a house behind");
        assert_eq!(opacity((-44.0, 16.0), (48.0, 12.0), 60.0), GHOST, "a corner in the way");
        assert_eq!(opacity((0.0, 70.0), house, 60.0), 0.0, "a house round the camera");
        assert_eq!(opacity((0.0, -27.0), house, 60.0), 1.0, "a house ahead");
        assert_eq!(opacity((52.0, 10.0), house, 60.0), 1.0, "a house alongside");
        assert_eq!(opacity((12.0, 44.0), tree, 48.0), 0.0, "a tree by the camera");
        assert_eq!(opacity((0.0, -11.0), tree, 48.0), 1.0, "a tree ahead");
        assert_eq!(opacity((3.0, 10.0), barrel, 14.0), GHOST, "a barrel at the player's heels");
        assert_eq!(opacity((0.0, 44.0), barrel, 14.0), 1.0, "a barrel below the line of sight");
    }
}
