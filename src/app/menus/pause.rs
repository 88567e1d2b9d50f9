//! The pause menu, with the player's build.

use last_harvest_platform::Button;

use super::help::Help;
use super::settings::Settings;
use crate::app::menu::{Item, Layout, Menu, Room, button, link};
use crate::app::nights::WORTH_A_WARNING;
use crate::app::photo::Photo;
use crate::app::shell::{Page, Shell};
use crate::audio::Cue;
use crate::ui::{Painter, Rect, build};

pub struct Pause;

impl Menu for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Paused")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let session = &shell.session;
        let is_stored = session.keeps_records && session.night.fall().is_none();
        let gives_up = is_stored && session.night.clock() >= WORTH_A_WARNING;
        vec![
            button("Resume", |shell| shell.show(Page::Night)).icon("UI_PLAY"),
            link("Settings", Settings).icon("UI_COG"),
            button("Photo mode", photograph).icon("UI_CAMERA"),
            link("How to play", Help).icon("UI_BOOK"),
            button(if session.is_tried { "Try again" } else { "New farm" }, Shell::new_night)
                .icon("UI_MAP")
                .warning(gives_up.then_some("Press again to give up this night")),
            button("Quit to title", Shell::show_title).icon("UI_DOOR").note(if is_stored {
                "Continue takes this night up again."
            } else {
                ""
            }),
        ]
    }

    fn layout(&self, room: Room) -> Layout {
        // The build has the smaller print, so on one screen it has most of the width.
        Layout { dim: Layout::WIDE.dim, ..room.split_at(0.33) }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        if !shell.is_one_screen() {
            painter.dim(0.4);
        }
        build::paint(painter, rect, &shell.session.night);
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        match button {
            Button::Start => self.back(shell),
            Button::Back => shell.show_title(),
            _ => return false,
        }
        true
    }

    fn back(&self, shell: &mut Shell) {
        shell.play(Cue::MenuAccept);
        shell.show(Page::Night);
    }
}

fn photograph(shell: &mut Shell) {
    let photo = Photo::new(&shell.assets, &shell.session.night, &shell.session.view);
    shell.open(Page::Photo(Box::new(photo)));
}
