//! An instance as one frame's camera sees it: the set-up that all its rays share.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::camera::{NEAR, direction};
use super::colour::{to_light, to_pixel, to_share};
use super::{Colour, Instance, Lighting, Model, Projection, Scene};

/// Rows and levels are worked out in fixed point, so that faces meet with no gap.
pub(super) const FRACTION_BITS: u32 = 16;
pub(super) const ONE: f32 = (1 << FRACTION_BITS) as f32;
/// The scales at which fixed point holds.
const SCALES: Range<f32> = 1.0 / 64.0..64.0;

pub(super) struct Placed {
    pub model: usize,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Of its middle, and of its nearest corner.
    pub depth: f32,
    pub nearest: f32,

    /// The eye and its axes, in cells from the plan's corner.
    pub eye: Vec2,
    pub forward: Vec2,
    pub right: Vec2,

    /// Fixed-point rows that a level covers at a depth of one.
    pub level_focal: f32,
    /// The same, the other way up and in floats; and the eye's level.
    pub levels_a_row: f32,
    pub eye_level: f32,
    /// Fixed-point levels from the model's base up to the eye, and from the ground up to it.
    pub eye_over_base: i64,
    pub eye_over_ground: i64,
    /// The levels that are wholly below the ground.
    pub buried_levels: u32,
    /// Game pixels from the model's top up to the eye. Negative for a tall one.
    pub eye_over_top: f32,

    /// Lit as a whole, lower than the eye, and no lower than the ground.
    pub is_simple: bool,
    pub by_face: bool,
    /// The light on each `Face`; or, if `by_face`, what to multiply the light there by.
    pub lights: [u32; 6],
    /// The light on colours that glow.
    pub glow: u32,
    /// Added to lit colours: the fog. Unused if `by_face`.
    pub haze: u32,
    /// In all four channels.
    pub opacity: u32,
}

/// How much of the light a face takes, from its normal: right of the camera, away from it, and up.
/// The key light is behind the camera's left shoulder, so that any two faces that meet differ.
pub fn face_brightness(normal: Vec3) -> f32 {
    0.7 + normal.dot(Vec3::new(-0.13, -0.3, 0.42))
}

/// Whether an instance's numbers are ones that can be drawn.
pub(super) fn is_drawable(instance: &Instance, model: &Model) -> bool {
    let Vec3 { x, y, z } = instance.scale;
    !model.plan.is_empty()
        && instance.position.is_finite()
        && instance.yaw.is_finite()
        && [x.abs(), y, z].iter().all(|scale| SCALES.contains(scale))
        && instance.opacity > 0.0
}

impl Placed {
    /// `None` if it is out of view, or if its numbers cannot be drawn.
    pub fn new(
        instance: &Instance,
        model: &Model,
        scene: &Scene,
        view: &Projection,
    ) -> Option<Self> {
        if !is_drawable(instance, model) {
            return None;
        }
        // The model's east and south, as the camera sees them: to its right, and ahead of it.
        let north = direction(instance.yaw);
        let seen = |axis: Vec2| Vec2::new(axis.dot(view.right), axis.dot(view.forward));
        let (east, south) = (seen(north.perp()) * instance.scale.x.signum(), seen(-north));
        let scale = instance.scale.abs();
        let (least, most) = model.bounds();
        let (least, most) = (least * scale, most * scale);
        let centre = view.to_view(instance.position.truncate());
        let corners = [(least.x, least.y), (most.x, least.y), (most.x, most.y), (least.x, most.y)]
            .map(|(x, y)| centre + east * x + south * y);
        let columns = columns_covered(corners, view)?;

        let voxel = model.voxel * scale;
        let base = instance.position.z + least.z;
        let eye_over_top = view.eye.z - (instance.position.z + most.z);
        if eye_over_top >= view.eye.z || base > view.eye.z + 4.0 * view.reach {
            return None;
        }
        let depths = corners.map(|corner| corner.y.max(NEAR));
        let [nearest, furthest] =
            [f32::min, f32::max].map(|best| depths.into_iter().fold(depths[0], best));
        let row = |below_eye: f32, depth: f32| view.horizon + below_eye * view.focal / depth;
        let rows = row(eye_over_top, nearest).min(row(eye_over_top, furthest)) as usize
            ..((row(view.eye.z, nearest) + 2.0) as usize).min(view.height);
        if rows.is_empty() {
            return None;
        }
        let in_cells = |v: Vec2| Vec2::new(v.dot(east), v.dot(south)) / voxel.truncate();
        let eye_over_base = (view.eye.z - base) / voxel.z;

        let side = |normal: Vec2| face_brightness(normal.extend(0.0));
        let (top, bottom) = (face_brightness(Vec3::Z), face_brightness(Vec3::NEG_Z));
        let brightness = [side(-east), side(east), side(-south), side(south), top, bottom];
        let clearness = scene.clearness_at(instance.position.truncate());
        let light = match instance.lighting {
            Lighting::ByFace => Colour::ONE,
            whole => scene.light_on(instance.position.truncate(), whole) * clearness,
        };
        Some(Self {
            model: instance.model,
            columns,
            rows,
            depth: centre.y,
            nearest,
            eye: in_cells(-corners[0]),
            forward: in_cells(Vec2::Y),
            right: in_cells(Vec2::X),
            level_focal: view.focal * voxel.z * ONE,
            levels_a_row: 1.0 / (view.focal * voxel.z),
            eye_level: eye_over_base,
            eye_over_base: (eye_over_base * ONE) as i64,
            eye_over_ground: (view.eye.z / voxel.z * ONE) as i64,
            buried_levels: (-base / voxel.z) as u32,
            is_simple: instance.lighting != Lighting::ByFace && eye_over_top >= 0.0 && base >= 0.0,
            eye_over_top,
            by_face: instance.lighting == Lighting::ByFace,
            lights: brightness.map(|brightness| to_light(light * instance.tint * brightness)),
            // What glows carries further into the fog than what is lit.
            glow: to_light(Colour::splat(clearness.sqrt())),
            haze: to_pixel(scene.air.fog * (1.0 - clearness)),
            opacity: to_share(instance.opacity),
        })
    }
}

/// The screen columns that a box on the map may cover, from its corners as the camera sees them.
fn columns_covered(corners: [Vec2; 4], view: &Projection) -> Option<Range<usize>> {
    if corners.iter().all(|corner| corner.y > view.reach) {
        return None;
    }
    let (mut left, mut right) = (f32::MAX, f32::MIN);
    let mut include = |slope: f32| (left, right) = (left.min(slope), right.max(slope));
    for (index, from) in corners.into_iter().enumerate() {
        let to = corners[(index + 1) % 4];
        if from.y >= NEAR {
            include(from.x / from.y);
        }
        if (from.y >= NEAR) != (to.y >= NEAR) {
            include((from.x + (to.x - from.x) * (NEAR - from.y) / (to.y - from.y)) / NEAR);
        }
    }
    let column = |slope: f32| slope * view.focal + view.width as f32 / 2.0;
    let columns = column(left) as usize..((column(right) + 1.0) as usize).min(view.width);
    (!columns.is_empty()).then_some(columns)
}
