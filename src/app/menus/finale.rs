//! The end of a chapter.

use super::journal::Journal;
use crate::app::menu::{Item, Layout, Menu, Room, button, link};
use crate::app::shell::Shell;
use crate::ui::{Painter, Rect, chapter};

pub struct Finale;

impl Menu for Finale {
    fn name(&self) -> &'static str {
        "finale"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("The end")
    }

    fn rows(&self, _: &Shell) -> Vec<Item> {
        vec![
            button("Chapters", Shell::open_chapters)
                .icon("UI_PLAY")
                .note("Any level can be played again, another way."),
            link("Journal", Journal::default()).icon("UI_BOOK"),
        ]
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split() }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        let (Some(info), memory) =
            (&shell.assets.content.story.info, shell.session.night.memory_after())
        else {
            return;
        };
        let figures = [
            ("Goals met", memory.quests.iter().filter(|quest| quest.is_done).count().to_string()),
            ("Things heard", memory.heard.len().to_string()),
            ("Kills", memory.slain.to_string()),
        ];
        chapter::paint_finished(painter, rect, info, &figures);
    }

    fn back(&self, shell: &mut Shell) {
        shell.open_chapters();
    }
}
