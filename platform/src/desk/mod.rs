//! A game in a rectangle of any size, played by keyboard, mouse, fingers or pads.
//!
//! The desktop window and the browser each put a [`Desk`] between their own events and the game.

mod keyboard;
mod layout;
mod pointers;
mod standard_pad;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::keyboard::Key;
use self::keyboard::Keyboard;
use self::layout::{Layout, SHORTEST_SIDE};
pub use self::layout::{Place, Stacking};
pub use self::pointers::Pointer;
use self::pointers::Pointers;
pub use self::standard_pad::StandardPad;
use crate::buttons::{Held, Holders};
use crate::{
    Button, Device, EVENTS_A_STEP, Event, Flow, Frame, Game, MemoryScreens, Thumbs, Wishes,
};

pub struct Desk {
    stacking: Stacking,
    /// As of the last step.
    wishes: Wishes,
    layout: Layout,
    /// Side by side, their rows interleave, so the game cannot draw in a window directly.
    screens: MemoryScreens,
    grips: Option<MemoryScreens>,
    /// Of the screens and then the grips, in the last step.
    were_drawn: [[bool; 2]; 2],
    /// From every device, since the last step.
    heard: Vec<Event>,
    events: Vec<Event>,
    holders: Holders,
    keyboard: Keyboard,
    pointers: Pointers,
    /// The mouse's, while it turns the player.
    mouse_buttons: Held,
    /// What the wheel has been turned by that is not yet a whole line.
    wheel: f32,
}

/// A screen or a grip.
pub struct Pane<'a> {
    pub place: Place,
    /// A host may change them as it likes: the game never reads what it drew in an earlier step.
    pub pixels: &'a mut [u32],
    pub pitch: usize,
    pub was_drawn: bool,
}

