//! A menu that is up: its focus, the finger on it, and its guard against stray presses.

use std::rc::Rc;

use glam::Vec2;
use last_harvest_platform::{Button, TouchPhase};

use super::controls::Controls;
use super::legend;
use super::menu::{Item, Layout, Manner, Menu, Placed};
use super::shell::Shell;
use crate::ui::theme::INK;
use crate::ui::{Gesture, List, Painter, Rect, header, sheet};

/// However much the player keeps pressing, a menu listens after this many seconds.
const DEAF_AT_MOST: f32 = 4.0;
const SECOND_THOUGHT: f32 = 0.4;
const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.1;
/// A finger that moves this far up or down scrolls one line, and is no longer a tap.
const DRAG_A_LINE: f32 = 70.0;

pub struct OpenMenu {
    pub menu: Rc<dyn Menu>,
    pub list: List,
    age: f32,
    deaf_until: f32,
    /// A finger that came down while the menu was listening.
    touch: Option<Touch>,
    /// A d-pad button pressed here, and the age at which it next repeats.
    repeat: Option<(Button, Gesture, f32)>,
}

struct Touch {
    finger: u8,
    from: Vec2,
    has_scrolled: bool,
}

impl OpenMenu {
    pub fn new(menu: Rc<dyn Menu>, shell: &Shell) -> Self {
        let mut list = List::new(menu.first_focus(shell), menu.manner() == Manner::LooksFirst);
        list.show_focus(&menu.rows(shell), menu.layout(shell.room()).list);
        let deaf_until =
            if let Manner::Interrupts(seconds) = menu.manner() { seconds } else { 0.0 };
        Self { menu, list, age: 0.0, deaf_until, touch: None, repeat: None }
    }

    pub fn is_listening(&self) -> bool {
        self.age >= self.deaf_until
    }

    /// Whether a press counts. One that does not shows that the player is still fighting.
    pub fn hears_press(&mut self) -> bool {
        if !self.is_listening() {
            self.wait_for_calm(0.0);
        }
        self.is_listening()
    }

    /// Stays deaf until the player, who last pressed so many seconds ago, has had a good pause.
    pub fn wait_for_calm(&mut self, since_press: f32) {
        if let Manner::Interrupts(seconds) = self.menu.manner() {
            let calm = self.age + 2.0 * seconds - since_press;
            self.deaf_until = self.deaf_until.max(calm).min(DEAF_AT_MOST);
        }
    }

    /// So that a double tap is not taken for a second thought.
    pub fn wait_after_warning(&mut self) {
        self.deaf_until = self.age + SECOND_THOUGHT;
    }

    /// A tap counts when the finger lifts.
    pub fn touch(&mut self, finger: u8, phase: TouchPhase, at: Vec2) -> Option<Gesture> {
        if phase == TouchPhase::Down {
            self.touch =
                self.hears_press().then_some(Touch { finger, from: at, has_scrolled: false });
            return None;
        }
        let touch = self.touch.as_mut().filter(|touch| touch.finger == finger)?;
        if phase == TouchPhase::Up {
            return self.touch.take().filter(|it| !it.has_scrolled).map(|it| Gesture::Tap(it.from));
        }
        let lines = ((touch.from.y - at.y) / DRAG_A_LINE).trunc();
        touch.from.y -= lines * DRAG_A_LINE;
        touch.has_scrolled |= lines != 0.0;
        (lines != 0.0).then_some(Gesture::Scroll(lines as isize))
    }

    pub fn start_repeating(&mut self, button: Button, gesture: Gesture) {
        if !matches!(self.menu.manner(), Manner::Interrupts(_)) {
            self.repeat = Some((button, gesture, self.age + REPEAT_AFTER));
        }
    }

    /// Gives the move that a held button makes again, if it is due.
    pub fn advance(&mut self, seconds: f32, controls: &Controls) -> Option<Gesture> {
        if !self.is_listening() && controls.is_held(Button::X) {
            self.wait_for_calm(0.0);
        }
        self.age += seconds;
        self.repeat = self.repeat.filter(|&(button, ..)| controls.is_held(button));
        let (_, gesture, due) = self.repeat.as_mut().filter(|(.., due)| self.age >= *due)?;
        *due = self.age + REPEAT_EVERY;
        Some(*gesture)
    }

    pub fn paint(&self, shell: &Shell, painter: &mut Painter, layout: Layout, rows: &[Item]) {
        match self.menu.manner() {
            // The fight stays in sight.
            Manner::Interrupts(_) => painter.dim(layout.dim),
            // So does the picture beside the list.
            _ if layout.dim == 0.0 => {
                let mut screen = painter.fit.screen();
                painter.background(screen.cut_right(screen.end().x - layout.list.corner.x + 10.0));
            }
            _ => painter.backdrop(layout.dim),
        }
        match self.menu.manner() {
            // It has an entrance of its own.
            Manner::Interrupts(_) => self.paint_rows(shell, painter, layout, rows),
            _ => shell.transition.slide(painter, |it| self.paint_rows(shell, it, layout, rows)),
        }
        if !layout.is_on_both && !self.is_waiting() {
            legend::paint(shell, painter, rows, self.list.focus, self.menu.manner());
        }
        if let Some(heading) = self.menu.heading() {
            let button = self
                .menu
                .back_button()
                .filter(|_| !shell.is_by_touch())
                .map(|button| shell.cap(button));
            header::paint_heading(painter, heading);
            header::paint_back(
                painter,
                button.filter(|_| !shell.is_typing_by_keys()),
                rows.is_empty(),
            );
            header::paint_scroll(painter, self.list.hidden(rows, layout.list).0);
        }
    }

    /// For the player's hands to rest. It shows no focus meanwhile.
    fn is_waiting(&self) -> bool {
        !self.is_listening() && matches!(self.menu.manner(), Manner::Interrupts(_))
    }

    fn paint_rows(&self, shell: &Shell, painter: &mut Painter, layout: Layout, rows: &[Item]) {
        let mut list = self.list;
        if self.is_waiting() {
            list.focus = usize::MAX;
        }
        let (places, focus) = (list.places(rows, layout.list), list.focus);
        self.menu.paint(shell, painter, &Placed { layout, places, focus, age: self.age });
        list.paint(painter, rows, layout.list);
        if let Some(row) = rows.get(focus).filter(|row| !row.note.is_empty()) {
            // Words over an undimmed picture need something behind them.
            if layout.dim == 0.0 {
                painter.strip(Rect::default(), layout.note, INK, 0.75);
            }
            sheet::note(painter, layout.note, &row.note);
        }
        if self.is_waiting() && self.age > 1.0 && layout.is_on_both {
            sheet::note(painter, layout.note, "Let go for a moment, then choose");
        }
    }
}
