//! The sheet of an enemy or player card, cut into sprites.
//!
//! Its rows are the front, side and back walks, then flash, hurt and perhaps dead. Each of the last
//! three has a cell for each facing, which the game draws itself if it is blank.

use super::card::{Card, Heading, ROWS};
use super::look::Look;
use super::picture::Picture;
use super::problem::Report;
use super::sprite::{Frame, Sprite, Stand};
use super::sprites::Sprites;
use super::value::keyword;

pub const FACINGS: [&str; 3] = ["front", "side", "back"];
/// A frame's longest side in game pixels, and in the sheet's.
const LARGEST_FIGURE: usize = 64;
const LARGEST_FRAME: usize = 128;

pub const FLASH: u32 = 0xFFEA_C9DA;
/// Anything darker is outline, which a hurt frame keeps.
const OUTLINE_BRIGHTNESS: u32 = 40;
const DARKEST_HURT: [f32; 3] = [117.0, 33.0, 14.0];
const LIGHTEST_HURT: [f32; 3] = [194.0, 71.0, 35.0];

pub struct Figure {
    walk: [Sprite; 3],
    flash: Sprite,
    hurt: Sprite,
    dead: Option<Sprite>,
}

impl Figure {
    /// Cuts a sheet with `walk` frames a facing into sprites whose names start with `prefix`.
    pub fn cut(
        card: &Card,
        heading: &Heading,
        walk: usize,
        prefix: &str,
        report: &mut Report,
    ) -> Option<Self> {
        let (glow, detail) = (heading.glow(report), heading.detail);
        let (width, height) = report.check(None, frame_size(card, walk, detail))?;
        let cell = |column, row| card.sheet.crop(column * width, row * height, width, height);
        let drawn = |column, row| Some(cell(column, row)).filter(|it| it.solid_bounds().is_some());
        let sprite = |part: &str, pictures: Vec<Picture>| Sprite {
            name: format!("{prefix}_{part}").to_uppercase(),
            frames: pictures.into_iter().map(Frame::plain).collect(),
            detail,
            stand: Stand::Figure,
            fps: 0.0,
            glow: glow.clone(),
        };
        let reaction = |part, row, recolour: fn(u32) -> u32| {
            let generated = |facing| {
                let stance = cell(0, facing);
                Picture::from_fn(width, height, |x, y| stance.solid(x, y).map_or(0, recolour))
            };
            let picture = |facing| drawn(facing, row).unwrap_or_else(|| generated(facing));
            sprite(part, (0..FACINGS.len()).map(picture).collect())
        };
        for facing in (0..FACINGS.len()).filter(|&facing| drawn(0, facing).is_none()) {
            let (name, row) = (FACINGS[facing], facing + 1);
            report.warn(None, format!("the first frame of row {row}, the {name}, is blank"));
        }
        if !heading.section.has("walk") && is_two_figures(&cell(0, 0)) {
            let fix = "a zombie with a longer walk than 3 needs a `walk` line";
            report.warn(
                None,
                format!("each {width} x {height} frame seems to hold two figures; {fix}"),
            );
        }
        let has_dead = (0..FACINGS.len()).any(|facing| drawn(facing, 5).is_some());
        Some(Self {
            walk: std::array::from_fn(|row| {
                sprite(FACINGS[row], (0..walk).map(|column| cell(column, row)).collect())
            }),
            flash: reaction("flash", 3, |_| FLASH),
            hurt: reaction("hurt", 4, reddened),
            dead: has_dead.then(|| reaction("dead", 5, reddened)),
        })
    }

    pub fn add_to(self, sprites: &mut Sprites) -> Result<Look, String> {
        sprites.check_room(self.walk.iter().chain([&self.flash, &self.hurt]).chain(&self.dead))?;
        let mut add = |sprite| sprites.add_plain(sprite);
        Ok(Look {
            walk: self.walk.map(&mut add),
            flash: add(self.flash),
            hurt: add(self.hurt),
            dead: self.dead.map(add),
        })
    }
}

/// Side by side, with nothing drawn between them.
fn is_two_figures(frame: &Picture) -> bool {
    let (half, height) = (frame.width() / 2, frame.height());
    let halves = [0, half].map(|left| frame.crop(left, 0, half, height).solid_bounds());
    matches!(halves, [Some((left, _)), Some((right, _))] if left.end < half || right.start > 0)
        && half >= height / 2 + 4
}

/// A frame's longest side, in the sheet's pixels.
pub fn largest_frame(detail: usize) -> usize {
    (LARGEST_FIGURE * detail).min(LARGEST_FRAME)
}

pub fn frame_size(card: &Card, walk: usize, detail: usize) -> Result<(usize, usize), String> {
    let written = card.note(ROWS).unwrap_or("5");
    let rows: usize = keyword(&[("5", 5), ("6", 6)])(written)
        .map_err(|_| format!("it says that it has `{written}` rows, but must have 5 or 6"))?;
    let (across, down, columns) =
        (card.sheet.width(), card.sheet.height(), walk.max(FACINGS.len()));
    if !across.is_multiple_of(columns) || !down.is_multiple_of(rows) {
        let fix = if down.is_multiple_of(rows) { "its `walk`" } else { "its count of rows" };
        return Err(format!(
            "a {across} x {down} sheet does not divide into {columns} columns and {rows} rows; \
             check its size and {fix}"
        ));
    }
    let (width, height) = (across / columns, down / rows);
    let most = largest_frame(detail);
    if width.max(height) > most {
        let fix =
            if most < LARGEST_FRAME { "scale it down, or give it detail" } else { "scale it down" };
        return Err(format!("frames are {width} x {height}; the most is {most} a side, so {fix}"));
    }
    Ok((width, height))
}

/// From 0 to 255.
pub fn brightness(pixel: u32) -> u32 {
    let [_, red, green, blue] = pixel.to_be_bytes().map(u32::from);
    (299 * red + 587 * green + 114 * blue) / 1000
}

pub fn reddened(pixel: u32) -> u32 {
    let Some(above_outline) = brightness(pixel).checked_sub(OUTLINE_BRIGHTNESS) else {
        return pixel;
    };
    let share = above_outline as f32 / (255 - OUTLINE_BRIGHTNESS) as f32;
    let [red, green, blue] = std::array::from_fn(|channel| {
        let (dark, light) = (DARKEST_HURT[channel], LIGHTEST_HURT[channel]);
        (dark + (light - dark) * share).round() as u8
    });
    u32::from_be_bytes([0xFF, red, green, blue])
}
