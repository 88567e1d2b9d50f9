//! The bar along the top. What does not fit goes under More.

use egui::{Align, Button, Layout, Panel, Ui};

use super::kit::{self, Icon, theme};
use super::{Command, Editor};
use crate::content::Role;
use crate::editor::fresh::Kind;
use crate::editor::workspace::Entry;

/// About what a button takes, and what those that always show take together.
const BUTTON_WIDTH: f32 = 78.0;
const FIXED_WIDTH: f32 = 330.0;

impl Editor {
    /// The most used come first. Each has its name, its tooltip, and whether it can be pressed.
    fn buttons(&self) -> Vec<(Command, &'static str, &'static str, bool)> {
        let entry = self.entry().filter(|_| self.history.is_none());
        let is = |check: fn(&Entry) -> bool| entry.is_some_and(check);
        let is_in_folder = self.holdings.as_ref().is_some_and(|it| it.folder.is_some());
        let kind = entry.and_then(|it| Kind::of(it.role)).unwrap_or(Kind::File(Role::Enemy));
        let mut buttons = vec![
            (Command::New(kind), "New", "A zombie, player, prop, map or weapon (N)", true),
            (
                Command::Import,
                "Import",
                "Cards, PNG sheets, maps, packs, sounds and palettes. You can drop them here too",
                true,
            ),
            (Command::Export, "Export", "This one, ready for the game", entry.is_some()),
            (Command::ExportAll, "Export all", "All your work, as one mod pack", true),
            (Command::Help, "Help", "F1", true),
            (
                Command::Report,
                "Bot report",
                "How often a skilled bot gets home, with your work",
                true,
            ),
            (
                Command::Duplicate,
                "Copy",
                "This one, under a new id",
                is(|it| Kind::of(it.role).is_some()),
            ),
            (
                Command::Revert,
                "Revert",
                "Back to the last save. Undo takes it back",
                is(|it| it.is_unsaved() && (it.is_saved() || it.is_built_in())),
            ),
            (
                Command::Delete,
                "Delete",
                "This one",
                is(|it| it.is_yours() || it.is_saved() || it.role.is_rules()),
            ),
            (Command::History, "History", "Earlier versions, from git (R)", entry.is_some()),
            (Command::GameData, "Game data", "Preview with the original game's art", true),
        ];
        buttons.retain(|it| it.0 != Command::History || is_in_folder);
        buttons
    }

    pub(super) fn show_bar(&mut self, ui: &mut Ui) {
        let (mut buttons, mut pressed) = (self.buttons(), Vec::new());
        let room = ((ui.available_width() - FIXED_WIDTH) / BUTTON_WIDTH).max(0.0) as usize;
        let hidden = buttons.split_off(room.min(buttons.len()));
        let journal = self.entry().filter(|_| self.history.is_none()).and_then(Entry::journal);
        let [can_undo, can_redo] =
            [journal.is_some_and(|it| it.can_undo()), journal.is_some_and(|it| it.can_redo())];
        let can_save = journal.is_some() && self.entry().is_some_and(Entry::is_unsaved);
        let mut show = |ui: &mut Ui, buttons: Vec<(Command, &str, &str, bool)>| {
            for (command, name, hint, is_enabled) in buttons {
                let button = ui.add_enabled(is_enabled, Button::new(name)).on_hover_text(hint);
                pressed.extend(button.clicked().then_some(command));
            }
        };
        Panel::top("bar").frame(theme::panel().fill(theme::INK)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_min_height(ui.spacing().interact_size.y + 4.0);
                if !self.shape.has_list && Icon::new("list", "Open").clicked(ui) {
                    self.commands.push(Command::Browse);
                }
                show(ui, buttons);
                if !hidden.is_empty() {
                    ui.menu_button("More", |ui| show(ui, hidden));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let play = kit::chief_button(ui, "Play", true)
                        .on_hover_text("Your work in the game, saved or not (F5)");
                    let save =
                        ui.add_enabled(can_save, Button::new("Save")).on_hover_text("Ctrl+S");
                    let redo = Icon::new("redo", "Redo")
                        .hint("Ctrl+Shift+Z")
                        .enabled(can_redo)
                        .clicked(ui);
                    let undo =
                        Icon::new("undo", "Undo").hint("Ctrl+Z").enabled(can_undo).clicked(ui);
                    let all = [
                        (play.clicked(), Command::Play),
                        (save.clicked(), Command::Save),
                        (redo, Command::Redo),
                        (undo, Command::Undo),
                    ];
                    self.commands.extend(all.into_iter().filter(|it| it.0).map(|it| it.1));
                });
            });
        });
        self.commands.append(&mut pressed);
    }
}
