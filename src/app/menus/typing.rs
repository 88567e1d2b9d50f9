//! Asking about a word that no button has, from letters on the screen or from a keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use last_harvest_platform::{BACKSPACE, Button, ENTER};

use super::talking::Talking;
use crate::app::menu::{Item, Layout, Menu, Placed, Room, button};
use crate::app::shell::Shell;
use crate::content::story::topics::LETTERS;
use crate::ui::theme::{GOLD, TextSize};
use crate::ui::{Align, Painter, Rect, Text, sheet};

const COLUMNS: usize = 9;
/// In characters.
const LONGEST: usize = 24;

#[derive(Clone, Default)]
pub struct Typing(Rc<RefCell<String>>);

impl Typing {
    pub const NAME: &str = "typing";

    fn key(&self, label: impl Into<String>, letter: char) -> Item {
        let typing = self.clone();
        button(label, move |shell| typing.typed(shell, letter))
    }
}

impl Shell {
    /// The keys then write letters, and are not the buttons that they usually are.
    pub fn is_typing_by_keys(&self) -> bool {
        self.has_keyboard() && self.page.name() == Typing::NAME
    }
}

impl Menu for Typing {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Ask about")
    }

    fn rows(&self, _: &Shell) -> Vec<Item> {
        let letter = |(index, letter): (usize, char)| {
            self.key(letter.to_ascii_uppercase(), letter).beside(index % COLUMNS > 0)
        };
        let letters = ('a'..='z').chain(['-']).enumerate().map(letter);
        [self.key("Ask", ENTER), self.key("Delete", BACKSPACE).beside(true)]
            .into_iter()
            .chain(letters)
            .collect()
    }

    fn first_focus(&self, _: &Shell) -> usize {
        2
    }

    fn layout(&self, room: Room) -> Layout {
        let showcase = Talking.layout(room).showcase.filter(|_| !room.is_one_screen);
        Layout { list: Rect::centred(250.0, 944.0, 380.0), showcase, ..Layout::WIDE }
    }

    fn paint(&self, _: &Shell, painter: &mut Painter, placed: &Placed) {
        let inside = sheet::plate(painter, Rect::centred(116.0, 944.0, 112.0));
        painter.line(
            format_args!("{}_", self.0.borrow()),
            inside,
            Text::new(TextSize::Heading, GOLD, Align::Centre),
        );
        sheet::note(
            painter,
            placed.layout.note,
            &format!("Only the first {LETTERS} letters count."),
        );
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        Talking.paint_showcase(shell, painter, rect, 0);
    }

    fn typed(&self, shell: &mut Shell, letter: char) {
        let mut word = self.0.borrow_mut();
        match letter {
            BACKSPACE => _ = word.pop(),
            ENTER if word.trim().is_empty() => shell.go_back(),
            ENTER => shell.converse(|night, content| night.ask(content, word.trim())),
            _ if letter.is_alphanumeric() || " -'".contains(letter) => {
                let has_room = word.chars().count() < LONGEST;
                word.extend(has_room.then_some(letter));
            }
            _ => {}
        }
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        match button {
            Button::Start => self.typed(shell, ENTER),
            Button::Y => self.typed(shell, BACKSPACE),
            _ => return false,
        }
        true
    }
}
