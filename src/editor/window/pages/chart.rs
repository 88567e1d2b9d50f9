//! How a night's spawns split between the kinds, from dusk to dawn.

use egui::ecolor::Hsva;
use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Label, Rect, RichText, Sense, Ui, Vec2, pos2, vec2};

use crate::content::Content;
use crate::editor::spawning::{MOMENTS, Shares};
use crate::editor::window::kit::theme::{CREAM, DIM, GOLD, RED};

const HEIGHT: f32 = 100.0;
/// Of the colour wheel, from one kind to the next. No two come out alike.
const GOLDEN_TURN: f32 = 0.618;

pub fn show(ui: &mut Ui, content: &Content, open: &str) {
    let (enemies, shares) = (&content.enemies, Shares::of(content));
    let colour = |kind: usize| match enemies.id(open) {
        Some(open) if open.index() == kind => GOLD,
        _ => Color32::from(Hsva::new((0.6 + kind as f32 * GOLDEN_TURN).fract(), 0.7, 0.25, 1.0)),
    };
    let (room, _) = ui
        .allocate_exact_size(vec2(ui.available_width().min(640.0), HEIGHT + 18.0), Sense::hover());
    for (at, moment) in shares.moments.iter().enumerate() {
        let [left, right] =
            [at, at + 1].map(|at| room.left() + room.width() * at as f32 / MOMENTS as f32);
        let mut floor = room.top() + HEIGHT;
        for (kind, share) in moment.iter().enumerate().filter(|it| *it.1 > 0.0) {
            let bar = Rect::from_min_max(pos2(left, floor - share * HEIGHT), pos2(right, floor));
            ui.painter().rect_filled(bar.round_to_pixels(ui.pixels_per_point()), 0.0, colour(kind));
            floor = bar.top();
        }
    }
    let halfway = format!("{:.1} min", shares.minutes / 2.0);
    for (align, words) in [
        (Align2::LEFT_BOTTOM, "Dusk"),
        (Align2::CENTER_BOTTOM, &halfway),
        (Align2::RIGHT_BOTTOM, "Dawn"),
    ] {
        ui.painter().text(align.pos_in_rect(&room), align, words, FontId::proportional(12.0), DIM);
    }
    ui.horizontal_wrapped(|ui| {
        for (kind, enemy) in enemies.entries() {
            let share = (CREAM, format!("{:.1}%", shares.mean(kind) * 100.0));
            let (ink, words) = shares.absence(kind).map_or(share, |absence| (RED, absence));
            let words =
                RichText::new(format!("     {} {words}  ", enemy.name)).size(13.0).color(ink);
            let key = ui.add(Label::new(words).extend()).rect.left_center() + vec2(6.0, 0.0);
            ui.painter().rect_filled(
                Rect::from_center_size(key, Vec2::splat(11.0)),
                1.0,
                colour(kind.index()),
            );
        }
    });
}
