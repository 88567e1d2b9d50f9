//! The current colour, what it is marked as, and the palette.

use egui::{Ui, Vec2, vec2};

use crate::content::figure::brightness;
use crate::content::value;
use crate::editor::drawing::Drawing;
use crate::editor::palette::{Palette, code};
use crate::editor::window::kit::{self, theme};
use crate::editor::window::{Command, Editor};

const MOST_STRAYS: usize = 32;

impl Editor {
    pub(super) fn show_colours_down(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        ui.horizontal(|ui| self.show_current_colour(ui));
        ui.horizontal_wrapped(|ui| self.show_marks(ui, drawing));
        let across = if self.by_touch { 5.0 } else { 6.0 };
        let side = (ui.available_width() / across).floor() - 1.0;
        self.show_block_of_swatches(ui, &self.palette().colours.clone(), side);
        self.show_palettes(ui);
        let strays = self.strays(drawing);
        if !strays.is_empty() {
            kit::note(ui, "Also in this drawing");
            self.show_block_of_swatches(ui, &strays, side);
        }
    }

    /// In two rows or, on a phone, one.
    pub(super) fn show_colours_across(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let colours = [self.palette().colours.clone(), self.strays(drawing)].concat();
        let side = ui.spacing().interact_size.y;
        if self.shape.is_phone {
            return kit::strip(ui, "colours", |ui| {
                ui.menu_button("Colours", |ui| {
                    ui.set_width(6.0 * (side + 7.0));
                    self.show_block_of_swatches(ui, &colours, side + 6.0);
                });
                self.show_current_colour(ui);
                self.show_marks(ui, drawing);
                self.show_palettes(ui);
            });
        }
        kit::strip(ui, "colours", |ui| {
            ui.vertical(|ui| {
                ui.horizontal(|ui| {
                    self.show_current_colour(ui);
                    self.show_palettes(ui);
                });
                ui.horizontal(|ui| self.show_marks(ui, drawing));
            });
            let across = colours.len().div_ceil(2);
            let side = (ui.available_width() / across as f32 - 1.0).floor().clamp(24.0, side);
            ui.vertical(|ui| {
                for row in colours.chunks(across) {
                    ui.horizontal(|ui| self.show_swatches(ui, row, side));
                }
            });
        });
    }

    pub(super) fn show_block_of_swatches(&mut self, ui: &mut Ui, colours: &[u32], side: f32) {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = side;
            ui.horizontal_wrapped(|ui| self.show_swatches(ui, colours, side));
        });
    }

    pub(super) fn show_current_colour(&mut self, ui: &mut Ui) {
        let ([colour, before], side) = (self.draw.easel.colours(), ui.spacing().interact_size.y);
        let [_, mut rgb @ ..] = colour.to_be_bytes();
        ui.spacing_mut().interact_size.x = side * 1.4;
        if kit::named(ui.color_edit_button_srgb(&mut rgb), "Mix a colour").changed() {
            self.draw.easel.adjust_colour(u32::from_be_bytes([255, rgb[0], rgb[1], rgb[2]]));
        }
        ui.spacing_mut().interact_size.x = side;
        let swatch = kit::swatch(ui, "The colour before", before, vec2(side * 0.7, side), false);
        if swatch.on_hover_text("The colour before (X)").clicked() {
            self.draw.easel.choose_colour(before);
        }
        let ink =
            if self.palette().colours.contains(&colour) { theme::CREAM } else { theme::YELLOW };
        match kit::entry(ui, "Colour", &code(colour), 58.0, ink)
            .map(|typed| value::colour(typed.trim()))
        {
            Some(Ok(typed)) => self.draw.easel.choose_colour(typed),
            Some(Err(_)) => self.say("A colour is six hex digits, such as f5a838."),
            None => {}
        }
    }

    fn show_marks(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let colour = self.draw.easel.colour();
        ui.spacing_mut().button_padding.x = 4.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut is_pressed = |name, marked: Vec<u32>, hint| {
            kit::toggle(ui, name, marked.contains(&colour)).on_hover_text(hint).clicked()
        };
        if is_pressed("Glow", drawing.glowing(), "This colour shines in the dark") {
            drawing.toggle_glow(colour);
        }
        if !drawing.is_figure()
            && is_pressed("No 3D", drawing.left_out_of_3d(), "Only the map shows this colour")
        {
            drawing.toggle_3d(colour);
        }
        if !drawing.is_figure() && is_pressed("Paint", drawing.paint(), "Coats replace this colour")
        {
            drawing.toggle_paint(colour, self.palette());
        }
    }

    fn show_swatches(&mut self, ui: &mut Ui, colours: &[u32], side: f32) {
        ui.spacing_mut().item_spacing = Vec2::splat(1.0);
        for &colour in colours {
            if kit::swatch(
                ui,
                &code(colour),
                colour,
                Vec2::splat(side),
                colour == self.draw.easel.colour(),
            )
            .clicked()
            {
                self.draw.easel.choose_colour(colour);
            }
        }
    }

    fn show_palettes(&mut self, ui: &mut Ui) {
        let menu = ui.menu_button("Palette", |ui| {
            for (name, palette) in [("The game's", None), ("PICO-8", Some(Palette::pico_8()))] {
                if kit::toggle(ui, name, self.preferences.palette == palette).clicked() {
                    self.preferences.palette = palette;
                }
            }
            self.commands
                .extend(ui.button("From a .hex file").clicked().then_some(Command::Import));
        });
        menu.response.on_hover_text(&self.palette().name);
    }

    /// The colours on the canvas that the palette lacks, darkest first.
    fn strays(&self, drawing: &Drawing) -> Vec<u32> {
        let ((part, frame), mut strays) = (self.draw.cel(), Vec::new());
        let pixels = drawing.frames(part).get(frame).map_or(&[][..], |it| it.pixels());
        for run in pixels.chunk_by(u32::eq) {
            if strays.len() < MOST_STRAYS
                && run[0] != 0
                && !strays.contains(&run[0])
                && !self.palette().colours.contains(&run[0])
            {
                strays.push(run[0]);
            }
        }
        strays.sort_by_key(|&colour| brightness(colour));
        strays
    }
}
