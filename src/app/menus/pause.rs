//! The pause menu, with the player's build.

use last_harvest_platform::Button;

use super::help::Help;
use super::journal::Journal;
use super::settings::Settings;
use crate::app::menu::{Item, Layout, Menu, Room, button, link};
use crate::app::nights::WORTH_A_WARNING;
use crate::app::photo::Photo;
use crate::app::shell::{Page, Shell};
use crate::audio::Cue;
use crate::ui::toolbar::Key;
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
        let is_level = session.reading.as_ref().is_some_and(|reading| reading.is_kept);
        let is_stored = (session.keeps_records || is_level) && session.night.fall().is_none();
        let (again, warning) = match session {
            _ if session.reading.is_some() => {
                ("Retry", Some("Press again to start this level over"))
            }
            _ if session.playground.is_some() => {
                ("Start afresh", Some("Press again to lose what you painted"))
            }
            _ if session.is_tried => ("Try again", None),
            _ if is_stored && session.night.clock() >= WORTH_A_WARNING => {
                ("New farm", Some("Press again to give up this night"))
            }
            _ => ("New farm", None),
        };
        let has_journal = session.night.mission.is_some() && session.playground.is_none();
        let mut rows = vec![button("Resume", |shell| shell.show(Page::Night)).icon("UI_PLAY")];
        rows.extend(has_journal.then(|| link("Journal", Journal::default()).icon("UI_BOOK")));
        rows.extend(session.playground.as_ref().filter(|_| shell.is_one_screen()).map(|it| {
            button(if it.is_map_up { "Show the view" } else { "Show the map" }, flip).icon("UI_MAP")
        }));
        rows.extend([
            link("Settings", Settings).icon("UI_COG"),
            button("Photo mode", photograph).icon("UI_CAMERA"),
            link("How to play", Help).icon("UI_BOOK"),
            button(again, Shell::new_night).icon("UI_MAP").warning(warning),
            button("Quit to title", Shell::show_title).icon("UI_DOOR").note(match is_stored {
                true if is_level => "Resume story brings you back here.",
                true => "Continue takes this night up again.",
                false => "",
            }),
        ]);
        rows
    }

    fn layout(&self, room: Room) -> Layout {
        // The build has the smaller print, so on one screen it has most of the width.
        Layout { dim: Layout::WIDE.dim, ..room.split_at(0.33) }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        if shell.session.night.is_day() {
            return Journal::default().paint_showcase(shell, painter, rect, 0);
        } else if !shell.is_one_screen() {
            painter.backdrop(0.4);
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

fn flip(shell: &mut Shell) {
    shell.session.playground.iter_mut().for_each(|playground| playground.press(Key::Flip));
    shell.show(Page::Night);
}

fn photograph(shell: &mut Shell) {
    let photo = Photo::new(&shell.assets, &shell.session.night, &shell.session.view);
    shell.open(Page::Photo(Box::new(photo)));
}
