//! The end of a night: how it went, and what next.

use glam::Vec2;

use super::hud::Minutes;
use super::layout::{PAGE, Rect};
use super::menu::{Choice, Gesture, Menu};
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, DANGER, GOLD, MIST, Panel, TextSize};
use super::title::difficulty_name;
use crate::sim::{Night, Outcome};

/// The player is still turning and tapping when a night ends, and must not start another by it.
const DEAF_SECONDS: f32 = 1.0;
const ROWS: [(&str, Choice); 2] = [("Play again", Choice::NewNight), ("Title", Choice::Title)];

pub struct Ending {
    outcome: Outcome,
    menu: Menu,
    age: f32,
}

impl Ending {
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, menu: Menu::new(Rect::centred(516.0, 600.0, 96.0), ROWS.len()), age: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn is_listening(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    pub fn take(&mut self, gesture: Gesture) -> Option<Choice> {
        if self.is_listening() { self.menu.take(gesture, |row| ROWS[row].1) } else { None }
    }

    pub fn paint_verdict(&self, painter: &mut Painter) {
        let (verdict, colour, after) = match self.outcome {
            Outcome::Home => ("You made it home", GOLD, "The sun takes the rest."),
            Outcome::Fell => ("You fell", DANGER, "There is another farm down the road."),
        };
        painter.opacity = (self.age / DEAF_SECONDS * 2.0).min(1.0);
        painter.text(
            verdict,
            Vec2::new(PAGE.x / 2.0, 84.0),
            Text::new(TextSize::Banner, colour, Align::Centre),
        );
        painter.text(
            after,
            Vec2::new(PAGE.x / 2.0, 154.0),
            Text::new(TextSize::Body, BONE, Align::Centre),
        );
        painter.opacity = 1.0;
    }

    pub fn paint_menu(&self, painter: &mut Painter, night: &Night) {
        let plate = Rect::centred(196.0, 600.0, 292.0);
        let figures: [(&str, &dyn std::fmt::Display); 4] = [
            ("Difficulty", &difficulty_name(night.difficulty)),
            ("Survived", &Minutes(night.clock())),
            ("Level", &night.build.level),
            ("Kills", &night.stats.kills),
        ];
        painter.opacity = (self.age / DEAF_SECONDS).min(1.0);
        painter.panel(plate, Panel::Plate);
        for (row, (name, figure)) in figures.into_iter().enumerate() {
            let y = plate.corner.y + 50.0 + 64.0 * row as f32;
            painter.text(
                name,
                Vec2::new(plate.corner.x + 40.0, y),
                Text::new(TextSize::Heading, MIST, Align::Left),
            );
            painter.text(
                figure,
                Vec2::new(plate.end().x - 40.0, y),
                Text::new(TextSize::Heading, BONE, Align::Right),
            );
        }
        self.menu.paint_rows(painter, &ROWS);
        painter.opacity = 1.0;
    }
}
