//! A level-up's card.

use super::changes;
use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{AMBER, BONE, GOLD, LEAF, MIST, Panel, SKY, TextSize};
use super::words;
use crate::raster::Colour;
use crate::sim::{Build, Card};

pub const HEIGHT: f32 = 162.0;
const ICON_WIDTH: f32 = 160.0;

pub fn paint(painter: &mut Painter, mut rect: Rect, build: &Build, card: Card, is_focused: bool) {
    let (powerup, held) = (&painter.content.powerups[card.powerup], build.level_of(card.powerup));
    let [plain, focused] = match card {
        Card { find: true, .. } => [Panel::Found, Panel::FoundFocused],
        Card { rare: true, .. } => [Panel::Rare, Panel::RareFocused],
        _ => [Panel::Choice, Panel::Focused],
    };
    painter.panel(rect, if is_focused { focused } else { plain });
    painter.icon(powerup.icon, rect.cut_left(ICON_WIDTH).middle(), 112.0, Colour::ONE);
    rect.cut_right(26.0);
    rect.cut_top(12.0);
    rect.cut_bottom(12.0);

    let mut top = rect.cut_top(58.0);
    let (tag, colour) = match (card.find, card.rare, held) {
        _ if powerup.is_filler() => (String::new(), BONE),
        (true, false, _) => ("FOUND".into(), LEAF),
        (true, true, _) => (format!("FOUND, level {}", card.level), LEAF),
        (false, true, _) => (format!("Rare! Level {}", card.level), GOLD),
        (false, false, 0) => ("New".into(), LEAF),
        (false, false, _) => (format!("Level {}", card.level), AMBER),
    };
    top.cut_right(painter.line(tag, top, Text::new(TextSize::Body, colour, Align::Right)) + 12.0);
    let zone = powerup.zone.map_or("", words::zone);
    let name_room = { top }.cut_left(top.size.x - painter.width(zone, TextSize::Body) - 20.0);
    let name = Text::new(TextSize::Heading, if is_focused { GOLD } else { BONE }, Align::Left);
    top.cut_left(painter.line(&powerup.name, name_room, name) + 18.0);
    painter.line(zone, top, Text::new(TextSize::Body, SKY, Align::Left));

    let changes = changes::between(powerup, held, card.level);
    // Whoever has it knows what it does, and wants the numbers.
    if held == 0 {
        let room = rect.cut_top(if changes.is_empty() { rect.size.y } else { rect.size.y / 2.0 });
        painter.block(
            &powerup.blurb,
            room,
            Text::new(TextSize::Body, BONE.lerp(MIST, 0.4), Align::Left),
        );
    }
    paint_changes(painter, rect, &changes, if held == 0 { 1 } else { 2 });
}

/// All of them, in as many columns as that takes.
fn paint_changes(painter: &mut Painter, rect: Rect, changes: &[String], lines: usize) {
    let columns = changes.len().div_ceil(lines).max(if changes.len() > 1 { 2 } else { 1 });
    let fit = |change: &String| {
        painter.width(change, TextSize::Body) <= rect.column(0, columns, 12.0).size.x
    };
    let size = if changes.iter().all(fit) { TextSize::Body } else { TextSize::Small };
    for (index, change) in changes.iter().enumerate() {
        let mut column = rect.column(index % columns, columns, 12.0);
        let place = column.cut_top(rect.size.y / lines as f32).row(index / columns, 0.0);
        painter.line(change, place, Text::new(size, LEAF, Align::Left));
    }
}
