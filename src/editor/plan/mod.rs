//! A map's text, as the things that its lines place. The tools rewrite those lines and no others.

mod tools;
mod whole;

use glam::IVec2;

pub use self::tools::{Drafter, MapTool};
pub use self::whole::{blank, random, resize, yard_round};
use super::text::{Row, Text};
use crate::content::Content;
use crate::content::map::{LARGEST, SMALLEST, goals};
use crate::content::value::{array, whole};

/// A line under `props`.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub row: usize,
    /// A sprite's name, or `fence rail` or `fence picket`.
    pub name: String,
    pub tile: IVec2,
    pub span: IVec2,
    pub options: Vec<(String, String)>,
}

impl Placed {
    fn read(row: usize, code: &str, content: &Content) -> Option<Self> {
        let code = code.replace('=', " ");
        let words = Vec::from_iter(code.split_whitespace());
        let pair_at = |index: usize| pair(&words.get(index..index + 2)?.join(" "));
        let (name, tile, span, rest) = if words.first()?.eq_ignore_ascii_case("fence") {
            (words.get(..2)?.join(" ").to_lowercase(), pair_at(2)?, pair_at(4)?, 6)
        } else {
            (words[0].into(), pair_at(1)?, span_of(words[0], content), 3)
        };
        let option = |pair: &[&str]| (pair[0].to_lowercase(), pair[1..].concat());
        Some(Self { row, name, tile, span, options: words[rest..].chunks(2).map(option).collect() })
    }

    pub fn is_fence(&self) -> bool {
        self.name.starts_with("fence ")
    }

    fn code(&self) -> String {
        let Self { name, tile, span, .. } = self;
        let size = if self.is_fence() { format!(" {} {}", span.x, span.y) } else { String::new() };
        let options = self.options.iter().map(|(key, value)| format!(" {key} {value}"));
        format!("{name} {} {}{size}{}", tile.x, tile.y, String::from_iter(options))
    }

    /// A fence covers only its own outline.
    pub fn covers(&self, tile: IVec2) -> bool {
        let last = self.tile + self.span - 1;
        let is_on_edge = (tile.cmpeq(self.tile) | tile.cmpeq(last)).any();
        (tile.cmpge(self.tile) & tile.cmple(last)).all() && (is_on_edge || !self.is_fence())
    }

    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.iter().rfind(|it| it.0 == key).map(|it| it.1.as_str())
    }

    pub fn set_option(&mut self, key: &str, value: Option<String>) {
        self.options.retain(|it| it.0 != key);
        self.options.extend(value.map(|value| (key.into(), value)));
    }

    pub fn write(&self, text: &mut Text) {
        text.set_code(self.row, &self.code());
    }
}

/// A sprite that is not there takes a tile, so that it can still be erased.
pub fn span_of(name: &str, content: &Content) -> IVec2 {
    content.sprites.id(name).map_or(IVec2::ONE, |id| content.sprites[id].span())
}

fn pair(text: &str) -> Option<IVec2> {
    array(whole(0..=u16::MAX.into()))(text).ok().map(|it| it.map(|at| at as i32).into())
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub size: IVec2,
    pub spawn: IVec2,
    pub home: IVec2,
    pub pieces: Vec<Placed>,
    /// Each row's index in the text, and its codes.
    ground: Vec<(usize, Vec<u8>)>,
    has_props_line: bool,
}

impl Plan {
    /// `None` unless its header can be read, and its ground is the size that that says.
    pub fn read(text: &Text, content: &Content) -> Option<Self> {
        let [size, spawn, home] = ["size", "spawn", "home"].map(|key| pair(text.get("", key)?));
        let size = size.filter(|&size| size.clamp(SMALLEST, LARGEST) == size)?;
        let mut rows =
            text.rows().into_iter().take(farm_end(text)).filter(|row| !row.code.is_empty());
        rows.find(|row| row.code.eq_ignore_ascii_case("ground"))?;
        let codes = rows.by_ref().take(size.y as usize).map(|row| (row.index, Vec::from(row.code)));
        let (ground, props_line) = (Vec::from_iter(codes), rows.next());
        let is_row = |(_, codes): &(_, Vec<u8>)| codes.len() == size.x as usize && codes.is_ascii();
        let is_sound = ground.len() == size.y as usize
            && ground.iter().all(is_row)
            && props_line.as_ref().is_none_or(|row| row.code.eq_ignore_ascii_case("props"));
        let pieces = rows.filter_map(|row| Placed::read(row.index, row.code, content)).collect();
        let has_props_line = props_line.is_some();
        is_sound.then_some(Self {
            size,
            spawn: spawn?,
            home: home?,
            pieces,
            ground,
            has_props_line,
        })
    }

