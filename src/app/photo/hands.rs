//! What has been held since photo mode began.

use glam::Vec2;
use last_harvest_platform::{Button, Event, Stick};

/// Directions grow rightwards and upwards.
#[derive(Default)]
pub struct Hands {
    held: [bool; Button::ALL.len()],
    pub left_stick: Vec2,
    pub right_stick: f32,
}

impl Hands {
    pub fn take(&mut self, event: Event) {
        match event {
            Event::Button { button, down } => self.held[button as usize] = down,
            Event::Stick { stick: Stick::Left, x, y } => self.left_stick = Vec2::new(x, -y),
            Event::Stick { stick: Stick::Right, x, .. } => self.right_stick = x,
            _ => {}
        }
    }

    pub fn holds(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    pub fn pad(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.holds(more)) - f32::from(self.holds(less));
        Vec2::new(axis(Button::Left, Button::Right), axis(Button::Down, Button::Up))
    }
}
