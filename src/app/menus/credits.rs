//! Who made what.

use crate::app::menu::{Menu, Placed};
use crate::app::shell::Shell;
use crate::ui::theme::{BONE, TextSize};
use crate::ui::{Align, Painter, Rect, Text, sheet};

const CREDITS: [(&str, &str); 4] = [
    (
        "Design",
        "Kyle James Walker, who made Last Harvest. This is an independent implementation of his design.",
    ),
    ("Code, art and sound", "Made for this project by AI models, from no template or tileset."),
    ("Font", "Jersey 15, by The Soft Type Project Authors, under the SIL Open Font License."),
    (
        "Libraries",
        "tiny-skia, fontdue, png, zip, glam, drm, evdev and other Rust crates, each under its own licence.",
    ),
];

pub struct Credits;

impl Menu for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Credits")
    }

    fn paint(&self, _: &Shell, painter: &mut Painter, Placed { layout, .. }: &Placed) {
        let first = Rect::centred(layout.list.corner.y, layout.list.size.x, 157.0);
        for (index, (part, makers)) in CREDITS.into_iter().enumerate() {
            let inside = sheet::headed(painter, first.row(index, 6.0), part);
            painter.block(makers, inside, Text::new(TextSize::Body, BONE, Align::Left));
        }
    }
}
