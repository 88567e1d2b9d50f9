//! A level-up's card.

use super::changes;
use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::theme::{AMBER, ASH, BONE, DENIM, GOLD, GOLDS, GREENS, GREYS, LEAF, SKY, TextSize};
use super::words;
use crate::raster::Colour;
use crate::sim::{Build, Card};

pub const LEVEL_UP: &str = "Level up!";
pub const CHEST: &str = "A chest!";
pub const HEIGHT: f32 = 162.0;
const ICON_WIDTH: f32 = 170.0;
const PIP_WIDTH: f32 = 17.0;
const MOST_PIPS: u32 = 10;

pub fn paint(painter: &mut Painter, mut rect: Rect, build: &Build, card: Card, is_focused: bool) {
    let (powerup, held) = (&painter.content.powerups[card.powerup], build.level_of(card.powerup));
    let (panel, rays) = match card {
        Card { find: true, .. } => (Panel::Found, LEAF),
        Card { rare: true, .. } => (Panel::Rare, AMBER),
        _ => (Panel::Card, DENIM),
    };
    painter.choice(rect, panel, is_focused);
    let icon = rect.cut_left(ICON_WIDTH).middle();
    painter.slot(icon, 128.0);
    painter.burst(icon, rays);
    painter.icon(powerup.icon, icon, 96.0, Colour::ONE);
    rect.cut_right(28.0);
    rect.cut_top(14.0);
    rect.cut_bottom(16.0);

    let mut top = rect.cut_top(56.0);
    if !powerup.is_filler() {
        paint_tag(painter, &mut top, card, held);
        paint_levels(painter, &mut top, [held, card.level, powerup.max]);
    }
    let zone = powerup.zone.map_or("", words::zone);
    let name_room = { top }.cut_left(top.size.x - painter.width(zone, TextSize::Body) - 20.0);
    let name = Text::new(TextSize::Heading, if is_focused { GOLD } else { BONE }, Align::Left);
    top.cut_left(painter.line(&powerup.name, name_room, name) + 18.0);
    painter.line(zone, top, Text::new(TextSize::Body, SKY, Align::Left));

    let changes = changes::between(powerup, held, card.level);
    // Whoever has it knows what it does, and wants the numbers.
    if held == 0 {
        let room = rect.cut_top(if changes.is_empty() { rect.size.y } else { rect.size.y / 2.0 });
        painter.block(&powerup.blurb, room, Text::new(TextSize::Body, ASH, Align::Left));
    }
    paint_changes(painter, rect, &changes, if held == 0 { 1 } else { 2 });
}

/// What kind of card it is, at the right of `line`, which gives up the room.
fn paint_tag(painter: &mut Painter, line: &mut Rect, card: Card, held: u32) {
    let (words, panel) = match card {
        Card { find: true, .. } => ("FOUND".into(), Panel::FoundTag),
        Card { rare: true, .. } => (format!("RARE +{}", card.level - held), Panel::RareTag),
        _ if held == 0 => ("NEW".into(), Panel::NewTag),
        _ => (format!("Level {}", card.level), Panel::Slot),
    };
    let tag = line.cut_right(painter.width(&words, TextSize::Body) + 28.0).band(44.0);
    painter.panel(tag, panel);
    painter.line(words, tag, Text::new(TextSize::Body, BONE, Align::Centre));
    line.cut_right(10.0);
}

/// A pip for each level: gold if it is held, and green if this card gives it.
fn paint_levels(painter: &mut Painter, line: &mut Rect, [held, given, most]: [u32; 3]) {
    let strip = line.cut_right(most.min(MOST_PIPS) as f32 * PIP_WIDTH + 4.0).band(28.0);
    painter.pips(strip, most, |level| match level {
        _ if level <= held => GOLDS,
        _ if level <= given => GREENS,
        _ => GREYS,
    });
    line.cut_right(10.0);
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
