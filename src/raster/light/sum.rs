//! The sum of the lights and the fog: at one point, and over a band of the grid.

use bytemuck::cast_slice;
use glam::Vec2;

use super::{BAND_ROWS, LightBand, NODE_ROWS, SPACING};
use crate::raster::camera::within;
use crate::raster::colour::{FULL_LIGHT, to_light, to_pixel};
use crate::raster::lanes::{Floats, Pixels};
use crate::raster::{Colour, Light, Lighting, Scene};

/// Light over one is held under the inverse of this, keeping its hue, so that lights which
/// overlap do not bleach the picture.
const ROLL_OFF: f32 = 0.72;

/// How much of a light reaches a point, from its squared distance as a share of the squared radius.
/// Cubing gives a bright core and a soft edge with no square root.
#[inline(always)]
fn falloff<F: Floats>(squared_share: F) -> F {
    let left = (F::splat(1.0) - squared_share).max(F::splat(0.0));
    left * left * left
}

impl Scene {
    /// The light at one point: the same sum that the grid makes for many.
    pub fn light_at(&self, point: Vec2) -> Colour {
        let sum = self.lights.iter().fold(self.air.ambient, |sum, light| {
            let (away, reach) =
                (point.distance_squared(light.position), light.radius * light.radius);
            if away < reach {
                let left = 1.0 - away / reach;
                return sum + light.colour * (left * left * left);
            }
            sum
        });
        sum / (1.0 + (sum.max_element() - 1.0).max(0.0) * ROLL_OFF)
    }

    /// For something that is lit as a whole.
    pub(in crate::raster) fn light_on(&self, point: Vec2, lighting: Lighting) -> Colour {
        let least = if let Lighting::Whole { least } = lighting { least } else { 0.0 };
        self.light_at(point).max(Colour::splat(least))
    }

    /// For something in air so clear: the light on its colours that glow, which carry further into
    /// the fog than what is lit; and the fog that is added to all its colours.
    pub(in crate::raster) fn glow_and_haze(&self, clearness: f32) -> (u32, u32) {
        (to_light(Colour::splat(clearness.sqrt())), to_pixel(self.air.fog * (1.0 - clearness)))
    }

    /// From 1 where the air is clear to 0 where the fog is solid.
    pub fn clearness_at(&self, point: Vec2) -> f32 {
        let inside = self.camera.reach - point.distance(self.camera.eye.truncate());
        let (steepness, least) = self.fog_ramp();
        let share = within(inside * steepness, least, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    /// How fast the air clears, inwards from the camera's reach; and its least, 1 if there is no fog.
    fn fog_ramp(&self) -> (f32, f32) {
        let depth = self.camera.reach - self.air.fog_start;
        (1.0 / depth.max(1.0), if depth > 0.0 { 0.0 } else { 1.0 })
    }
}

impl LightBand<'_> {
    #[inline(always)]
    pub(super) fn light_nodes<P: Pixels>(&mut self) {
        let splat = P::Floats::splat;
        let (air, eye) = (self.scene.air, self.local(self.view.eye.truncate()));
        let (steepness, least_clearness) = self.scene.fog_ramp();
        let nodes_a_row = self.nodes.len() / NODE_ROWS;
        let end = 4 * (self.columns.end.div_ceil(BAND_ROWS) + 1);
        for first in (4 * (self.columns.start / BAND_ROWS)..end).step_by(P::COUNT) {
            let first = first.min(nodes_a_row - P::COUNT);
            let left = (first * SPACING) as f32;
            let x = P::Floats::counting(left, SPACING as f32);
            let y = |row: usize| (row * SPACING) as f32;
            let mut sums = [air.ambient.to_array().map(splat); NODE_ROWS];
            for &Light { position, radius, colour } in &self.scene.lights {
                let light = self.local(position);
                let half_box = Vec2::new(((P::COUNT - 1) * SPACING) as f32, BAND_ROWS as f32) / 2.0;
                let gap = (light - half_box - Vec2::new(left, 0.0)).abs() - half_box;
                if gap.x < radius && gap.y < radius {
                    let (dx, inverse) = (x - splat(light.x), splat(1.0 / (radius * radius)));
                    for (row, sum) in sums.iter_mut().enumerate() {
                        let dy = splat(y(row) - light.y);
                        let strength = falloff((dx * dx + dy * dy) * inverse);
                        for (channel, colour) in sum.iter_mut().zip(colour.to_array()) {
                            *channel = *channel + strength * splat(colour);
                        }
                    }
                }
            }
            for (row, sum) in sums.into_iter().enumerate() {
                let (dx, dy) = (x - splat(eye.x), splat(y(row) - eye.y));
                let inside = splat(self.view.reach) - (dx * dx + dy * dy).sqrt();
                let share = (inside * splat(steepness)).clamp(least_clearness, 1.0);
                let clearness = share * share * (splat(3.0) - share - share);
                let mut node = P::truncate(splat(255.5) - clearness * splat(255.0));
                let excess = (sum[0].max(sum[1]).max(sum[2]) - splat(1.0)).max(splat(0.0));
                let gain = clearness * splat(FULL_LIGHT) / (splat(1.0) + excess * splat(ROLL_OFF));
                for channel in sum {
                    let light = channel * gain + splat(0.5);
                    node = node.push_byte(P::truncate(light.clamp(0.0, 255.0)));
                }
                self.nodes[row * nodes_a_row + first..][..P::COUNT]
                    .copy_from_slice(cast_slice(&[node]));
            }
        }
    }
}
