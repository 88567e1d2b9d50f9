//! A night's state as pictures: the main view's scene, and the map from above.
//!
//! The view keeps what is only for looks (particles, corpses, stains, the camera's shake) and
//! learns of the rest from the night's state and events. It never changes the night.

mod art;
mod cast;
mod figures;
mod fleeting;
mod map;
mod noise;
mod particles;
mod reactions;
mod rig;
mod scenery;
mod sightline;
mod sky;
mod stage;
mod terrain;
mod things;
mod wildlife;

use std::f32::consts::PI;

use glam::Vec2;

pub use self::art::Art;
use self::fleeting::Fleeting;
pub use self::map::Framing;
use self::noise::{ease, waver};
use self::particles::{Matter, Particles};
use self::rig::Jolt;
pub use self::rig::Mount;
use self::scenery::Scenery;
use self::sky::{Hour, Star};
use self::stage::Stage;
use self::wildlife::Crows;
use crate::content::Content;
use crate::raster::{Colour, Ground, Overhead, Projection, Scene, direction};
use crate::sim::Dice;
use crate::sim::{Night, Outcome};

const LANTERN_RADIUS: f32 = 165.0;
/// The lantern's pool is centred ahead of the player, where the fight is.
const LANTERN_AHEAD: f32 = 18.0;
/// Seconds for the camera to swing round at either ending.
const SWING_SECONDS: f32 = 1.2;
const FALLEN: Mount = Mount { behind: 58.0, height: 32.0, shear: 14.0, swing: PI };
/// Its swing is whatever faces the house.
const SAFE: Mount = Mount { behind: 96.0, height: 24.0, shear: -6.0, swing: 0.0 };
/// Where the map's dawn marker appears: this many seconds before the sun.
const HOME_WARNING: f32 = 30.0;

pub struct View {
    pub ground: Ground,
    pub scene: Scene,
    pub map: Overhead,
    pub mount: Mount,
    /// In the main view as last composed.
    pub zombies_drawn: usize,
    scenery: Scenery,
    particles: Particles,
    fleeting: Fleeting,
    crows: Crows,
    stars: Vec<Star>,
    jolt: Jolt,
    /// From 1 at a bite back to 0.
    pain: f32,
    /// Where a crow took off, until it has been heard.
    caw: Option<Vec2>,
    time: f32,
    /// Seconds since the player got home.
    safe_for: f32,
    /// Seconds since the last picture.
    unshown: f32,
    /// Not the night's, so that pictures never change its course.
    dice: Dice,
}

impl View {
    pub fn new(content: &Content, art: &Art, night: &Night) -> Self {
        let mut ground = terrain::paint(content, night);
        let scenery = Scenery::new(content, art, night, &mut ground);
        let mut dice = Dice::new(night.seed);
        let crows = Crows::new(night.farm.extent(), |place| scenery.is_open(place), &mut dice);
        let mut scene =
            Scene::new(rig::camera(Mount::PLAY, night.player.at, 0.0, Jolt::default(), 0.0));
        scene.sky.skyline = sky::skyline();
        Self {
            ground,
            scene,
            map: Overhead::default(),
            mount: Mount::PLAY,
            zombies_drawn: 0,
            scenery,
            particles: Particles::new(!night.seed),
            fleeting: Fleeting::default(),
            crows,
            stars: sky::stars(),
            jolt: Jolt::default(),
            pain: 0.0,
            caw: None,
            time: 0.0,
            safe_for: 0.0,
            // Whatever is in the camera's way starts out of it.
            unshown: f32::MAX,
            dice,
        }
    }

