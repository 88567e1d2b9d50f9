//! Paints a farm's bare ground from its tiles, frayed and mottled so that they do not show as squares.

use std::array;
use std::collections::HashMap;

use glam::{IVec2, Vec2};

use super::noise::{ease, noise};
use super::terrain::shaded;
use crate::content::Content;
use crate::content::ground::{Cell, Joins};
use crate::content::picture::Picture;
use crate::content::sprite::TILE;
use crate::raster::Ground;
use crate::sim::{Night, Tile};

/// The side of the noise that repeats over the farm.
const GRAIN: usize = 256;
/// The furthest that one kind of open ground wanders into the next. It is under a tile.
const FRAY: f32 = 14.0;
/// The ground's brightness, in 256ths, in its dark, plain and light patches.
const MOTTLE: [u32; 3] = [262, 292, 322];
/// The same for the wild beyond the farm, which reaches raggedly under the hedge.
const WILD: u32 = 130;
/// The wild reaches less than this many tiles in.
const VERGE: i32 = 2;

/// Something for each texel of a tile, row by row.
type Square<T = u32> = [[T; TILE]; TILE];

/// What one tile's worth of the noise does to the ground.
pub struct Grain {
    brightness: Square,
    /// Where each texel of open ground takes its art from: which of the nine tiles round about.
    source: Square<u8>,
    /// How near the farm's edge a texel must be to be wild.
    wild_within: Square<f32>,
}

impl Grain {
    /// Row by row, for as many tiles as the noise covers.
    pub fn all() -> Vec<Self> {
        let noise = ragged_noise();
        let tile = |index: usize| {
            let (left, top) = (index % (GRAIN / TILE) * TILE, index / (GRAIN / TILE) * TILE);
            let at = |x: usize, y: usize, shift: usize| {
                noise[(top + y + shift) % GRAIN][(left + x + shift) % GRAIN]
            };
            let source = |x, y| {
                let wander = (Vec2::new(at(x, y, 77), at(x, y, 150)) * 2.0 - 1.0) * FRAY;
                let place = IVec2::new(x as i32, y as i32) + wander.as_ivec2();
                let tile = (place + TILE as i32) / TILE as i32;
                (tile.y * 3 + tile.x) as u8
            };
            Self {
                brightness: square(|x, y| MOTTLE[(((at(x, y, 0) - 0.26) * 6.0) as usize).min(2)]),
                source: square(source),
                wild_within: square(|x, y| (at(x, y, 0) - 0.2) * VERGE as f32 * TILE as f32),
            }
        };
        (0..(GRAIN / TILE).pow(2)).map(tile).collect()
    }
}

/// Smooth noise from 0 to 1 with ragged pixels, so that its contours look drawn.
fn ragged_noise() -> Vec<[f32; GRAIN]> {
    let mut rows = vec![[0.0; GRAIN]; GRAIN];
    for (period, weight) in [(32, 0.55), (8, 0.33)] {
        let (posts, eased) = (GRAIN / period, |at| ease((at % period) as f32 / period as f32));
        let line = |y: usize| -> [f32; GRAIN] {
            let post = |x: usize| noise((x % posts + period * 100) as i32, (y % posts) as i32);
            array::from_fn(|x| {
                let [left, right] = [0, 1].map(|next| post(x / period + next));
                left + (right - left) * eased(x)
            })
        };
        let lines: Vec<_> = (0..=posts).map(line).collect();
        for (y, row) in rows.iter_mut().enumerate() {
            let (upper, lower, down) = (&lines[y / period], &lines[y / period + 1], eased(y));
            (0..GRAIN).for_each(|x| row[x] += weight * (upper[x] + (lower[x] - upper[x]) * down));
        }
    }
    for (row, y) in rows.iter_mut().zip(0..) {
        row.iter_mut().zip(0..).for_each(|(value, x)| *value += 0.12 * noise(x / 2, y));
    }
    rows
}

fn square<T: Copy + Default>(value: impl Fn(usize, usize) -> T) -> Square<T> {
    let mut square = [[T::default(); TILE]; TILE];
    for (y, row) in square.iter_mut().enumerate() {
        row.iter_mut().enumerate().for_each(|(x, it)| *it = value(x, y));
    }
    square
}

