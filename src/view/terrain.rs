//! Paints a farm's ground, and the marks that the night leaves on it.

use glam::{IVec2, Vec2};

use super::dice::{ease, noise};
use crate::content::Content;
use crate::content::ground::Cell;
use crate::content::picture::Picture;
use crate::content::sprite::TILE;
use crate::raster::Ground;
use crate::sim::Night;

/// The side of the noise that repeats over the farm.
const GRAIN: usize = 256;
/// How far one kind of open ground wanders into the next.
const FRAY: f32 = 7.0;
/// The ground's brightness, in 256ths, in its dark, plain and light patches.
const MOTTLE: [u32; 3] = [262, 292, 322];

/// Smooth noise from 0 to 1 with ragged pixels, so that its contours look drawn.
struct Grain(Vec<f32>);

impl Grain {
    fn new() -> Self {
        let octave = |x: usize, y: usize, period: usize| {
            let corner = |right, down| {
                let wrap =
                    |at: usize, next: usize| ((at / period + next) % (GRAIN / period)) as i32;
                noise(wrap(x, right) + period as i32 * 100, wrap(y, down))
            };
            let [across, down] = [x, y].map(|at| ease((at % period) as f32 / period as f32));
            let [upper, lower] =
                [0, 1].map(|row| corner(0, row) + (corner(1, row) - corner(0, row)) * across);
            upper + (lower - upper) * down
        };
        let value = |x, y| {
            0.55 * octave(x, y, 32) + 0.33 * octave(x, y, 8) + 0.12 * noise(x as i32 / 2, y as i32)
        };
        Self((0..GRAIN * GRAIN).map(|index| value(index % GRAIN, index / GRAIN)).collect())
    }

    fn at(&self, place: IVec2) -> f32 {
        self.0[place.y as usize % GRAIN * GRAIN + place.x as usize % GRAIN]
    }
}

pub fn paint(content: &Content, night: &Night) -> Ground {
    let (farm, grain) = (&night.farm, Grain::new());
    let plain = content.grounds.get(content.farm.patch).unwrap_or(&content.grounds.all()[0]);
    let size = farm.extent().as_uvec2().as_usizevec2();
    let mut ground = Ground::new(size.x, size.y, &content.sprites[plain.art].frames[0].picture);
    let tiles = (0..farm.size.y).flat_map(|y| (0..farm.size.x).map(move |x| IVec2::new(x, y)));
    let is_open =
        |tile| farm.ground_at(content, tile).is_some_and(|ground| ground.cell == Cell::Open);
    let open: Vec<bool> = tiles.clone().map(is_open).collect();
    for (index, tile) in tiles.enumerate() {
        let corner = tile * TILE as i32;
        ground.paint(corner, (TILE, TILE), |x, y, _| {
            let place = corner + IVec2::new(x as i32, y as i32);
            // Open ground takes its art from a little way off, which frays the tiles' square edges.
            let wander = Vec2::new(grain.at(place + 77), grain.at(place + 150)) * 2.0 - 1.0;
            let nearby = farm.index_of((place + (wander * 2.0 * FRAY).as_ivec2()) / TILE as i32);
            let source = nearby.filter(|&other| open[index] && open[other]).unwrap_or(index);
            let (own, other) = (night.tiles()[index], night.tiles()[source]);
            let art = if own.ground == other.ground { own } else { other };
            let sprite = &content.sprites[art.ground];
            let texel =
                sprite.frames[art.frame].picture.solid(x * sprite.detail, y * sprite.detail);
            let patch = ((grain.at(place) - 0.26) * 6.0) as usize;
            shaded(texel.unwrap_or(0), MOTTLE[patch.min(2)])
        });
    }
    ground
}

/// `brightness` is in 256ths.
fn shaded(texel: u32, brightness: u32) -> u32 {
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

/// Darkens a rectangle by `darkness`, fading to nothing `blur` outside it.
pub fn darken(ground: &mut Ground, middle: Vec2, half_size: Vec2, blur: f32, darkness: f32) {
    let corner = (middle - half_size - blur).floor();
    let size = ((half_size + blur) * 2.0 + 2.0).as_uvec2().as_usizevec2();
    ground.paint(corner.as_ivec2(), size.into(), |x, y, texel| {
        let offset = corner + Vec2::new(x as f32, y as f32) + 0.5 - middle;
        let outside = (offset.abs() - half_size).max(Vec2::ZERO).length() / blur;
        // Repeated scorching must not leave a black hole.
        let room = ((texel >> 8 & 0xff) as f32 / 16.0 - 1.0).clamp(0.0, 1.0);
        shaded(texel, (256.0 * (1.0 - darkness * room * ease(1.0 - outside))) as u32)
    });
}
