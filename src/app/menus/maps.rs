//! Choosing a hand-made map, or a random farm.

use crate::app::menu::{Backdrop, Item, Layout, Menu, Room, button};
use crate::app::shell::Shell;
use crate::ui::{Painter, Rect, Value, sheet};

const RANDOM: &str = "Random farm";

pub struct Maps;

pub fn chosen_name(shell: &Shell) -> &str {
    let maps = &shell.assets.content.maps;
    shell.map().and_then(|id| maps.id(&id)).map_or(RANDOM, |id| &maps[id].name)
}

pub fn paint_preview(painter: &mut Painter, rect: Rect) {
    let inside = sheet::plate(painter, rect);
    painter.preview(inside);
}

impl Menu for Maps {
    fn name(&self) -> &'static str {
        "map"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Map")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let random = (RANDOM, None, "A new farm every night. This is the next.".to_owned());
        let maps = shell.assets.content.maps.iter().map(|map| {
            let by =
                if map.author.is_empty() { String::new() } else { format!(", by {}", map.author) };
            let note = format!("{}: {} by {} tiles{by}.", map.name, map.size.x, map.size.y);
            (map.name.as_str(), Some(map.id.clone()), note)
        });
        let chosen = self.first_focus(shell);
        let row = |(index, (name, id, note)): (usize, (&str, Option<String>, String))| {
            let choose = move |shell: &mut Shell| {
                shell.options.map = None;
                shell.change_settings(|settings| settings.map = id.clone());
            };
            button(name, choose).value(Value::Chosen(index == chosen)).note(note)
        };
        [random].into_iter().chain(maps).enumerate().map(row).collect()
    }

    fn first_focus(&self, shell: &Shell) -> usize {
        shell.map().and_then(|id| shell.assets.content.maps.id(&id)).map_or(0, |id| id.index() + 1)
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split() }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, _: usize) {
        if !shell.is_one_screen() {
            painter.backdrop(Layout::WIDE.dim);
        }
        paint_preview(painter, rect);
    }

    fn backdrop(&self, shell: &Shell, focus: usize) -> Backdrop {
        let map = focus.checked_sub(1).and_then(|index| shell.assets.content.maps.get(index));
        Backdrop::Farm(map.map(|map| map.id.clone()))
    }
}
