//! The playground's tools, along the bottom of a screen.

use glam::Vec2;

use super::layout::{Fit, Rect};
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{BONE, GOLD, TextSize};
use crate::content::SpriteId;
use crate::raster::Colour;

const HEIGHT: f32 = 84.0;
const GAP: f32 = 6.0;
pub const TOOLS: [&str; 4] = ["Ground", "Props", "Dead", "Erase"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// By its place in [`TOOLS`].
    Tool(usize),
    Previous,
    /// Shows what is in hand.
    Chosen,
    Next,
    /// On one screen, between the map and the view.
    Flip,
}

pub fn bar(fit: Fit) -> Rect {
    Rect::centred(fit.screen().end().y - HEIGHT - 10.0, 1004.0, HEIGHT)
}

pub fn keys(fit: Fit, is_one_screen: bool) -> impl Iterator<Item = (Key, Rect)> {
    let flip = is_one_screen.then_some((Key::Flip, 100.0));
    let chosen = if is_one_screen { 232.0 } else { 338.0 };
    let tools =
        (0..TOOLS.len()).map(|index| (Key::Tool(index), if index == 0 { 134.0 } else { 112.0 }));
    let mut bar = bar(fit);
    tools.chain([(Key::Previous, 80.0), (Key::Chosen, chosen), (Key::Next, 80.0)]).chain(flip).map(
        move |(key, width)| {
            let rect = bar.cut_left(width);
            bar.cut_left(GAP);
            (key, rect)
        },
    )
}

/// `flip` is what the other picture is called, if there is one screen.
pub fn paint(
    painter: &mut Painter,
    tool: usize,
    (name, sprite): (&str, Option<SpriteId>),
    flip: Option<&str>,
) {
    for (key, mut rect) in keys(painter.fit, flip.is_some()) {
        let is_lit = key == Key::Tool(tool);
        let style = Text::new(TextSize::Body, if is_lit { GOLD } else { BONE }, Align::Centre);
        painter.prove(|proof| proof.targets.push(rect));
        match key {
            Key::Chosen => painter.panel(rect, Panel::Plate),
            _ => painter.choice(rect, Panel::Board, is_lit),
        }
        match key {
            Key::Tool(index) => _ = painter.line(TOOLS[index], rect.narrowed(10.0), style),
            Key::Flip => _ = painter.line(flip.unwrap_or_default(), rect.narrowed(10.0), style),
            Key::Previous => painter.arrow(rect.middle(), Way::Left),
            Key::Next => painter.arrow(rect.middle(), Way::Right),
            Key::Chosen => {
                let icon = rect.cut_left(if sprite.is_some() { 66.0 } else { 0.0 }).middle()
                    + Vec2::X * 10.0;
                painter.icon(sprite, icon, 52.0, Colour::ONE);
                painter.block(name, rect.inset(10.0), style);
            }
        }
    }
}
