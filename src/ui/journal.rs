//! A run of headed paragraphs, cut into pages.

use super::flow::Ruler;
use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::talk::paint_word;
use crate::raster::Colour;

pub struct Entry {
    pub text: String,
    pub colour: Colour,
    /// It has a gap above it, and is never the last line of a page.
    pub is_heading: bool,
}

/// Gives how many pages there are. With a painter, it paints the one that is wanted.
pub fn pages(
    entries: &[Entry],
    area: Rect,
    ruler: Ruler,
    mut wanted: Option<(usize, &mut Painter)>,
) -> usize {
    let height = ruler.line_height();
    let (lines_a_page, mut first_line) = (((area.size.y / height) as usize).max(3), 0_usize);
    for entry in entries {
        if entry.is_heading && !first_line.is_multiple_of(lines_a_page) {
            first_line += 1;
            first_line += usize::from((first_line + 1).is_multiple_of(lines_a_page));
        }
        let (_, lines) = ruler.flow(&entry.text, area.size.x, 0, &mut |run| {
            let line = first_line + run.line;
            if let Some((_, painter)) =
                wanted.as_mut().filter(|(page, _)| line / lines_a_page == *page)
            {
                let top = area.corner.y + (line % lines_a_page) as f32 * height;
                let rect = Rect::new(area.corner.x + run.left, top, run.width, height);
                let style = Text::new(ruler.size, entry.colour, Align::Left);
                paint_word(painter, run.text, rect, style, run.highlight.is_some());
            }
        });
        first_line += lines;
    }
    first_line.div_ceil(lines_a_page).max(1)
}
