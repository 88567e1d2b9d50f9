//! One thing on a farm, seen from any side and from above: the editor's previews.

use glam::{IVec2, Vec2, Vec3};

use super::figure::{Figure, NO_HAND, Stance, draw_mound};
use super::fleeting::corpse::DULLED;
use super::scenery::{Fading, lighting_for};
use super::sky::{self, Hour};
use super::stage::Stage;
use super::{Art, FIELD_OF_VIEW, FOG_END, FOG_START, View, map};
use crate::content::belt::Belt;
use crate::content::sprite::Stand;
use crate::content::{Content, EnemyId, Look, SpriteId};
use crate::raster::{Blit, Camera, Colour, Instance, Projection, direction};
use crate::sim::Night;

/// Between a sprite and the farmer who stands by it for scale.
const ELBOW_ROOM: f32 = 12.0;

/// Where the camera is, round a point that it looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub focus: Vec3,
    pub heading: f32,
    pub distance: f32,
    /// Radians above the level.
    pub pitch: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    FarmAlone,
    /// Frames count on through the coats.
    Sprite {
        sprite: SpriteId,
        frame: usize,
    },
    Figure {
        look: Look,
        coat: usize,
        stance: Stance,
        heading: Vec2,
        belt: Option<Belt>,
        sunk: f32,
    },
    Corpse {
        kind: EnemyId,
        coat: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    pub shown: Shown,
    pub orbit: Orbit,
    pub is_night: bool,
    pub main_size: (usize, usize),
    pub map_size: (usize, usize),
    pub map_zoom: usize,
}

impl Orbit {
    fn camera(self) -> Camera {
        let rise = self.distance * libm::tanf(self.pitch);
        Camera {
            eye: self.focus + (-direction(self.heading) * self.distance).extend(rise),
            heading: self.heading,
            field_of_view: FIELD_OF_VIEW.to_radians(),
            shear: self.pitch,
            reach: FOG_END + self.distance,
        }
    }
}

impl View {
    /// Fills `scene` and `map`. The night gives only its farm.
    pub fn compose_exhibit(&mut self, content: &Content, art: &Art, night: &Night, it: &Exhibit) {
        let (camera, focus) = (it.orbit.camera(), it.orbit.focus.truncate());
        let hour = Hour::dawning(if it.is_night { 0.0 } else { 1.0 });
        let view = Projection::new(&camera, it.main_size);
        self.scene.clear();
        self.scene.camera = camera;
        sky::draw(&mut self.scene, &view, &hour, &self.stars, self.time);
        self.scene.air.fog_start = FOG_START + it.orbit.distance;

        self.map.scenery.clear();
        self.map.figures.clear();
        self.map_size = IVec2::new(it.map_size.0 as i32, it.map_size.1 as i32) / it.map_zoom as i32;
        (self.map.zoom, self.map.corner) = (it.map_zoom, focus.as_ivec2() - self.map_size / 2);
        map::light(&mut self.map, &hour, focus);
        if !it.is_night {
            (self.scene.air.ambient, self.map.ambient) = (Colour::ONE, Colour::ONE);
            self.map.lantern.colour = Colour::ZERO;
        }
        let stage = &mut Stage {
            content,
            art,
            scene: &mut self.scene,
            view,
            map: &mut self.map,
            map_size: self.map_size,
            shows_map: true,
            time: self.time,
            between: 1.0,
            // Props get out of the way of a player, and here they need only get out of the eye's.
            player: camera.eye.truncate(),
            flashes: true,
        };
        if it.is_night {
            stage.light(focus, FOG_START + it.orbit.distance, hour.lantern);
        }
        self.scenery.draw(stage, night, Fading::AllOrNothing, hour.darkness);
        it.shown.draw(stage, focus);
        self.fleeting.draw(stage);
        self.particles.draw(stage.scene, &view);
    }
}

impl Shown {
    fn draw(&self, stage: &mut Stage, place: Vec2) {
        match *self {
            Self::FarmAlone => {}
            Self::Sprite { sprite, frame } => draw_sprite(stage, sprite, frame, place),
            Self::Figure { ref look, coat, stance, heading, ref belt, sunk } => {
                let mut figure = Figure::new(look, place, heading);
                (figure.coat, figure.stance, figure.belt) = (coat, stance, belt.as_ref());
                figure.sink(stage.art, sunk);
                if sunk > 0.0 {
                    draw_mound(stage, place, NO_HAND * sunk, figure.size(stage.art).x);
                }
                figure.draw(stage);
            }
            Self::Corpse { kind, coat } => {
                let body = stage.art.corpse(kind.index(), coat);
                let instance = Instance::new(body.lying, place.extend(0.0));
                stage.scene.instances.push(Instance { tint: DULLED, ..instance });
                put_on_map(stage, body.picture, place);
            }
        }
    }
}

fn draw_sprite(stage: &mut Stage, id: SpriteId, frame: usize, place: Vec2) {
    let (sprite, cel) = (&stage.content.sprites[id], stage.art.cel(id, frame));
    let (least, most) = stage.art.models[cel.model()].bounds();
    let (half_size, is_figure) = ((most - least).truncate() / 2.0, sprite.stand == Stand::Figure);
    if sprite.stand != Stand::Ground {
        stage.shadow(place, half_size.element_sum() * 0.6);
    }
    stage.scene.instances.push(Instance {
        yaw: if is_figure { stage.view.heading } else { 0.0 },
        is_billboard: is_figure,
        lighting: lighting_for(half_size),
        ..Instance::new(cel.model(), place.extend(0.0))
    });
    put_on_map(stage, cel.picture(false), place);
    // He keeps to the side that the camera is not on.
    let side = if stage.player.x < place.x - ELBOW_ROOM { Vec2::X } else { Vec2::NEG_X };
    let beside = place + side * (sprite.size().0 as f32 / 2.0 + ELBOW_ROOM);
    Figure::new(&stage.content.players.first().expect("the farmer").look, beside, Vec2::Y)
        .draw(stage);
}

fn put_on_map(stage: &mut Stage, picture: usize, middle: Vec2) {
    let blit = Blit::picture(&stage.art.pictures, picture, IVec2::ZERO);
    stage.map.scenery.push(Blit { corner: middle.as_ivec2() - blit.size / 2, ..blit });
}
