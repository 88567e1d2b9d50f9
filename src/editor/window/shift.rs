//! Shift, for those with no keyboard too.

use egui::{Align2, Area, Context, Id, Rect, Ui, vec2};

use super::kit::Icon;

#[derive(Default)]
pub struct Shift {
    is_key_down: bool,
    /// By the toolbar's button, until that is pressed again.
    is_locked: bool,
    /// By a corner pad, until a press on the canvas uses it.
    is_latched: bool,
}

impl Shift {
    pub fn follow(&mut self, context: &Context) {
        self.is_key_down = context.input(|it| it.modifiers.shift);
    }

    /// What to multiply a step by.
    pub fn times(&self, shifted: f32) -> f32 {
        if self.is_key_down || self.is_locked { shifted } else { 1.0 }
    }

    /// For a press on a canvas.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.is_latched) || self.is_locked
    }

    pub fn show_button(&mut self, ui: &mut Ui) {
        self.is_locked ^= Icon::new("shift", "Shift")
            .hint("It stays on until you press it again")
            .on(self.is_locked)
            .clicked(ui);
    }

    pub fn show_pads(&mut self, context: &Context, canvas: Rect) {
        for (name, corner, inwards) in [
            ("Left Shift pad", Align2::LEFT_BOTTOM, 4.0),
            ("Right Shift pad", Align2::RIGHT_BOTTOM, -4.0),
        ] {
            let place = corner.pos_in_rect(&canvas) + vec2(inwards, -4.0);
            Area::new(Id::new(name)).pivot(corner).fixed_pos(place).fade_in(false).show(
                context,
                |ui| {
                    ui.spacing_mut().interact_size.y = 42.0;
                    self.is_latched ^= Icon::new("shift", name).on(self.is_latched).clicked(ui);
                },
            );
        }
    }
}
