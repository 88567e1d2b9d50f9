//! A photograph's own camera, air and light, and what has been posed and put in it.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, Vec3};

use super::art::Art;
use super::figure::{Figure, Stance};
use super::figures::{self, coat_of, size_of};
use super::fleeting::corpse::DULLED;
use super::scenery::lighting_for;
use super::stage::Stage;
use crate::content::{Content, SpriteId};
use crate::raster::{Camera, Colour, Instance, colour, direction};
use crate::sim::{Night, Zombie};

const CROSS: Colour = colour(0xffe070);
/// A zombie this near the eye would fill the picture, and is left out unless it is posed.
const TOO_NEAR: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Shot<'a> {
    /// Its reach is where the fog is solid.
    pub camera: Camera,
    pub fog_start: f32,
    /// From 0 at midnight to 1 at dawn, or `None` for the night's own hour.
    pub dawn: Option<f32>,
    /// Multiplies the lantern's radius.
    pub lantern: f32,
    pub poses: &'a [Pose],
    pub props: &'a [Dressing],
    /// A guide on the ground.
    pub cross: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The zombie's.
    pub serial: u32,
    pub heading: f32,
    /// `None` if it lies dead.
    pub stance: Option<Stance>,
}

/// A prop that stands only in the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dressing {
    pub sprite: SpriteId,
    /// The middle of its plan.
    pub place: Vec2,
    /// As an instance's.
    pub yaw: f32,
}

impl Art {
    /// The size of a sprite's solid part: east to west, north to south, and up from the ground.
    pub fn bulk(&self, sprite: SpriteId) -> Vec3 {
        let (least, most) = self.models[self.cel(sprite, 0).model()].bounds();
        most - least.with_z(0.0)
    }

    pub fn height_of(&self, content: &Content, zombie: &Zombie) -> f32 {
        self.extent(&content.enemies[zombie.kind].look).y * size_of(zombie.rank)
    }
}

impl Shot<'_> {
    /// Nobody is a ghost in a photograph. Gives how many zombies are in the main view.
    pub(super) fn draw(&self, stage: &mut Stage, night: &Night) -> usize {
        self.props.iter().for_each(|prop| prop.draw(stage));
        if let Some(cross) = self.cross {
            draw_cross(stage, cross);
        }
        let draw =
            |zombie: &&Zombie| match self.poses.iter().find(|pose| pose.serial == zombie.serial) {
                Some(pose) => pose.draw(stage, zombie),
                None if zombie.at.extend(0.0).distance(stage.view.eye) < TOO_NEAR => false,
                None => figures::act(stage, zombie).is_some_and(|figure| figure.draw(stage)),
            };
        night.zombies.iter().filter(draw).count()
    }
}

/// Flat on the ground, and square to the camera.
fn draw_cross(stage: &mut Stage, middle: Vec2) {
    for heading in [stage.view.heading, stage.view.heading + FRAC_PI_2] {
        stage.bar(middle, heading, Vec3::new(1.4, 18.0, 0.4), CROSS);
    }
}

impl Pose {
    fn draw(&self, stage: &mut Stage, zombie: &Zombie) -> bool {
        let figure = figures::figure_of(stage, zombie);
        if let Some(stance) = self.stance {
            return Figure { stance, heading: direction(self.heading), ..figure }.draw(stage);
        }
        let lying = stage.art.corpse(zombie.kind.index(), coat_of(zombie.serial)).lying;
        let radius = figure.size(stage.art).max_element();
        let Some(corpse) = stage.stand_model(lying, figure.position, radius, 0.0) else {
            return false;
        };
        // It fell backwards.
        corpse.yaw = self.heading + PI;
        (corpse.scale, corpse.tint) = (Vec3::splat(figure.scale.x), DULLED);
        true
    }
}

impl Dressing {
    fn draw(&self, stage: &mut Stage) {
        let model = stage.art.cel(self.sprite, 0).model();
        let (least, most) = stage.art.models[model].bounds();
        // A model stands on the middle of its frame, which need not be that of what is drawn in it.
        let off_centre = (least + most).truncate() / 2.0;
        let place = self.place - direction(self.yaw).perp().rotate(off_centre);
        stage.shadow(self.place, (most - least).truncate().element_sum() * 0.3);
        stage.scene.instances.push(Instance {
            yaw: self.yaw,
            lighting: lighting_for((most - least).truncate() / 2.0),
            ..Instance::new(model, place.extend(0.0))
        });
    }
}
