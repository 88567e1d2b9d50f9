//! Compare: a card's parts, or a sprite's family, side by side at one scale.

use egui::{ScrollArea, Sense, Ui, Vec2};

use crate::content::picture::Picture;
use crate::editor::drawing::{Drawing, Part};
use crate::editor::window::Editor;
use crate::editor::window::kit::{self, pictures, theme};
use crate::editor::workspace::Entry;

const MOST_RELATIVES: usize = 12;

struct Row<'a> {
    name: String,
    /// If it is one of the open drawing's.
    part: Option<Part>,
    frames: Vec<&'a Picture>,
    detail: usize,
}

/// `SKINNY_FRONT` and `SKINNY_SIDE` are of one family, and so are all of a player's props.
fn family(name: &str) -> &str {
    name.split('_').next().unwrap_or(name)
}

impl Editor {
    pub(super) fn show_comparison(&mut self, ui: &mut Ui, drawing: &Drawing) {
        let own = |part: Part| {
            let frames = drawing.frames(part).iter().map(|it| &**it).collect();
            Row { name: part.name(), part: Some(part), frames, detail: drawing.detail() }
        };
        let title = self.entry().map(Entry::title).unwrap_or_default();
        let relatives = self
            .studio
            .content
            .sprites
            .entries()
            .filter(|it| Some(it.0) != self.studio.uncoated)
            .map(|it| it.1)
            .filter(|it| {
                !drawing.is_figure()
                    && family(&it.name) == family(&title)
                    && it.name != title
                    && !it.name.contains(' ')
            });
        let relatives = relatives.take(MOST_RELATIVES).map(|it| {
            let frames = it.frames.iter().map(|frame| &frame.picture).collect();
            Row { name: it.name.clone(), part: None, frames, detail: it.detail }
        });
        let rows = Vec::from_iter(drawing.parts().map(own).chain(relatives));
        let size = |row: &Row| pictures::size(row.frames[0]) / row.detail as f32;
        let widest = rows
            .iter()
            .map(|row| (size(row).x + 1.0) * row.frames.len().min(4) as f32)
            .fold(1.0, f32::max);
        let tall: f32 = rows.iter().map(|row| size(row).y).sum();
        let room = ui.available_size() - Vec2::new(16.0, 26.0 * rows.len() as f32);
        let scale = (room.x / widest).min((room.y / tall).max(2.0)).min(8.0);
        let (scale, mut chosen) = (pictures::evened(scale, ui.pixels_per_point()), None);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for row in &rows {
                kit::note(ui, &row.name);
                ui.horizontal_wrapped(|ui| {
                    for (frame, picture) in row.frames.iter().enumerate() {
                        let (rect, response) =
                            ui.allocate_exact_size(size(row) * scale, Sense::click());
                        let cel = row.part.map(|part| (part, frame));
                        ui.painter().rect_filled(
                            rect,
                            0.0,
                            if cel == Some(self.draw.cel()) { theme::EDGE } else { theme::RAISED },
                        );
                        pictures::paint(ui.painter(), picture, rect);
                        chosen = cel.filter(|_| response.clicked()).or(chosen);
                    }
                });
            }
        });
        if let Some((part, frame)) = chosen {
            self.go_to_part(part);
            self.draw.go_to_frame(frame);
        }
    }
}
