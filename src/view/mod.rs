//! A night's state as pictures: the main view's scene, and the map from above.
//!
//! The view keeps what is only for looks (particles, corpses, stains, the camera's shake) and
//! learns of the rest from the night's state and events. It never changes the night.

mod aim;
mod art;
mod cast;
mod comfort;
mod compose;
#[cfg(feature = "editor")]
pub mod exhibit;
mod figure;
mod figures;
mod fleeting;
mod gallery;
mod map;
mod marks;
mod noise;
mod numbers;
mod particles;
mod player;
mod pointers;
mod portrait;
mod reactions;
mod remains;
mod rig;
mod scenery;
mod shot;
mod sightline;
mod sky;
mod stage;
mod story;
mod terrain;
mod things;
mod throng;
mod turf;
mod wildlife;
mod wounds;

use glam::{IVec2, Vec2};

pub use self::art::Art;
pub use self::comfort::Comfort;
pub use self::figure::Stance;
use self::fleeting::Fleeting;
pub use self::map::Framing;
use self::numbers::Numbers;
pub use self::numbers::{Number, Tally};
use self::particles::Particles;
pub use self::portrait::Portrait;
use self::rig::Jolt;
pub use self::rig::{FIELD_OF_VIEW, Mount};
use self::scenery::Scenery;
pub use self::shot::{Dressing, Pose, Shot};
use self::sky::Star;
pub use self::sky::{FOG_END, FOG_START};
use self::turf::Grain;
use self::wildlife::Crows;
use self::wounds::Wounds;
use crate::content::sprite::TILE;
use crate::content::{Content, Look};
use crate::raster::{Ground, Overhead, Scene};
use crate::sim::{Dice, Night, Outcome};

/// A cursor keeps this far inside the map, so that its cross shows whole.
const CURSOR_MARGIN: f32 = 10.0;
/// In tiles: enough for the shadow of the largest of the game's own buildings.
const EDIT_REACH: i32 = 8;

pub struct View {
    pub ground: Ground,
    pub scene: Scene,
    pub map: Overhead,
    pub mount: Mount,
    pub comfort: Comfort,
    /// The grenade's cursor, on the farm.
    pub aim: Option<Vec2>,
    /// In place of the grenade's, for the cursor.
    pub aim_radius: Option<f32>,
    pub portrait: Option<Portrait>,
    /// Shows every sprite in place of the night, each turned by so many radians.
    pub gallery: Option<f32>,
    /// In the main view as last composed.
    pub zombies_drawn: usize,
    /// How much of the farm the map showed when last composed.
    map_size: IVec2,
    /// Whose portrait was last composed, and the time at which it first was.
    sitter: (Option<Look>, f32),
    scenery: Scenery,
    /// Kept from the first edit on.
    grains: Option<Vec<Grain>>,
    particles: Particles,
    fleeting: Fleeting,
    crows: Crows,
    stars: Vec<Star>,
    jolt: Jolt,
    wounds: Wounds,
    numbers: Numbers,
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
        let mut ground = turf::paint(content, night);
        let scenery = Scenery::new(content, art, night, &mut ground);
        let mut dice = Dice::new(night.seed);
        let crows = Crows::new(night.farm.extent(), |place| scenery.is_open(place), &mut dice);
        let mut scene =
            Scene::new(rig::camera(Mount::PLAY, night.player.at, 0.0, Jolt::default(), 0.0));
        (scene.sky.hills.rises, scene.sky.woods.rises) = (sky::hills(), sky::woods());
        Self {
            ground,
            scene,
            map: Overhead::default(),
            mount: Mount::PLAY,
            comfort: Comfort::default(),
            aim: None,
            aim_radius: None,
            portrait: None,
            gallery: None,
            zombies_drawn: 0,
            map_size: night.farm.extent().as_ivec2(),
            sitter: (None, 0.0),
            scenery,
            grains: None,
            particles: Particles::new(!night.seed),
            fleeting: Fleeting::new(night.farm.extent()),
            crows,
            stars: sky::stars(),
            jolt: Jolt::default(),
            wounds: Wounds::default(),
            numbers: Numbers::default(),
            caw: None,
            time: 0.0,
            safe_for: 0.0,
            // Whatever is in the camera's way starts out of it.
            unshown: f32::MAX,
            dice,
        }
    }

    /// For when the ground or a prop has been changed, at a place. Stains round there are lost.
    pub fn follow_edit(&mut self, content: &Content, art: &Art, night: &Night, at: Vec2) {
        let (tile, grains) =
            (at.as_ivec2() / TILE as i32, self.grains.get_or_insert_with(Grain::all));
        let [first, end] = [-EDIT_REACH, EDIT_REACH + 1].map(|by| (tile + by) * TILE as i32);
        self.ground.paint_within(first, end, |ground| {
            turf::repaint(ground, content, night, grains);
            self.scenery = Scenery::new(content, art, night, ground);
        });
        self.unshown = f32::MAX;
    }

    /// Lets so many of the night's seconds pass. Gives the place of a crow that has just called.
    pub fn advance(
        &mut self,
        content: &Content,
        art: &Art,
        night: &Night,
        seconds: f32,
    ) -> Option<Vec2> {
        self.time += seconds;
        self.unshown += seconds;
        if night.outcome() == Some(Outcome::Home) {
            self.safe_for += seconds;
        }
        self.jolt.settle(seconds);
        self.wounds.advance(night, seconds);
        self.numbers.advance(seconds);
        self.particles.advance(seconds);
        self.fleeting.advance(art, &mut self.ground, seconds);
        things::smoulder(&mut self.particles, &mut self.dice, content, night, seconds);
        self.crows.advance(seconds, night.player.at).or(self.caw.take())
    }

    /// The point on the farm under a pixel of the map as last composed.
    pub fn on_farm(&self, pixel: Vec2) -> Vec2 {
        self.map.corner.as_vec2() + pixel / self.map.zoom as f32
    }

    /// The pixel of the map, as last composed, over a point on the farm.
    pub fn on_map(&self, point: Vec2) -> Vec2 {
        (point - self.map.corner.as_vec2()) * self.map.zoom as f32
    }

    /// The nearest point on the farm that is well inside the map as last composed.
    pub fn clamp_to_map(&self, point: Vec2) -> Vec2 {
        let corner = self.map.corner.as_vec2();
        point.max(corner + CURSOR_MARGIN).min(corner + self.map_size.as_vec2() - CURSOR_MARGIN)
    }

    /// As last composed.
    pub fn numbers(&self) -> &[Number] {
        &self.numbers.shown
    }

    pub fn particle_count(&self) -> usize {
        self.particles.len()
    }
}
