//! The parts of the input and display test.

use glam::Vec2;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, FERN, GOLD, INK, IRON, SKY, SLATE, TextSize};
use crate::raster::{Colour, colour};

const EDGE: f32 = 6.0;
/// Pure and named, so that a panel with its red and blue exchanged gives itself away.
const BARS: [(&str, u32); 4] =
    [("Red", 0xff0000), ("Green", 0x00ff00), ("Blue", 0x0000ff), ("White", 0xffffff)];
const GREYS: usize = 16;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lamp {
    #[default]
    Untried,
    Held,
    Tried,
}

/// Covers the screen, with a line along its very edges and the colours in `bars`.
pub fn paint_ground(painter: &mut Painter, mut bars: Rect) {
    let screen = painter.fit.screen();
    painter.rectangle(screen, BONE, 1.0);
    painter.rectangle(screen.inset(EDGE), INK, 1.0);
    let greys = bars.cut_bottom(40.0);
    for step in 0..GREYS {
        let grey = colour(0x111111 * step as u32);
        painter.rectangle(greys.column(step, GREYS, 0.0), grey, 1.0);
    }
    for (index, (name, rgb)) in BARS.into_iter().enumerate() {
        let bar = bars.column(index, BARS.len(), 0.0);
        painter.rectangle(bar, colour(rgb), 1.0);
        painter.line(name, bar, Text::new(TextSize::Body, BONE, Align::Centre));
    }
}

pub fn paint_lamp(painter: &mut Painter, rect: Rect, name: &str, lamp: Lamp) {
    let face = match lamp {
        Lamp::Untried => SLATE,
        Lamp::Held => GOLD,
        Lamp::Tried => FERN,
    };
    painter.rectangle(rect, IRON, 1.0);
    painter.rectangle(rect.inset(if lamp == Lamp::Held { -3.0 } else { 3.0 }), face, 1.0);
    painter.line(name, rect, Text::new(TextSize::Body, BONE, Align::Centre));
}

/// Each axis of `push` is from -1 to 1.
pub fn paint_stick(painter: &mut Painter, rect: Rect, push: Vec2) {
    const KNOB: f32 = 28.0;
    painter.rectangle(rect, IRON, 1.0);
    painter.rectangle(rect.inset(3.0), SLATE, 1.0);
    paint_cross(painter, rect, rect.middle(), IRON);
    let middle = rect.middle() + push * (rect.size - KNOB) / 2.0;
    painter.rectangle(square(middle, KNOB), if push == Vec2::ZERO { BONE } else { GOLD }, 1.0);
}

/// With lines to the edges, since the finger hides the place itself.
pub fn paint_finger(painter: &mut Painter, at: Vec2) {
    paint_cross(painter, painter.fit.screen(), at, SKY);
    painter.rectangle(square(at, 90.0), SKY, 0.5);
}

fn paint_cross(painter: &mut Painter, within: Rect, at: Vec2, colour: Colour) {
    painter.rectangle(Rect::new(within.corner.x, at.y - 1.5, within.size.x, 3.0), colour, 1.0);
    painter.rectangle(Rect::new(at.x - 1.5, within.corner.y, 3.0, within.size.y), colour, 1.0);
}

fn square(middle: Vec2, side: f32) -> Rect {
    Rect { corner: middle - side / 2.0, size: Vec2::splat(side) }
}
