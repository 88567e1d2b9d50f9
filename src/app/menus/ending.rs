//! The end of a night.

use glam::Vec2;
use last_harvest_platform::Button;

use crate::app::menu::{Item, Layout, Manner, Menu, Placed, Room, button};
use crate::app::shell::{Page, Shell};
use crate::sim::Outcome;
use crate::ui::{Painter, Rect, motion, results};

/// The player is still turning and tapping when a night ends, and must not start another by it.
const DEAF_SECONDS: f32 = 0.7;
/// On one screen the ending is seen for this long before the figures cover it.
const LINGER_SECONDS: f32 = 2.0;
const RISE_SECONDS: f32 = 0.25;

pub struct Ending(pub Outcome);

impl Ending {
    fn next(&self, shell: &Shell) -> (&'static str, fn(&mut Shell)) {
        match (&shell.session.reading, self.0) {
            (None, _) => ("Play again", Shell::new_night),
            (Some(_), Outcome::Home) => ("Go on", Shell::next_level),
            (Some(_), _) => ("Retry", Shell::new_night),
        }
    }
}

impl Menu for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let (label, act) = self.next(shell);
        vec![
            button(label, act).icon("UI_PLAY"),
            button("Title", Shell::show_title).icon("ICON_HOME").beside(true),
        ]
    }

    fn manner(&self) -> Manner {
        Manner::Interrupts(DEAF_SECONDS)
    }

    fn layout(&self, room: Room) -> Layout {
        Layout {
            list: Rect::centred(630.0, 944.0, 80.0),
            showcase: Some(Rect::centred(
                if room.is_one_screen { 4.0 } else { 34.0 },
                944.0,
                144.0,
            )),
            dim: if room.is_one_screen { 0.0 } else { 0.55 },
            ..Layout::WIDE
        }
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, placed: &Placed) {
        let (top, wait) = if shell.is_one_screen() { (152.0, LINGER_SECONDS) } else { (20.0, 0.0) };
        let progress = shell.session.keeps_records.then_some(&shell.keeper.save.progress);
        let risen = motion::arrival(placed.age - wait, RISE_SECONDS);
        painter.entering(Vec2::Y * 48.0 * (1.0 - risen), risen, |painter| {
            if shell.is_one_screen() {
                painter.dim(0.5);
            }
            let rect = Rect::centred(top, 944.0, 618.0 - top);
            results::paint(painter, rect, &shell.session.night, progress);
        });
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        results::paint_verdict(painter, rect, self.0, &shell.session.night);
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        let is_listening = matches!(&shell.page, Page::Menu(open) if open.is_listening());
        if button == Button::Start && is_listening {
            self.next(shell).1(shell);
        }
        button == Button::Start
    }

    fn back(&self, shell: &mut Shell) {
        shell.show_title();
    }
}
