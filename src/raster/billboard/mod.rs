//! Upright pictures that face the camera: the crowd, and nearly all that it drops.
//!
//! Such a picture is at one depth, so a row of its texels covers the same screen rows in every
//! column, and a whole line of a strip is one table look-up. It is made just thin enough that a ray
//! inside it crosses at most one edge each way, which gives its top and side exactly.

mod draw;

use std::ops::Range;

use glam::Vec3;

pub(super) use self::draw::DrawBillboards;
use super::camera::NEAR;
use super::colour::{to_light, to_share};
use super::lanes::rounded_down;
use super::solid::{face_brightness, is_drawable};
use super::{Instance, Model, Projection, Scene};

/// The share of the front's light that the top and sides take.
pub(super) const RIM_BRIGHTNESS: f32 = 0.72;

/// An instance as one frame's camera sees it.
pub(super) struct Billboard {
    model: usize,
    is_mirrored: bool,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Of its front, and from there to its back.
    pub depth: f32,
    pub thickness: f32,
    /// The sheet's column that is straight ahead of the eye, and the width of one in game pixels.
    column_ahead: f32,
    texel_width: f32,
    /// For its front, and for its back.
    rulers: [Ruler; 2],
    /// The row of the ground at its front.
    ground_row: usize,
    front_light: u32,
    rim_light: u32,
    glow: u32,
    /// Added to lit colours: the fog, under the nearness.
    haze: u32,
    /// In all four channels.
    pub opacity: u32,
}

/// Turns levels into screen rows at one depth.
#[derive(Clone, Copy)]
struct Ruler {
    /// Half a row on, so that truncating gives the first row covered.
    base: f32,
    rows_a_level: f32,
}

impl Ruler {
    #[inline(always)]
    fn row(self, level: f32) -> f32 {
        self.base - level * self.rows_a_level
    }
}

impl Billboard {
    /// `None` if it is out of view, or if its numbers cannot be drawn.
    pub fn new(
        instance: &Instance,
        model: &Model,
        scene: &Scene,
        view: &Projection,
    ) -> Option<Self> {
        let (place, is_mirrored) = (instance.position.truncate(), instance.scale.x < 0.0);
        let (centre, scale) = (view.to_view(place), instance.scale.abs());
        let ((least, most), texel) = (model.bounds(), model.voxel * scale);
        let depth = centre.y - texel.y / 2.0;
        if !is_drawable(instance, model) || depth < NEAR || depth > view.reach {
            return None;
        }
        let left = centre.x + if is_mirrored { -most.x } else { least.x } * scale.x;
        let right = left + (most.x - least.x) * scale.x;
        let eye_over_base = view.eye.z - (instance.position.z + least.z * scale.z);
        let steepest_across = (right.max(-left) / depth).min(view.edge_slope());
        let steepest_down = (eye_over_base / depth).min(view.bottom_slope()).max(0.01);
        let thickness =
            texel.y.min(0.99 * (texel.x / steepest_across).min(texel.z / steepest_down));

        let zooms = [depth, depth + thickness].map(|depth| view.focal / depth);
        let rulers = zooms.map(|zoom| Ruler {
            base: view.horizon + 0.5 + eye_over_base * zoom,
            rows_a_level: texel.z * zoom,
        });
        let column = |offset: f32| rounded_down(view.width as f32 / 2.0 + 0.5 + offset);
        let columns = column((left * zooms[0]).min(left * zooms[1]))
            ..column((right * zooms[0]).max(right * zooms[1])).min(view.width);
        let ground_row = rounded_down(view.horizon + 0.5 + view.eye.z * zooms[0]).min(view.height);
        let top = model.size[2] as f32;
        let rows = rounded_down(rulers[0].row(top).min(rulers[1].row(top)))
            ..rounded_down(rulers[0].row(0.0)).min(ground_row);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }

        let clearness = scene.clearness_at(place);
        let light = scene.light_on(place, instance.lighting) * instance.tint * clearness;
        let light = light * face_brightness(Vec3::NEG_Y);
        let (glow, haze) = scene.glow_and_haze(clearness);
        Some(Self {
            model: instance.model,
            is_mirrored,
            columns,
            rows,
            depth,
            thickness,
            column_ahead: 1.0 - left / texel.x,
            texel_width: texel.x,
            rulers,
            ground_row,
            front_light: to_light(light),
            rim_light: to_light(light * RIM_BRIGHTNESS),
            glow,
            haze: haze | view.nearness_within(depth),
            opacity: to_share(instance.opacity),
        })
    }
}
