//! What a menu page says of itself, and where its parts go. Each page is a file in `menus`.

use std::rc::Rc;

use glam::Vec2;
use last_harvest_platform::Button;

use super::shell::Shell;
use crate::content::Look;
use crate::ui::{PAGE, Painter, Rect, Row, Step};

/// A row, with what working it does.
pub type Item = Row<Box<dyn Fn(&mut Shell, Step)>>;

pub fn button(label: impl Into<String>, act: impl Fn(&mut Shell) + 'static) -> Item {
    dial(label, move |shell, _| act(shell))
}

pub fn dial(label: impl Into<String>, act: impl Fn(&mut Shell, Step) + 'static) -> Item {
    Row::new(label, Box::new(act))
}

pub fn link(label: &str, menu: impl Menu + 'static) -> Item {
    let menu: Rc<dyn Menu> = Rc::new(menu);
    button(label, move |shell| shell.open_menu(menu.clone()))
}

pub trait Menu {
    /// For scripts and tests.
    fn name(&self) -> &'static str;

    /// With a heading comes a Back button.
    fn heading(&self) -> Option<&'static str> {
        None
    }

    fn rows(&self, _: &Shell) -> Vec<Item> {
        Vec::new()
    }

    fn first_focus(&self, _: &Shell) -> usize {
        0
    }

    fn manner(&self) -> Manner {
        Manner::Plain
    }

    fn layout(&self, _: Room) -> Layout {
        Layout::WIDE
    }

    /// Whatever lies under and among its rows.
    fn paint(&self, _: &Shell, _: &mut Painter, _: &Placed) {}

    /// Whatever goes in [`Layout::showcase`].
    fn paint_showcase(&self, _: &Shell, _: &mut Painter, _: Rect, _focus: usize) {}

    fn backdrop(&self, _: &Shell, _focus: usize) -> Backdrop {
        Backdrop::Usual
    }

    /// Whether it has a use of its own for a button.
    fn takes(&self, _: &mut Shell, _: Button) -> bool {
        false
    }

    /// The same for a tap on its showcase.
    fn takes_tap(&self, _: &mut Shell, _at: Vec2) -> bool {
        false
    }

    fn typed(&self, _: &mut Shell, _: char) {}

    /// The one that its Back names.
    fn back_button(&self) -> Option<Button> {
        Some(Button::B)
    }

    fn back(&self, shell: &mut Shell) {
        shell.go_back();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Plain,
    /// Its rows are only looked at, and choosing one does nothing.
    OnlyShows,
    /// A tap on another row shows it, and only a second works it.
    LooksFirst,
    /// It comes up by itself while the player is still fighting, so it is deaf for so many seconds.
    /// The night's ticks go on under it.
    Interrupts(f32),
}

/// What is behind a menu.
#[derive(Clone, PartialEq)]
pub enum Backdrop {
    /// The night, or the title's farm.
    Usual,
    Walking(Look),
    /// The same as usual, and a picture is made of the farm with this map's id.
    Farm(Option<String>),
}

/// The screens that a menu has.
#[derive(Clone, Copy)]
pub struct Room {
    pub is_one_screen: bool,
    /// The menu's, in page units.
    pub screen: Rect,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub list: Rect,
    /// For the note of the row in focus.
    pub note: Rect,
    /// On the top screen, or beside the list if there is only one.
    pub showcase: Option<Rect>,
    /// How much the menu's screen is darkened.
    pub dim: f32,
    /// The top screen shows all the same as the bottom. Its notes stand in for a legend.
    pub is_on_both: bool,
}

/// A menu's rows as they lie on the page.
pub struct Placed {
    pub layout: Layout,
    pub places: Vec<(usize, Rect)>,
    pub focus: usize,
    /// Seconds since it came up.
    pub age: f32,
}

impl Layout {
    pub const WIDE: Self = Self {
        list: Rect::centred(104.0, 944.0, 532.0),
        note: Rect::centred(642.0, 984.0, 76.0),
        showcase: None,
        dim: 0.7,
        is_on_both: false,
    };
}

impl Room {
    /// The widest that a page grows on one wide screen, less its margins.
    pub fn width(self) -> f32 {
        if self.is_one_screen {
            self.screen.size.x.min(1280.0) - 44.0
        } else {
            Layout::WIDE.list.size.x
        }
    }

    /// A list with a showcase, which on one screen leaves the picture undimmed.
    pub fn split(self) -> Layout {
        self.split_at(0.48)
    }

    /// The same, where the list has this share of one screen's width.
    pub fn split_at(self, share: f32) -> Layout {
        if !self.is_one_screen {
            let showcase = Rect::new(0.0, 0.0, PAGE.x, PAGE.y).inset(14.0);
            return Layout { showcase: Some(showcase), ..Layout::WIDE };
        }
        let mut showcase = Rect::centred(104.0, self.width(), 612.0);
        let mut list = showcase.cut_right(self.width() * share);
        showcase.cut_right(16.0);
        let note = list.cut_bottom(74.0);
        Layout { list, note, showcase: Some(showcase), dim: 0.0, ..Layout::WIDE }
    }
}
