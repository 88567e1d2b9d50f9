//! Arrows that lead to chests, to home and to goals, on both screens.

use std::f32::consts::PI;

use glam::Vec2;

use super::marks::{SIGN_PIXEL, Sign};
use super::stage::Stage;
use crate::content::{Content, SpriteId};
use crate::raster::{colour, with_opacity};
use crate::sim::{Loot, Night, heading_of};

/// Home is pointed out from this many seconds before the sun.
const HOME_WARNING: f32 = 30.0;
const MOST_CHESTS: usize = 4;
/// From a badge to its arrow, in the signs' own pixels.
const ARROW_GAP: f32 = 15.0;
/// Badges keep this far inside the main view, in signs' pixels: at the sides, then at the top and
/// bottom, where the HUD and its banners are.
const VIEW_MARGIN: Vec2 = Vec2::new(26.0, 74.0);
/// On the map they leave room for their arrows, and at the top and bottom for this share of its
/// height.
const MAP_HUD: f32 = 0.1;
/// Within this share of the fog's reach, a thing can be made out.
const IN_SIGHT: f32 = 0.75;
/// An arrow hangs this high over what is in sight, which is above the heads of a crowd.
const HOVER: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Chest,
    Home,
    /// These three are a map's own.
    Exit,
    Thing(SpriteId),
    Ward,
}

pub fn goals<'a>(
    night: &'a Night,
    content: &Content,
) -> impl Iterator<Item = (Goal, Vec2)> + use<'a> {
    let chests = night.pickups.iter().filter(|pickup| pickup.loot == Loot::Chest);
    let is_due = night.clock() >= night.length(content) - HOME_WARNING && !night.has_goals(content);
    let home = is_due.then_some((Goal::Home, night.farm.home));
    let all = chests.take(MOST_CHESTS).map(|chest| (Goal::Chest, chest.at)).chain(home);
    all.take_while(|_| night.phase.is_live())
}

fn badge(stage: &Stage, goal: Goal) -> Option<Sign> {
    match goal {
        Goal::Chest => stage.art.marks.chest,
        Goal::Home => stage.art.marks.home,
        Goal::Exit => stage.art.marks.exit,
        Goal::Thing(id) => stage.art.marks.things.iter().find(|it| it.0 == id).map(|it| it.1),
        Goal::Ward => stage.art.marks.ward,
    }
}

/// Where a line from the middle of a box meets its edge.
fn to_edge(way: Vec2, half_size: Vec2) -> Vec2 {
    way / (way.abs() / half_size.max(Vec2::ONE)).max_element()
}

/// Over the goal if it is in sight, else at the screen's edge: the top for ahead, the bottom for
/// behind.
pub fn draw_in_view(stage: &mut Stage, goal: Goal, place: Vec2) {
    let view = stage.view;
    let (middle, unit) =
        (Vec2::new(view.width as f32, view.height as f32) / 2.0, SIGN_PIXEL * view.height as f32);
    let room = middle - VIEW_MARGIN * unit;
    let in_sight = view.to_screen(place.extend(HOVER)).filter(|&(pixel, depth)| {
        depth < view.reach * IN_SIGHT
            && (pixel - middle).abs().cmple(room + unit * 34.0 * Vec2::new(0.3, 1.0)).all()
    });
    let nudge = libm::sinf(stage.time * 7.0) * 1.5;
    if let Some((pixel, _)) = in_sight {
        let pixel = pixel.max(Vec2::new(0.0, middle.y - room.y + ARROW_GAP * unit));
        stage.pin(stage.art.marks.arrow(PI), pixel + Vec2::Y * nudge * unit);
        if matches!(goal, Goal::Home | Goal::Exit) {
            stage.pin(badge(stage, goal), pixel - Vec2::Y * ARROW_GAP * unit);
        }
    } else {
        let seen = view.to_view(place) - view.to_view(stage.player);
        let way = Vec2::new(seen.x, -seen.y).normalize_or(Vec2::NEG_Y);
        let pixel = middle + to_edge(way, room);
        stage.pin(badge(stage, goal), pixel);
        stage.pin(stage.art.marks.arrow(heading_of(way)), pixel + way * (ARROW_GAP + nudge) * unit);
    }
}

/// Rings the goal, or points to it from the map's edge.
pub fn draw_on_map(stage: &mut Stage, goal: Goal, place: Vec2) {
    let half_size = stage.map_size.as_vec2() / 2.0;
    let middle = stage.map.corner.as_vec2() + half_size;
    let margin = Vec2::Y * MAP_HUD * stage.map_size.y as f32 + 1.6 * ARROW_GAP;
    let (offset, room) = (place - middle, half_size - margin);
    if offset.abs().cmple(room + ARROW_GAP).all() {
        let pulse = 11.0 + (stage.time * 10.0) % 8.0;
        stage.ring(place, pulse, with_opacity(colour(0xffe070), 1.0));
        let is_seen = matches!(goal, Goal::Thing(_) | Goal::Ward);
        stage.pin_to_map(badge(stage, goal).filter(|_| !is_seen), place);
    } else {
        let (way, edge) = (offset.normalize_or(Vec2::NEG_Y), middle + to_edge(offset, room));
        stage.pin_to_map(badge(stage, goal), edge);
        stage.pin_to_map(stage.art.marks.arrow(heading_of(way)), edge + way * ARROW_GAP);
    }
}
