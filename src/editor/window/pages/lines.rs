//! Any section of a data file, a line to a row.

use egui::{Key, Ui, vec2};

use crate::content::Files;
use crate::editor::text::{Row, Text, stepped};
use crate::editor::window::Editor;
use crate::editor::window::items::usual_lines;
use crate::editor::window::keys::pressed;
use crate::editor::window::kit::theme::{CREAM, DIM, RED};
use crate::editor::window::kit::{self, Icon, row};
use crate::editor::workspace::Target;

/// What the comments at the top of the game's own file say of a key: `#   hp N    health at dusk`.
fn meaning(legend: &Text, key: &str) -> Option<String> {
    // Deeper than any key is.
    const RUN_ON: &str = "#         ";
    let mut lines = legend.0.lines().take_while(|line| line.starts_with('#'));
    let about = |line| {
        str::strip_prefix(line, "#   ")?
            .split_once("  ")
            .filter(|it| it.0.split(' ').next() == Some(key))
    };
    let first = lines.find_map(about)?.1;
    let rest = lines.map_while(|line| line.strip_prefix(RUN_ON));
    Some(Vec::from_iter([first].into_iter().chain(rest).map(str::trim)).join(" "))
}

impl Editor {
    pub(in crate::editor::window) fn show_lines(
        &mut self,
        ui: &mut Ui,
        text: &mut Text,
        Target { key, section }: &Target,
    ) {
        if self.has_keyboard(ui.ctx()) {
            let pages = f32::from(pressed(ui.ctx(), Key::ArrowUp))
                - f32::from(pressed(ui.ctx(), Key::ArrowDown));
            ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
        }
        let (before, usual) = (text.clone(), usual_lines(key));
        let own = Text::decode(Files::base().get(&key.replace(".patch", "")).unwrap_or_default());
        let rows = before.rows();
        let header = before.span(section).and_then(|span| rows.get(span.start.checked_sub(1)?));
        header
            .iter()
            .filter(|it| !it.comment.is_empty())
            .for_each(|header| kit::note(ui, header.comment));

        let left_out =
            usual.lines(section).into_iter().filter(|line| before.get(section, line.key).is_none());
        let lines = before
            .lines(section)
            .into_iter()
            .map(|line| (line, true))
            .chain(left_out.map(|line| (line, false)));
        for (line, is_written) in lines {
            let problems = self.studio.problems.errors.iter();
            let mistake =
                problems.filter(|_| is_written).find(|it| it.line == Some(line.index + 1));
            let ink = if mistake.is_some() {
                RED
            } else if is_written {
                CREAM
            } else {
                DIM
            };
            match ui.push_id((line.index, is_written), |ui| self.show_line(ui, &line, ink)).inner {
                Some(Some(value)) if is_written => text.set_value(line.index, &value),
                Some(Some(value)) => text.set(section, line.key, &value),
                Some(None) if is_written => text.remove(line.index),
                _ => {}
            }
            let comment = Some(line.comment)
                .filter(|it| !it.is_empty())
                .map(String::from)
                .or(meaning(&own, line.key));
            if let Some(words) = mistake.map(|it| it.message.clone()).or(comment) {
                ui.add_space(-4.0);
                kit::note(ui, words);
                ui.add_space(8.0);
            }
        }
        ui.separator();
        row(ui, "Add line", |ui| {
            let typed = kit::entry(
                ui,
                "Add line",
                "",
                (ui.available_size_before_wrap().x - 12.0).min(260.0),
                CREAM,
            );
            typed.into_iter().for_each(|line| text.add(section, &line));
            kit::note(ui, "A key and its value, and then Enter");
        });
    }

    /// Gives any new value, which is `None` to remove the line.
    fn show_line(&self, ui: &mut Ui, line: &Row, ink: egui::Color32) -> Option<Option<String>> {
        row(ui, line.key, |ui| {
            let (is_number, side, mut new) =
                (stepped(line.value, 0.0).is_some(), ui.spacing().interact_size.y, None);
            ui.spacing_mut().item_spacing.x = 1.0;
            let mut step = |ui: &mut Ui, icon, name, way: f32| {
                if is_number && Icon::new(icon, &format!("{name} {}", line.key)).clicked(ui) {
                    new = stepped(line.value, way * self.shift.times(10.0));
                }
            };
            step(ui, "minus", "Less", -1.0);
            let width = if is_number {
                80.0
            } else {
                (ui.available_size_before_wrap().x - side - 24.0).min(440.0)
            };
            let typed = kit::entry(ui, line.key, line.value, width, ink);
            step(ui, "plus", "More", 1.0);
            ui.add_space(8.0);
            let is_removed =
                Icon::new("cross", &format!("Remove {}", line.key)).enabled(ink != DIM).clicked(ui);
            typed.or(new).map(Some).or(is_removed.then_some(None))
        })
    }
}
