//! Things to read: figures with their names, captions, and lines with icons.

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::theme::{ASH, BONE, GOLD, STRAW, TextSize};

const PADDING: f32 = 20.0;
const TALLEST_LINE: f32 = 66.0;

pub type Figure = (&'static str, String);

/// Paints a plate, and gives the room inside it.
pub fn plate(painter: &mut Painter, rect: Rect) -> Rect {
    painter.panel(rect, Panel::Plate);
    rect.inset(PADDING)
}

/// The same, under a heading.
pub fn headed(painter: &mut Painter, rect: Rect, heading: &str) -> Rect {
    let sign = { rect }.cut_top(56.0);
    plate(painter, rect);
    painter.panel(sign, Panel::Sign);
    painter.line(heading, sign.narrowed(28.0), Text::new(TextSize::Body, GOLD, Align::Left));
    under_heading(rect)
}

pub fn under_heading(rect: Rect) -> Rect {
    let mut inside = rect.inset(PADDING);
    inside.cut_top(42.0);
    inside
}

/// Names on the left and figures on the right, down each of `columns` in turn.
pub fn figures(painter: &mut Painter, rect: Rect, figures: &[Figure], columns: usize) {
    let lines = figures.len().div_ceil(columns).max(1);
    let height = (rect.size.y / lines as f32).min(TALLEST_LINE);
    // Wide enough that a figure is not read with the next column's name.
    let gap = if rect.size.x > 700.0 { 80.0 } else { 24.0 };
    let width = rect.column(0, columns, gap).size.x;
    let fit = |size: TextSize| {
        let fits = |(name, figure): &Figure| {
            painter.width(name, size) + painter.width(figure, size) + 12.0 <= width
        };
        size.units() * 0.9 <= height && figures.iter().all(fits)
    };
    let size =
        painter.reading_size().and_smaller().find(|&size| fit(size)).unwrap_or(TextSize::Small);
    for (index, (name, figure)) in figures.iter().enumerate() {
        let mut line =
            rect.column(index / lines, columns, gap).cut_top(height).row(index % lines, 0.0);
        line.cut_left(painter.sized_line(name, line, Text::new(size, STRAW, Align::Left)) + 12.0);
        painter.sized_line(figure, line, Text::new(size, BONE, Align::Right));
    }
}

/// Along the bottom of `rect`, under whoever is on show.
pub fn caption(painter: &mut Painter, mut rect: Rect, name: &str, about: &str, numbers: &[Figure]) {
    const COLUMNS: usize = 3;
    let mut top = plate(painter, rect.cut_top(160.0));
    painter.line(name, top.cut_top(46.0), Text::new(TextSize::Heading, GOLD, Align::Centre));
    painter.block(about, top, Text::new(TextSize::Body, BONE, Align::Centre));
    let height = numbers.len().div_ceil(COLUMNS) as f32 * 37.0 + 2.0 * PADDING;
    let inside = plate(painter, rect.cut_bottom(height));
    figures(painter, inside, numbers, COLUMNS);
}

/// A sentence to each sprite, sharing the height of `rect`.
pub fn illustrated(painter: &mut Painter, mut rect: Rect, lines: &[(&str, &str)]) {
    let height = rect.size.y / lines.len() as f32;
    for (sprite, text) in lines {
        let mut line = rect.cut_top(height);
        let icon = line.cut_left(76.0).middle();
        line.cut_left(8.0);
        painter.slot(icon, 68.0);
        painter.named_icon(sprite, icon, 48.0);
        painter.block(text, line, Text::new(TextSize::Body, BONE, Align::Left));
    }
}

/// What a menu says of the row in focus.
pub fn note(painter: &mut Painter, rect: Rect, note: &str) {
    painter.block(note, rect, Text::new(TextSize::Body, ASH, Align::Centre));
}
