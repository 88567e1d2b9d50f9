//! Turns what is on the page into blits on one screen. Text is in `text`, and panels in `frames`.

use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2};

use super::layout::{Fit, Rect};
use super::pieces::{Piece, Pieces};
use super::proof::Proof;
use super::shapes::Way;
use super::theme::{GOLD, INK, TextSize};
use crate::content::picture::Picture;
use crate::content::theme::Paint;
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
    /// Caps are drawn as keys rather than as buttons.
    pub has_keyboard: bool,
    /// With one, places are noted and no piece is drawn.
    pub proof: Option<&'a mut Proof>,
    pub(super) pieces: &'a mut Pieces,
    blits: &'a mut Vec<Blit>,
    /// Moves all that is painted, but not where a proof has it.
    shift: Vec2,
}

impl<'a> Painter<'a> {
    pub fn new(
        content: &'a Content,
        pieces: &'a mut Pieces,
        blits: &'a mut Vec<Blit>,
        fit: Fit,
    ) -> Self {
        Self {
            content,
            fit,
            opacity: 1.0,
            has_keyboard: false,
            proof: None,
            pieces,
            blits,
            shift: Vec2::ZERO,
        }
    }

    /// Paints something that is still `away` from its place, and not yet opaque.
    pub fn entering(&mut self, away: Vec2, opacity: f32, paint: impl FnOnce(&mut Self)) {
        let before = (self.shift, self.opacity);
        (self.shift, self.opacity) = (self.shift + away, self.opacity * opacity);
        paint(self);
        (self.shift, self.opacity) = before;
    }

    pub fn faded(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        self.entering(Vec2::ZERO, opacity, paint);
    }

    pub(super) fn pixel(&self, point: Vec2) -> IVec2 {
        self.fit.to_screen(point + self.shift).round().as_ivec2()
    }

    pub(super) fn pixels(&self, units: f32) -> u32 {
        (units * self.fit.scale).round().max(1.0) as u32
    }

    pub(super) fn piece(&mut self, piece: Piece, at: IVec2, colour: Colour) {
        if self.proof.is_some() || self.opacity == 0.0 {
            return;
        }
        let drawn = self.pieces.get(piece, self.content);
        let blit = Blit::picture(self.pieces.pictures(), drawn.picture, at + drawn.offset);
        self.blits.push(Blit { tint: with_opacity(colour, self.opacity), ..blit });
    }

    pub fn rectangle(&mut self, rect: Rect, colour: Colour, opacity: f32) {
        let (corner, end) = (self.pixel(rect.corner), self.pixel(rect.end()));
        self.fill(corner, end - corner, colour, opacity);
    }

    pub(super) fn fill(&mut self, corner: IVec2, size: IVec2, colour: Colour, opacity: f32) {
        let opacity = opacity * self.opacity;
        if opacity > 0.0 && size.min_element() > 0 {
            self.blits.push(Blit::rectangle(corner, size, with_opacity(colour, opacity)));
        }
    }

    /// A built-in sprite as an icon, if the content has it.
    pub fn named_icon(&mut self, name: &str, middle: Vec2, side: f32) {
        self.icon(self.content.sprites.id(name), middle, side, Colour::ONE);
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
        self.piece(
            Piece::Preview { size: self.pixels_of(rect) },
            self.pixel(rect.middle()),
            Colour::ONE,
        );
    }

    /// As large as fits.
    pub fn picture(&mut self, picture: &Arc<Picture>, rect: Rect) {
        let piece = Piece::Picture { index: self.pieces.hold(picture), size: self.pixels_of(rect) };
        self.piece(piece, self.pixel(rect.middle()), Colour::ONE);
    }

    pub(super) fn pixels_of(&self, rect: Rect) -> UVec2 {
        rect.size.to_array().map(|units| self.pixels(units)).into()
    }

    /// What the theme has in place of one of the colours that words are written in.
    pub(super) fn ink(&self, colour: Colour) -> Colour {
        self.pieces.livery.ink(colour)
    }

    /// Something for words to stand on, with an edge.
    pub fn strip(&mut self, edge: Rect, face: Rect, edge_colour: Colour, opacity: f32) {
        let [border, panel] = [Paint::Border, Paint::Panel].map(|it| self.pieces.livery.colour(it));
        self.rectangle(edge, border.unwrap_or(edge_colour), 1.0);
        self.rectangle(face, panel.unwrap_or(INK), if panel.is_some() { 1.0 } else { opacity });
    }

    /// What lies behind a menu: the theme's background, or else the farm, darkened.
    pub fn backdrop(&mut self, darkness: f32) {
        match self.pieces.livery.has_background() {
            true => self.background(self.fit.screen()),
            false => self.dim(darkness),
        }
    }

    /// The theme's, if it has one.
    pub fn background(&mut self, rect: Rect) {
        let (livery, rect) =
            (&self.pieces.livery, Rect { corner: rect.corner - self.shift, ..rect });
        let has_picture = livery.theme.background.is_some();
        if livery.has_background() {
            self.rectangle(rect, livery.background_colour(), livery.theme.opacity);
        }
        if has_picture {
            let piece =
                Piece::Background { size: self.pixels_of(rect), scale: self.fit.scale.to_bits() };
            self.piece(piece, self.pixel(rect.corner), Colour::ONE);
        }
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

    /// A built-in sprite. A mod's that is over `longest` pixels a side is shrunk to the same room.
    pub fn named_sprite(&mut self, name: &str, middle: Vec2, zoom: f32, longest: f32) {
        let Some(sprite) = self.content.sprites.id(name) else { return };
        let (width, height) = self.content.sprites[sprite].size();
        match width.max(height) as f32 > longest {
            true => self.icon(Some(sprite), middle, longest * zoom, Colour::ONE),
            false => self.sprite(sprite, middle, zoom),
        }
    }

    /// Darkens all that is under what is painted next.
    pub fn dim(&mut self, darkness: f32) {
        let screen = self.fit.screen();
        self.rectangle(Rect { corner: screen.corner - self.shift, ..screen }, INK, darkness);
    }

    pub fn arrow(&mut self, middle: Vec2, way: Way) {
        self.tinted_arrow(middle, way, 4.6, GOLD);
    }

    pub(super) fn tinted_arrow(&mut self, middle: Vec2, way: Way, dot: f32, colour: Colour) {
        self.plain_arrow(middle, way, dot, self.ink(colour));
    }

    /// In that colour whatever the theme, for a ground that no theme changes.
    pub(super) fn plain_arrow(&mut self, middle: Vec2, way: Way, dot: f32, colour: Colour) {
        self.piece(Piece::Arrow { way, dot: self.pixels(dot) }, self.pixel(middle), colour);
    }

    /// So many dots across, as nearly as whole pixels allow.
    pub(super) fn disc(&mut self, middle: Vec2, dots: usize, dot: f32, colour: Colour) {
        let (side, dot) = (self.pixels(dots as f32 * dot), self.pixels(dot));
        self.piece(Piece::Disc { dots: (side / dot) as usize, dot }, self.pixel(middle), colour);
    }

    /// Rays behind a card's icon.
    pub fn burst(&mut self, middle: Vec2, colour: Colour) {
        self.piece(Piece::Burst { dot: self.pixels(3.9) }, self.pixel(middle), colour);
    }

    /// Makes the pieces that `paint` uses without showing them, so that a later frame need not.
    pub fn prepare(&mut self, paint: impl FnOnce(&mut Self)) {
        let shown = self.blits.len();
        paint(self);
        self.blits.truncate(shown);
    }
}
