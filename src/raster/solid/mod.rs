//! Models that stand at any angle: buildings, trees, crops, corpses and the player.
//!
//! Each strip finds the posts of a model that its rays may meet (`beam`), and fills their panels
//! several columns at a time (`fill`). A pixel carries its own nearness, so the nearer one is a `max` away.

mod beam;
mod fill;
mod rays;

use std::ops::Range;

use glam::{Vec2, Vec3};

pub(super) use self::beam::DrawSolids;
pub(super) use self::fill::{ROWS_AT_ONCE, unpack};
use super::camera::{NEAR, direction};
use super::colour::{to_light, to_share};
use super::{Instance, Lighting, Model, Projection, Scene};

/// The scales that are drawn.
const SCALES: Range<f32> = 1.0 / 64.0..64.0;

/// An instance as one frame's camera sees it.
pub(super) struct Solid {
    model: usize,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Of its middle, and of its nearest corner.
    pub depth: f32,
    pub nearest: f32,

    /// The eye and its axes, in voxels from the model's least corner.
    eye: Vec3,
    forward: Vec2,
    right: Vec2,
    /// What a step of one voxel east or south adds to the depth.
    depth_a_voxel: Vec2,
    /// Rows that a level covers at a depth of one.
    level_focal: f32,
    /// All under this level is buried.
    ground_level: f32,

    by_face: bool,
    /// The light on each `Face`; or, if `by_face`, what to multiply the light there by.
    lights: [u32; 6],
    /// The light on colours that glow, and the fog that is added to all. Unused if `by_face`.
    glow: u32,
    haze: u32,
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
    model.size[0] > 0
        && instance.position.is_finite()
        && instance.yaw.is_finite()
        && [x.abs(), y, z].iter().all(|scale| SCALES.contains(scale))
        && instance.opacity > 0.0
}

impl Solid {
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
        let north = if instance.yaw == 0.0 { Vec2::NEG_Y } else { direction(instance.yaw) };
        let seen = |axis: Vec2| Vec2::new(axis.dot(view.right), axis.dot(view.forward));
        let (east, south) = (seen(north.perp()) * instance.scale.x.signum(), seen(-north));
        let (place, scale) = (instance.position.truncate(), instance.scale.abs());
        let (least, most) = model.bounds();
        let (least, most) = (least * scale, most * scale);
        let centre = view.to_view(place);
        let corners = [(least.x, least.y), (most.x, least.y), (most.x, most.y), (least.x, most.y)]
            .map(|(x, y)| centre + east * x + south * y);
        let columns = columns_covered(corners, view)?;

        let [over_base, over_top] = [least, most].map(|it| view.eye.z - instance.position.z - it.z);
        let depths = corners.map(|corner| corner.y.max(NEAR));
        let nearest = depths.into_iter().fold(f32::MAX, f32::min);
        let furthest = depths.into_iter().fold(0.0, f32::max);
        let row = |below_eye: f32, depth: f32| view.horizon + below_eye * view.focal / depth;
        let lowest = over_base.min(view.eye.z);
        let rows = row(over_top, nearest).min(row(over_top, furthest)) as usize
            ..((row(lowest, nearest).max(row(lowest, furthest)) + 1.0) as usize).min(view.height);
        if rows.is_empty() || over_top >= view.eye.z {
            return None;
        }

        let voxel = model.voxel * scale;
        let in_voxels = |v: Vec2| Vec2::new(v.dot(east), v.dot(south)) / voxel.truncate();
        let side = |normal: Vec2| face_brightness(normal.extend(0.0));
        let (top, bottom) = (face_brightness(Vec3::Z), face_brightness(Vec3::NEG_Z));
        let brightness = [side(-east), side(east), side(-south), side(south), top, bottom];
        let clearness = scene.clearness_at(place);
        let light = match instance.lighting {
            Lighting::ByFace => instance.tint,
            whole => scene.light_on(place, whole) * clearness * instance.tint,
        };
        let (glow, haze) = scene.glow_and_haze(clearness);
        Some(Self {
            model: instance.model,
            columns,
            rows,
            depth: centre.y,
            nearest,
            eye: in_voxels(-corners[0]).extend(over_base / voxel.z),
            forward: in_voxels(Vec2::Y),
            right: in_voxels(Vec2::X),
            depth_a_voxel: Vec2::new(east.y, south.y) * voxel.truncate(),
            level_focal: view.focal * voxel.z,
            ground_level: (over_base - view.eye.z) / voxel.z,
            by_face: instance.lighting == Lighting::ByFace,
            lights: brightness.map(|brightness| to_light(light * brightness)),
            glow,
            haze,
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
