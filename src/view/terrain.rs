//! The marks that props and the night leave on a farm's ground.

use glam::{IVec2, Vec2};

use super::noise::{ease, noise};
use crate::content::picture::Picture;
use crate::raster::Ground;

const FOOTING: [u32; 2] = [0x6b6a80, 0x9a9cab];
const BOARDS: [u32; 2] = [0x45405a, 0x2a2438];
const ROT: u32 = 0x383438;
const ASH: u32 = 0x2a2428;

/// `brightness` is in 256ths.
pub fn shaded(texel: u32, brightness: u32) -> u32 {
    let channel = |shift: u32| ((texel >> shift & 0xff) * brightness / 256).min(0xff) << shift;
    channel(16) | channel(8) | channel(0)
}

/// Lays a picture on the ground, with `opacity` in 256ths.
pub fn stamp(ground: &mut Ground, picture: &Picture, corner: Vec2, opacity: u32) {
    ground.paint(corner.as_ivec2(), (picture.width(), picture.height()), |x, y, texel| {
        picture
            .solid(x, y)
            .map_or(texel, |pixel| shaded(texel, 256 - opacity) + shaded(pixel, opacity))
    });
}

/// The dim shape of a picture, centred on `middle` with its top along `up`, and `size` times its own.
pub fn press_in(ground: &mut Ground, picture: &Picture, middle: Vec2, up: Vec2, size: f32) {
    let half_size = Vec2::new(picture.width() as f32, picture.height() as f32) / 2.0;
    let reach = (half_size.x * up.perp().abs() + half_size.y * up.abs()) * size;
    let corner = (middle - reach).floor();
    let [across, down] = [up.perp(), -up].map(|axis| axis / size);
    ground.paint(corner.as_ivec2(), (reach * 2.0 + 1.0).as_usizevec2().into(), |x, y, texel| {
        let offset = corner + Vec2::new(x as f32, y as f32) + 0.5 - middle;
        let source = (Vec2::new(offset.dot(across), offset.dot(down)) + half_size).floor();
        let source = source.as_ivec2().as_usizevec2();
        // Mostly rot, so that a field of them stays calmer than anything that moves.
        let pressed = |pixel| shaded(texel, 104) + shaded(pixel, 48) + shaded(ROT, 104);
        picture.solid(source.x, source.y).map_or(texel, pressed)
    });
}

/// Repaints the texels in and round a rectangle, giving `paint` how far outside it each one is
/// (negative inside), its place on the map, and the texel.
fn paint_round(
    ground: &mut Ground,
    middle: Vec2,
    half_size: Vec2,
    reach: f32,
    paint: impl Fn(f32, IVec2, u32) -> u32,
) {
    let corner = (middle - half_size - reach).floor().as_ivec2();
    let size = ((half_size + reach) * 2.0 + 2.0).as_uvec2().as_usizevec2();
    ground.paint(corner, size.into(), |x, y, texel| {
        let place = corner + IVec2::new(x as i32, y as i32);
        let gap = (place.as_vec2() + 0.5 - middle).abs() - half_size;
        paint(gap.max(Vec2::ZERO).length() + gap.max_element().min(0.0), place, texel)
    });
}

/// The soft shadow under something that stands all night.
pub fn shade_under(ground: &mut Ground, middle: Vec2, half_size: Vec2) {
    const BLUR: f32 = 9.0;
    paint_round(ground, middle, (half_size - 4.0).max(Vec2::ZERO), BLUR, |outside, _, texel| {
        shaded(texel, 256 - (120.0 * ease(1.0 - outside / BLUR)) as u32)
    });
}

/// Boards inside a stone footing, which show where a building is while it is out of the way.
pub fn lay_floor(ground: &mut Ground, middle: Vec2, half_size: Vec2) {
    paint_round(ground, middle, half_size - 2.0, 0.0, |outside, place, texel| match outside {
        0.0.. => texel,
        -2.5..0.0 => FOOTING[usize::from(noise(place.x / 4, place.y / 4) < 0.5)],
        _ => BOARDS[usize::from(place.y % 4 == 0 || (place.x + place.y / 4 * 7) % 24 == 0)],
    });
}

/// A ragged burn.
pub fn scorch(ground: &mut Ground, middle: Vec2, radius: f32) {
    paint_round(ground, middle, Vec2::ZERO, radius, |distance, place, texel| {
        let is_burnt = distance < radius * (0.45 + 0.55 * noise(place.x / 2, place.y / 2));
        // Towards ash, not black, so that one burn on another leaves no hole.
        if is_burnt { shaded(texel, 176) + shaded(ASH, 80) } else { texel }
    });
}
