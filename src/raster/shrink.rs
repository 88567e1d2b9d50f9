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
    // In fixed point, as this is done for every pixel.
    let [left, top, step] = [first.x, first.y, step].map(|value| (value * 65536.0) as i64);
    let source = |start: i64, index: usize| ((start + index as i64 * step) >> 16) as usize;
    let height = target.size().1;
    for mut whole in target.bands(height) {
        for (y, row) in whole.rows().enumerate() {
            let y = source(top, y);
            let pixels = if y < picture.height() { picture.row(y) } else { &[] };
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = pixels.get(source(left, x)).copied().unwrap_or(0);
            }
        }
    }
}
