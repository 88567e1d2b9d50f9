//! Arrows, discs and sunbursts, drawn coarsely and then enlarged so that they match the pixel art.

use std::f32::consts::TAU;

use glam::Vec2;
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::theme::INK;
use crate::content::picture::Picture;
use crate::raster::{Colour, direction, with_opacity};

/// Each shape's side, in dots.
const ARROW_SIDE: usize = 11;
const BURST_SIDE: usize = 30;
const RAYS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}

impl Way {
    pub fn ahead(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][self as usize]
    }
}

/// White, to be tinted, in a dark outline.
pub fn arrow(way: Way, dot: usize) -> Picture {
    let ahead = way.ahead();
    let corners = [(0.0, 2.4), (4.9, -2.5), (-4.9, -2.5)];
    let corners = corners.map(|(right, forward)| ahead.perp() * right + ahead * forward);
    let is_in = coverage(ARROW_SIDE, [corners.map(|corner| corner + ahead * 0.25)]);
    enlarged(ARROW_SIDE, dot, |x, y| {
        let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        match is_in(x, y) {
            true => u32::MAX,
            false if beside.into_iter().any(|(x, y)| is_in(x, y)) => with_opacity(INK, 1.0),
            false => 0,
        }
    })
}

/// Grey, to be tinted, with a rim that is lit from above. It is `side` dots across.
pub fn disc(side: usize, dot: usize) -> Picture {
    let radius = side as f32 / 2.0;
    enlarged(side, dot, |x, y| {
        let at = Vec2::new(x as f32, y as f32) + 0.5 - radius;
        let grey = |brightness| with_opacity(Colour::splat(brightness), 1.0);
        match radius - at.length() {
            ..0.0 => 0,
            ..1.0 => grey(0.1),
            ..3.0 => grey(if at.y < 0.0 { 1.0 } else { 0.55 }),
            _ => grey(0.8),
        }
    })
}

/// White rays, to be tinted, that fade towards the edges of a square.
pub fn burst(dot: usize) -> Picture {
    let side = BURST_SIDE as f32;
    let tip = |rays: f32| direction(rays / f32::from(RAYS) * TAU) * side;
    let ray = |ray| [Vec2::ZERO, tip(f32::from(ray) - 0.25), tip(f32::from(ray) + 0.25)];
    let is_in = coverage(BURST_SIDE, (0..RAYS).map(ray));
    enlarged(BURST_SIDE, dot, |x, y| {
        let out = (Vec2::new(x as f32, y as f32) + 0.5 - side / 2.0).length() / side;
        with_opacity(Colour::ONE, (1.1 - out) * if is_in(x, y) { 0.9 } else { 0.3 })
    })
}

/// Which dots of a square lie in triangles that are placed from its middle.
fn coverage(
    side: usize,
    triangles: impl IntoIterator<Item = [Vec2; 3]>,
) -> impl Fn(usize, usize) -> bool {
    let mut path = PathBuilder::new();
    for [first, second, third] in triangles {
        path.move_to(first.x, first.y);
        path.line_to(second.x, second.y);
        path.line_to(third.x, third.y);
        path.close();
    }
    let mut mask = Mask::new(side as u32, side as u32).expect("a shape has a size");
    let centring = Transform::from_translate(side as f32 / 2.0, side as f32 / 2.0);
    mask.fill_path(
        &path.finish().expect("a shape has an area"),
        FillRule::Winding,
        false,
        centring,
    );
    move |x, y| x < side && y < side && mask.data()[y * side + x] != 0
}

fn enlarged(side: usize, dot: usize, pixel: impl FnMut(usize, usize) -> u32) -> Picture {
    let small = Picture::from_fn(side, side, pixel);
    Picture::from_fn(side * dot, side * dot, |x, y| small.row(y / dot)[x / dot])
}
