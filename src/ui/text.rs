//! Painting text, and fitting it to the room that there is.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use glam::Vec2;

use super::caps::{Cap, MARK};
use super::fonts::CAPITAL_HEIGHT;
use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::pieces::Piece;
use super::theme::{BONE, TextSize};
use crate::raster::Colour;

/// As a share of the font's size.
const LINE_HEIGHT: f32 = 0.9;
const CUT: &str = "...";
/// Letters with no channel this bright get a pale outline.
const DARK: f32 = 0.33;
/// How bright red, green and blue look.
const LUMA: Colour = Colour::new(0.3, 0.59, 0.11);

/// On the stack, so that a frame of play can format numbers. No screen has room for more.
struct Line(ArrayString<256>);

impl Line {
    fn of(text: impl Display) -> Self {
        let mut line = Self(ArrayString::new());
        // It fails once the line is full, and keeps what went before.
        let _ = write!(line, "{text}");
        line
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        text.chars().try_for_each(|letter| self.0.write_char(letter))
    }
}

impl Painter<'_> {
    /// One line, with its capitals centred on `at` from top to bottom. Gives its width.
    pub fn text(&mut self, text: impl Display, at: Vec2, style: Text) -> f32 {
        let Line(line) = Line::of(text);
        let (width, height) = (self.width(&line, style.size), style.size.units() * CAPITAL_HEIGHT);
        let left = at.x - width * style.align.share();
        let mut pen = Vec2::new(left, at.y);
        for (run, is_cap) in runs(&line) {
            if is_cap {
                self.cap(Cap(run), pen, style.size);
                pen.x += self.cap_width(Cap(run), style.size);
            } else {
                pen.x += self.letters(run, pen, style.size, style.colour);
            }
        }
        let rect = Rect::new(left, at.y - height / 2.0, width, height);
        self.prove(|proof| proof.lines.push((line.replace(MARK, ""), rect)));
        width
    }

    /// From `left`, which is half way down their capitals. Gives their width.
    pub(super) fn letters(
        &mut self,
        text: &str,
        left: Vec2,
        size: TextSize,
        colour: Colour,
    ) -> f32 {
        let start = self.pixel(left + Vec2::Y * size.units() * CAPITAL_HEIGHT / 2.0);
        let (mut pen, size) = (start, self.pixels(size.units()));
        let (fonts, colour) = (self.pieces.fonts.clone(), self.ink(colour));
        let is_dark = colour.dot(LUMA) < DARK;
        for letter in fonts.spell(text) {
            if letter != ' ' && is_dark {
                self.piece(Piece::Bare { letter, size, is_outline: true }, pen, BONE);
                self.piece(Piece::Bare { letter, size, is_outline: false }, pen, colour);
            } else if letter != ' ' {
                self.piece(Piece::Glyph { letter, size }, pen, colour);
            }
            pen.x += fonts.advance(letter, size);
        }
        (pen.x - start.x) as f32 / self.fit.scale
    }

    /// One line across `rect`: smaller if need be, and then cut short. Gives its width.
    pub fn line(&mut self, text: impl Display, rect: Rect, style: Text) -> f32 {
        let size = Some(self.wished(style.size))
            .filter(|size| size.units() * LINE_HEIGHT <= rect.size.y + 4.0);
        self.fitted_line(Line::of(text), rect, Text { size: size.unwrap_or(style.size), ..style })
    }

    /// The same, where the caller has already allowed for the theme.
    pub(super) fn sized_line(&mut self, text: impl Display, rect: Rect, style: Text) -> f32 {
        self.fitted_line(Line::of(text), rect, style)
    }

    /// What the theme would have of a size, where there is room.
    fn wished(&self, size: TextSize) -> TextSize {
        if self.pieces.theme().has_large_text { size.enlarged() } else { size }
    }

    pub(super) fn reading_size(&self) -> TextSize {
        TextSize::for_reading(self.pieces.theme().has_large_text)
    }

    fn fitted_line(&mut self, Line(line): Line, rect: Rect, style: Text) -> f32 {
        let at = Vec2::new(rect.corner.x + rect.size.x * style.align.share(), rect.middle().y);
        if let Some(size) =
            style.size.and_smaller().find(|&size| self.width(&line, size) <= rect.size.x)
        {
            return self.text(line, at, Text { size, ..style });
        }
        self.prove(|proof| proof.cut_short.push(line.to_string()));
        let (size, mut kept) = (TextSize::Small, line);
        while self.width(&kept, size) + self.width(CUT, size) > rect.size.x && kept.pop().is_some()
        {
        }
        self.text(format_args!("{kept}{CUT}"), at, Text { size, ..style })
    }

    /// Broken between words, centred in `rect` from top to bottom, and smaller if need be.
    pub fn block(&mut self, text: &str, mut rect: Rect, style: Text) {
        let count = |size| self.broken(text, rect.size.x, size).count();
        let room = |size: TextSize| ((rect.size.y / (size.units() * LINE_HEIGHT)) as usize).max(1);
        let is_too_tall =
            |&size: &TextSize| size != style.size && size.units() * LINE_HEIGHT > rect.size.y;
        let mut sizes = self.wished(style.size).and_smaller().skip_while(is_too_tall);
        let size = sizes.find(|&size| count(size) <= room(size));
        let size = size.unwrap_or(TextSize::Small);
        let (lines, height) = (count(size).min(room(size)), size.units() * LINE_HEIGHT);
        rect.cut_top((rect.size.y - lines as f32 * height) / 2.0);
        let mut rest = text;
        for left in (0..lines).rev() {
            let line = if left == 0 { rest } else { self.first_line(rest, rect.size.x, size) };
            self.fitted_line(Line::of(line), rect.cut_top(height), Text { size, ..style });
            rest = rest[line.len()..].trim_start();
        }
    }

    /// A block at the top of `rect`, which loses the room that it takes.
    pub fn paragraph(&mut self, text: &str, rect: &mut Rect, style: Text) {
        let (lines, line) =
            (self.broken(text, rect.size.x, style.size).count(), style.size.units());
        let height = (lines as f32 * LINE_HEIGHT + 0.6) * line;
        self.block(text, rect.cut_top(height.min(rect.size.y)), style);
    }

    fn broken<'t>(
        &self,
        mut text: &'t str,
        width: f32,
        size: TextSize,
    ) -> impl Iterator<Item = &'t str> {
        std::iter::from_fn(move || {
            let line = (!text.is_empty()).then(|| self.first_line(text, width, size))?;
            text = text[line.len()..].trim_start();
            Some(line)
        })
    }

    /// At least one word, however long.
    fn first_line<'t>(&self, text: &'t str, width: f32, size: TextSize) -> &'t str {
        let mut breaks = text.match_indices(' ').map(|(index, _)| index).chain([text.len()]);
        let first_word = breaks.next().unwrap_or(text.len());
        let fits = |&end: &usize| self.width(&text[..end], size) <= width;
        &text[..breaks.take_while(fits).last().unwrap_or(first_word)]
    }

    pub fn width(&self, text: &str, size: TextSize) -> f32 {
        let width = |(run, is_cap)| match is_cap {
            true => self.cap_width(Cap(run), size),
            false => self.letters_width(run, size),
        };
        runs(text).map(width).sum()
    }

    pub(super) fn letters_width(&self, text: &str, size: TextSize) -> f32 {
        let size = self.pixels(size.units());
        let fonts = &self.pieces.fonts;
        fonts.spell(text).map(|letter| fonts.advance(letter, size)).sum::<i32>() as f32
            / self.fit.scale
    }
}

/// A line's parts, and whether each is the name on a cap.
fn runs(line: &str) -> impl Iterator<Item = (&str, bool)> {
    line.split(MARK).zip([false, true].into_iter().cycle())
}

impl Align {
    /// How much of a line lies to the left of its place.
    fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}
