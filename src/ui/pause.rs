//! The pause menu.

use glam::Vec2;

use super::layout::{PAGE, Rect};
use super::menu::{Choice, Gesture, Menu};
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, TextSize};

const ROWS: [(&str, Choice); 3] =
    [("Resume", Choice::Resume), ("New farm", Choice::NewNight), ("Quit to title", Choice::Title)];

pub struct Pause {
    menu: Menu,
}

impl Default for Pause {
    fn default() -> Self {
        Self { menu: Menu::new(Rect::centred(280.0, 600.0, 100.0), ROWS.len()) }
    }
}

impl Pause {
    pub fn take(&mut self, gesture: Gesture) -> Option<Choice> {
        self.menu.take(gesture, |row| ROWS[row].1)
    }

    pub fn paint(&self, painter: &mut Painter) {
        let heading = Text::new(TextSize::Banner, BONE, Align::Centre);
        painter.text("Paused", Vec2::new(PAGE.x / 2.0, 190.0), heading);
        self.menu.paint_rows(painter, &ROWS);
    }
}
