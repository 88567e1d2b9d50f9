//! What can be done with one map: a night, a playground or a benchmark.

use std::rc::Rc;

use super::maps;
use super::speed_test::Testing;
use crate::app::menu::{Backdrop, Item, Layout, Menu, Room, button};
use crate::app::shell::Shell;
use crate::ui::{Painter, Rect};

/// By its id.
pub struct SingleMap(pub String);

impl Menu for SingleMap {
    fn name(&self) -> &'static str {
        "single-map"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Single map")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let row = |label, act: fn(&mut Shell, Option<String>)| {
            let id = self.0.clone();
            button(label, move |shell| act(shell, Some(id.clone())))
        };
        let play = |shell: &mut Shell, map| {
            shell.options.map = Some(map);
            shell.new_night();
        };
        let measure = |shell: &mut Shell, map| {
            shell.options.speed_test.map = map;
            shell.open_menu(Rc::new(Testing));
        };
        vec![
            row("Play", play).icon("UI_PLAY").warning(shell.warning_of_stored_night()),
            row("Playground", Shell::start_playground)
                .icon("ICON_SCARECROW")
                .note("Paint on it as the game runs."),
            row("Benchmark", measure).icon("UI_COG").note("Times five crowds on it."),
        ]
    }

    fn layout(&self, room: Room) -> Layout {
        maps::Maps.layout(room)
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        maps::Maps.paint_showcase(shell, painter, rect, 0);
    }

    fn backdrop(&self, _: &Shell, _: usize) -> Backdrop {
        Backdrop::Farm(Some(self.0.clone()))
    }
}
