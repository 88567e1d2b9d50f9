//! Paints the view's damage numbers, in the interface's own letters.

use crate::ui::theme::{BONE, DANGER, GOLD, LEAF, TextSize};
use crate::ui::{Align, Painter, Text};
use crate::view::{Number, Tally};

pub fn paint(painter: &mut Painter, numbers: &[Number]) {
    let usual = painter.opacity;
    for &Number { pixel, amount, tally, opacity } in numbers {
        let (sign, size, colour) = match tally {
            Tally::Hit => ("", TextSize::Small, BONE),
            Tally::Crit => ("", TextSize::Body, GOLD),
            Tally::Healed => ("+", TextSize::Body, LEAF),
            Tally::Hurt => ("-", TextSize::Body, DANGER),
        };
        painter.opacity = usual * opacity;
        let (at, style) = (painter.fit.to_page(pixel), Text::new(size, colour, Align::Centre));
        painter.text(format_args!("{sign}{amount}"), at, style);
    }
    painter.opacity = usual;
}
