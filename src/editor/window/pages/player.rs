//! A player card's Stats page.

use egui::Ui;

use super::show_words;
use crate::content::Difficulty;
use crate::content::value::{finite, first_word};
use crate::editor::text::{Row, Text, name_for, plain};
use crate::editor::window::Editor;
use crate::editor::window::kit::{self, row, stepper};

impl Editor {
    pub(in crate::editor::window) fn show_player_stats(
        &mut self,
        ui: &mut Ui,
        text: &mut Text,
        id: &str,
    ) {
        show_words(ui, text, id, "name", "Name");
        show_words(ui, text, id, "about", "About");
        kit::title(ui, "Body");
        let usual = &self.studio.content.tuning.player;
        for (key, name, usual, step) in [
            ("hp", "Health", usual.hp, 5.0),
            ("speed", "Speed", usual.speed, 1.0),
            ("magnet", "Magnet", usual.magnet, 1.0),
        ] {
            let own = text.get(id, key).and_then(|it| finite(it).ok());
            row(ui, name, |ui| {
                let new = stepper(
                    ui,
                    name,
                    own.unwrap_or(usual),
                    step * self.shift.times(10.0),
                    1.0..=1000.0,
                );
                new.into_iter().for_each(|new| text.set(id, key, &plain(new)));
                if kit::named(kit::toggle(ui, "Default", own.is_none()), &format!("Default {name}"))
                    .clicked()
                {
                    text.set_or_unset(id, key, None);
                }
            });
        }
        for difficulty in Difficulty::ALL {
            kit::title(ui, &format!("On {}, starts with", name_for(difficulty.id())));
            ui.horizontal_wrapped(|ui| self.show_start(ui, text, id, difficulty));
        }
    }

    fn show_start(&self, ui: &mut Ui, text: &mut Text, id: &str, difficulty: Difficulty) {
        let (content, level) = (&self.studio.content, difficulty.id());
        let is_its =
            |row: &Row| row.has_key("start") && first_word(row.value).0.eq_ignore_ascii_case(level);
        let line = text
            .lines(id)
            .into_iter()
            .rfind(is_its)
            .map(|row| (row.index, first_word(row.value).1.to_lowercase()));
        let mut kit = match &line {
            Some((_, names)) => Vec::from_iter(names.split_whitespace().map(String::from)),
            None => content
                .powerups
                .start(difficulty)
                .weapons
                .iter()
                .map(|&it| content.powerups[it].id.clone())
                .collect(),
        };
        let before = kit.clone();
        for weapon in content.powerups.iter().filter(|it| it.weapon().is_some()) {
            let (icon, is_held) = (
                weapon.icon.map(|it| &content.sprites[it].frames[0].picture),
                kit.contains(&weapon.id),
            );
            let tile =
                kit::tile(ui, &format!("{} on {level}", weapon.name), "", icon, 40.0, is_held)
                    .on_hover_text(&weapon.name);
            match tile.clicked() {
                true if is_held => kit.retain(|it| *it != weapon.id),
                true => kit.push(weapon.id.clone()),
                false => {}
            }
        }
        let is_reset =
            kit::named(kit::toggle(ui, "Default", line.is_none()), &format!("Default on {level}"))
                .clicked();
        let value = format!("{level} {}", kit.join(" "));
        match line {
            _ if is_reset => text.remove_where(id, is_its),
            _ if kit == before => {}
            Some((index, _)) => text.set_value(index, &value),
            None => text.add(id, &format!("start {value}")),
        }
    }
}
