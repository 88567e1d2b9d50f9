//! The buttons' pictures. `icons.txt` has rows of them, each under its name.

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::{Color32, Painter, Pos2, Rect, Vec2};

use super::pictures;
use crate::content::picture::Picture;

const SIDE: usize = 11;

static ICONS: LazyLock<HashMap<&str, Picture>> = LazyLock::new(|| {
    let lines = include_str!("icons.txt").lines().filter(|line| !line.is_empty());
    let words = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split_whitespace())));
    let mut icons = HashMap::new();
    for row in words.chunks(1 + SIDE) {
        for (column, name) in row[0].iter().enumerate() {
            let pixel =
                |x, y: usize| if row[1 + y][column].as_bytes()[x] == b'#' { u32::MAX } else { 0 };
            icons.insert(*name, Picture::from_fn(SIDE, SIDE, pixel));
        }
    }
    icons
});

pub fn paint(painter: &Painter, name: &str, middle: Pos2, colour: Color32) {
    let density = painter.pixels_per_point();
    let side = SIDE as f32 * (1.6 * density).round() / density;
    pictures::paint_tinted(
        painter,
        &ICONS[name],
        Rect::from_center_size(middle, Vec2::splat(side)),
        colour,
    );
}
