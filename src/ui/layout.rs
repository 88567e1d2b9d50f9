//! Places on a screen of any size.
//!
//! Pages are laid out on 1024x768 units, which are scaled to fit the screen and centred on it.

use glam::Vec2;

pub const PAGE: Vec2 = Vec2::new(1024.0, 768.0);

#[derive(Clone, Copy, Debug, PartialEq)]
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
        let scale = (screen / PAGE).min_element();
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
