//! New work, from nothing or from a plain PNG.

use bytes::Bytes;
use egui::{Sense, TextEdit, Ui, vec2};

use super::{Dialog, answer};
use crate::content::Role;
use crate::content::picture::Picture;
use crate::content::role::INFO;
use crate::content::value::capitalised;
use crate::editor::drawing::{Cut, Drawing};
use crate::editor::fresh::{Fresh, Kind, Start};
use crate::editor::import::{plain_sheet, repainted};
use crate::editor::spawning::make_room_for;
use crate::editor::window::kit::theme::{RAISED, RED};
use crate::editor::window::kit::{self, pictures, row, stepper};
use crate::editor::window::{Command, Editor, seed};
use crate::editor::workspace::{Entry, Target};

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
        let is_in_data =
            self.holdings.as_ref().is_some_and(|it| it.folder.as_deref() == Some("data"));
        let target = match fresh.target(&self.workspace) {
            Ok(target) if is_in_data && target.key == INFO => {
                Err("a chapter needs its own folder; open the editor on data/chapters/ID".into())
            }
            target => target,
        };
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

    pub(in crate::editor::window) fn offer_to_cut(&mut self, sheet: Picture, id: String) {
        let (guess, has) =
            (Cut::guess(&sheet), |role: &Role| self.workspace.get(&role.path_of(&id)).is_some());
        let role = [guess.role, Role::Enemy, Role::Player, Role::Prop].into_iter().find(has);
        self.dialogs.push_back(Dialog::Sheet {
            cut: role.map_or(guess, |role| guess.as_a(role)),
            sheet,
            id,
        });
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
                if kit::toggle(ui, name, cut.role == role).clicked() {
                    *cut = cut.as_a(role);
                }
            }
        });
        if cut.role != Role::Prop {
            row(ui, "Rows", |ui| {
                for rows in [3, 5, 6] {
                    cut.rows = if kit::toggle(ui, &rows.to_string(), cut.rows == rows).clicked() {
                        rows
                    } else {
                        cut.rows
                    };
                }
            });
        }
        kit::note(
            ui,
            match cut.role {
                Role::Prop => "Its frames go across, in one row.",
                _ => {
                    "Its rows are front, side and back, and then any flash, hurt and dead. A walk's frames go across."
                }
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
        let made = fresh.id().and_then(|id| self.cut_out(sheet, &id, *cut));
        let is_there = fresh.id().is_ok() && fresh.target(&self.workspace).is_err();
        match &made {
            Err(why) => drop(ui.colored_label(RED, capitalised(why))),
            Ok(_) if is_there => kit::note(
                ui,
                "You have one with that id. It keeps its text, and Undo brings its pixels back.",
            ),
            Ok(_) => {}
        }
        let chosen = answer(
            ui,
            [if is_there { "Give it these pixels" } else { "Make it" }, "Cancel"],
            made.is_ok(),
        );
        if let (Some(0), Ok((key, bytes))) = (chosen, made) {
            self.workspace.put(&key, bytes);
            self.commands.push(Command::Open(Target::new(&key, "")));
        }
        chosen.is_some()
    }

    /// Gives the card's key and its file.
    fn cut_out(&self, sheet: &Picture, id: &str, cut: Cut) -> Result<(String, Bytes), String> {
        let key = cut.role.path_of(id);
        let old =
            self.workspace.get(&key).and_then(Entry::bytes).filter(|it| plain_sheet(it).is_none());
        let bytes = match old {
            Some(old) => repainted(cut.role, old, sheet)
                .ok_or(format!("your {id} has other frames than this sheet; type another id"))?,
            None => {
                let mut drawing = Drawing::cut_from(sheet, id, cut)?;
                make_room_for(&mut drawing, &self.workspace);
                drawing.write(&[]).into()
            }
        };
        Ok((key, bytes))
    }
}