    /// Lets so many of the night's seconds pass. Gives the place of a crow that has just called.
    pub fn advance(&mut self, content: &Content, night: &Night, seconds: f32) -> Option<Vec2> {
        self.time += seconds;
        self.unshown += seconds;
        if night.outcome() == Some(Outcome::Home) {
            self.safe_for += seconds;
        }
        self.jolt.settle(seconds);
        self.pain = (self.pain - seconds * 3.5).max(0.0);
        self.particles.advance(seconds);
        self.fleeting.advance(seconds);
        let ember = content.effects.colours.ember.into();
        for fire in &night.fires {
            if self.dice.chance(seconds * 1.5) {
                self.particles.burst(Matter::EMBERS, ember, 1, fire.at.extend(8.0), Vec2::ZERO);
            }
        }
        self.crows.advance(seconds, night.player.at).or(self.caw.take())
    }

    /// Fills `scene` and `map` `between` the last two ticks.
    pub fn compose(
        &mut self,
        content: &Content,
        art: &Art,
        night: &Night,
        between: f32,
        main_size: (usize, usize),
        framing: Framing,
    ) {
        let player = stage::interpolate(night.player.previous, night.player.at, between);
        let heading = night.player.previous_heading
            + (night.player.heading - night.player.previous_heading) * between;
        let mount = self
            .mount
            .towards(FALLEN, night.fall().map_or(0.0, |fall| ease(fall.seconds / SWING_SECONDS)));
        let mount =
            mount.towards(Mount { swing: -heading, ..SAFE }, ease(self.safe_for / SWING_SECONDS));
        let length = content.tuning.night.length;
        let hour = self.hour(night, length);

        self.scene.clear();
        self.scene.camera = rig::camera(mount, player, heading, self.jolt, self.time);
        sky::draw(&mut self.scene, &hour, &self.stars, self.time);
        let map_size = map::frame(&mut self.map, framing, player, night.farm.extent());
        map::light(&mut self.map, &hour, player);
        let view = Projection::new(&self.scene.camera, main_size);
        let (scene, map, time) = (&mut self.scene, &mut self.map, self.time);
        let stage = &mut Stage { content, art, scene, view, map, map_size, time, between, player };

        let radius = LANTERN_RADIUS * night.boosts().view.max(0.1);
        stage.light(player + direction(heading) * LANTERN_AHEAD, radius, hour.lantern);
        self.fleeting.light(stage);
        figures::mark_champions(stage, night);
        things::light_fires(stage, night);
        self.scenery.draw(stage, night, std::mem::take(&mut self.unshown), hour.darkness);

        if night.phase.is_live() {
            map::draw_view_dots(stage);
        }
        things::draw(stage, night);
        self.crows.draw(stage);
        self.zombies_drawn = figures::draw_zombies(stage, night);
        self.fleeting.draw(stage);
        map::draw_player_ring(stage, framing);
        figures::draw_player(stage, night, heading);
        let is_time = night.clock() > length - HOME_WARNING && night.phase.is_live();
        if is_time || matches!(framing, Framing::WholeFarm) {
            map::draw_home(stage, night.farm.home);
        }
        wildlife::draw_fireflies(stage, content.effects.colours.firefly.into(), hour.darkness);
        self.particles.draw(stage.scene, &view);
    }

    /// The hour's light, as the lantern's flicker and the player's wounds change it.
    fn hour(&self, night: &Night, length: f32) -> Hour {
        let mut hour = Hour::at(night.clock(), length);
        let gutter = if night.player.is_badly_hurt() { 0.25 } else { 0.04 };
        hour.lantern *= 1.0 - gutter + gutter * waver(self.time * 9.0, 7);
        let red = Colour::ONE.lerp(Colour::new(1.15, 0.6, 0.6), self.pain);
        (hour.lantern, hour.ambient) = (hour.lantern * red, hour.ambient * red);
        hour
    }

    /// The point on the farm under a pixel of the map as last composed.
    pub fn on_farm(&self, pixel: Vec2) -> Vec2 {
        self.map.corner.as_vec2() + pixel / self.map.zoom as f32
    }

    pub fn particle_count(&self) -> usize {
        self.particles.len()
    }
}
