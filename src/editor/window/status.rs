//! The line that says whether the game would load the open file, and passing notices.

use egui::{Align2, Area, Color32, Frame, Id, Label, Order, Panel, RichText, Ui, vec2};

use super::kit::theme::{self, DIM, GREEN, RED, YELLOW};
use super::{Command, Editor};
use crate::content::{Problem, Role};
use crate::editor::spawning::Shares;

const NOTICE_SECONDS: f64 = 4.0;

pub struct Notice {
    words: String,
    /// What takes it back.
    undo: Option<Command>,
    since: Option<f64>,
}

pub fn in_words(problem: &Problem) -> String {
    problem.line.map_or(problem.message.clone(), |line| format!("line {line}: {}", problem.message))
}

impl Editor {
    pub(super) fn say(&mut self, words: impl Into<String>) {
        self.notice = Some(Notice { words: words.into(), undo: None, since: None });
    }

    pub(super) fn say_with_undo(&mut self, words: String, undo: Command) {
        self.notice = Some(Notice { words, undo: Some(undo), since: None });
    }

    fn verdict(&self) -> (Color32, String) {
        let Some(entry) = self.entry() else {
            let folder = self.holdings.as_ref().and_then(|it| it.folder.as_ref());
            return (
                DIM,
                folder.map_or("Your work is kept in this browser.".into(), |it| {
                    format!("Your work is saved in the folder {it}.")
                }),
            );
        };
        let (noun, problems) = (entry.role.noun(), &self.studio.problems);
        match (self.studio.refusal(&entry.path), problems.warnings.first()) {
            (Some(error), _) => {
                (RED, format!("The game would not load this {noun}: {}", in_words(error)))
            }
            (_, Some(warning)) => {
                (YELLOW, format!("The game would load this {noun}, but {}", in_words(warning)))
            }
            _ => match self.absence() {
                Some(absence) => (
                    YELLOW,
                    format!("The game would load this {noun}, but it {absence}. See Stats."),
                ),
                None => (GREEN, format!("The game would load this {noun}.")),
            },
        }
    }

    fn absence(&self) -> Option<String> {
        let (content, drawing) = (&self.studio.content, self.entry()?.document()?.drawing()?);
        let kind = content.enemies.id(&drawing.id()).filter(|_| drawing.role == Role::Enemy)?;
        Shares::of(content).absence(kind)
    }

    pub(super) fn show_status(&mut self, ui: &mut Ui) {
        let (colour, mut words) = self.verdict();
        let colour = match &self.errands.unkept {
            Some(why) => {
                words = format!("Drafts are not being kept, so save or export: {why}");
                RED
            }
            None => colour,
        };
        // Its height is fixed, so that nothing moves under a pencil.
        let height = if self.shape.size.x < 700.0 { 42.0 } else { 28.0 };
        let panel =
            Panel::bottom("status").exact_size(height).frame(theme::panel().fill(theme::INK));
        let line = panel.show(ui, |ui| {
            let label = Label::new(RichText::new(words).size(13.0).color(colour));
            ui.add(if height > 30.0 { label.wrap() } else { label.truncate() });
        });
        let now = ui.input(|it| it.time);
        let Some(notice) = &mut self.notice else { return };
        let lasts = NOTICE_SECONDS * if notice.undo.is_some() { 4.0 } else { 1.0 };
        let left = lasts - (now - *notice.since.get_or_insert(now));
        let area =
            Area::new(Id::new("notice")).order(Order::Tooltip).interactable(notice.undo.is_some());
        let place = line.response.rect.right_top() - vec2(8.0, 8.0);
        area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(place).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).fill(theme::INK).inner_margin(vec2(12.0, 6.0)).show(
                ui,
                |ui| {
                    ui.set_max_width((self.shape.size.x - 50.0).min(700.0));
                    ui.add(Label::new(&notice.words).wrap());
                    if notice.undo.is_some() && ui.button("Bring it back").clicked() {
                        self.commands.extend(notice.undo.take());
                    }
                },
            );
        });
        ui.ctx().request_repaint_after_secs(left.max(0.0) as f32);
        self.notice.take_if(|_| left <= 0.0);
    }
}