fn wild(content: &Content) -> Picture {
    let plain = content.grounds.get(content.farm.patch).unwrap_or(&content.grounds.all()[0]);
    let wild = &content.sprites[plain.art].frames[0].picture;
    Picture::from_fn(TILE, TILE, |x, y| shaded(on_tile(wild, x, y), WILD) | 1 << 24)
}

pub fn paint(content: &Content, night: &Night) -> Ground {
    let size = night.farm.extent().as_usizevec2();
    let mut ground = Ground::new(size.x, size.y, &wild(content));
    repaint(&mut ground, content, night, &Grain::all());
    ground
}

/// As much of it as may be painted.
pub fn repaint(ground: &mut Ground, content: &Content, night: &Night, grains: &[Grain]) {
    let (farm, wild) = (&night.farm, wild(content));
    let size = farm.extent().as_ivec2();
    let tiles = (0..farm.size.y).flat_map(|y| (0..farm.size.x).map(move |x| IVec2::new(x, y)));
    let is_open =
        |tile| farm.ground_at(content, tile).is_some_and(|ground| ground.cell == Cell::Open);
    let open: Vec<bool> = tiles.clone().map(is_open).collect();
    let (arts, art_of) = arts(content, night.tiles());
    for (index, tile) in tiles.enumerate() {
        if !ground.may_paint(tile * TILE as i32) {
            continue;
        }
        let repeat = tile.as_usizevec2() % (GRAIN / TILE);
        let grain = &grains[repeat.y * (GRAIN / TILE) + repeat.x];
        // Open ground takes its art from a little way off, which frays the tiles' square edges.
        let frays_into = |other: &usize| {
            open[index]
                && open[*other]
                && night.tiles()[*other].ground != night.tiles()[index].ground
        };
        let round: [usize; 9] = array::from_fn(|at| {
            let other = (tile + IVec2::new(at as i32 % 3, at as i32 / 3) - 1).max(IVec2::ZERO);
            art_of[farm.index_of(other).filter(frays_into).unwrap_or(index)]
        });
        let mut texels = match mouth(content, night, tile) {
            _ if round != [art_of[index]; 9] => {
                square(|x, y| arts[round[usize::from(grain.source[y][x])]][y][x])
            }
            IVec2::ZERO => arts[art_of[index]],
            mouth => square(|x, y| arts[art_of[index]][folded(y, mouth.y)][folded(x, mouth.x)]),
        };
        for (texel, &brightness) in
            texels.as_flattened_mut().iter_mut().zip(grain.brightness.as_flattened())
        {
            *texel = shaded(*texel, brightness);
        }
        let corner = tile * TILE as i32;
        if tile.min(farm.size - 1 - tile).min_element() < VERGE {
            texels = square(|x, y| {
                let place = corner + IVec2::new(x as i32, y as i32);
                let from_edge = place.min(size - place).min_element() as f32;
                if from_edge < grain.wild_within[y][x] { wild.row(y)[x] } else { texels[y][x] }
            });
        }
        ground.paint(corner, (TILE, TILE), |x, y, _| texels[y][x]);
    }
}

/// The different pictures on the tiles, and which of them each tile has.
fn arts(content: &Content, tiles: &[Tile]) -> (Vec<Square>, Vec<usize>) {
    let (mut arts, mut known) = (Vec::new(), HashMap::new());
    let art_of = |tile: &Tile| {
        *known.entry((tile.ground.index(), tile.frame)).or_insert_with(|| {
            let picture = &content.sprites[tile.ground].frames[tile.frame].picture;
            arts.push(square(|x, y| on_tile(picture, x, y)));
            arts.len() - 1
        })
    };
    let art_of = tiles.iter().map(art_of).collect();
    (arts, art_of)
}

/// A picture of any size is stretched over a tile.
fn on_tile(picture: &Picture, x: usize, y: usize) -> u32 {
    picture.row(y * picture.height() / TILE)[x * picture.width() / TILE]
}

/// Where roads meet, the plain half of a lane stands in for the half with the kerb.
fn folded(at: usize, side: i32) -> usize {
    match side {
        0 => at,
        1 => at.min(TILE - 1 - at),
        _ => at.max(TILE - 1 - at),
    }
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
