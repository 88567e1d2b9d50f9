//! `ground.txt`: the kinds of ground, each known by a one-character code.

use super::keys::Keys;
use super::problem::Report;
use super::sprites::{SpriteId, Sprites};
use super::text::{self, Section};
use super::value::{array, keyword};

/// A path has a frame for each set of sides that it joins.
pub(super) const PATH_FRAMES: usize = 16;
pub const CELLS: [(&str, Cell); 4] =
    [("open", Cell::Open), ("road", Cell::Road), ("path", Cell::Path), ("field", Cell::Field)];
pub const JOINS: [(&str, Joins); 2] = [("across", Joins::Across), ("down", Joins::Down)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Open,
    Road,
    Path,
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joins {
    Across,
    Down,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    /// A visible ASCII character.
    pub code: u8,
    pub name: String,
    pub art: SpriteId,
    pub joins: Option<Joins>,
    pub cell: Cell,
    /// What stands at a run's north end, in its middle and at its south end.
    pub crop: Option<[SpriteId; 3]>,
}

/// In the file's order; never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Grounds(Vec<Ground>);

impl Grounds {
    pub(super) fn read(file: &[Section], sprites: &Sprites, report: &mut Report) -> Option<Self> {
        let sections = text::headed(file, report);
        if sections.is_empty() {
            report.error(None, "the file needs at least one kind of ground");
        }
        let mut grounds = Self(Vec::new());
        for section in sections {
            let Some(code) = report.check(section.at(), code(&section.name)) else { continue };
            if grounds.get(code).is_some() {
                report
                    .error(section.at(), format!("there is already a [{}] section", section.name));
            }
            grounds.0.extend(Ground::read(code, sprites, &mut Keys::new(section, report)));
        }
        (!grounds.0.is_empty()).then_some(grounds)
    }

    pub fn all(&self) -> &[Ground] {
        &self.0
    }

    pub fn get(&self, code: u8) -> Option<&Ground> {
        self.0.iter().find(|ground| ground.code == code)
    }

    /// Reads a code that must be one of these.
    pub(super) fn find(&self, text: &str) -> Result<u8, String> {
        let ground = self.get(code(text)?).ok_or_else(|| {
            let codes = Vec::from_iter(self.0.iter().map(|it| char::from(it.code).to_string()));
            format!("ground.txt has no code `{text}`; it has {}", codes.join(" "))
        })?;
        Ok(ground.code)
    }
}

fn code(text: &str) -> Result<u8, String> {
    match *text.as_bytes() {
        [code] if code.is_ascii_graphic() && code != b'[' => Ok(code),
        _ => Err(format!("`{text}` is not a ground code: use one visible ASCII character")),
    }
}

impl Ground {
    fn read(code: u8, sprites: &Sprites, keys: &mut Keys) -> Option<Self> {
        keys.later("crop_3d sway tall");
        let name = keys.name(&char::from(code).to_string());
        let joins = keys.get("joins", keyword(&JOINS));
        let cell = keys.get("cell", keyword(&CELLS)).unwrap_or(Cell::Open);
        let crop = keys.get("crop", array(|name| sprites.find(name)));
        let art = keys.get("art", |name| sprites.find(name)).or_else(|| sprites.id("DIRT"))?;
        if cell == Cell::Path && sprites[art].frames.len() < PATH_FRAMES {
            keys.error("art", format!("a path's art needs {PATH_FRAMES} frames"));
        }
        Some(Self { code, name, art, joins, cell, crop })
    }
}
