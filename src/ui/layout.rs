//! Places on a screen of any size.
//!
//! Pages are laid out on 1024x768 units, which are scaled to fit the screen and centred on it.

use glam::Vec2;

pub const PAGE: Vec2 = Vec2::new(1024.0, 768.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Rect {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { corner: Vec2::new(left, top), size: Vec2::new(width, height) }
    }

    /// Centred across the page.
    pub const fn centred(top: f32, width: f32, height: f32) -> Self {
        Self::new((PAGE.x - width) / 2.0, top, width, height)
    }

    pub fn middle(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    pub fn end(self) -> Vec2 {
        self.corner + self.size
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.end()).all()
    }

    pub fn inset(self, by: f32) -> Self {
        Self { corner: self.corner + by, size: self.size - 2.0 * by }
    }

    /// Row `index` of a list whose first row is `self`.
    pub fn row(self, index: usize, gap: f32) -> Self {
        Self { corner: self.corner + Vec2::Y * (self.size.y + gap) * index as f32, ..self }
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let width = (self.size.x + gap) / count as f32 - gap;
        Self::new(self.corner.x + (width + gap) * index as f32, self.corner.y, width, self.size.y)
    }

    /// Its top `height`, which it gives up.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let top = Self { size: Vec2::new(self.size.x, height), ..*self };
        (self.corner.y, self.size.y) = (self.corner.y + height, self.size.y - height);
        top
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self::new(self.corner.x, self.end().y, self.size.x, height)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let left = Self { size: Vec2::new(width, self.size.y), ..*self };
        (self.corner.x, self.size.x) = (self.corner.x + width, self.size.x - width);
        left
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        Self::new(self.end().x, self.corner.y, width, self.size.y)
    }

    /// A band across its middle.
    pub fn band(self, height: f32) -> Self {
        Self::new(self.corner.x, self.middle().y - height / 2.0, self.size.x, height)
    }

    /// With a margin at each side.
    pub fn narrowed(self, by: f32) -> Self {
        Self::new(self.corner.x + by, self.corner.y, self.size.x - 2.0 * by, self.size.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.corner.cmplt(other.end()).all() && other.corner.cmplt(self.end()).all()
    }

    pub fn encloses(self, other: Self) -> bool {
        self.corner.cmple(other.corner).all() && other.end().cmple(self.end()).all()
    }
}

/// How the page sits on one screen.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub scale: f32,
    margin: Vec2,
}

impl Fit {
    pub fn new((width, height): (usize, usize)) -> Self {
        let screen = Vec2::new(width as f32, height as f32);
        Self::scaled(screen, (screen / PAGE).min_element())
    }

    pub(super) fn scaled(screen: Vec2, scale: f32) -> Self {
        Self { scale, margin: (screen - PAGE * scale) / 2.0 }
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        point * self.scale + self.margin
    }

    pub fn to_page(self, pixel: Vec2) -> Vec2 {
        (pixel - self.margin) / self.scale
    }

    /// The whole screen, which reaches beyond the page unless it is 4:3.
    pub fn screen(self) -> Rect {
        Rect { corner: -self.margin / self.scale, size: PAGE + 2.0 * self.margin / self.scale }
    }
}
