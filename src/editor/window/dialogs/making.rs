//! New work, from nothing or from a plain PNG.

use egui::{Sense, TextEdit, Ui, vec2};

use super::answer;
use crate::content::Role;
use crate::content::picture::Picture;
use crate::editor::drawing::{Cut, Drawing};
use crate::editor::fresh::{Fresh, Kind, Start};
use crate::editor::text::capitalised;
use crate::editor::window::kit::theme::{RAISED, RED};
use crate::editor::window::kit::{self, pictures, row, stepper};
use crate::editor::window::{Command, Editor, seed};
use crate::editor::workspace::Target;

impl Editor {
    pub(super) fn ask_what_to_make(&mut self, ui: &mut Ui, fresh: &mut Fresh) -> bool {
        ui.heading("New");
        let (before, content) = (fresh.clone(), &self.studio.content);
        ui.horizontal_wrapped(|ui| {
            for (kind, name, _) in Kind::ALL {
                fresh.kind = if kit::toggle(ui, name, fresh.kind == kind).clicked() {
                    kind
                } else {
                    fresh.kind
                };
            }
        });
        row(ui, "Id", |ui| {
            let field = TextEdit::singleline(&mut fresh.typed).margin(vec2(6.0, 5.0));
            let field = kit::named(ui.add(field.desired_width(200.0)), "Id");
            if !self.by_touch
                && !egui::Popup::is_any_open(ui.ctx())
                && ui.memory(|it| it.focused().is_none())
            {
                field.request_focus();
            }
        });
        let named = Kind::ALL.into_iter().find(|it| fresh.typed.to_uppercase().starts_with(it.2));
        fresh.kind = named.filter(|_| fresh.typed != before.typed).map_or(fresh.kind, |it| it.0);
        let starts = fresh.kind.starts(&self.workspace, content);
        if fresh.kind != before.kind {
            fresh.start = starts.first().map_or(Start::Plain, |it| it.1.clone());
        }
        let now = match (starts.iter().find(|it| it.1 == fresh.start), &fresh.start) {
            (Some((name, _)), _) => name.clone(),
            (None, Start::Copy(from)) if from.section.is_empty() => from.key.clone(),
            (None, Start::Copy(from)) => from.section.clone(),
            _ => String::new(),
        };
        let names = Vec::from_iter(starts.iter().map(|it| it.0.as_str()));
        if let Some(at) = row(ui, "Start from", |ui| kit::chooser(ui, "Start from", &names, &now)) {
            fresh.start = starts[at].1.clone();
        }
        let target = fresh.target(&self.workspace);
        match &target {
            Err(why) if !fresh.typed.trim().is_empty() => {
                drop(ui.colored_label(RED, capitalised(why)))
            }
            _ => kit::note(
                ui,
                "An id is letters, digits and _. It names the file, and the name that players see can differ.",
            ),
        }
        let chosen = answer(ui, ["Make it", "Cancel"], target.is_ok());
        if chosen == Some(0) {
            match fresh.make(&mut self.workspace, content, &self.preferences.author, seed(ui.ctx()))
            {
                Ok(target) => self.commands.push(Command::Open(target)),
                Err(why) => self.tell("It cannot be made", vec![why]),
            }
        }
        chosen.is_some()
    }

    pub(super) fn ask_how_to_cut(
        &mut self,
        ui: &mut Ui,
        sheet: &Picture,
        cut: &mut Cut,
        typed: &mut String,
    ) -> bool {
        ui.heading("What is on this sheet?");
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
        ui.painter().rect_filled(rect, 2.0, RAISED);
        if sheet.width().max(sheet.height()) <= ui.input(|it| it.max_texture_side) {
            pictures::paint_fitted(ui.painter(), sheet, rect.shrink(4.0));
        }
        ui.horizontal_wrapped(|ui| {
            for (role, name) in
                [(Role::Enemy, "Zombie"), (Role::Player, "Player"), (Role::Prop, "Prop")]
            {
                cut.role =
                    if kit::toggle(ui, name, cut.role == role).clicked() { role } else { cut.role };
            }
            if cut.role != Role::Prop {
                cut.has_dead_row ^=
                    kit::toggle(ui, "It has a dead row", cut.has_dead_row).clicked();
            }
        });
        kit::note(
            ui,
            match cut.role {
                Role::Prop => "Its frames go across, in one row.",
                _ => "Its rows are front, side, back, flash and hurt, with a walk's frames across.",
            },
        );
        if cut.role != Role::Player {
            let most = if cut.role == Role::Prop { 16.0 } else { 8.0 };
            let frames = row(ui, "Frames", |ui| {
                stepper(ui, "Frames across", cut.frames as f32, 1.0, 1.0..=most)
            });
            cut.frames = frames.map_or(cut.frames, |it| it as usize);
        }
        row(ui, "Detail", |ui| {
            for detail in [1, 2, 4] {
                cut.detail =
                    if kit::toggle(ui, &format!("{detail}x"), cut.detail == detail).clicked() {
                        detail
                    } else {
                        cut.detail
                    };
            }
        });
        row(ui, "Id", |ui| kit::field(ui, "Id", typed, 200.0))
            .into_iter()
            .for_each(|id| *typed = id);
        let fresh = Fresh { kind: Kind::File(cut.role), start: Start::Plain, typed: typed.clone() };
        let cut = Cut { has_dead_row: cut.has_dead_row && cut.role != Role::Prop, ..*cut };
        let made = fresh
            .target(&self.workspace)
            .and_then(|target| Ok((target, Drawing::cut_from(sheet, &fresh.id()?, cut)?)));
        made.as_ref()
            .err()
            .into_iter()
            .for_each(|why| drop(ui.colored_label(RED, capitalised(why))));
        let chosen = answer(ui, ["Make it", "Cancel"], made.is_ok());
        if let (Some(0), Ok((Target { key, .. }, drawing))) = (chosen, made) {
            self.workspace.put(&key, drawing.write(&[]).into());
            self.commands.push(Command::Open(Target::new(&key, "")));
        }
        chosen.is_some()
    }
}
