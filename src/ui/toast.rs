//! Messages that show over any page for a while, one at a time.

use std::collections::VecDeque;

use glam::Vec2;

use super::motion;
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, PINE, TextSize};

const LEAST_SECONDS: f32 = 1.2;
const LETTERS_A_SECOND: f32 = 14.0;
const SLIDE_SECONDS: f32 = 0.15;

#[derive(Default)]
pub struct Toast {
    waiting: VecDeque<String>,
    age: f32,
}

impl Toast {
    /// A message takes the place of one that differs only in its numbers, as screenshots' do.
    pub fn say(&mut self, message: String) {
        let words = |text: &str| text.replace(|letter: char| letter.is_ascii_digit(), "");
        match self.waiting.iter().position(|waiting| words(waiting) == words(&message)) {
            Some(0) => (self.waiting[0], self.age) = (message, self.age.min(SLIDE_SECONDS)),
            Some(place) => self.waiting[place] = message,
            None => self.waiting.push_back(message),
        }
    }

    fn seconds_left(&self) -> Option<f32> {
        let message = self.waiting.front()?;
        Some(LEAST_SECONDS + message.len() as f32 / LETTERS_A_SECOND - self.age)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        if self.seconds_left().is_none_or(|left| left <= 0.0) {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        let Some((message, left)) = self.waiting.front().zip(self.seconds_left()) else { return };
        let mut strip = painter.fit.screen().cut_bottom(80.0);
        let to_go = 1.0 - motion::arrival(self.age.min(left), SLIDE_SECONDS);
        painter.entering(Vec2::Y * strip.size.y * to_go, 1.0, |painter| {
            painter.strip(strip.cut_top(4.0), strip, PINE, 1.0);
            painter.block(
                message,
                strip.narrowed(20.0),
                Text::new(TextSize::Body, BONE, Align::Centre),
            );
        });
    }
}