    pub fn codes(&self) -> impl Iterator<Item = u8> {
        self.ground.iter().flat_map(|(_, codes)| codes).copied()
    }

    pub fn code_at(&self, tile: IVec2) -> Option<u8> {
        let (_, codes) = self.ground.get(usize::try_from(tile.y).ok()?)?;
        codes.get(usize::try_from(tile.x).ok()?).copied()
    }

    /// The smallest there, so that a barrel by a barn can be had.
    pub fn piece_at(&self, tile: IVec2) -> Option<&Placed> {
        let here = self.pieces.iter().rev().filter(|piece| piece.covers(tile));
        here.min_by_key(|piece| piece.span.element_product())
    }

    /// The nearest top-left at which something of this span stands clear of the edge.
    pub fn inside(&self, tile: IVec2, span: IVec2) -> IVec2 {
        tile.min(self.size - 1 - span).max(IVec2::ONE)
    }

    fn paint(&self, text: &mut Text, tiles: impl IntoIterator<Item = IVec2>, code: u8) {
        let mut ground = self.ground.clone();
        for tile in tiles.into_iter().filter(|&tile| self.code_at(tile).is_some()) {
            ground[tile.y as usize].1[tile.x as usize] = code;
        }
        for ((row, codes), _) in ground.iter().zip(&self.ground).filter(|(new, old)| new != old) {
            text.set_code(*row, &String::from_utf8_lossy(codes));
        }
    }

    /// Gives its row.
    fn add(&self, text: &mut Text, piece: &Placed) -> usize {
        if !self.has_props_line {
            text.insert(farm_end(text), "props");
        }
        let row = farm_end(text);
        text.insert(row, &piece.code());
        row
    }
}

/// Rewrites a line of the header, adds it, or with no value removes it.
pub fn set_header(text: &mut Text, key: &str, value: Option<&str>) {
    // The game takes such a line from among the goals too.
    let goals =
        Vec::from_iter(text.sections().into_iter().filter(|it| !it.is_empty()).map(String::from));
    goals.iter().for_each(|section| text.set_or_unset(section, key, None));
    match value {
        Some(value) if text.get("", key).is_none() => {
            text.insert(header_end(text), format!("{key} {}", value.replace('#', " ")).trim());
        }
        _ => text.set_or_unset("", key, value),
    }
}

pub fn set_author(text: &mut Text, author: &str) {
    text.annotate("author", author, header_end(text));
}

fn header_end(text: &Text) -> usize {
    let is_past = |row: &Row| {
        goals::is_header(row.code)
            || ["ground", "props"].iter().any(|it| row.code.eq_ignore_ascii_case(it))
    };
    let rows = text.rows().into_iter().take_while(|row| !is_past(row));
    rows.filter(|row| !row.code.is_empty()).last().map_or(0, |row| row.index + 1)
}

/// The row after the ground and the props: that of any goals and triggers which follow, or the last.
fn farm_end(text: &Text) -> usize {
    let rows = text.rows();
    let ground = rows.iter().position(|row| row.code.eq_ignore_ascii_case("ground")).unwrap_or(0);
    let Some(story) = rows.iter().skip(ground).find(|row| goals::is_header(row.code)) else {
        return rows.len();
    };
    rows[..story.index].iter().rposition(|row| !row.code.is_empty()).map_or(0, |last| last + 1)
}

fn set_tile(text: &mut Text, key: &str, tile: IVec2) {
    set_header(text, key, Some(&format!("{} {}", tile.x, tile.y)));
}
