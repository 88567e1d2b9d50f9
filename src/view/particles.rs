//! Blood, dirt, sparks and embers: specks that fly, bounce and fade.

use glam::{Vec2, Vec3};

use crate::raster::{Colour, Glow, Projection, Scene, with_opacity};
use crate::sim::Dice;

/// When there are this many, a new one takes the place of an old one.
const MOST: usize = 450;
/// Nearer the eye than this, a speck would be a slab across the view.
const NEAREST: f32 = 26.0;

/// How a kind of speck moves and looks.
#[derive(Clone, Copy)]
pub struct Matter {
    /// The fastest that it leaves, outwards and upwards.
    pub speed: Vec2,
    pub gravity: f32,
    pub seconds: f32,
    pub half_size: f32,
    /// Whether it gives its own light, or takes the night's.
    pub glows: bool,
}

impl Matter {
    pub const BLOOD: Self = Self::new(34.0, 62.0, 190.0, 0.75, 0.55, false);
    pub const DIRT: Self = Self::new(22.0, 52.0, 170.0, 0.6, 0.55, false);
    pub const SPLINTERS: Self = Self::new(40.0, 70.0, 190.0, 0.9, 0.6, false);
    pub const DRIPS: Self = Self::new(24.0, 36.0, 170.0, 0.5, 0.5, true);
    pub const FEATHERS: Self = Self::new(14.0, 14.0, 22.0, 0.9, 0.6, false);
    pub const SPARKS: Self = Self::new(60.0, 55.0, 110.0, 0.32, 0.35, true);
    pub const BLAST: Self = Self::new(105.0, 115.0, 150.0, 0.9, 0.6, true);
    pub const EMBERS: Self = Self::new(5.0, 20.0, -8.0, 1.0, 0.35, true);
    pub const GLITTER: Self = Self::new(30.0, 46.0, 24.0, 0.9, 0.4, true);

    const fn new(
        out: f32,
        up: f32,
        gravity: f32,
        seconds: f32,
        half_size: f32,
        glows: bool,
    ) -> Self {
        Self { speed: Vec2::new(out, up), gravity, seconds, half_size, glows }
    }
}

#[derive(Clone, Copy)]
struct Particle {
    position: Vec3,
    velocity: Vec3,
    seconds_left: f32,
    colour: Colour,
    matter: Matter,
}

pub struct Particles {
    particles: Vec<Particle>,
    dice: Dice,
}

impl Particles {
    pub fn new(seed: u64) -> Self {
        Self { particles: Vec::with_capacity(MOST), dice: Dice::new(seed) }
    }

    /// Throws `count` specks out from a point, all carried along by `drift`.
    pub fn burst(
        &mut self,
        matter: Matter,
        colour: Colour,
        count: u32,
        position: Vec3,
        drift: Vec2,
    ) {
        for _ in 0..count {
            let dice = &mut self.dice;
            let outwards = dice.direction() * dice.between(0.2, 1.0) * matter.speed.x + drift;
            let particle = Particle {
                position,
                velocity: outwards.extend(dice.between(0.3, 1.0) * matter.speed.y),
                seconds_left: matter.seconds * dice.between(0.6, 1.2),
                colour: colour * dice.between(0.75, 1.15),
                matter: Matter { half_size: matter.half_size * dice.between(0.7, 1.3), ..matter },
            };
            if self.particles.len() < MOST {
                self.particles.push(particle);
            } else {
                self.particles[dice.below(MOST)] = particle;
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.retain_mut(|particle| {
            particle.velocity.z -= particle.matter.gravity * seconds;
            particle.position += particle.velocity * seconds;
            if particle.position.z < particle.matter.half_size {
                particle.position.z = particle.matter.half_size;
                particle.velocity *= Vec3::new(0.5, 0.5, -0.3);
            }
            particle.seconds_left -= seconds;
            particle.seconds_left > 0.0
        });
    }

    /// Call it once the scene's lights are in.
    pub fn draw(&self, scene: &mut Scene, view: &Projection) {
        for particle in &self.particles {
            let place = particle.position.truncate();
            if !view.may_see(place, 1.0) || view.to_view(place).y < NEAREST {
                continue;
            }
            let light = if particle.matter.glows { Colour::ONE } else { scene.light_at(place) };
            let shrink = (particle.seconds_left * 6.0).min(1.0);
            scene.glows.push(Glow {
                position: particle.position,
                half_size: Vec2::splat(particle.matter.half_size * shrink),
                pixel: with_opacity(particle.colour * light, scene.clearness_at(place)),
                soft: false,
            });
        }
    }

    pub fn len(&self) -> usize {
        self.particles.len()
    }
}
