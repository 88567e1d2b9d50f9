//! A map that is painted: a picture with a pixel for each tile, and a legend of its colours.

use glam::IVec2;

use super::{Area, Piece};
use crate::keys::Keys;
use crate::picture::Picture;
use crate::value;
use crate::{Content, SpriteId};

const MOST_STRAYS_NAMED: usize = 8;

/// What one colour stands for.
struct Legend {
    colour: u32,
    ground: u8,
    sprite: Option<SpriteId>,
    place: Option<String>,
}

#[derive(Default)]
pub struct Painting {
    pub ground: Vec<u8>,
    pub pieces: Vec<Piece>,
    /// Pixels of a place that touch are one area.
    pub places: Vec<(String, Area)>,
}

impl Legend {
    /// `RRGGBB GROUND`, then perhaps a sprite, then perhaps `@PLACE`.
    fn read(text: &str, content: &Content) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let colour = value::colour(words.next().unwrap_or_default())?;
        let ground =
            content.grounds.find(words.next().ok_or("a ground code must follow the colour")?)?;
        let mut legend = Self { colour, ground, sprite: None, place: None };
        for word in words {
            let is_end = ["spawn", "home"].iter().any(|it| it.eq_ignore_ascii_case(word));
            let is_second = match word.strip_prefix('@').or(is_end.then_some(word)) {
                Some(place) => legend.place.replace(value::id(place)?).is_some(),
                None => legend.sprite.replace(content.sprites.find(word)?).is_some(),
            };
            if is_second {
                return Err("a colour has at most one sprite, and one @place".into());
            }
        }
        Ok(legend)
    }
}

impl Painting {
    /// With no picture, it only checks the legend.
    pub(super) fn read(picture: Option<&Picture>, keys: &mut Keys, content: &Content) -> Self {
        let (legends, mut painting) =
            (keys.each("legend", |text| Legend::read(text, content)), Self::default());
        let Some(picture) = picture else { return painting };
        let size = IVec2::new(picture.width() as i32, picture.height() as i32);
        let (mut covered, mut strays) = (vec![false; picture.pixels().len()], Vec::new());
        for (&pixel, index) in picture.pixels().iter().zip(0..) {
            let tile = IVec2::new(index % size.x, index / size.x);
            let Some(legend) = legends.iter().rfind(|legend| legend.colour == pixel) else {
                painting.ground.push(content.farm.ground);
                if pixel != 0 && !strays.contains(&pixel) && strays.len() < MOST_STRAYS_NAMED {
                    strays.push(pixel);
                    keys.error("image", stray(pixel, tile));
                }
                continue;
            };
            painting.ground.push(legend.ground);
            legend.place.iter().for_each(|place| painting.mark(place, tile));
            // A painter fills all of a house's tiles, and may paint over the ring.
            let Some(sprite) = legend.sprite.filter(|_| !covered[index as usize]) else { continue };
            let area = Area { corner: tile, size: content.sprites[sprite].span() };
            if tile.min_element() >= 1 && (tile + area.size).cmplt(size).all() {
                let indices = area.tiles().map(|tile| (tile.y * size.x + tile.x) as usize);
                indices
                    .filter(|&it| picture.pixels()[it] == pixel)
                    .for_each(|it| covered[it] = true);
                let frame =
                    (tile.x + 2 * tile.y) as usize / 3 % content.sprites[sprite].frames.len();
                let is_own = content.own_props.contains(&sprite);
                painting.pieces.push(Piece {
                    fps: (!is_own).then_some(0.0),
                    ..Piece::new(sprite, tile, frame)
                });
            }
        }
        painting
    }

    fn mark(&mut self, place: &str, tile: IVec2) {
        let touches = |area: Area| area.grown(1).with(tile) == area.grown(1);
        match self.places.iter_mut().rfind(|(id, area)| id == place && touches(*area)) {
            Some((_, area)) => *area = area.with(tile),
            None => self.places.push((place.into(), Area::of(tile))),
        }
    }

    /// Takes out `spawn` or `home`.
    pub(super) fn take(&mut self, place: &str) -> Option<IVec2> {
        let first =
            self.places.iter().find(|(id, _)| id == place).map(|(_, it)| it.corner + it.size / 2);
        self.places.retain(|(id, _)| id != place);
        first
    }
}

fn stray(pixel: u32, IVec2 { x, y }: IVec2) -> String {
    match pixel >> 24 {
        0xff => {
            format!("the pixel at {x} {y} is {:06x}, which no `legend` line has", pixel & 0xff_ffff)
        }
        _ => format!("the pixel at {x} {y} is half clear; paint with a hard pencil, not a brush"),
    }
}
