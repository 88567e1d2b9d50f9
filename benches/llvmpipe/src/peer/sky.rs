//! The sky, what shines in it and the two skylines, each drawn only as far down as it can show.

use std::f32::consts::TAU;

use glam::Vec2;
use last_harvest::raster::{Colour, Glow, Scene, Skyline};

use super::lens::{BACKDROP, Lens, SCREEN, on_screen};
use super::plan::{CORNERS, Depth, Plan, Shader, State, Vertex, bytes};
use crate::live::WIDTH;

/// The rises between which each gradient runs, as in `raster::backdrop`.
const SKY_RISE: [f32; 2] = [0.0, 0.24];
const HILLS_RISE: [f32; 2] = [-0.03, 0.06];
const WOODS_RISE: [f32; 2] = [0.015, 0.12];

struct Gradient {
    state: State,
    rows: [f32; 2],
    colours: [Colour; 2],
}

impl Gradient {
    fn fill(&self, plan: &mut Plan, least: Vec2, most: Vec2) {
        let colours = self.colours.map(|colour| bytes(colour.extend(1.0)));
        let vertex = |corner: Vec2| {
            let pixel = least + (most - least) * corner;
            let share = (pixel.y - self.rows[0]) / (self.rows[1] - self.rows[0]);
            Vertex::new(on_screen(pixel, BACKDROP), Vec2::splat(share), colours)
        };
        if least.y < most.y {
            plan.quad(self.state, CORNERS.map(vertex));
        }
    }

    /// A rectangle for each step of the skyline, over one for the rows that they all cover.
    fn fill_under(&self, plan: &mut Plan, tops: &[f32], bottom: f32) {
        let (valley, mut left) = (lowest(tops).min(bottom), 0.0);
        for step in tops.chunk_by(|a, b| a == b) {
            let right = left + step.len() as f32;
            self.fill(plan, Vec2::new(left, step[0]), Vec2::new(right, valley));
            left = right;
        }
        self.fill(plan, Vec2::new(0.0, valley), SCREEN.with_y(bottom));
    }
}

fn lowest(tops: &[f32]) -> f32 {
    tops.iter().copied().fold(0.0, f32::max)
}

pub fn draw(plan: &mut Plan, scene: &Scene, lens: &Lens, depth: Depth) {
    let (view, sky) = (&lens.view, &scene.sky);
    let (far_edge, row) = (-view.eye.z / view.reach, |rise: f32| view.horizon - rise * view.focal);
    let turns: [f32; WIDTH] = std::array::from_fn(|x| {
        ((view.heading + view.slope(x as f32).atan()) / TAU).rem_euclid(1.0)
    });
    let tops = |Skyline { rises, .. }: &Skyline, foot: f32| {
        let rise = |turn: f32| rises.get((turn * rises.len() as f32) as usize).unwrap_or(&0.0);
        turns.map(|turn| row(foot + rise(turn)).round().max(0.0))
    };
    let gradient = |shader, foot: f32, rises: [f32; 2], colours| Gradient {
        state: State::new(shader, depth),
        rows: rises.map(|rise| row(foot + rise)),
        colours,
    };
    let (hills, woods) = (tops(&sky.hills, 0.0), tops(&sky.woods, far_edge));

    let sky_end = SCREEN.with_y(lowest(&hills).min(lowest(&woods)));
    gradient(Shader::Sky, 0.0, SKY_RISE, [sky.horizon, sky.zenith]).fill(plan, Vec2::ZERO, sky_end);
    let is_far = |glow: &&Glow| view.to_view(glow.position.truncate()).y > view.reach;
    for quad in scene.glows.iter().filter(is_far).filter_map(|glow| glow_quad(glow, lens)) {
        plan.quad(State::new(Shader::Glow, depth), quad);
    }
    let land = |foot, rises, colour| gradient(Shader::Land, foot, rises, [scene.air.fog, colour]);
    land(0.0, HILLS_RISE, sky.hills.colour).fill_under(plan, &hills, lowest(&woods));
    land(far_edge, WOODS_RISE, sky.woods.colour).fill_under(plan, &woods, row(far_edge).ceil());
}

/// `None` if it is off the screen.
pub fn glow_quad(glow: &Glow, lens: &Lens) -> Option<[Vertex; 4]> {
    let (centre, depth) = lens.view.to_screen(glow.position)?;
    let half_size = (glow.half_size * (lens.view.focal / depth)).max(Vec2::splat(0.5));
    let least = (centre - half_size).max(Vec2::ZERO).round();
    let most = (centre + half_size).min(SCREEN).round();
    let [blue, green, red, alpha] = glow.pixel.to_le_bytes();
    let vertex = |corner: Vec2| {
        let pixel = least + (most - least) * corner;
        let offset = if glow.soft { (pixel - centre) / half_size } else { Vec2::ZERO };
        let clip = on_screen(pixel, lens.z_at(depth).min(BACKDROP));
        Vertex::new(clip, offset, [[red, green, blue, alpha]; 2])
    };
    least.cmplt(most).all().then(|| CORNERS.map(vertex))
}
