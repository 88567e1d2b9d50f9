//! One frame being put together: what every part of the view draws through, for both screens.

use glam::{IVec2, Vec2, Vec3};

use super::art::{Art, Cel};
use crate::content::Content;
use crate::raster::{
    Blit, Colour, Glow, Instance, Light, Lighting, Overhead, Projection, Scene, Shadow,
};

pub struct Stage<'a> {
    pub content: &'a Content,
    pub art: &'a Art,
    pub scene: &'a mut Scene,
    pub view: Projection,
    pub map: &'a mut Overhead,
    /// How much of the farm the map shows, in game pixels.
    pub map_size: IVec2,
    pub shows_map: bool,
    /// Seconds that the view has run, for whatever loops.
    pub time: f32,
    /// How far the picture is from the last tick but one to the last.
    pub between: f32,
    pub player: Vec2,
    /// Whether the player takes sudden bright light.
    pub flashes: bool,
}

impl Stage<'_> {
    /// Stands a small thing facing the camera, as a billboard if it can be, with at least `least_light` on it.
    /// `None` if it is out of view.
    pub fn stand(&mut self, cel: Cel, position: Vec3, least_light: f32) -> Option<&mut Instance> {
        self.stand_model(cel.model(), position, 18.0, least_light)
    }

    /// The same for any model that stays within `radius` of its place.
    pub fn stand_model(
        &mut self,
        model: usize,
        position: Vec3,
        radius: f32,
        least: f32,
    ) -> Option<&mut Instance> {
        if !self.view.may_see(position.truncate(), radius) {
            return None;
        }
        let (yaw, lighting) = (self.view.heading, Lighting::Whole { least });
        let instance = Instance::new(model, position);
        self.scene.instances.push(Instance { yaw, lighting, is_billboard: true, ..instance });
        self.scene.instances.last_mut()
    }

    /// Puts a figure on the map, with its feet a little below its place. `None` if it is off it.
    pub fn mark(&mut self, cel: Cel, position: Vec3, mirrored: bool) -> Option<&mut Blit> {
        if !self.shows_map {
            return None;
        }
        let mut blit = Blit::picture(&self.art.pictures, cel.picture(mirrored), IVec2::ZERO);
        let feet = Vec2::new(position.x, position.y - position.z).floor().as_ivec2();
        blit.corner = feet - IVec2::new(blit.size.x / 2, blit.size.y - 3);
        if !self.is_on_map(&blit) {
            return None;
        }
        self.map.figures.push(blit);
        self.map.figures.last_mut()
    }

    /// A square of `side` game pixels on the map.
    pub fn dot(&mut self, place: Vec2, side: i32, pixel: u32) {
        let blit = Blit::rectangle(place.floor().as_ivec2() - side / 2, IVec2::splat(side), pixel);
        if self.shows_map && self.is_on_map(&blit) {
            self.map.figures.push(blit);
        }
    }

    /// A circle of dots on the map.
    pub fn ring(&mut self, middle: Vec2, radius: f32, pixel: u32) {
        // A twenty-fourth of a turn.
        const STEP: Vec2 = Vec2::new(0.965_925_8, 0.258_819_04);
        let mut spoke = Vec2::NEG_Y * radius;
        for _ in 0..24 {
            self.dot(middle + spoke, 2, pixel);
            spoke = STEP.rotate(spoke);
        }
    }

    pub fn is_near_map(&self, place: Vec2, within: f32) -> bool {
        let half_size = self.map_size.as_vec2() / 2.0;
        let offset = place - self.map.corner.as_vec2() - half_size;
        self.shows_map && offset.abs().cmplt(half_size + within).all()
    }

    fn is_on_map(&self, blit: &Blit) -> bool {
        let corner = blit.corner - self.map.corner;
        corner.cmplt(self.map_size).all() && (corner + blit.size).cmpgt(IVec2::ZERO).all()
    }

    pub fn shadow(&mut self, position: Vec2, radius: f32) {
        if self.view.may_see(position, radius) {
            self.scene.shadows.push(Shadow { position, radius, darkness: 0.42 });
        }
    }

    /// A light that the scene has no room for is left out, so add the brightest first.
    pub fn light(&mut self, position: Vec2, radius: f32, colour: Colour) {
        const MOST_LIGHTS: usize = 32;
        if self.scene.lights.len() < MOST_LIGHTS && self.view.may_see(position, radius) {
            self.scene.lights.push(Light { position, radius, colour });
        }
    }

    /// A soft ball of light in the air.
    pub fn halo(&mut self, position: Vec3, radius: f32, light: Colour) {
        // From close by it would wash out the whole view.
        let depth = self.view.to_view(position.truncate()).y;
        let light = light * (depth / radius / 2.0 - 0.6).clamp(0.0, 1.0);
        if light.max_element() > 0.01 && self.view.may_see(position.truncate(), radius) {
            let (half_size, pixel) = (Vec2::splat(radius), Glow::adding(light));
            self.scene.glows.push(Glow { position, half_size, pixel, soft: true });
        }
    }

    /// Where something that moves is in this picture.
    pub fn moving(&self, before: Vec2, now: Vec2) -> Vec2 {
        interpolate(before, now, self.between)
    }
}

/// Unlike `Vec2::lerp`, exact for something that is still, which would else jitter on the map.
pub fn interpolate(before: Vec2, now: Vec2, between: f32) -> Vec2 {
    before + (now - before) * between
}
