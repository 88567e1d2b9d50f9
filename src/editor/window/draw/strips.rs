//! The strip of a drawing's parts, and the strip of one part's frames.

use std::collections::BTreeSet;

use egui::Ui;

use crate::content::Role;
use crate::editor::drawing::{Drawing, Part};
use crate::editor::easel::Tool;
use crate::editor::window::Editor;
use crate::editor::window::kit::{self, Icon};

impl Editor {
    pub(super) fn tile_side(&self) -> f32 {
        if self.shape.size.min_elem() < 700.0 { 38.0 } else { 54.0 }
    }

    pub(super) fn show_parts(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let (current, side) = (self.draw.cel().0, self.tile_side());
        let optional =
            Part::OPTIONAL.into_iter().map(|it| it.0).filter(|_| drawing.stand() == "carve");
        for part in BTreeSet::from_iter(drawing.parts().chain(optional)) {
            let (first, name) = (drawing.frames(part).first().map(|it| &**it), part.name());
            let usual = drawing
                .generated(part, 0)
                .filter(|_| first.is_some_and(|it| it.solid_bounds().is_none()));
            let caption = if usual.is_some() { format!("{name}: auto") } else { name.clone() };
            let name = if first.is_some() { name } else { format!("Add {name}") };
            if kit::tile(ui, &name, &caption, usual.as_ref().or(first), side, part == current)
                .clicked()
            {
                drawing.add_part(part);
                self.go_to_part(part);
            }
        }
    }

    pub(super) fn show_frames(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        self.draw.follow(drawing, ui.ctx());
        let ((part, frame), side) = (self.draw.cel(), self.tile_side());
        let (count, draw) = (drawing.frames(part).len(), &mut self.draw);
        ui.set_min_height(side + 14.0);
        let (icon, name) = if draw.is_playing {
            ("pause", "Stop the frames")
        } else {
            ("play", "Play the frames")
        };
        if Icon::new(icon, name).hint("Space").enabled(count > 1).clicked(ui) {
            draw.is_playing ^= true;
            draw.easel.let_go();
        }
        for (index, picture) in drawing.frames(part).iter().enumerate() {
            let is_wreckage =
                index + 1 == count && part == Part::Frames && drawing.flag("broken") == Some(true);
            let caption = match index {
                _ if part.is_reaction() => Part::WALKS[index].name(),
                _ if is_wreckage => "Broken".into(),
                _ => (index + 1).to_string(),
            };
            if kit::tile(
                ui,
                &format!("Frame {}", index + 1),
                &caption,
                Some(picture),
                side,
                index == frame,
            )
            .clicked()
            {
                draw.go_to_frame(index);
            }
        }
        let before = drawing.clone();
        if part.is_reaction() {
            if ui
                .button("Generate")
                .on_hover_text("Draws in what the game would, to edit from")
                .clicked()
            {
                drawing.generate(part);
            }
            if ui.button("Clear").on_hover_text("Leaves this part to the game").clicked() {
                drawing.clear(part);
            }
        } else if Part::OPTIONAL.iter().any(|it| it.0 == part) {
            if ui.button(format!("Remove {}", part.name())).on_hover_text("Delete").clicked() {
                drawing.remove_part(part);
            }
        } else if !part.is_view() && drawing.role != Role::Picture {
            self.show_frame_buttons(ui, drawing);
        }
        if *drawing != before {
            self.draw.easel.let_go();
        }
    }

    fn show_frame_buttons(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let ((part, frame), draw) = (self.draw.cel(), &mut self.draw);
        let count = drawing.frames(part).len();
        if Icon::new("plus", "Add a frame")
            .hint("A copy of this one")
            .enabled(drawing.can_add_frame(part))
            .clicked(ui)
        {
            drawing.add_frame(part, frame);
            draw.go_to_frame(frame + 1);
        }
        if Icon::new("minus", "Remove this frame")
            .enabled(drawing.can_remove_frame(part))
            .clicked(ui)
        {
            drawing.remove_frame(part, frame);
        }
        for (icon, name, other) in [
            ("left", "Move it earlier", frame.wrapping_sub(1)),
            ("right", "Move it later", frame + 1),
        ] {
            if Icon::new(icon, name).enabled(other < count).clicked(ui) {
                drawing.swap_frames(part, frame, other);
                draw.go_to_frame(other);
            }
        }
        if count > 1
            && ui
                .button("To all")
                .on_hover_text("Copies this frame over the others of its part")
                .clicked()
        {
            drawing.spread_frame(part, frame);
        }
        let facing = part.facing().filter(|_| draw.easel.tool() == Tool::Grenade);
        if let Some(facing) = facing
            && ui.button("Hide").on_hover_text("No grenade shows from this side").clicked()
        {
            drawing.place_grenade(facing, None, None);
        }
    }
}
