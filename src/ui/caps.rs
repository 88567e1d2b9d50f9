//! The names of buttons and keys, drawn as little caps wherever they stand in a line of text.

use std::fmt;

use glam::Vec2;

use super::layout::Rect;
use super::painter::Painter;
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{BONE, TextSize};

/// Stands at each end of a cap's name. It is of private use, so no words have it.
pub(super) const MARK: char = '\u{e000}';
/// As shares of the text's size.
const HEIGHT: f32 = 1.05;
const PADDING: f32 = 0.3;
const MARGIN: f32 = 0.05;
const DOT: f32 = 0.075;

/// A button's name, which becomes a cap in any text that it is formatted into.
#[derive(Clone, Copy)]
pub struct Cap<'a>(pub &'a str);

impl fmt::Display for Cap<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{MARK}{}{MARK}", self.0)
    }
}

impl Cap<'_> {
    /// These are drawn as arrows.
    pub const DIRECTIONS: [Cap<'static>; 4] = [Cap("Up"), Cap("Right"), Cap("Down"), Cap("Left")];

    fn way(self) -> Option<Way> {
        let place = Self::DIRECTIONS.iter().position(|direction| direction.0 == self.0)?;
        Some([Way::Up, Way::Right, Way::Down, Way::Left][place])
    }
}

impl Painter<'_> {
    pub(super) fn cap_width(&self, cap: Cap, size: TextSize) -> f32 {
        let name = if cap.way().is_some() { 0.0 } else { self.letters_width(cap.0, size) };
        (name + 2.0 * PADDING * size.units()).max(HEIGHT * size.units())
            + 2.0 * MARGIN * size.units()
    }

    /// From `left`, which is half way down it.
    pub(super) fn cap(&mut self, cap: Cap, left: Vec2, size: TextSize) {
        let (width, units) = (self.cap_width(cap, size), size.units());
        let rect = Rect::new(left.x, left.y - HEIGHT * units / 2.0, width, HEIGHT * units);
        let is_square = self.has_keyboard || cap.way().is_some();
        let panel = if is_square { Panel::Key } else { Panel::Button };
        self.frame(rect.narrowed(MARGIN * units), panel, DOT * units);
        match cap.way() {
            Some(way) => self.plain_arrow(rect.middle(), way, DOT * units, BONE),
            None => {
                let start = rect.middle() - Vec2::X * (self.letters_width(cap.0, size) / 2.0 - 1.0);
                self.letters(cap.0, start - Vec2::Y, size, BONE);
            }
        }
    }

    /// Paints every piece that a cap in a line of this size can need.
    pub(super) fn every_cap(&mut self, size: TextSize) {
        for panel in [Panel::Key, Panel::Button] {
            self.frame(Rect::default(), panel, DOT * size.units());
        }
        for cap in Cap::DIRECTIONS {
            self.cap(cap, Vec2::ZERO, size);
        }
    }
}
