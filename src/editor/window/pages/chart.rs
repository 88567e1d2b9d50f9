//! How a night's spawns split between the kinds, from dusk to dawn.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, pos2, vec2};

use crate::content::Content;
use crate::editor::window::kit::theme::{CREAM, DIM, GOLD, RED};

const COLUMNS: usize = 60;
const HEIGHT: f32 = 130.0;
/// For all but the open kind.
const COLOURS: [u32; 8] =
    [0x5B6EA8, 0x4E8A6A, 0x8A5A8C, 0x9A5048, 0x4A8494, 0x7C8448, 0x6B6A80, 0x8A6A4A];

pub fn show(ui: &mut Ui, content: &Content, open: &str) {
    let (enemies, minutes) = (&content.enemies, content.tuning.night.length / 60.0);
    let columns = Vec::from_iter(
        (0..COLUMNS).map(|at| enemies.shares(minutes * (at as f32 + 0.5) / COLUMNS as f32)),
    );
    let colour = |kind: usize| {
        let [_, red, green, blue] = COLOURS[kind % COLOURS.len()].to_be_bytes();
        if enemies.id(open).is_some_and(|it| it.index() == kind) {
            GOLD
        } else {
            Color32::from_rgb(red, green, blue)
        }
    };
    ui.horizontal_wrapped(|ui| {
        for (kind, enemy) in enemies.iter().enumerate() {
            let share = columns.iter().map(|shares| shares[kind]).sum::<f32>() / COLUMNS as f32;
            let last = columns.iter().rposition(|shares| shares[kind] > 1e-5);
            let (ink, words) = match last.map(|last| (last + 1) as f32 / COLUMNS as f32) {
                Some(1.0) => (CREAM, format!("{} {:.1}%", enemy.name, share * 100.0)),
                Some(end) => {
                    (RED, format!("{} stops coming at minute {:.1}", enemy.name, end * minutes))
                }
                None => (RED, format!("{} never comes", enemy.name)),
            };
            let label = egui::Label::new(
                egui::RichText::new(format!("     {words}  ")).size(13.0).color(ink),
            );
            let rect = ui.add(label.extend()).rect;
            ui.painter().rect_filled(
                Rect::from_center_size(rect.left_center() + vec2(6.0, 0.0), Vec2::splat(11.0)),
                1.0,
                colour(kind),
            );
        }
    });
    let (room, _) = ui
        .allocate_exact_size(vec2(ui.available_width().min(640.0), HEIGHT + 18.0), Sense::hover());
    let plot = room.with_max_y(room.top() + HEIGHT);
    for (at, shares) in columns.iter().enumerate() {
        let ([left, right], mut floor) = (
            [at, at + 1].map(|at| plot.left() + plot.width() * at as f32 / COLUMNS as f32),
            plot.bottom(),
        );
        for (kind, share) in shares.iter().enumerate().filter(|it| *it.1 > 0.0) {
            let bar = Rect::from_min_max(pos2(left, floor - share * HEIGHT), pos2(right, floor));
            ui.painter().rect_filled(bar.round_to_pixels(ui.pixels_per_point()), 0.0, colour(kind));
            floor = bar.top();
        }
    }
    let halfway = format!("{:.1} min", minutes / 2.0);
    for (align, words) in [
        (Align2::LEFT_BOTTOM, "Dusk"),
        (Align2::CENTER_BOTTOM, &halfway),
        (Align2::RIGHT_BOTTOM, "Dawn"),
    ] {
        ui.painter().text(align.pos_in_rect(&room), align, words, FontId::proportional(12.0), DIM);
    }
}
