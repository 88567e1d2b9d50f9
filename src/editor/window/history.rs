//! Looking through a file's earlier versions, which cannot be changed.

use bytes::Bytes;
use egui::{Context, Key, Panel, Ui};

use super::Editor;
use super::keys::pressed;
use super::kit::{self, Icon, theme};
use crate::content::files::{File, Origin};
use crate::editor::document::Document;
use crate::editor::store::{Order, Version};
use crate::editor::workspace::Target;

pub struct History {
    /// Newest first, and never empty.
    versions: Vec<Version>,
    at: usize,
    /// The last that the host gave, with its commit.
    recalled: Option<(String, Bytes, Document)>,
}

impl Editor {
    pub(super) fn start_history(&mut self, versions: Vec<Version>, context: &Context) {
        if versions.is_empty() {
            return self.say("Git has no version of this file.");
        }
        self.let_go();
        self.history = Some(History { versions, at: 0, recalled: None });
        self.recall(0, context);
    }

    fn recall(&mut self, at: usize, context: &Context) {
        let path = self.entry().map(|it| it.path.clone());
        if let Some((history, path)) = self.history.as_mut().zip(path) {
            history.at = at.min(history.versions.len() - 1);
            let commit = history.versions[history.at].commit.clone();
            self.order(Order::Recall { path, commit }, context);
        }
    }

    pub(super) fn take_version(&mut self, commit: &str, bytes: Bytes) {
        let role = self.entry().map(|it| it.role);
        if let Some((history, role)) = self.history.as_mut().zip(role) {
            history.recalled = Some((commit.into(), bytes.clone(), Document::read(role, &bytes)));
        }
    }

    pub(super) fn recalled_file(&self) -> Option<File> {
        let (_, bytes, _) = self.history.as_ref()?.recalled.as_ref()?;
        Some(File::new(Origin::Loose, &self.entry()?.path, bytes.clone()))
    }

    pub(super) fn show_history(&mut self, ui: &mut Ui, open: &Target) {
        let Some(History { versions, at, recalled }) = &self.history else { return };
        let (context, at, recalled) = (&ui.ctx().clone(), *at, recalled.clone());
        let has_keyboard = self.has_keyboard(context);
        let [mut older, mut newer, mut restores, mut leaves] =
            [Key::J, Key::K, Key::Enter, Key::Escape]
                .map(|key| has_keyboard && pressed(context, key));
        let Version { commit, date, author, subject } = &versions[at];
        let is_here = recalled.as_ref().is_some_and(|it| it.0 == *commit);
        Panel::top("history").frame(theme::panel().fill(theme::INK)).show(ui, |ui| {
            ui.horizontal(|ui| {
                newer |= Icon::new("left", "Newer").hint("K").enabled(at > 0).clicked(ui);
                older |= Icon::new("right", "Older")
                    .hint("J")
                    .enabled(at + 1 < versions.len())
                    .clicked(ui);
                restores |= kit::chief_button(ui, "Restore", is_here)
                    .on_hover_text("As unsaved changes (Enter)")
                    .clicked();
                leaves |= ui.button("Back").on_hover_text("Esc").clicked();
                let words = format!(
                    "{} of {}, read-only: {date}, {author}: {subject}",
                    at + 1,
                    versions.len()
                );
                ui.add(egui::Label::new(words).truncate());
            });
        });
        if let Some((_, _, mut document)) = recalled {
            self.show_document(ui, open, &mut document);
            self.let_go();
        }
        if let Some(file) = self.recalled_file().filter(|_| restores && is_here) {
            self.workspace.put(&file.path, file.bytes);
            leaves = true;
        }
        if leaves {
            self.history = None;
        } else if older || newer {
            self.recall(if older { at + 1 } else { at.saturating_sub(1) }, context);
        }
    }
}
