//! A column of rows with one in focus, worked by buttons or by touch.

use glam::Vec2;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, GOLD, Panel, TextSize};

const GAP: f32 = 16.0;

/// What the player did, in a menu's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Up,
    Down,
    Left,
    Right,
    Accept,
    /// At a point on the page.
    Tap(Vec2),
}

/// What a page makes of a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Only the focus or a value changed.
    Moved,
    NewNight,
    Resume,
    Title,
    Quit,
    Card(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Menu {
    first_row: Rect,
    rows: usize,
    pub focus: usize,
}

impl Menu {
    pub fn new(first_row: Rect, rows: usize) -> Self {
        Self { first_row, rows, focus: 0 }
    }

    pub fn row(&self, index: usize) -> Rect {
        self.first_row.row(index, GAP)
    }

    /// `choice` says what choosing a row means.
    pub fn take(&mut self, gesture: Gesture, choice: impl Fn(usize) -> Choice) -> Option<Choice> {
        let (focus, chosen) = match gesture {
            Gesture::Up => ((self.focus + self.rows - 1) % self.rows, Choice::Moved),
            Gesture::Down => ((self.focus + 1) % self.rows, Choice::Moved),
            Gesture::Accept => (self.focus, choice(self.focus)),
            Gesture::Tap(point) => {
                let row = (0..self.rows).find(|&row| self.row(row).contains(point))?;
                (row, choice(row))
            }
            Gesture::Left | Gesture::Right => return None,
        };
        self.focus = focus;
        Some(chosen)
    }

    pub fn paint_rows(&self, painter: &mut Painter, rows: &[(&str, Choice)]) {
        for (index, (label, _)) in rows.iter().enumerate() {
            self.paint_row(painter, index, label);
        }
    }

    /// Paints a row with a label across its middle.
    pub fn paint_row(&self, painter: &mut Painter, index: usize, label: impl std::fmt::Display) {
        let (panel, colour) =
            if index == self.focus { (Panel::Focused, GOLD) } else { (Panel::Choice, BONE) };
        painter.panel(self.row(index), panel);
        painter.text(
            label,
            self.row(index).middle(),
            Text::new(TextSize::Heading, colour, Align::Centre),
        );
    }
}
