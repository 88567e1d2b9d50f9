//! Sharing a map, and choosing the original game's data.

use egui::Ui;

use super::answer;
use crate::editor::store::{Blob, Order};
use crate::editor::window::{Command, Editor, kit};

impl Editor {
    pub(super) fn ask_how_to_share(&mut self, ui: &mut Ui) -> bool {
        let Some((stem, before)) =
            self.entry().and_then(|it| Some((it.stem.clone(), it.document()?.text()?.clone())))
        else {
            return true;
        };
        ui.heading("Share this map");
        kit::note(ui, "It goes with your name, and every prop of yours that it places.");
        let mut text = before.clone();
        self.show_author(ui, &mut text);
        if text != before {
            self.change_open(|journal| {
                journal.now_mut().text_mut().into_iter().for_each(|it| it.clone_from(&text))
            });
        }
        let site = self.holdings.as_ref().and_then(|it| it.site.clone()).unwrap_or_else(|| {
            let field = |ui: &mut Ui| {
                kit::free_field(ui, "Site",
                    &self.preferences.site,
                    ui.available_size_before_wrap().x - 12.0,
                )
            };
            kit::row(ui, "The game's site", field)
                .into_iter()
                .for_each(|site| self.preferences.site = site);
            kit::note(
                ui,
                "Only a link needs this. It is where you play in a browser, such as https://example.com/harvest/.",
            );
            self.preferences.site.clone()
        });
        let lacks_clipboard = self.holdings.as_ref().is_some_and(|it| it.lacks_clipboard);
        match answer(ui, ["As a file", "As a link", "Cancel"], true) {
            Some(0) => self.download(self.export_of_open(), ui.ctx()),
            Some(1) if !site.trim().starts_with("http") => {
                self.say("A link needs the address of the game's site.");
                return false;
            }
            Some(1) => match self.export_of_open() {
                Ok(export) if lacks_clipboard => {
                    let (name, bytes) =
                        (format!("{stem}-link.txt"), Blob(export.link(&site, &stem).into()));
                    self.order(Order::Download { name, bytes }, ui.ctx());
                }
                Ok(export) => {
                    let link = export.link(&site, &stem);
                    let size = format!(
                        "It has {} characters, since the whole map is in it. If that is too long to send, share a file.",
                        link.len()
                    );
                    ui.ctx().copy_text(link);
                    self.tell("The link is copied", [vec![size], export.cautions].concat());
                }
                Err(why) => self.tell("Not shared", vec![why]),
            },
            other => return other.is_some(),
        }
        true
    }

    pub(super) fn ask_for_game_data(&mut self, ui: &mut Ui) -> bool {
        ui.heading("Game data");
        ui.label("If you own the original game, pick its game_data.pak, and the previews and Play use its art and rules. The editor keeps a copy, which is never exported or sent anywhere.");
        let chosen = match self.game_data {
            Some(_) => answer(ui, ["Pick another", "Cancel", "Stop using mine"], true),
            None => answer(ui, ["Pick the pack", "Cancel"], true),
        };
        match chosen {
            Some(0) => {
                self.errands.is_picking_game_data = true;
                self.commands.push(Command::Import);
            }
            Some(2) => self.set_game_data(None, ui.ctx()),
            _ => {}
        }
        chosen.is_some()
    }
}
