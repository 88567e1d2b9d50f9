//! Turns panels and icons on the page into blits on one screen. Text is in `text`.

use glam::{IVec2, Vec2};

use super::layout::{Fit, Rect};
use super::pieces::{ARROW_STEPS, Piece, Pieces};
use super::proof::Proof;
use super::theme::{INK, Panel, TextSize};
use crate::content::{Content, SpriteId};
use crate::raster::{Blit, Colour, with_opacity};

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
    /// With one, places are noted and no piece is drawn.
    pub proof: Option<&'a mut Proof>,
    pub(super) pieces: &'a mut Pieces,
    blits: &'a mut Vec<Blit>,
}

impl<'a> Painter<'a> {
    pub fn new(
        content: &'a Content,
        pieces: &'a mut Pieces,
        blits: &'a mut Vec<Blit>,
        fit: Fit,
    ) -> Self {
        Self { content, fit, opacity: 1.0, proof: None, pieces, blits }
    }

    pub(super) fn pixel(&self, point: Vec2) -> IVec2 {
        self.fit.to_screen(point).round().as_ivec2()
    }

    pub(super) fn pixels(&self, units: f32) -> u32 {
        (units * self.fit.scale).round().max(1.0) as u32
    }

    pub(super) fn piece(&mut self, piece: Piece, at: IVec2, colour: Colour) {
        if self.proof.is_some() {
            return;
        }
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
        self.prove(|proof| proof.panels.push(rect));
    }

    /// A sprite of any size, as large as fits in a square.
    pub fn icon(&mut self, sprite: Option<SpriteId>, middle: Vec2, side: f32, tint: Colour) {
        if let Some(sprite) = sprite {
            let piece = Piece::Icon { sprite: sprite.index(), side: self.pixels(side) };
            self.piece(piece, self.pixel(middle), tint);
        }
    }

    /// The picture last given to [`Pieces::set_preview`], as large as fits.
    pub fn preview(&mut self, rect: Rect) {
        let size = rect.size.to_array().map(|units| self.pixels(units)).into();
        self.piece(Piece::Preview { size }, self.pixel(rect.middle()), Colour::ONE);
    }

    pub(super) fn prove(&mut self, note: impl FnOnce(&mut Proof)) {
        if let Some(proof) = &mut self.proof {
            note(proof);
        }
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

    /// Makes the pieces that `paint` uses without showing them, so that a later frame need not.
    pub fn prepare(&mut self, paint: impl FnOnce(&mut Self)) {
        let shown = self.blits.len();
        paint(self);
        self.blits.truncate(shown);
    }
}
