//! Painting panels and bars. Only corners are pictures, so no size costs anything to make.

use glam::{IVec2, UVec2, Vec2};

use super::layout::Rect;
use super::painter::Painter;
use super::panel::{Look, Panel};
use super::pieces::Piece;
use super::theme::{INK, Ramp, SLATE, STRAW};
use crate::raster::Colour;

/// How far the focus's brackets stand outside what has it.
const BRACKET_REACH: f32 = 8.0;
/// Streaks in a board: where each starts across it and its length, as shares of its width.
const GRAIN: [(f32, f32); 7] =
    [(0.06, 0.2), (0.62, 0.27), (0.0, 0.08), (0.3, 0.22), (0.8, 0.2), (0.12, 0.3), (0.56, 0.13)];

impl Painter<'_> {
    pub fn panel(&mut self, rect: Rect, panel: Panel) {
        let look = self.pieces.livery.look(panel);
        self.frame(rect, panel, look.dot);
        if look.has_grain {
            self.grain(rect, look.dot);
        }
        self.prove(|proof| proof.panels.push(rect));
    }

    /// A panel that can have the focus, which shows by shape as well as by colour.
    pub fn choice(&mut self, rect: Rect, panel: Panel, is_focused: bool) {
        match panel.tile().filter(|_| self.pieces.livery.theme.tiles.is_some()) {
            Some(index) => {
                let (size, scale) = (self.pixels_of(rect), self.fit.scale.to_bits());
                self.piece(
                    Piece::Tile { index, is_lit: is_focused, size, scale },
                    self.pixel(rect.corner),
                    Colour::ONE,
                );
                self.prove(|proof| proof.panels.push(rect));
            }
            None => self.panel(rect, if is_focused { panel.lit() } else { panel }),
        }
        if is_focused {
            self.frame(rect.inset(-BRACKET_REACH), Panel::Brackets, Panel::Brackets.look().dot);
            self.prove(|proof| proof.focused.push(rect));
        }
    }

    /// A small square for an icon. There are many in play, so each is a single picture.
    pub fn slot(&mut self, middle: Vec2, side: f32) {
        let (dot, side) = (self.pixels(Panel::Slot.look().dot), self.pixels(side));
        self.piece(Piece::Slot { dot, side }, self.pixel(middle), Colour::ONE);
    }

    /// Gives the corner and the size, in pixels, of what lies within its corners.
    pub(super) fn frame(&mut self, rect: Rect, panel: Panel, dot: f32) -> (IVec2, IVec2) {
        let (look, dot, start) =
            (self.pieces.livery.look(panel), self.pixels(dot), self.pixel(rect.corner));
        let border = look.corner() as i32 * dot as i32;
        let stretch = (self.pixel(rect.end()) - start - 2 * border).max(IVec2::ZERO);
        for which in [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE] {
            let at = start + which.as_ivec2() * (stretch + border);
            self.piece(Piece::Corner { panel, dot, which }, at, Colour::ONE);
        }
        let (middle, last) = (look.corner(), 2 * look.corner());
        let place = |cell: UVec2| {
            let past_middle = cell.cmpgt(UVec2::splat(middle as u32));
            let grown = IVec2::select(past_middle, stretch - dot as i32, IVec2::ZERO);
            start + (cell * dot).as_ivec2() + grown
        };
        let across = |cells: std::ops::Range<usize>| cells.map(move |x| (x, middle));
        self.stripes(&look, (0..=last).map(|y| (middle, y)), place);
        self.stripes(&look, across(0..middle), place);
        self.stripes(&look, across(middle + 1..last + 1), place);
        (start + border, stretch)
    }

    /// Paints a line of a stencil's dots, with one rectangle for each run of a colour.
    fn stripes(
        &mut self,
        look: &Look,
        cells: impl Iterator<Item = (usize, usize)>,
        place: impl Fn(UVec2) -> IVec2,
    ) {
        let cells = cells.map(|(x, y)| (UVec2::new(x as u32, y as u32), look.ink(x, y)));
        let mut cells = cells.peekable();
        while let Some((first, ink)) = cells.next() {
            let run = std::iter::from_fn(|| cells.next_if(|&(_, next)| next == ink));
            let last = run.last().map_or(first, |(cell, _)| cell);
            if let Some((colour, opacity)) = ink {
                self.fill(place(first), place(last + 1) - place(first), colour, opacity);
            }
        }
    }

    fn grain(&mut self, rect: Rect, dot: f32) {
        let (wood, thickness) = (rect.inset(4.0 * dot).narrowed(2.0 * dot), self.pixels(dot));
        // Neighbours differ, by where they lie.
        let first = (rect.corner.element_sum() / 10.0) as usize;
        for streak in 0..GRAIN.len() {
            let (from, length) = GRAIN[(first + streak) % GRAIN.len()];
            let down = streak as f32 / GRAIN.len() as f32;
            let corner = self.pixel(wood.corner + wood.size * Vec2::new(from, down));
            let size = UVec2::new(self.pixels(wood.size.x * length), thickness);
            let (colour, opacity) = if streak % 3 == 1 { (STRAW, 0.08) } else { (INK, 0.22) };
            self.fill(corner, size.as_ivec2(), colour, opacity);
        }
    }

    /// Filled from the left to `share`.
    pub fn bar(&mut self, rect: Rect, share: f32, ramp: Ramp) {
        self.gauge(rect, Panel::Outline, &[(share, ramp)]);
    }

    /// A bar in a frame, where each fill runs on from the last to its own share of the whole.
    pub fn gauge(&mut self, rect: Rect, frame: Panel, fills: &[(f32, Ramp)]) {
        let (corner, size) = self.frame(rect, frame, frame.look().dot);
        let mut left = 0;
        for &(share, ramp) in fills {
            let right = ((size.x as f32 * share).ceil() as i32).clamp(left, size.x);
            self.shaded(corner + IVec2::X * left, size.with_x(right - left), ramp);
            left = right;
        }
        self.fill(corner + IVec2::X * left, size.with_x(size.x - left), SLATE, 0.9);
    }

    /// `count` blocks in a dark strip, which are numbered from 1.
    pub fn pips(&mut self, rect: Rect, count: u32, ramp_of: impl Fn(u32) -> Ramp) {
        let (corner, gap) = (self.pixel(rect.corner), self.pixels(3.0) as i32);
        let size = self.pixel(rect.end()) - corner;
        let step = (size.x - gap) / count.max(1) as i32;
        self.fill(corner, size.with_x(step * count as i32 + gap), INK, 1.0);
        let block = IVec2::new((step - gap).max(1), size.y - 2 * gap);
        for pip in 0..count {
            self.shaded(corner + gap + IVec2::X * step * pip as i32, block, ramp_of(pip + 1));
        }
    }

    fn shaded(&mut self, mut corner: IVec2, size: IVec2, ramp: Ramp) {
        let edge = (size.y + 3) / 6;
        for (colour, height) in ramp.into_iter().zip([edge, size.y - 2 * edge, edge]) {
            self.fill(corner, size.with_y(height), colour, 1.0);
            corner.y += height;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::ui::{Fit, Pieces};

    #[test]
    fn corners_and_stripes_come_to_the_stretched_stencil_and_cover_nothing_twice() {
        use Panel::*;
        let content = Content::base().unwrap();
        for panel in [Plate, Board, Brackets, Button, Gauge, Outline] {
            let (mut pieces, mut blits) =
                (Pieces::new(crate::ui::Fonts::new(&content.fonts).unwrap().into()), Vec::new());
            let mut painter =
                Painter::new(&content, &mut pieces, &mut blits, Fit::new((1024, 768)));
            painter.frame(Rect::new(0.0, 0.0, 101.0, 67.0), panel, 4.0);
            let expected = panel.look().picture(4, UVec2::new(101, 67));
            for (index, &pixel) in expected.pixels().iter().enumerate() {
                let at = IVec2::new(index as i32 % 101, index as i32 / 101);
                let layers = blits.iter().filter_map(|blit| {
                    let at = at - blit.corner;
                    let is_inside = at.min_element() >= 0 && at.cmplt(blit.size).all();
                    match blit.picture {
                        _ if !is_inside => None,
                        None => Some(blit.tint),
                        Some(it) => pieces.pictures()[it].solid(at.x as usize, at.y as usize),
                    }
                });
                let wanted = (pixel != 0).then_some(pixel);
                assert_eq!(Vec::from_iter(layers), wanted.as_slice(), "{panel:?} at {at}");
            }
        }
    }
}
