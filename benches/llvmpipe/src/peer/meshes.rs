//! Where each instance stands, and a prebuilt mesh for each side that a model is seen from.
//!
//! Such a mesh has only the faces that may look at the eye, and they are in order from front to back.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{U16Vec3, Vec2, Vec3};
use last_harvest::raster::{Face, Instance, Model, Panel, direction};

use super::greedy;
use super::lens::{Lens, NEAR};
use crate::live::World;

/// A bit for each `Face` that is seen, under this one.
const MIRRORED: usize = 1 << Face::ALL.len();
const ASPECTS: usize = 2 * MIRRORED;

/// A model's grid of voxels in the world.
#[derive(Clone, Copy)]
pub struct Placement {
    pub corner: Vec3,
    /// One voxel's edges.
    pub east: Vec2,
    pub south: Vec2,
    pub up: f32,
    /// In voxels.
    pub size: Vec3,
    pub is_billboard: bool,
}

pub fn size_in_voxels(model: &Model) -> Vec3 {
    let (least, most) = model.bounds();
    ((most - least) / model.voxel()).round()
}

impl Placement {
    /// `None` if it is out of view.
    pub fn new(instance: &Instance, model: &Model, lens: &Lens) -> Option<Self> {
        let (view, size, voxel) =
            (&lens.view, size_in_voxels(model), model.voxel() * instance.scale);
        let (place, least) = (instance.position.truncate(), model.bounds().0 * instance.scale);
        let is_billboard = instance.is_billboard && size.y == 1.0;
        let north = if is_billboard { view.forward } else { direction(instance.yaw) };
        let corner = place + north.perp() * least.x - north * least.y;
        let mut placement = Self {
            corner: corner.extend(instance.position.z + least.z),
            east: north.perp() * voxel.x,
            south: -north * voxel.y,
            up: voxel.z,
            size,
            is_billboard,
        };
        if is_billboard {
            let (centre, left) = (view.to_view(place), view.to_view(corner).x);
            let depth = centre.y - voxel.y / 2.0;
            if !(NEAR..=view.reach).contains(&depth) {
                return None;
            }
            let widest = left.abs().max((left + size.x * voxel.x).abs());
            let across = (widest / depth).min(view.edge_slope());
            let down = ((view.eye.z - placement.corner.z) / depth).min(view.bottom_slope());
            let one_texel = (voxel.x.abs() / across).min(voxel.z / down.max(0.01));
            let thickness = voxel.y.min(0.99 * one_texel);
            placement.south = -north * thickness;
            let back = place + view.right * least.x + north * (thickness - voxel.y / 2.0);
            placement.corner = back.extend(placement.corner.z);
        }
        (size.x > 0.0 && instance.opacity > 0.0 && placement.is_in_view(lens)).then_some(placement)
    }

    pub fn point(&self, voxels: Vec3) -> Vec3 {
        self.corner + (self.east * voxels.x + self.south * voxels.y).extend(self.up * voxels.z)
    }

    /// Unless the corners of its box are all outside one side of the frustum.
    fn is_in_view(&self, lens: &Lens) -> bool {
        let outside = |index: u16| {
            let corner = U16Vec3::new(index & 1, index >> 1 & 1, index >> 2).as_vec3();
            let clip = lens.to_clip * self.point(corner * self.size).extend(1.0);
            let (point, limit) = (clip.truncate(), Vec3::splat(clip.w));
            point.cmpgt(limit).bitmask() << 3 | point.cmplt(-limit).bitmask()
        };
        (0..8).map(outside).fold(u32::MAX, |all, sides| all & sides) == 0
    }

    fn aspect(&self, lens: &Lens) -> usize {
        let offset = lens.view.eye - self.corner;
        let along = |edge: Vec2| offset.truncate().dot(edge) / edge.length_squared();
        let eye = Vec3::new(along(self.east), along(self.south), offset.z / self.up);
        let is_seen = |face: &Face| {
            let axis = greedy::axes(*face)[0];
            // The furthest face that looks each way is one voxel in from the far side.
            if face.normal()[axis] > 0 {
                eye[axis] > 1.0
            } else {
                eye[axis] < self.size[axis] - 1.0
            }
        };
        let faces: usize = Face::ALL.into_iter().filter(is_seen).map(|it| 1 << it as usize).sum();
        faces | if self.east.perp_dot(self.south) < 0.0 { MIRRORED } else { 0 }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct MeshVertex {
    voxels: [f32; 3],
    /// Its alpha is whether it glows.
    colour: [u8; 4],
    normal: [i8; 4],
}

#[derive(Default)]
pub struct Meshes {
    pub vertices: Vec<[MeshVertex; 4]>,
    /// By model, then by aspect.
    quads: Vec<Option<Range<usize>>>,
}

impl Meshes {
    /// Says whether there were any.
    pub fn build_missing(&mut self, World { scene, models, .. }: World, lens: &Lens) -> bool {
        let built = self.vertices.len();
        self.quads.resize(models.len() * ASPECTS, None);
        for instance in &scene.instances {
            let model = &models[instance.model];
            let Some(placement) = Placement::new(instance, model, lens) else { continue };
            let aspect = placement.aspect(lens);
            self.quads[instance.model * ASPECTS + aspect].get_or_insert_with(|| {
                let first = self.vertices.len();
                self.vertices.extend(mesh(model, aspect));
                first..self.vertices.len()
            });
        }
        self.vertices.len() > built
    }

    pub fn quads(&self, model: usize, placement: &Placement, lens: &Lens) -> Range<usize> {
        self.quads[model * ASPECTS + placement.aspect(lens)].clone().expect("it was prepared")
    }
}

fn mesh(model: &Model, aspect: usize) -> impl Iterator<Item = [MeshVertex; 4]> {
    let faces = Face::ALL.into_iter().filter(|&face| aspect & 1 << face as usize != 0);
    let to_eye: Vec3 = faces.clone().map(normal).sum();
    let of_face = |face| greedy::panels(model, face).into_iter().map(move |panel| (face, panel));
    let mut panels: Vec<_> = faces.flat_map(of_face).collect();
    let middle = |panel: &Panel| (U16Vec3::from(panel.least) + U16Vec3::from(panel.most)).as_vec3();
    panels.sort_by_key(|(_, panel)| -middle(panel).dot(to_eye) as i32);
    panels.into_iter().map(move |(face, panel)| quad(face, panel, aspect & MIRRORED != 0))
}

fn normal(face: Face) -> Vec3 {
    face.normal().map(|part| part as f32).into()
}

fn quad(face: Face, panel: Panel, is_mirrored: bool) -> [MeshVertex; 4] {
    let [square_to, u, v] = greedy::axes(face);
    let (first, second) =
        if (face.normal()[square_to] > 0) != is_mirrored { (u, v) } else { (v, u) };
    let moved = |axis: usize| {
        let mut corner = panel.least;
        corner[axis] = panel.most[axis];
        corner
    };
    let [blue, green, red, _] = panel.colour.to_le_bytes();
    [panel.least, moved(first), panel.most, moved(second)].map(|corner| MeshVertex {
        voxels: corner.map(f32::from),
        colour: [red, green, blue, u8::from(panel.glows) * u8::MAX],
        normal: normal(face).extend(0.0).to_array().map(|part| part as i8),
    })
}
