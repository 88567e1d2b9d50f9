//! A scene's instances and glows: culled, lit, sorted and added to a plan.

use std::ops::Range;

use glam::{Vec2, Vec3};
use last_harvest::raster::{Colour, Instance, Lighting, Scene, face_brightness};

use super::cards::{self, Atlas};
use super::lens::Lens;
use super::meshes::{Meshes, Placement};
use super::plan::{Attributes, Depth, Plan, Shader, State, Texture, Vertex};
use super::sky::glow_quad;
use crate::live::World;
use crate::way::{Billboards, Order, Way};

/// The share of a billboard's light that its top and sides take.
pub const RIM_BRIGHTNESS: f32 = 0.72;

/// For a model that is lit by face, the light is only its tint.
pub struct Shade {
    pub light: Colour,
    pub haze: Colour,
    pub glow: f32,
}

impl Shade {
    fn new(instance: &Instance, scene: &Scene, is_by_face: bool) -> Self {
        if is_by_face {
            return Self { light: instance.tint, haze: Colour::ZERO, glow: 0.0 };
        }
        let least = if let Lighting::Whole { least } = instance.lighting { least } else { 0.0 };
        let place = instance.position.truncate();
        let clearness = scene.clearness_at(place);
        Self {
            light: scene.light_at(place).max(Colour::splat(least)) * instance.tint * clearness,
            haze: scene.air.fog * (1.0 - clearness),
            glow: clearness.sqrt(),
        }
    }
}

enum Body {
    Mesh(Range<usize>, Attributes),
    Card(Vec2, Placement, Shade),
    Glow([Vertex; 4]),
}

struct Thing {
    state: State,
    body: Body,
}

#[derive(Default)]
pub struct Things {
    all: Vec<Thing>,
    /// What each is sorted by, then its index.
    opaque: Vec<((Shader, usize, u32), usize)>,
    translucent: Vec<(u32, usize)>,
}

impl Things {
    pub fn gather(&mut self, world: World, lens: &Lens, meshes: &Meshes, atlas: &Atlas, way: Way) {
        let Self { all, opaque, translucent } = self;
        all.clear();
        opaque.clear();
        translucent.clear();
        let depth_of = |point: Vec3| lens.view.to_view(point.truncate()).y.max(0.0);
        for instance in &world.scene.instances {
            let model = &world.models[instance.model];
            let Some(placement) = Placement::new(instance, model, lens) else { continue };
            let is_by_face = instance.lighting == Lighting::ByFace && !placement.is_billboard;
            let (shade, depth) =
                (Shade::new(instance, world.scene, is_by_face), depth_of(instance.position));
            let blends = instance.opacity < 1.0;
            let is_card = matches!(way.billboards, Billboards::CardsFrom(from) if depth >= from.into())
                && placement.is_billboard
                && !blends;
            let (state, body, mesh) = match atlas.corner(instance.model).filter(|_| is_card) {
                Some(corner) => {
                    let state = State::new(Shader::Card, Depth::Write).with(Texture::Atlas);
                    (state, Body::Card(corner, placement, shade), 0)
                }
                None => {
                    let quads = meshes.quads(instance.model, &placement, lens);
                    let state = match is_by_face {
                        true => State::new(Shader::MeshByFace, Depth::Write).with(Texture::Light),
                        false => State::new(Shader::Mesh, Depth::Write),
                    };
                    let attributes = attributes(&placement, &shade, instance.opacity, lens);
                    (State { blends, ..state }, Body::Mesh(quads.clone(), attributes), quads.start)
                }
            };
            // Positive floats order as their bits do.
            let key = match way.order {
                Order::ByDepth => (Shader::Mesh, 0, depth.to_bits()),
                Order::ByShader => (state.shader, 0, depth.to_bits()),
                Order::Instanced => (state.shader, mesh, depth.to_bits()),
            };
            if blends {
                translucent.push((depth.to_bits(), all.len()));
            } else {
                opaque.push((key, all.len()));
            }
            all.push(Thing { state, body });
        }
        for glow in world.scene.glows.iter().filter(|it| depth_of(it.position) <= lens.view.reach) {
            let Some(quad) = glow_quad(glow, lens) else { continue };
            translucent.push((depth_of(glow.position).to_bits(), all.len()));
            all.push(Thing {
                state: State::new(Shader::Glow, Depth::Test),
                body: Body::Glow(quad),
            });
        }
        opaque.sort_unstable();
        translucent.sort_unstable();
    }

    pub fn draw_opaque(&self, plan: &mut Plan, lens: &Lens) {
        self.opaque.iter().for_each(|&(_, index)| self.all[index].draw(plan, lens));
    }

    /// A mesh takes one pass: its faces are front to back, so the depth test hides the further.
    pub fn draw_translucent(&self, plan: &mut Plan, lens: &Lens) {
        self.translucent.iter().rev().for_each(|&(_, index)| self.all[index].draw(plan, lens));
    }
}

impl Thing {
    fn draw(&self, plan: &mut Plan, lens: &Lens) {
        match &self.body {
            Body::Mesh(quads, attributes) => plan.mesh(self.state, quads.clone(), *attributes),
            Body::Card(corner, placement, shade) => {
                for quad in cards::quads(*corner, placement, shade, lens) {
                    plan.quad(self.state, quad);
                }
            }
            Body::Glow(quad) => plan.quad(self.state, *quad),
        }
    }
}

fn attributes(placement: &Placement, shade: &Shade, opacity: f32, lens: &Lens) -> Attributes {
    let &Placement { corner, east, south, up, .. } = placement;
    let key_light = if placement.is_billboard {
        (Vec3::Y * (1.0 - RIM_BRIGHTNESS)).extend(RIM_BRIGHTNESS)
    } else {
        let (view, even) = (&lens.view, face_brightness(Vec3::ZERO));
        let seen = |edge: Vec2| Vec3::new(edge.dot(view.right), edge.dot(view.forward), 0.0);
        let normals = [seen(east.normalize()), seen(south.normalize()), Vec3::Z];
        Vec3::from(normals.map(|normal| face_brightness(normal) - even)).extend(even)
    };
    let (light, haze) = (shade.light.extend(opacity.min(1.0)), shade.haze.extend(shade.glow));
    [(east, south).into(), corner.extend(up), key_light, light, haze].map(|it| it.to_array())
}
