//! The Coats page: one drawing in several colours.

use std::collections::BTreeSet;

use egui::{Button, Ui, Vec2};

use crate::content::figure::brightness;
use crate::editor::drawing::Drawing;
use crate::editor::palette::code;
use crate::editor::window::Editor;
use crate::editor::window::kit::{self, Icon};

const MOST_SHOWN: usize = 64;

impl Editor {
    pub(in crate::editor::window) fn show_coats(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let (side, first) =
            (ui.spacing().interact_size.y + 6.0, drawing.frames(drawing.main_part())[0].clone());
        kit::title(ui, "Paint");
        kit::note(ui, "Mark each shade of the part that changes colour, such as a car's body.");
        let pixels =
            drawing.parts().flat_map(|part| drawing.frames(part)).flat_map(|it| it.pixels());
        let used =
            BTreeSet::from_iter(pixels.filter(|&&it| it != 0).map(|&it| (brightness(it), it)));
        ui.horizontal_wrapped(|ui| {
            for (_, colour) in used.into_iter().take(MOST_SHOWN) {
                let (name, is_paint) =
                    (format!("Paint {}", code(colour)), drawing.paint().contains(&colour));
                if kit::swatch(ui, &name, colour, Vec2::splat(side), is_paint).clicked() {
                    drawing.toggle_paint(colour, self.palette());
                }
            }
        });
        kit::title(ui, "The colour to give");
        ui.horizontal(|ui| self.show_current_colour(ui));
        ui.scope(|ui| {
            ui.set_max_width(6.0 * (side - 5.0));
            self.show_block_of_swatches(ui, &self.palette().colours.clone(), side - 6.0);
        });

        kit::title(ui, "Coats");
        kit::note(
            ui,
            "A prop with coats comes only in those. Press a coat's picture to preview it, and a shade to give it the colour.",
        );
        let colour = self.draw.easel.colour();
        if kit::tile(ui, "As drawn", "As drawn", Some(&first), 72.0, self.previews.coat.is_none())
            .clicked()
        {
            self.previews.coat = None;
        }
        for (index, coat) in drawing.coats().iter().enumerate() {
            ui.horizontal_wrapped(|ui| {
                let (name, picture) =
                    (format!("Coat {}", index + 1), drawing.in_coat(&first, coat));
                if kit::tile(
                    ui,
                    &name,
                    &name,
                    Some(&picture),
                    72.0,
                    self.previews.coat == Some(index),
                )
                .clicked()
                {
                    self.previews.coat = Some(index);
                }
                for (shade, &old) in coat.iter().enumerate() {
                    if kit::swatch(
                        ui,
                        &format!("{name}, shade {}", shade + 1),
                        old,
                        Vec2::splat(side),
                        false,
                    )
                    .clicked()
                    {
                        drawing.set_shade(index, shade, colour);
                        self.previews.coat = Some(index);
                    }
                }
                if Icon::new("cross", &format!("Remove {name}")).clicked(ui) {
                    drawing.remove_coat(index);
                    self.previews.coat = Some(0);
                }
            });
        }
        let button = ui.add_enabled(drawing.can_add_coat(), Button::new("Add coat"));
        if button.on_disabled_hover_text("It needs some paint, and has 8 coats at most").clicked() {
            self.previews.coat = Some(drawing.coats().len());
            drawing.add_coat(colour, self.palette());
        }
    }
}
