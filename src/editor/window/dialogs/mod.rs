//! What stands in front of the pages until it is answered. Dialogs wait their turn in a queue.

mod help;
mod making;
mod report;
mod safety;
mod sharing;

use bytes::Bytes;
use egui::{Align, Context, Frame, Id, Key, Layout, Modal, ScrollArea, Ui};

use super::keys::pressed;
use super::{Command, Editor, kit};
use crate::content::picture::Picture;
use crate::editor::drawing::Cut;
use crate::editor::fresh::Fresh;

pub enum Dialog {
    New(Fresh),
    /// A PNG with no card's text.
    Sheet {
        cut: Cut,
        sheet: Picture,
        id: String,
    },
    /// The keys of the unsaved work that a command would leave.
    Leave {
        keys: Vec<String>,
        then: Command,
    },
    Delete,
    /// A file that was changed outside the editor, as it now is.
    Conflict {
        key: String,
        theirs: Option<Bytes>,
    },
    /// Why work could not be stored.
    Failure(String),
    Share,
    GameData,
    Report(Box<report::Report>),
    /// At a chapter.
    Help(usize),
    /// For a window with no room for the list.
    List,
    Message {
        title: String,
        lines: Vec<String>,
    },
}

/// A row of buttons, the first of which is the usual one, and takes Enter. Gives any that is pressed.
fn answer<const N: usize>(ui: &mut Ui, names: [&str; N], is_usual_enabled: bool) -> Option<usize> {
    ui.add_space(8.0);
    let is_on_a_button = ui.memory(|it| it.focused().is_some()) && !ui.ctx().text_edit_focused();
    let mut chosen =
        (is_usual_enabled && !is_on_a_button && pressed(ui.ctx(), Key::Enter)).then_some(0);
    let size = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(
        size,
        Layout::right_to_left(Align::Center).with_main_wrap(true),
        |ui| {
            for (index, name) in names.into_iter().enumerate() {
                let button = if index == 0 {
                    kit::chief_button(ui, name, is_usual_enabled)
                } else {
                    kit::toggle(ui, name, false)
                };
                chosen = button.clicked().then_some(index).or(chosen);
            }
        },
    );
    chosen
}

impl Editor {
    pub(super) fn tell(&mut self, title: &str, lines: Vec<String>) {
        self.dialogs.push_back(Dialog::Message { title: title.into(), lines });
    }

    pub(super) fn show_dialog(&mut self, context: &Context) {
        let Some(mut dialog) = self.dialogs.pop_front() else { return };
        let (size, kind) = (self.shape.size, std::mem::discriminant(&dialog));
        let widest: f32 = match dialog {
            Dialog::Help(_) => 860.0,
            Dialog::List => 340.0,
            _ => 520.0,
        };
        let frame = Frame::window(&context.global_style());
        let modal = Modal::new(Id::new(kind)).frame(frame).show(context, |ui| {
            ui.set_width(widest.min(size.x - 44.0));
            ui.set_max_height(size.y - 60.0);
            match &mut dialog {
                Dialog::Help(chapter) => help::show(ui, chapter, size.y - 150.0),
                Dialog::List => self.shape.has_list || self.show_list(ui),
                dialog => {
                    ScrollArea::vertical().show(ui, |ui| self.show_contents(ui, dialog)).inner
                }
            }
        });
        // It takes a few frames to find its size, and must not wait for the pointer to move.
        let rect = modal.response.rect;
        if context
            .data_mut(|it| it.get_temp_mut_or_default::<Option<_>>(Id::new("dialog")).replace(rect))
            != Some(rect)
        {
            context.request_repaint();
        }
        // A press beside a question is no answer to it.
        let is_a_question =
            !matches!(dialog, Dialog::Help(_) | Dialog::List | Dialog::Message { .. });
        let is_dismissed =
            modal.should_close() && !(is_a_question && modal.backdrop_response.clicked());
        if modal.inner || is_dismissed {
            context.request_repaint();
        } else {
            self.dialogs.push_front(dialog);
        }
    }

    /// Gives whether it is over, as each of these does.
    fn show_contents(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> bool {
        match dialog {
            Dialog::New(fresh) => self.ask_what_to_make(ui, fresh),
            Dialog::Sheet { cut, sheet, id } => self.ask_how_to_cut(ui, sheet, cut, id),
            Dialog::Leave { keys, then } => self.ask_before_leaving(ui, keys, then),
            Dialog::Delete => self.ask_before_deleting(ui),
            Dialog::Conflict { key, theirs } => self.ask_whose_to_keep(ui, key, theirs),
            Dialog::Failure(why) => self.offer_an_export(ui, why),
            Dialog::Share => self.ask_how_to_share(ui),
            Dialog::GameData => self.ask_for_game_data(ui),
            Dialog::Report(report) => report.show(ui),
            Dialog::Message { title, lines } => {
                ui.heading(&*title);
                lines.iter().for_each(|line| drop(ui.add(egui::Label::new(line).selectable(true))));
                answer(ui, ["OK"], true).is_some()
            }
            Dialog::Help(_) | Dialog::List => true,
        }
    }
}
