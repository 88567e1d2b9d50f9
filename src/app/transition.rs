//! The moment after the page changes. It is only for looks: the new page takes input at once.

use glam::Vec2;

use super::shell::{Page, Shell};
use crate::ui::{Painter, motion};

const SLIDE_SECONDS: f32 = 0.16;
const SLIDE_DISTANCE: f32 = 56.0;
/// A page starts this opaque, so that no frame is without one.
const FAINTEST: f32 = 0.3;
const CURTAIN_SECONDS: f32 = 0.25;

/// Where in the game the player is.
#[derive(Clone, Copy)]
pub struct Place {
    /// The seed of the night, unless it is the title.
    night: Option<u64>,
    page: &'static str,
    is_menu: bool,
    depth: usize,
}

impl Place {
    pub fn of(shell: &Shell) -> Self {
        let night = (!shell.is_at_title).then_some(shell.session.night.seed);
        let is_menu = matches!(shell.page, Page::Menu(_));
        Self { night, page: shell.page.name(), is_menu, depth: shell.beneath.len() }
    }
}

/// By default it is over.
#[derive(Default)]
pub struct Transition {
    /// In seconds.
    slide_left: f32,
    curtain_left: f32,
    is_going_back: bool,
    is_from_a_menu: bool,
}

impl Transition {
    /// For a frame of `seconds` that took the player from one place to another, or the same.
    pub fn follow(&mut self, from: Place, to: Place, seconds: f32) {
        self.slide_left = (self.slide_left - seconds).max(0.0);
        self.curtain_left = (self.curtain_left - seconds).max(0.0);
        if from.night != to.night {
            self.draw_curtain();
        } else if from.page != to.page {
            (self.slide_left, self.is_going_back) = (SLIDE_SECONDS, to.depth < from.depth);
            self.is_from_a_menu = from.is_menu;
        }
    }

    pub fn draw_curtain(&mut self) {
        self.curtain_left = CURTAIN_SECONDS;
    }

    fn progress(&self) -> f32 {
        motion::arrival(SLIDE_SECONDS - self.slide_left, SLIDE_SECONDS)
    }

    /// The opacity of a whole menu, which fades in over the night but not over another menu.
    pub fn cover(&self) -> f32 {
        if self.is_from_a_menu { 1.0 } else { self.progress() }
    }

    /// A page comes in from the right, or from the left if it is being returned to.
    pub fn slide(&self, painter: &mut Painter, paint: impl FnOnce(&mut Painter)) {
        let to_go = 1.0 - self.progress();
        let side = if self.is_going_back { Vec2::NEG_X } else { Vec2::X };
        painter.entering(side * SLIDE_DISTANCE * to_go, 1.0 - (1.0 - FAINTEST) * to_go, paint);
    }

    /// The fade from black, as a night starts or the title returns.
    pub fn paint_curtain(&self, painter: &mut Painter) {
        painter.dim(self.curtain_left / CURTAIN_SECONDS);
    }
}
