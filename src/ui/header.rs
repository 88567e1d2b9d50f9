//! The top of a menu: its heading, Back, and arrows that scroll it.

use std::f32::consts::PI;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, GOLD, Panel, TextSize};

pub const BACK: Rect = Rect::new(20.0, 10.0, 170.0, 82.0);
/// Up, and down.
pub const SCROLL: [Rect; 2] =
    [Rect::new(794.0, 10.0, 100.0, 82.0), Rect::new(904.0, 10.0, 100.0, 82.0)];
const HEADING: Rect = Rect::centred(10.0, 540.0, 82.0);

pub fn paint_heading(painter: &mut Painter, heading: &str) {
    painter.line(heading, HEADING, Text::new(TextSize::Heading, GOLD, Align::Centre));
}

/// It has the focus on a page with nothing else to choose.
pub fn paint_back(painter: &mut Painter, is_focused: bool) {
    let (panel, colour) = if is_focused { (Panel::Focused, GOLD) } else { (Panel::Choice, BONE) };
    painter.panel(BACK, panel);
    painter.line("Back", BACK, Text::new(TextSize::Body, colour, Align::Centre));
    painter.prove(|proof| proof.targets.push(BACK));
}

/// For a list with so many lines hidden above and below.
pub fn paint_scroll(painter: &mut Painter, hidden: [usize; 2]) {
    if hidden == [0, 0] {
        return;
    }
    for ((rect, hidden), angle) in SCROLL.into_iter().zip(hidden).zip([0.0, PI]) {
        painter.opacity = if hidden == 0 { 0.3 } else { 1.0 };
        painter.panel(rect, Panel::Choice);
        painter.arrow(rect.middle(), angle);
        painter.prove(|proof| proof.targets.push(rect));
    }
    painter.opacity = 1.0;
}