impl Desk {
    pub fn new((width, height): (usize, usize), stacking: Stacking, wishes: Wishes) -> Self {
        let size = (width.max(SHORTEST_SIDE), height.max(SHORTEST_SIDE));
        let layout = Layout::fit(size, wishes, stacking);
        Self {
            stacking,
            wishes,
            screens: memory_for(&layout.screens),
            grips: layout.grips.map(|grips| memory_for(&grips)),
            layout,
            were_drawn: Default::default(),
            heard: Vec::with_capacity(EVENTS_A_STEP),
            events: Vec::with_capacity(EVENTS_A_STEP),
            holders: Holders::default(),
            keyboard: Keyboard::default(),
            pointers: Pointers::default(),
            mouse_buttons: Held::default(),
            wheel: 0.0,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        self.layout.window
    }

    /// The next step draws everything. A window that is minimised, or too small, keeps its last size.
    pub fn resize(&mut self, size: (usize, usize)) {
        let size = if size.0.min(size.1) < SHORTEST_SIDE { self.size() } else { size };
        self.lay_out(Layout::fit(size, self.wishes, self.stacking));
    }

    fn lay_out(&mut self, layout: Layout) {
        let is_alike = layout.is_upright() == self.layout.is_upright();
        match layout.grips {
            _ if layout == self.layout => {}
            // A browser changes size by itself, and a thumb must not lose the stick by it.
            Some(grips) if is_alike => self.pointers.follow_grips(grips),
            _ => self.pointers.cancel_all(&mut self.heard),
        }
        self.screens = memory_for(&layout.screens);
        self.grips = layout.grips.map(|grips| memory_for(&grips));
        self.layout = layout;
    }

    pub fn key(&mut self, key: Key, down: bool) {
        match down {
            true => self.keyboard.press(key, self.wishes, &mut self.heard),
            false => self.keyboard.release(key, &mut self.heard),
        }
    }

    /// What a key writes, as well as the key itself. Gives whether it was wanted.
    pub fn write(&mut self, text: &str) -> bool {
        self.heard.extend(text.chars().filter(|_| self.wishes.is_typing).map(Event::Typed));
        self.wishes.is_typing
    }

    /// Whether the host should hide the mouse and keep it in the window.
    pub fn is_mouse_turning(&self) -> bool {
        self.may_mouse_turn() && self.keyboard.is_wasd(self.wishes)
    }

    fn may_mouse_turn(&self) -> bool {
        self.wishes.is_steering && self.wishes.thumbs == Thumbs::Unused
    }

    pub fn press(&mut self, pointer: Pointer, at: (f32, f32)) {
        self.lift(pointer);
        if pointer != Pointer::Mouse {
            self.heard.push(Event::Using(Device::Touch));
        } else if self.is_mouse_turning() {
            return self.mouse_buttons.set(Button::L2, true, &mut self.heard);
        } else if self.may_mouse_turn() && self.layout.screens[0].contains(at) {
            self.keyboard.prefer_wasd();
            self.heard.extend(self.is_mouse_turning().then_some(Event::Using(Device::Wasd)));
            return;
        }
        self.heard.extend(self.pointers.press(pointer, at, &self.layout));
    }

    pub fn drag(&mut self, pointer: Pointer, to: (f32, f32)) {
        self.heard.extend(self.pointers.drag(pointer, to));
    }

    pub fn lift(&mut self, pointer: Pointer) {
        if pointer == Pointer::Mouse {
            self.mouse_buttons.set(Button::L2, false, &mut self.heard);
        }
        self.heard.extend(self.pointers.lift(pointer));
    }

    /// The system has taken the touch for a gesture of its own.
    pub fn cancel(&mut self, pointer: Pointer) {
        self.heard.extend(self.pointers.cancel(pointer));
    }

    pub fn right_button(&mut self, down: bool) {
        self.mouse_buttons.set(Button::B, down && self.is_mouse_turning(), &mut self.heard);
    }

    /// By so much, wherever its pointer is.
    pub fn move_mouse(&mut self, (x, y): (f32, f32)) {
        self.heard.extend(self.is_mouse_turning().then_some(Event::Mouse { x, y }));
    }

    /// Downwards. A touchpad gives parts of a line.
    pub fn turn_wheel(&mut self, lines: f32) {
        let turned = self.wheel + lines;
        self.wheel = turned.fract();
        self.heard.extend((turned.abs() >= 1.0).then_some(Event::Wheel(turned as isize)));
    }

    /// `read` adds what pads have done to the events so far.
    pub fn hear_pads(&mut self, read: impl FnOnce(&mut Vec<Event>)) {
        let first = self.heard.len();
        read(&mut self.heard);
        let is_meant = |event: &Event| match *event {
            Event::Button { down, .. } => down,
            Event::Stick { x, y, .. } => (x, y) != (0.0, 0.0),
            _ => false,
        };
        if self.heard[first..].iter().any(is_meant) {
            self.heard.insert(first, Event::Using(Device::Pad));
        }
    }

    /// Pads must have been let go of first.
    pub fn lose_focus(&mut self) {
        self.keyboard.release_all(&mut self.heard);
        self.mouse_buttons.release_all(&mut self.heard);
        self.pointers.cancel_all(&mut self.heard);
        self.heard.push(Event::FocusLost);
    }

    pub fn step(&mut self, game: &mut dyn Game, elapsed: Duration, sound: &mut [[i16; 2]]) -> Flow {
        let layout = Layout::fit(self.size(), self.wishes, self.stacking);
        // A tap must end, and be heard, on the screen where it began.
        let is_tap = |event: &Event| matches!(event, Event::Touch { .. });
        let is_tapping = self.pointers.is_any_on_a_screen() || self.heard.iter().any(is_tap);
        if layout != self.layout && !is_tapping {
            self.lay_out(layout);
        }
        self.events.clear();
        self.holders.pass_on(&mut self.heard, &mut self.events);
        let screens = &mut self.screens.surfaces();
        let flow = game.step(Frame { events: &self.events, elapsed, screens, sound });
        let mut grips = self.grips.as_mut().map(MemoryScreens::surfaces).unwrap_or_default();
        if !grips.is_empty() {
            game.draw_grips(&mut grips);
        }
        self.were_drawn = [&screens[..], &grips[..]].map(|surfaces| {
            [0, 1].map(|index| surfaces.get(index).is_some_and(|it| !it.is_kept()))
        });
        self.wishes = game.wishes();
        flow
    }

    pub fn wishes(&self) -> Wishes {
        self.wishes
    }

    /// In the last step.
    pub fn has_drawn(&self) -> bool {
        self.were_drawn.as_flattened().contains(&true)
    }

    /// The screens from the top, and then any grips. The host fills what lies between them.
    pub fn panes(&mut self) -> impl Iterator<Item = Pane<'_>> {
        let places = [&self.layout.screens[..], self.layout.grips.as_slice().as_flattened()];
        let memories = [Some(&mut self.screens), self.grips.as_mut()].into_iter().flatten();
        memories.zip(places).zip(self.were_drawn).flat_map(|((memory, places), were_drawn)| {
            let (pitch, height) = (memory.pitch(), memory.height());
            let each = memory.pixels_mut().chunks_exact_mut(pitch * height).zip(places);
            each.zip(were_drawn).map(move |((pixels, &place), was_drawn)| Pane {
                place,
                pixels,
                pitch,
                was_drawn,
            })
        })
    }
}

fn memory_for(places: &[Place]) -> MemoryScreens {
    MemoryScreens::new(places[0].size.0, places[0].size.1, places.len())
}
