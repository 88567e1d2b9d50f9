//! The page that a card or a sprite is drawn on.

mod canvas;
mod coats;
mod colours;
mod compare;
mod setup;
mod strips;
mod tools;

use egui::{CentralPanel, Context, Panel, ScrollArea, Ui};

use super::Editor;
use super::kit;
use super::layout::{Shape, fixed};
use crate::editor::drawing::{Drawing, Part};
use crate::editor::easel::{Easel, Tool};

/// For a drawing that gives none.
const USUAL_FPS: f32 = 6.0;

#[derive(Default)]
pub struct Draw {
    pub easel: Easel,
    /// With none, the drawing's main one.
    part: Option<Part>,
    frame: usize,
    is_playing: bool,
    has_onion_skin: bool,
    is_comparing: bool,
}

impl Draw {
    pub fn start_afresh(&mut self) {
        (self.part, self.frame, self.is_playing) = (None, 0, false);
    }

    /// The part and frame on the canvas.
    pub fn cel(&self) -> (Part, usize) {
        (self.part.unwrap_or(Part::Front), self.frame)
    }

    fn go_to_frame(&mut self, frame: usize) {
        (self.frame, self.is_playing) = (frame, false);
        self.easel.let_go();
    }

    /// Undo may have taken away the part or the frame.
    fn follow(&mut self, drawing: &Drawing, context: &Context) {
        let part = self.part.filter(|&part| !drawing.frames(part).is_empty());
        let part = *self.part.insert(part.unwrap_or(drawing.main_part()));
        let count = drawing.frames(part).len();
        self.is_playing &= count > 1;
        if self.is_playing {
            let fps = drawing.number("fps").filter(|&fps| fps > 0.0).unwrap_or(USUAL_FPS);
            let frames = context.input(|it| it.time) * f64::from(fps.min(60.0));
            self.frame = frames as usize % count;
            context.request_repaint_after_secs((1.0 - frames.fract() as f32) / fps);
        }
        self.frame = self.frame.min(count - 1);
        if !tools::suits(self.easel.tool(), drawing, part) {
            self.easel.take_up(Tool::Pencil);
        }
    }
}

impl Editor {
    pub(super) fn show_draw(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        self.draw.follow(drawing, ui.ctx());
        if self.has_keyboard(ui.ctx()) {
            self.read_drawing_keys(ui.ctx(), drawing);
        }
        let (button, Shape { is_upright, is_phone, .. }) =
            (ui.spacing().interact_size.y + 9.0, self.shape);
        if is_upright {
            let height = if is_phone { 2.0 * button + 6.0 } else { 3.0 * button + 2.0 };
            fixed(Panel::bottom("tools under"), height).show(ui, |ui| {
                kit::strip(ui, "tools", |ui| self.show_tools(ui, drawing));
                self.show_colours_across(ui, drawing);
            });
        } else {
            fixed(Panel::left("tools"), 4.0 * button + 24.0).show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    ui.horizontal_wrapped(|ui| self.show_tools(ui, drawing));
                    ui.separator();
                    self.show_colours_down(ui, drawing);
                });
            });
        }
        let height = self.tile_side() + 28.0;
        fixed(Panel::top("parts"), height).show(ui, |ui| {
            kit::strip(ui, "parts", |ui| {
                if !is_phone {
                    return self.show_parts(ui, drawing);
                }
                ui.menu_button(self.draw.cel().0.name(), |ui| {
                    ui.horizontal_wrapped(|ui| self.show_parts(ui, drawing))
                });
                self.show_frames(ui, drawing);
            });
        });
        if !is_phone {
            fixed(Panel::bottom("frames"), height)
                .show(ui, |ui| kit::strip(ui, "frames", |ui| self.show_frames(ui, drawing)));
        }
        if self.draw.is_comparing {
            self.draw.follow(drawing, ui.ctx());
            fixed(Panel::right("compare"), ui.available_width() * 0.45)
                .show(ui, |ui| self.show_comparison(ui, drawing));
        }
        self.draw.follow(drawing, ui.ctx());
        CentralPanel::no_frame().show(ui, |ui| self.show_canvas(ui, drawing));
    }

    /// Gives whether there is a part that way.
    pub(super) fn step_part(&mut self, drawing: &Drawing, by: isize) -> bool {
        let at = drawing.parts().position(|part| Some(part) == self.draw.part).unwrap_or(0);
        let next = at.checked_add_signed(by).and_then(|at| drawing.parts().nth(at));
        next.map(|part| self.go_to_part(part)).is_some()
    }

    /// The preview goes round to the side that a carving's view is of.
    fn go_to_part(&mut self, part: Part) {
        self.draw.part = Some(part);
        self.draw.easel.let_go();
        self.viewport.fit();
        let sides = [Part::South, Part::West, Part::North, Part::East];
        if let Some(quarters) = sides.iter().position(|side| *side == part) {
            self.previews.go_round(quarters as f32);
        }
    }
}
