//! The title: the logo over the farm, the controls, and Play.

use glam::Vec2;

use super::layout::{PAGE, Rect};
use super::menu::{Choice, Gesture, Menu};
use super::painter::{Align, Painter, Text};
use super::prompts::Prompts;
use super::theme::{AMBER, BONE, MIST, Panel, TextSize};
use crate::content::Difficulty;

const ROW: Vec2 = Vec2::new(720.0, 92.0);
/// The ends of the Play row are arrows that change the difficulty.
const ARROW_WIDTH: f32 = 130.0;

pub struct Title {
    menu: Menu,
    pub difficulty: Difficulty,
}

impl Title {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { menu: Menu::new(Rect::centred(528.0, ROW.x, ROW.y), 2), difficulty }
    }

    pub fn take(&mut self, gesture: Gesture) -> Option<Choice> {
        let play = self.menu.row(0);
        let step = match gesture {
            Gesture::Left if self.menu.focus == 0 => -1,
            Gesture::Right if self.menu.focus == 0 => 1,
            Gesture::Tap(at) if play.contains(at) && at.x < play.corner.x + ARROW_WIDTH => -1,
            Gesture::Tap(at) if play.contains(at) && at.x > play.end().x - ARROW_WIDTH => 1,
            _ => return self.menu.take(gesture, |row| [Choice::NewNight, Choice::Quit][row]),
        };
        let next = (self.difficulty as isize + step).rem_euclid(Difficulty::ALL.len() as isize);
        (self.difficulty, self.menu.focus) = (Difficulty::ALL[next as usize], 0);
        Some(Choice::Moved)
    }

    pub fn paint_logo(painter: &mut Painter) {
        painter.named_sprite("LOGO", Vec2::new(PAGE.x / 2.0, 150.0), 4.0);
        let corner = painter.fit.screen().corner + Vec2::new(16.0, 26.0);
        let version = concat!("v", env!("CARGO_PKG_VERSION"));
        painter.text(version, corner, Text::new(TextSize::Small, MIST, Align::Left));
    }

    pub fn paint_help(painter: &mut Painter, prompts: &Prompts) {
        let plate = Rect::centred(40.0, ROW.x, 456.0);
        painter.panel(plate, Panel::Plate);
        let mut at = Vec2::new(plate.middle().x, plate.corner.y + 48.0);
        for line in ["Last until dawn, then run home.", "Your weapons fire on their own."] {
            painter.text(line, at, Text::new(TextSize::Body, BONE, Align::Centre));
            at.y += 42.0;
        }
        at.y += 24.0;
        for (how, what) in prompts.controls {
            painter.text(how, at - Vec2::X * 20.0, Text::new(TextSize::Body, AMBER, Align::Right));
            painter.text(what, at + Vec2::X * 20.0, Text::new(TextSize::Body, MIST, Align::Left));
            at.y += 50.0;
        }
    }

    pub fn paint_menu(&self, painter: &mut Painter) {
        let play = self.menu.row(0);
        self.menu.paint_row(painter, 0, format_args!("Play: {}", difficulty_name(self.difficulty)));
        for side in [-1.0, 1.0] {
            let middle = play.middle() + Vec2::X * side * (ROW.x - ARROW_WIDTH) / 2.0;
            painter.arrow(middle, side * std::f32::consts::FRAC_PI_2);
        }
        self.menu.paint_row(painter, 1, "Quit");
    }
}

pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
    }
}
