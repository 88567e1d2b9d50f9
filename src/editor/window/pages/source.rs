//! The text itself, coloured, with its lines numbered.

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Frame, Rect, ScrollArea, TextBuffer, TextEdit, TextFormat, TextStyle,
    Ui, pos2, vec2,
};

use crate::editor::text::Text;
use crate::editor::window::Editor;
use crate::editor::window::kit;
use crate::editor::window::kit::theme::{BLUE, CREAM, DIM, EDGE, GOLD, INK, RED, YELLOW};

const GUTTER: f32 = 36.0;

fn coloured(ui: &Ui, text: &str) -> LayoutJob {
    let (mut job, font) = (LayoutJob::default(), TextStyle::Monospace.resolve(ui.style()));
    for line in text.split_inclusive('\n') {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (key, value) = code.split_at(code.find(' ').unwrap_or(0));
        let inks =
            if code.trim_start().starts_with('[') { [GOLD, GOLD, DIM] } else { [BLUE, CREAM, DIM] };
        for (part, ink) in [key, value, comment].into_iter().zip(inks).filter(|it| !it.0.is_empty())
        {
            job.append(part, 0.0, TextFormat::simple(font.clone(), ink));
        }
    }
    job
}

impl Editor {
    /// It scrolls to the `marked` row whenever that changes.
    pub(in crate::editor::window) fn show_source(
        &mut self,
        ui: &mut Ui,
        text: &mut Text,
        marked: Option<usize>,
    ) {
        let (id, height) = (ui.id().with("marked"), ui.available_height());
        let is_newly_marked =
            ui.data_mut(|it| std::mem::replace(it.get_temp_mut_or_default(id), marked) != marked);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            ui.painter().layout_job(coloured(ui, text.as_str()))
        };
        let scroll = ScrollArea::both().auto_shrink(false).min_scrolled_height(20.0);
        Frame::new().fill(INK).show(ui, |ui| {
            scroll.show(ui, |ui| {
                let frame = Frame::new().inner_margin(egui::Margin {
                    left: GUTTER as i8,
                    right: 8,
                    top: 4,
                    bottom: 4,
                });
                let field = TextEdit::multiline(&mut text.0)
                    .id_salt("source")
                    .font(TextStyle::Monospace)
                    .frame(frame)
                    .layouter(&mut layouter);
                let shown = field
                    .desired_width(f32::INFINITY)
                    .desired_rows(1)
                    .min_size(vec2(0.0, height - 12.0))
                    .show(ui);
                kit::named(shown.response.response.clone(), "Source");
                let problems = &self.studio.problems;
                for (index, row) in shown.galley.rows.iter().enumerate() {
                    let place = row.rect().translate(shown.galley_pos.to_vec2());
                    let stripe =
                        Rect::from_x_y_ranges(shown.response.rect.x_range(), place.y_range());
                    if marked == Some(index) && is_newly_marked {
                        ui.scroll_to_rect(
                            stripe.with_max_x(stripe.left() + GUTTER),
                            Some(Align::Center),
                        );
                    }
                    if !ui.is_rect_visible(stripe) {
                        continue;
                    }
                    let has = |all: &[crate::content::Problem]| {
                        all.iter().any(|it| it.line == Some(index + 1))
                    };
                    let marks = [
                        (has(&problems.errors), RED),
                        (has(&problems.warnings), YELLOW),
                        (marked == Some(index), GOLD),
                    ];
                    let mark = marks.into_iter().find(|it| it.0).map(|it| it.1);
                    ui.painter().rect_filled(
                        stripe,
                        0.0,
                        mark.map_or(Color32::TRANSPARENT, |it| it.gamma_multiply(0.15)),
                    );
                    let (corner, font) = (
                        pos2(place.left() - 8.0, place.top()),
                        TextStyle::Monospace.resolve(ui.style()),
                    );
                    ui.painter().text(
                        corner,
                        Align2::RIGHT_TOP,
                        index + 1,
                        font,
                        mark.unwrap_or(EDGE),
                    );
                }
            });
        });
    }
}
