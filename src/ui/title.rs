//! What the title shows besides its menu: the logo, the version, and how far the player has got.

use glam::Vec2;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{AMBER, BONE, GOLDS, INK, LEAF, MIST, TextSize};
use super::{sheet, words};
use crate::raster::Colour;
use crate::sim::{Progress, Standing};

const LOGO_WIDTH: f32 = 160.0;

/// A browser has its full-screen button in the corner.
pub fn paint_logo(painter: &mut Painter, rect: Rect, is_corner_taken: bool) {
    let zoom = (rect.size.x / LOGO_WIDTH).min(4.0);
    painter.named_sprite("LOGO", Vec2::new(rect.middle().x, 46.0 + 29.0 * zoom), zoom, LOGO_WIDTH);
    let corner =
        painter.fit.screen().corner + Vec2::new(if is_corner_taken { 96.0 } else { 16.0 }, 26.0);
    let version = concat!("v", env!("CARGO_PKG_VERSION"));
    painter.text(version, corner, Text::new(TextSize::Small, MIST, Align::Left));
}

pub fn paint_problem(painter: &mut Painter, mut rect: Rect, message: &str) {
    let strip = rect.cut_bottom(if rect.size.x < 700.0 { 170.0 } else { 130.0 });
    painter.rectangle(strip, INK, 0.88);
    painter.block(message, strip.inset(8.0), Text::new(TextSize::Body, AMBER, Align::Centre));
}

pub fn paint_progress(painter: &mut Painter, rect: Rect, progress: &Progress) {
    let content = painter.content;
    let powerups = content.powerups.iter().filter(|powerup| !powerup.is_filler());
    let count = |standing| powerups.clone().filter(|it| progress.standing(it) == standing).count();
    let mut inside = sheet::plate(painter, rect);
    let closest = progress.closest(content).map(|id| &content.powerups[id]);
    let mut tally =
        inside.cut_top(if closest.is_some() { inside.size.y / 2.0 } else { inside.size.y });
    let style = |colour, align| Text::new(TextSize::Body, colour, align);
    let unlocked =
        format!("{} of {} powerups unlocked", count(Standing::Unlocked), powerups.clone().count());
    tally.cut_left(painter.line(unlocked, tally, style(BONE, Align::Left)));
    let waiting = count(Standing::Findable);
    let colour = if waiting == 0 { MIST } else { LEAF };
    painter.line(format_args!("{waiting} waiting to be found"), tally, style(colour, Align::Right));
    if let Some(powerup) = closest {
        painter.icon(powerup.icon, inside.cut_left(44.0).middle(), 36.0, Colour::ONE);
        inside.cut_left(10.0);
        let (had, needed) = progress.towards(powerup.unlock);
        let bar = inside.cut_right(150.0);
        let bar = Rect::new(bar.corner.x, bar.middle().y - 11.0, bar.size.x, 22.0);
        painter.bar(bar, had as f32 / needed as f32, GOLDS);
        let condition = words::condition(progress, powerup.unlock);
        inside.cut_right(12.0);
        painter.line(
            format_args!("Next: {}, {condition}", powerup.name),
            inside,
            style(AMBER, Align::Left),
        );
    }
}
