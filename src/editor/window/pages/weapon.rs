//! A weapon's page: what it does, and each stat at each level.

use egui::{Button, Grid, RichText, ScrollArea, Ui, vec2};

use super::show_words;
use crate::content::powerups::{AIMS, Behaviour, LANDINGS, PATTERNS, Weapon};
use crate::editor::text::{Text, name_for, plain};
use crate::editor::weapon::{STATS, set_level};
use crate::editor::window::Editor;
use crate::editor::window::kit::theme::{CREAM, DIM};
use crate::editor::window::kit::{self, Icon, row, stepper};

impl Editor {
    pub(in crate::editor::window) fn show_weapon(
        &mut self,
        ui: &mut Ui,
        text: &mut Text,
        id: &str,
    ) {
        show_words(ui, text, id, "name", "Name");
        show_words(ui, text, id, "blurb", "Blurb");
        let powerups = &self.studio.content.powerups;
        let weapon = powerups
            .id(id)
            .and_then(|it| powerups[it].weapon())
            .filter(|_| self.studio.problems.errors.is_empty());
        let Some(weapon) = weapon.cloned() else {
            return kit::note(
                ui,
                "The rest shows once the game would read this file. Undo the change, or mend it under Lines or Text.",
            );
        };
        kit::title(ui, "Does");
        ui.horizontal_wrapped(|ui| {
            let mut all = Vec::from_iter(Behaviour::all());
            all.sort_by_key(|it| !matches!(it, Behaviour::Gun | Behaviour::Blade | Behaviour::Lob));
            for behaviour in all {
                if kit::toggle(ui, behaviour.id(), weapon.does == behaviour).clicked() {
                    text.set(id, "does", behaviour.id());
                }
            }
        });
        if matches!(weapon.does, Behaviour::Gun | Behaviour::Blade) {
            show_choice(ui, text, id, "aim", &AIMS, weapon.aim);
        }
        match weapon.does {
            Behaviour::Gun => show_choice(ui, text, id, "pattern", &PATTERNS, weapon.pattern),
            Behaviour::Lob => show_choice(ui, text, id, "lands", &LANDINGS, weapon.lands),
            _ => {}
        }
        kit::title(ui, "Levels");
        row(ui, "Highest level", |ui| {
            let max = stepper(ui, "max", weapon.levels.len() as f32, 1.0, 1.0..=99.0);
            max.into_iter().for_each(|max| text.set(id, "max", &plain(max.round())));
            kit::note(ui, "Pick a level, and step its stats. Dim ones are the game's own.");
        });
        self.level = self.level.min(weapon.levels.len() - 1);
        ScrollArea::horizontal().show(ui, |ui| {
            Grid::new("levels")
                .spacing(vec2(2.0, 2.0))
                .min_col_width(0.0)
                .show(ui, |ui| self.show_levels(ui, text, id, &weapon));
        });
        self.show_weapon_looks(ui, text, id, &weapon);
    }

    fn show_levels(&mut self, ui: &mut Ui, text: &mut Text, id: &str, weapon: &Weapon) {
        let size = vec2(44.0, ui.spacing().interact_size.y);
        ui.spacing_mut().button_padding.x = 2.0;
        (0..3).for_each(|_| drop(ui.label("")));
        for level in 0..weapon.levels.len() {
            let button = ui.add_sized(
                size,
                Button::new((level + 1).to_string()).selected(level == self.level),
            );
            self.level = if kit::named(button, &format!("Level {}", level + 1)).clicked() {
                level
            } else {
                self.level
            };
        }
        ui.end_row();
        for (stat, step, meaning) in STATS {
            let at_levels =
                weapon.levels.iter().flat_map(|stats| stats.each()).filter(|it| it.0 == stat);
            let (values, line) =
                (Vec::from_iter(at_levels.map(|it| it.1)), text.get(id, stat).map(String::from));
            let ink = if line.is_some() { CREAM } else { DIM };
            ui.label(RichText::new(format!("{stat}  ")).color(ink)).on_hover_text(meaning);
            for (icon, name, way) in [("minus", "Less", -1.0), ("plus", "More", 1.0)] {
                if Icon::new(icon, &format!("{name} {stat}")).clicked(ui) {
                    set_level(
                        text,
                        id,
                        stat,
                        &values,
                        self.level,
                        values[self.level] + way * step * self.shift.times(10.0),
                    );
                }
            }
            for (level, &value) in values.iter().enumerate() {
                let cell = Button::selectable(
                    level == self.level,
                    RichText::new(plain(value)).monospace().color(ink),
                );
                self.level = if ui.add_sized(size, cell).clicked() { level } else { self.level };
            }
            let field = ui.horizontal(|ui| {
                ui.set_width(260.0);
                kit::entry(ui, &format!("Line of {stat}"), &line.unwrap_or_default(), 250.0, DIM)
            });
            if let Some(typed) = field.inner {
                text.set_or_unset(id, stat, Some(&*typed).filter(|it| !it.trim().is_empty()));
            }
            ui.end_row();
        }
    }
}

fn show_choice<T: PartialEq>(
    ui: &mut Ui,
    text: &mut Text,
    id: &str,
    key: &str,
    choices: &[(&str, T)],
    now: T,
) {
    row(ui, &name_for(key), |ui| {
        for (word, choice) in choices {
            if kit::named(kit::toggle(ui, word, *choice == now), &format!("{key} {word}")).clicked()
            {
                text.set(id, key, word);
            }
        }
    });
}
