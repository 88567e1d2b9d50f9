//! What the player is holding, and what that means on the farm and in a menu.

use std::time::Duration;

use glam::Vec2;
use last_harvest_platform::{Button, Event, Stick, TouchPhase};

use super::bindings::{Bindings, Verb};
use crate::sim::Input;
use crate::ui::Gesture;

/// A stick pushed this far moves a menu's focus, once, until it comes back inside half of that.
const FLICK: f32 = 0.6;

#[derive(Default)]
pub struct Controls {
    pub bindings: Bindings,
    held: [bool; Button::ALL.len()],
    walk_stick: Vec2,
    turn_stick: f32,
    /// The touch controls' stick and strip.
    pub walk_thumb: Vec2,
    pub turn_thumb: f32,
    flicked: bool,
    /// Since the last press or tap that could work a menu.
    pub since_press: Duration,
}

impl Controls {
    /// Takes note of an event, and gives the move through a menu that it makes, if any.
    pub fn take(&mut self, event: Event) -> Option<Gesture> {
        if let Event::Button { button: Button::A | Button::B | Button::X, down: true }
        | Event::Touch { phase: TouchPhase::Down, .. } = event
        {
            self.since_press = Duration::ZERO;
        }
        match event {
            Event::Button { button, down } => {
                self.held[button as usize] = down;
                match button {
                    Button::Up if down => Some(Gesture::Up),
                    Button::Down if down => Some(Gesture::Down),
                    Button::Left if down => Some(Gesture::Left),
                    Button::Right if down => Some(Gesture::Right),
                    _ => None,
                }
            }
            Event::Stick { stick: Stick::Left, x, y } => {
                self.walk_stick = Vec2::new(x, y);
                self.flick()
            }
            Event::Stick { stick: Stick::Right, x, .. } => {
                self.turn_stick = x;
                None
            }
            _ => None,
        }
    }

    fn flick(&mut self) -> Option<Gesture> {
        let Vec2 { x, y } = self.walk_stick;
        let was_flicked = self.flicked;
        self.flicked = x.abs().max(y.abs()) > if was_flicked { FLICK / 2.0 } else { FLICK };
        (self.flicked && !was_flicked).then_some(match (y.abs() > x.abs(), x > 0.0, y > 0.0) {
            (true, _, true) => Gesture::Down,
            (true, _, false) => Gesture::Up,
            (false, true, _) => Gesture::Right,
            (false, false, _) => Gesture::Left,
        })
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    pub fn does(&self, verb: Verb) -> bool {
        self.is_held(self.bindings.button(verb))
    }

    /// Treats a button as up until it is next pressed.
    pub fn forget(&mut self, button: Button) {
        self.held[button as usize] = false;
    }

    fn axis(&self, less: Verb, more: Verb, stick: f32) -> f32 {
        (f32::from(self.does(more)) - f32::from(self.does(less)) + stick).clamp(-1.0, 1.0)
    }

    /// Where the walking buttons and the stick point, rightwards and downwards.
    pub fn direction(&self) -> Vec2 {
        let stick = self.walk_stick + self.walk_thumb;
        Vec2::new(
            self.axis(Verb::StepLeft, Verb::StepRight, stick.x),
            self.axis(Verb::Forward, Verb::Backward, stick.y),
        )
    }

    /// The part of a tick's input that comes from what is held.
    pub fn steering(&self, turn_rate: f32) -> Input {
        let turn = self.axis(Verb::TurnLeft, Verb::TurnRight, self.turn_stick + self.turn_thumb);
        Input {
            forward: -self.direction().y,
            strafe: self.direction().x,
            turn: turn * turn_rate,
            aim_barrels: self.does(Verb::Barrels),
            ..Input::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_moves_a_menu_once_a_push() {
        let mut controls = Controls::default();
        let gestures = [0.3, 0.7, 1.0, 0.5, 0.7, 0.1, -0.9]
            .map(|y| controls.take(Event::Stick { stick: Stick::Left, x: 0.0, y }));
        assert_eq!(
            gestures,
            [None, Some(Gesture::Down), None, None, None, None, Some(Gesture::Up)]
        );
    }
}
