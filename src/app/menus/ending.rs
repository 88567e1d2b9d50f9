//! The end of a night.

use last_harvest_platform::Button;

use crate::app::menu::{Item, Layout, Manner, Menu, Placed, Room, button};
use crate::app::shell::{Page, Shell};
use crate::sim::Outcome;
use crate::ui::{Painter, Rect, results};

/// The player is still turning and tapping when a night ends, and must not start another by it.
const DEAF_SECONDS: f32 = 0.7;
/// On one screen the ending is seen for this long before the figures cover it.
const LINGER_SECONDS: f32 = 2.0;

pub struct Ending(pub Outcome);

impl Menu for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn rows(&self, _: &Shell) -> Vec<Item> {
        vec![
            button("Play again", Shell::new_night),
            button("Title", Shell::show_title).beside(true),
        ]
    }

    fn manner(&self) -> Manner {
        Manner::Interrupts(DEAF_SECONDS)
    }

    fn layout(&self, room: Room) -> Layout {
        Layout {
            list: Rect::centred(670.0, 944.0, 86.0),
            showcase: Some(Rect::centred(
                if room.is_one_screen { 4.0 } else { 34.0 },
                944.0,
                140.0,
            )),
            dim: if room.is_one_screen { 0.0 } else { 0.55 },
            ..Layout::WIDE
        }
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, placed: &Placed) {
        let (top, wait) = if shell.is_one_screen() { (152.0, LINGER_SECONDS) } else { (40.0, 0.0) };
        let progress = shell.session.keeps_records.then_some(&shell.keeper.save.progress);
        let opacity =
            std::mem::replace(&mut painter.opacity, ((placed.age - wait) * 2.0).clamp(0.0, 1.0));
        if shell.is_one_screen() {
            painter.dim(0.5);
        }
        results::paint(
            painter,
            Rect::centred(top, 944.0, 660.0 - top),
            &shell.session.night,
            progress,
        );
        painter.opacity = opacity;
    }

    fn paint_showcase(&self, _: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        results::paint_verdict(painter, rect, self.0);
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        let is_listening = matches!(&shell.page, Page::Menu(open) if open.is_listening());
        if button == Button::Start && is_listening {
            shell.new_night();
        }
        button == Button::Start
    }

    fn back(&self, shell: &mut Shell) {
        shell.show_title();
    }
}
