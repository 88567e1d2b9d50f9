//! Fingers and the mouse. Each belongs to the screen or grip that it came down on, until it lifts.

use super::layout::{Layout, Place};
use crate::{Event, Side, TouchPhase};

const MOST_AT_ONCE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    /// By any number that lasts as long as its touch.
    Finger(u64),
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Screen(usize),
    Grip(Side),
}

#[derive(Clone, Copy)]
struct Contact {
    pointer: Pointer,
    target: Target,
    place: Place,
    at: (f32, f32),
}

impl Contact {
    fn event(self, finger: usize, phase: TouchPhase) -> Event {
        let ((x, y), finger) = (self.place.offset(self.at), finger as u8);
        let inside = |at: f32, length: usize| at.clamp(0.0, length as f32 - 1.0);
        match self.target {
            Target::Grip(side) => {
                let (x, y) = (x / self.place.size.0 as f32, y / self.place.size.1 as f32);
                Event::Grip { finger, phase, side, x, y }
            }
            Target::Screen(screen) => {
                let (x, y) = (inside(x, self.place.size.0), inside(y, self.place.size.1));
                Event::Touch { finger, phase, screen, x, y }
            }
        }
    }
}

/// A contact's place here is its finger's number in events.
#[derive(Default)]
pub struct Pointers([Option<Contact>; MOST_AT_ONCE]);

impl Pointers {
    pub fn press(&mut self, pointer: Pointer, at: (f32, f32), layout: &Layout) -> Option<Event> {
        let screens = (0..).map(Target::Screen).zip(layout.screens.iter().copied());
        let sides = [Side::Left, Side::Right].map(Target::Grip);
        let grips = sides.into_iter().zip(layout.grips.into_iter().flatten());
        let (target, place) = screens.chain(grips).find(|(_, place)| place.contains(at))?;
        let finger = self.0.iter().position(Option::is_none)?;
        let contact = self.0[finger].insert(Contact { pointer, target, place, at });
        Some(contact.event(finger, TouchPhase::Down))
    }

    pub fn drag(&mut self, pointer: Pointer, at: (f32, f32)) -> Option<Event> {
        let finger = self.find(pointer)?;
        let contact = self.0[finger].as_mut()?;
        contact.at = at;
        Some(contact.event(finger, TouchPhase::Moved))
    }

    pub fn lift(&mut self, pointer: Pointer) -> Option<Event> {
        let finger = self.find(pointer)?;
        Some(self.0[finger].take()?.event(finger, TouchPhase::Up))
    }

    /// A finger on a screen goes without a word, as its lifting would count as a tap.
    pub fn cancel(&mut self, pointer: Pointer) -> Option<Event> {
        self.lift(pointer).filter(|event| matches!(event, Event::Grip { .. }))
    }

    pub fn cancel_all(&mut self, heard: &mut Vec<Event>) {
        heard.extend(self.0.into_iter().flatten().filter_map(|it| self.cancel(it.pointer)));
    }

    /// For grips that are where they were, at some other size. Fingers on the screens are dropped.
    pub fn follow_grips(&mut self, grips: [Place; 2]) {
        for slot in &mut self.0 {
            *slot = slot.and_then(|contact| match contact.target {
                Target::Grip(side) => Some(Contact { place: grips[side as usize], ..contact }),
                Target::Screen(_) => None,
            });
        }
    }

    pub fn is_any_on_a_screen(&self) -> bool {
        self.0.iter().flatten().any(|contact| matches!(contact.target, Target::Screen(_)))
    }

    fn find(&self, pointer: Pointer) -> Option<usize> {
        self.0.iter().position(|contact| contact.is_some_and(|it| it.pointer == pointer))
    }
}
