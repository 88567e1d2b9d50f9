//! A picture fitted to a screen, for a map too large for it.

use glam::Vec2;

use super::Target;
use crate::content::picture::Picture;

/// Centres `picture` on the target, as large as fits, on black.
pub fn draw_fitted(picture: &Picture, target: Target) {
    let to_vector = |(width, height): (usize, usize)| Vec2::new(width as f32, height as f32);
    let (screen, size) = (to_vector(target.size()), to_vector((picture.width(), picture.height())));
    let step = (size / screen).max_element();
    let first = (size - screen * step + step) / 2.0;
    let height = target.size().1;
    for mut whole in target.bands(height) {
        for (y, row) in whole.rows().enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let source = (first + Vec2::new(x as f32, y as f32) * step).floor().as_ivec2();
                *pixel = picture.solid(source.x as usize, source.y as usize).unwrap_or(0);
            }
        }
    }
}
