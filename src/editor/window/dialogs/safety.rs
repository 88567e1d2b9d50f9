//! The questions that keep work from being lost.

use bytes::Bytes;
use egui::{Key, Ui};

use super::answer;
use crate::content::files::File;
use crate::editor::text::Text;
use crate::editor::window::keys::pressed;
use crate::editor::window::{Command, Editor, kit};
use crate::editor::workspace::{Entry, Target};

impl Editor {
    pub(super) fn ask_before_leaving(
        &mut self,
        ui: &mut Ui,
        keys: &[String],
        then: &Command,
    ) -> bool {
        ui.heading("Save your work?");
        ui.label(format!("Not yet saved: {}.", keys.join(", ")));
        kit::note(
            ui,
            "S saves, D discards, and Esc stays. A draft is kept in the editor, out of the game's sight.",
        );
        let typed = [(Key::S, 0), (Key::D, 2)]
            .into_iter()
            .find(|it| pressed(ui.ctx(), it.0))
            .map(|it| it.1);
        let Some(chosen) =
            answer(ui, ["Save it", "Keep as a draft", "Discard", "Stay"], true).or(typed)
        else {
            return false;
        };
        let goes_on = match chosen {
            0 => self.save(keys),
            2 => {
                keys.iter().for_each(|key| self.discard(key));
                true
            }
            other => other == 1,
        };
        self.errands.after_saving = goes_on.then(|| then.clone());
        true
    }

    fn discard(&mut self, key: &str) {
        if let Some(File { path, bytes, .. }) = self.workspace.get(key).map(Entry::file) {
            self.say_with_undo(
                format!("Discarded your work on {path}."),
                Command::Restore { path, bytes, was_saved: false },
            );
        }
        self.workspace.revert(key);
    }

    /// The paths of the maps and data files that name one.
    fn users_of(&self, used: &Entry) -> Vec<String> {
        let texts = self.workspace.files().into_iter().filter(|it| it.path.ends_with(".txt"));
        texts.filter(|it| Text::decode(&it.bytes).names(&used.title())).map(|it| it.path).collect()
    }

    pub(super) fn ask_before_deleting(&mut self, ui: &mut Ui) -> bool {
        let (Some(Target { key, section }), Some(entry)) = (self.open.clone(), self.entry()) else {
            return true;
        };
        let (path, bytes, has_file) =
            (entry.path.clone(), entry.file().bytes, entry.is_yours() || entry.is_saved());
        ui.heading("Delete");
        let fate = if entry.is_built_in() { "The game's own takes its place." } else { "" };
        let deletes_file = if section.is_empty() {
            ui.label(format!("Delete your {path}? {fate}"));
            let users = self.users_of(entry);
            if !users.is_empty() && !entry.is_built_in() {
                ui.colored_label(
                    kit::theme::YELLOW,
                    format!("It is used by {}.", users.join(", ")),
                );
            }
            answer(ui, ["Keep it", "Delete it"], true).map(|chosen| chosen == 1)
        } else {
            ui.label(format!("Remove [{section}] from {path}? Undo takes that back."));
            if has_file {
                kit::note(
                    ui,
                    "Deleting your whole file drops every change that you have made to it.",
                );
            }
            let names = ["Keep it", "Remove the section", "Delete my whole file"];
            let chosen = match has_file {
                true => answer(ui, names, true),
                false => answer(ui, [names[0], names[1]], true),
            };
            if chosen == Some(1) {
                self.change_open(|journal| {
                    journal
                        .now_mut()
                        .text_mut()
                        .into_iter()
                        .for_each(|it| it.remove_section(&section))
                });
            }
            chosen.map(|chosen| chosen == 2)
        };
        if deletes_file == Some(true) {
            match self.entry().is_some_and(|it| it.is_saved()) {
                true => self.errands.deleting = Some((path, bytes)),
                false => self.say_with_undo(
                    format!("Deleted {path}."),
                    Command::Restore { path, bytes, was_saved: false },
                ),
            }
            self.let_go();
            self.workspace.delete(&key);
        }
        deletes_file.is_some()
    }

    pub(super) fn ask_whose_to_keep(
        &mut self,
        ui: &mut Ui,
        key: &str,
        theirs: &Option<Bytes>,
    ) -> bool {
        ui.heading("Changed outside the editor");
        let happening = if theirs.is_some() { "changed" } else { "deleted" };
        ui.label(format!(
            "Something else has {happening} {key} since you began on it, so yours is not saved yet."
        ));
        let chosen = match theirs {
            Some(_) => {
                kit::note(ui, "If you take theirs, Undo brings yours back.");
                answer(ui, ["Leave it for now", "Save mine over it", "Take theirs"], true)
            }
            None => answer(ui, ["Leave it for now", "Save mine anyway"], true),
        };
        if let Some(chosen @ 1..) = chosen {
            self.let_go();
            self.workspace.acknowledge(key, theirs.clone());
            if chosen == 1 { self.workspace.save(key) } else { self.workspace.revert(key) }
        }
        chosen.is_some()
    }

    pub(super) fn offer_an_export(&mut self, ui: &mut Ui, why: &str) -> bool {
        ui.heading("Your work is not stored");
        ui.label(why);
        kit::note(
            ui,
            "It is still here while the editor stays open. Export it now, and Import brings it back later.",
        );
        let chosen = answer(ui, ["Export all my work", "Not now"], true);
        self.commands.extend((chosen == Some(0)).then_some(Command::ExportAll));
        chosen.is_some()
    }
}
