//! The battery sign.

use glam::Vec2;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{ASH, DANGER, INK, LEAF, TextSize};

/// `right` is the middle of its right-hand edge.
pub fn paint(painter: &mut Painter, right: Vec2, percent: u8, is_charging: bool, is_low: bool) {
    let colour = match (is_charging, is_low) {
        (true, _) => LEAF,
        (_, true) => DANGER,
        _ => ASH,
    };
    let mut sign = Rect::new(right.x - 46.0, right.y - 12.0, 46.0, 24.0);
    painter.rectangle(sign.inset(-2.0), INK, 1.0);
    painter.rectangle(sign.cut_right(4.0).band(10.0), colour, 1.0);
    painter.rectangle(sign, colour, 1.0);
    painter.rectangle(sign.inset(3.0), INK, 1.0);
    let mut charge = sign.inset(5.0);
    let filled = (charge.size.x * f32::from(percent.min(100)) / 100.0).max(2.0);
    painter.rectangle(charge.cut_left(filled), colour, 1.0);
    painter.text(
        format_args!("{}{percent}%", if is_charging { "+" } else { "" }),
        right - Vec2::X * 54.0,
        Text::new(TextSize::Body, colour, Align::Right),
    );
}
