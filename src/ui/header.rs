//! Round a menu: its heading, Back and arrows that scroll it above, and its legend below.

use super::caps::Cap;
use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{ASH, BARK, BONE, GOLD, TextSize};

pub const BACK: Rect = Rect::new(20.0, 10.0, 170.0, 82.0);
/// Up, and down.
pub const SCROLL: [Rect; 2] =
    [Rect::new(794.0, 10.0, 100.0, 82.0), Rect::new(904.0, 10.0, 100.0, 82.0)];
const HEADING: Rect = Rect::centred(14.0, 480.0, 74.0);
const LEGEND_TOP: f32 = 720.0;
pub const LEGEND_MIDDLE: f32 = LEGEND_TOP + 25.5;

pub fn paint_heading(painter: &mut Painter, heading: &str) {
    let width = (painter.width(heading, TextSize::Heading) + 120.0).min(HEADING.size.x + 60.0);
    painter.panel(Rect::centred(HEADING.corner.y, width, HEADING.size.y), Panel::Sign);
    painter.line(heading, HEADING, Text::new(TextSize::Heading, GOLD, Align::Centre));
}

/// It has the focus on a page with nothing else to choose.
pub fn paint_back(painter: &mut Painter, button: Option<Cap>, is_focused: bool) {
    painter.choice(BACK, Panel::Board, is_focused);
    let style = Text::new(TextSize::Body, if is_focused { GOLD } else { BONE }, Align::Centre);
    let mut inside = BACK.narrowed(22.0);
    if let Some(button) = button {
        inside.cut_left(painter.sized_line(button, inside, Text { align: Align::Left, ..style }));
    }
    painter.line("Back", inside, style);
    painter.prove(|proof| proof.targets.push(BACK));
}

pub fn paint_legend(painter: &mut Painter, legend: &str) {
    let mut strip = painter.fit.screen();
    strip = strip.cut_bottom(strip.end().y - LEGEND_TOP);
    painter.strip(strip.cut_top(3.0), strip, BARK, 0.85);
    // Large text is not to reach the battery's sign.
    let margin = if painter.reading_size() == TextSize::Body { 0.0 } else { 125.0 };
    painter.line(
        legend,
        strip.cut_top(45.0).narrowed(margin),
        Text::new(TextSize::Body, ASH, Align::Centre),
    );
}

/// For a list with so many lines hidden above and below.
pub fn paint_scroll(painter: &mut Painter, hidden: [usize; 2]) {
    if hidden == [0, 0] {
        return;
    }
    for ((rect, hidden), way) in SCROLL.into_iter().zip(hidden).zip([Way::Up, Way::Down]) {
        painter.faded(if hidden == 0 { 0.3 } else { 1.0 }, |painter| {
            painter.choice(rect, Panel::Board, false);
            painter.arrow(rect.middle(), way);
        });
        painter.prove(|proof| proof.targets.push(rect));
    }
}
