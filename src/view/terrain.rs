//! Paints a farm's ground, and the marks that the night leaves on it.

use glam::{IVec2, Vec2};

use super::noise::{ease, noise};
use crate::content::Content;
use crate::content::ground::{Cell, Joins};
use crate::content::picture::Picture;
use crate::content::sprite::TILE;
use crate::raster::Ground;
use crate::sim::{Night, Tile};

/// The side of the noise that repeats over the farm.
const GRAIN: usize = 256;
/// How far one kind of open ground wanders into the next.
const FRAY: f32 = 7.0;
/// The ground's brightness, in 256ths, in its dark, plain and light patches.
const MOTTLE: [u32; 3] = [262, 292, 322];

/// The same for the wild beyond the farm, which reaches raggedly under the hedge.
const WILD: u32 = 130;
const FOOTING: [u32; 2] = [0x6b6a80, 0x9a9cab];
const BOARDS: [u32; 2] = [0x45405a, 0x2a2438];
const ROT: u32 = 0x383438;
const ASH: u32 = 0x2a2428;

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
    let wild = &content.sprites[plain.art].frames[0].picture;
    let wild =
        Picture::from_fn(TILE, TILE, |x, y| shaded(wild.solid(x, y).unwrap_or(0), WILD) | 1 << 24);
    let mut ground = Ground::new(size.x, size.y, &wild);
    let tiles = (0..farm.size.y).flat_map(|y| (0..farm.size.x).map(move |x| IVec2::new(x, y)));
    let is_open =
        |tile| farm.ground_at(content, tile).is_some_and(|ground| ground.cell == Cell::Open);
    let open: Vec<bool> = tiles.clone().map(is_open).collect();
    for (index, tile) in tiles.enumerate() {
        let (corner, mouth) = (tile * TILE as i32, mouth(content, night, tile));
        let own = night.tiles()[index];
        let frays_into = |other: &usize| {
            open[index] && open[*other] && night.tiles()[*other].ground != own.ground
        };
        let mut round =
            (0..9).filter_map(|at| farm.index_of(tile + IVec2::new(at % 3, at / 3) - 1));
        let (is_frayed, is_outer) = (
            round.any(|other| frays_into(&other)),
            tile.min(farm.size - 1 - tile).min_element() < 2,
        );
        let picture_of = |art: Tile| {
            let sprite = &content.sprites[art.ground];
            (&sprite.frames[art.frame].picture, sprite.detail)
        };
        let usual = picture_of(own);
        ground.paint(corner, (TILE, TILE), |x, y, wild| {
            let place = corner + IVec2::new(x as i32, y as i32);
            let from_edge = || place.min(size.as_ivec2() - place).min_element() as f32;
            if is_outer && from_edge() < (grain.at(place) - 0.2) * 2.0 * TILE as f32 {
                return wild;
            }
            // Open ground takes its art from a little way off, which frays the tiles' square edges.
            let other = is_frayed.then(|| {
                let wander = Vec2::new(grain.at(place + 77), grain.at(place + 150)) * 2.0 - 1.0;
                farm.index_of((place + (wander * 2.0 * FRAY).as_ivec2()) / TILE as i32)
                    .filter(frays_into)
            });
            let (picture, detail) =
                other.flatten().map_or(usual, |at| picture_of(night.tiles()[at]));
            // Where roads meet, the plain half of a lane stands in for the half with the kerb.
            let folded = |at: usize, side: i32| match side {
                0 => at,
                1 => at.min(TILE - 1 - at),
                _ => at.max(TILE - 1 - at),
            };
            let texel = picture.solid(folded(x, mouth.x) * detail, folded(y, mouth.y) * detail);
            let patch = ((grain.at(place) - 0.26) * 6.0) as usize;
            shaded(texel.unwrap_or(0), MOTTLE[patch.min(2)])
        });
    }
    ground
}

/// The way from the edge of a road to another road that joins it there, or else zero.
fn mouth(content: &Content, night: &Night, tile: IVec2) -> IVec2 {
    let road =
        |tile| night.farm.ground_at(content, tile).filter(|ground| ground.cell == Cell::Road);
    let Some(own) = road(tile) else { return IVec2::ZERO };
    let across = match own.joins {
        Some(Joins::Across) => IVec2::X,
        Some(Joins::Down) => IVec2::Y,
        None => return IVec2::ZERO,
    };
    let joins = |side: &IVec2| road(tile + side).is_some_and(|other| other.code != own.code);
    [across, -across].into_iter().find(joins).unwrap_or_default()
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
