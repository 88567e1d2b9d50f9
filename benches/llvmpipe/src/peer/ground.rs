//! The ground and its shadows, and the grid of light that large models are lit from.
//!
//! Each row of the screen sees one depth, so the mipmap is chosen by bands, not for each pixel.

use anyhow::{Result, ensure};
use glam::{IVec2, Vec2, Vec4};
use last_harvest::raster::{Ground, Scene};

use super::lens::{Lens, NEAR};
use super::plan::{CORNERS, Depth, Plan, Shader, State, Texture, Vertex, bytes};

const SIDE: usize = Texture::FineGround.side();
/// Game pixels between the points that are lit.
const SPACING: usize = SIDE / Texture::Light.side();
const COLUMNS: usize = 32;
/// Game pixels drawn round the view, so that no pixel samples the cache outside them.
const MARGIN: f32 = 2.0;

/// The square of the map that the textures hold.
#[derive(Clone, Copy)]
pub struct Window {
    corner: Vec2,
}

fn outline(lens: &Lens) -> [Vec2; 3] {
    [(0.0, 0.0), (lens.view.reach, -1.0), (lens.view.reach, 1.0)]
        .map(|(depth, side)| lens.across(depth, side))
}

impl Window {
    pub fn round(lens: &Lens) -> Self {
        let least = outline(lens).into_iter().fold(Vec2::MAX, Vec2::min);
        Self { corner: ((least / SPACING as f32).floor() - 2.0) * SPACING as f32 }
    }

    pub fn check(self, lens: &Lens) -> Result<()> {
        let fits = |point: Vec2| self.place(point + SPACING as f32).max_element() < 1.0;
        ensure!(outline(lens).into_iter().all(fits), "the view is over {SIDE} game pixels across");
        Ok(())
    }

    fn place(self, point: Vec2) -> Vec2 {
        (point - self.corner) / SIDE as f32
    }

    pub fn mipmaps(self, ground: &Ground) -> [Vec<u32>; 3] {
        let place = |index: usize| IVec2::new((index % SIDE) as i32, (index / SIDE) as i32);
        let texel = |index| ground.from(self.corner.as_ivec2() + place(index))[0];
        let fine: Vec<_> = (0..SIDE * SIDE).map(texel).collect();
        let middling = halved(&fine, SIDE);
        let coarse = halved(&middling, SIDE / 2);
        [fine, middling, coarse]
    }

    /// Half the light that comes through the fog, and the fog's share.
    pub fn light_grid(self, scene: &Scene, lens: &Lens) -> Vec<u32> {
        let side = Texture::Light.side();
        let node = |index: usize| {
            let steps = Vec2::new((index % side) as f32, (index / side) as f32) + 0.5;
            let point = self.corner + steps * SPACING as f32;
            if !lens.view.may_see(point, 2.0 * SPACING as f32) {
                return 0xff00_0000;
            }
            let clearness = scene.clearness_at(point);
            let light = scene.light_at(point) * (clearness / 2.0);
            let [red, green, blue, fog] = bytes(light.extend(1.0 - clearness));
            u32::from_le_bytes([blue, green, red, fog])
        };
        (0..side * side).map(node).collect()
    }

    /// What a point on the map is multiplied by, and then moved by, to give its place in the grid.
    pub fn light_mapping(self) -> Vec4 {
        (Vec2::splat(1.0 / SIDE as f32), self.place(Vec2::ZERO)).into()
    }
}

fn halved(texels: &[u32], side: usize) -> Vec<u32> {
    let mean = |index: usize| {
        let first = index / (side / 2) * 2 * side + index % (side / 2) * 2;
        let four = [0, 1, side, side + 1].map(|step| texels[first + step].to_le_bytes());
        let sum = |channel: usize| four.iter().map(|it| u32::from(it[channel])).sum::<u32>();
        u32::from_le_bytes(std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8))
    };
    (0..side * side / 4).map(mean).collect()
}

/// The depths at which each mipmap starts, and the last ends.
fn bands(lens: &Lens) -> [f32; 4] {
    let view = &lens.view;
    let nearest = (view.eye.z / view.bottom_slope().max(1e-3) - MARGIN).clamp(1.0, view.reach);
    let start = |focal: f32| (focal * view.eye.z).sqrt().min(focal).clamp(nearest, view.reach);
    [nearest, start(view.focal), start(2.0 * view.focal), view.reach + MARGIN]
}

pub fn draw(plan: &mut Plan, scene: &Scene, lens: &Lens, window: Window, depth: Depth) {
    let state = |shader| State::new(shader, depth);
    light_and_shade(plan, scene, lens, window, state, |point| lens.on_ground(point));
}

pub fn fill_cache(plan: &mut Plan, scene: &Scene, lens: &Lens, window: Window) {
    let state = |shader| State { is_to_cache: true, ..State::new(shader, Depth::Ignore) };
    let from_above = |point| (window.place(point) * 2.0 - 1.0).extend(0.0).extend(1.0);
    light_and_shade(plan, scene, lens, window, state, from_above);
}

pub fn draw_cache(plan: &mut Plan, lens: &Lens, window: Window, depth: Depth) {
    let vertex = |corner: Vec2| {
        let point =
            lens.across(mix(bands(lens)[0], lens.view.reach, corner.y), corner.x * 2.0 - 1.0);
        Vertex::new(lens.on_ground(point), window.place(point), Default::default())
    };
    plan.quad(State::new(Shader::Copy, depth).with(Texture::Cache), CORNERS.map(vertex));
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

fn light_and_shade(
    plan: &mut Plan,
    scene: &Scene,
    lens: &Lens,
    window: Window,
    state: impl Fn(Shader) -> State,
    to_clip: impl Fn(Vec2) -> Vec4,
) {
    let row = |depth: f32| -> [Vertex; COLUMNS + 1] {
        let edge = 1.0 + MARGIN / (depth * lens.view.edge_slope());
        std::array::from_fn(|column| {
            let point = lens.across(depth, mix(-edge, edge, column as f32 / COLUMNS as f32));
            let clearness = scene.clearness_at(point);
            let colours =
                [scene.light_at(point) * (clearness / 2.0), scene.air.fog * (1.0 - clearness)];
            let colours = colours.map(|colour| bytes(colour.extend(1.0)));
            Vertex::new(to_clip(point), window.place(point), colours)
        })
    };
    let bands = bands(lens);
    let mut near = row(bands[0]);
    for (band, texture) in bands.windows(2).zip(Texture::GROUND) {
        let (state, rows) =
            (state(Shader::Ground).with(texture), ((band[1] - band[0]) / SPACING as f32).ceil());
        for step in 1..=rows as usize {
            let far = row(mix(band[0], band[1], step as f32 / rows));
            (0..COLUMNS).for_each(|x| plan.quad(state, [near[x], near[x + 1], far[x + 1], far[x]]));
            near = far;
        }
    }

    for shadow in &scene.shadows {
        let depth = lens.view.to_view(shadow.position).y;
        if (NEAR..bands[2]).contains(&depth) && lens.view.may_see(shadow.position, shadow.radius) {
            let darkness = shadow.darkness.min(1.0) * scene.clearness_at(shadow.position);
            let vertex = |corner: Vec2| {
                let offset = corner * 2.0 - 1.0;
                let clip = to_clip(shadow.position + offset * shadow.radius);
                Vertex::new(clip, offset, [bytes(Vec4::W * darkness); 2])
            };
            plan.quad(state(Shader::Shadow), CORNERS.map(vertex));
        }
    }
}
