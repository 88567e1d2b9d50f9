//! A gamepad in the browser's standard layout, by its labels as on an Xbox pad.

use crate::Button::{self, *};
use crate::buttons::{Held, remove_dead_zone};
use crate::{Event, Stick};

/// With the layout's number for each. The sticks' clicks and the guide button do nothing.
const BUTTONS: [(u32, Button); 14] = [
    (0, A),
    (1, B),
    (2, X),
    (3, Y),
    (4, L1),
    (5, R1),
    (6, L2),
    (7, R2),
    (8, Select),
    (9, Start),
    (12, Up),
    (13, Down),
    (14, Left),
    (15, Right),
];
const DEAD_ZONE: f32 = 0.2;

pub struct StandardPad {
    held: Held,
    sticks: [[f32; 2]; 2],
    /// A bit for each button that has not been seen up, as with the one that started the game.
    stale: u32,
}

impl Default for StandardPad {
    fn default() -> Self {
        Self { held: Held::default(), sticks: [[0.0; 2]; 2], stale: u32::MAX }
    }
}

impl StandardPad {
    /// `pressed` has a bit for each button, by its number.
    pub fn follow(&mut self, pressed: u32, sticks: [[f32; 2]; 2], heard: &mut Vec<Event>) {
        self.stale &= pressed;
        for (number, button) in BUTTONS {
            self.held.set(button, (pressed & !self.stale) >> number & 1 == 1, heard);
        }
        for stick in [Stick::Left, Stick::Right] {
            let push @ [x, y] = remove_dead_zone(sticks[stick as usize], DEAD_ZONE);
            if std::mem::replace(&mut self.sticks[stick as usize], push) != push {
                heard.push(Event::Stick { stick, x, y });
            }
        }
    }

    /// What is still held counts only once it has been pressed anew.
    pub fn let_go(&mut self, heard: &mut Vec<Event>) {
        self.follow(0, [[0.0; 2]; 2], heard);
        self.stale = u32::MAX;
    }
}

#[test]
fn it_tells_of_each_change_once_but_not_of_what_was_held_from_the_start() {
    let mut pad = StandardPad::default();
    let mut follow = |pressed, push| {
        let mut heard = Vec::new();
        pad.follow(pressed, [[0.1, 0.0], [push, 0.0]], &mut heard);
        heard
    };
    assert_eq!(follow(1, 0.0), []);
    let pushed = Event::Stick { stick: Stick::Right, x: 1.0, y: 0.0 };
    assert_eq!(follow(1 << 6, 1.0), [Event::Button { button: L2, down: true }, pushed]);
    assert_eq!(follow(1 << 6 | 1, 1.0), [Event::Button { button: A, down: true }]);
}
