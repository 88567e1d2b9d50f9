//! Turns text, panels and icons on the page into blits on one screen.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use glam::{IVec2, Vec2};

use super::layout::{Fit, Rect};
use super::pieces::{ARROW_STEPS, Piece, Pieces};
use super::theme::{INK, Panel, TextSize};
use crate::content::{Content, SpriteId};
use crate::raster::{Blit, Colour, with_opacity};

/// The height of the font's capitals and of its lines, as shares of its size.
const CAPITAL_HEIGHT: f32 = 15.0 / 27.0;
const LINE_HEIGHT: f32 = 0.9;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Text {
    pub size: TextSize,
    pub colour: Colour,
    pub align: Align,
}

impl Text {
    pub const fn new(size: TextSize, colour: Colour, align: Align) -> Self {
        Self { size, colour, align }
    }
}

pub struct Painter<'a> {
    pub content: &'a Content,
    pub fit: Fit,
    /// Multiplies all that is painted.
    pub opacity: f32,
    pieces: &'a mut Pieces,
    blits: &'a mut Vec<Blit>,
}

impl<'a> Painter<'a> {
    pub fn new(
        content: &'a Content,
        pieces: &'a mut Pieces,
        blits: &'a mut Vec<Blit>,
        fit: Fit,
    ) -> Self {
        Self { content, fit, opacity: 1.0, pieces, blits }
    }

    fn pixel(&self, point: Vec2) -> IVec2 {
        self.fit.to_screen(point).round().as_ivec2()
    }

    fn pixels(&self, units: f32) -> u32 {
        (units * self.fit.scale).round().max(1.0) as u32
    }

    fn piece(&mut self, piece: Piece, at: IVec2, colour: Colour) {
        let drawn = self.pieces.get(piece, self.content);
        let blit = Blit::picture(self.pieces.pictures(), drawn.picture, at + drawn.offset);
        self.blits.push(Blit { tint: with_opacity(colour, self.opacity), ..blit });
    }

    pub fn rectangle(&mut self, rect: Rect, colour: Colour, opacity: f32) {
        let (corner, end) = (self.pixel(rect.corner), self.pixel(rect.end()));
        self.blits.push(Blit::rectangle(
            corner,
            end - corner,
            with_opacity(colour, opacity * self.opacity),
        ));
    }

    /// Filled from the left to `share`, with a highlight along the top.
    pub fn bar(&mut self, rect: Rect, share: f32, colour: Colour) {
        self.rectangle(rect, INK, 0.85);
        let mut filled = rect.inset(3.0);
        filled.size.x *= share.clamp(0.0, 1.0);
        self.rectangle(filled, colour, 1.0);
        filled.size.y /= 3.0;
        self.rectangle(filled, Colour::ONE, 0.25);
    }

    pub fn panel(&mut self, rect: Rect, panel: Panel) {
        let size = rect.size.to_array().map(|units| self.pixels(units)).into();
        let piece = Piece::Panel { panel, size, scale_percent: self.pixels(100.0) };
        self.piece(piece, self.pixel(rect.middle()), Colour::ONE);
    }

    /// Enlarged by the whole number nearest `zoom`, so that its pixels stay even.
    pub fn sprite(&mut self, sprite: SpriteId, middle: Vec2, zoom: f32) {
        self.piece(
            Piece::Sprite { sprite: sprite.index(), zoom: self.pixels(zoom - 0.2) },
            self.pixel(middle),
            Colour::ONE,
        );
    }

    /// A built-in sprite, if the content has it.
    pub fn named_sprite(&mut self, name: &str, middle: Vec2, zoom: f32) {
        if let Some(sprite) = self.content.sprites.id(name) {
            self.sprite(sprite, middle, zoom);
        }
    }

    /// Darkens all that is under what is painted next.
    pub fn dim(&mut self, darkness: f32) {
        self.rectangle(self.fit.screen(), INK, darkness);
    }

    /// Points `angle` radians clockwise from up.
    pub fn arrow(&mut self, middle: Vec2, angle: f32) {
        let steps = f32::from(ARROW_STEPS);
        let step = (angle / std::f32::consts::TAU * steps).round().rem_euclid(steps) as u8;
        self.piece(Piece::Arrow { step, size: self.pixels(56.0) }, self.pixel(middle), Colour::ONE);
    }

    /// One line, with its capitals centred on `at` from top to bottom. Gives its width.
    pub fn text(&mut self, text: impl Display, at: Vec2, style: Text) -> f32 {
        let mut line = ArrayString::<256>::new();
        // A line too long for this is far too long for the screen, and is cut short.
        let _ = write!(line, "{text}");
        let (size, width) = (self.pixels(style.size as u32 as f32), self.width(&line, style.size));
        let left = match style.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let mut pen =
            self.pixel(at + Vec2::new(-left, style.size as u32 as f32 * CAPITAL_HEIGHT / 2.0));
        for letter in line.chars() {
            if letter != ' ' {
                self.piece(Piece::Glyph { letter, size }, pen, style.colour);
            }
            pen.x += self.pieces.advance(letter, size);
        }
        width
    }

    /// Broken between words to fit `width`, with the first line at `at`. Gives its lines.
    pub fn paragraph(&mut self, mut text: &str, mut at: Vec2, width: f32, style: Text) -> usize {
        let mut lines = 0;
        while !text.is_empty() {
            let mut breaks = text.match_indices(' ').map(|(index, _)| index).chain([text.len()]);
            let first_word = breaks.next().unwrap_or(text.len());
            let fits = |&end: &usize| self.width(&text[..end], style.size) <= width;
            let (line, rest) = text.split_at(breaks.take_while(fits).last().unwrap_or(first_word));
            self.text(line, at, style);
            (text, at.y) = (rest.trim_start(), at.y + style.size as u32 as f32 * LINE_HEIGHT);
            lines += 1;
        }
        lines
    }

    fn width(&self, text: &str, size: TextSize) -> f32 {
        let size = self.pixels(size as u32 as f32);
        text.chars().map(|letter| self.pieces.advance(letter, size)).sum::<i32>() as f32
            / self.fit.scale
    }

    /// Makes the pieces that `paint` uses without showing them, so that a later frame need not.
    pub fn prepare(&mut self, paint: impl FnOnce(&mut Self)) {
        let shown = self.blits.len();
        paint(self);
        self.blits.truncate(shown);
    }
}
