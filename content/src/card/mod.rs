//! What all cards share: a PNG whose text chunks describe its pixels.

mod chunks;
mod write;

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Reader, Transformations};

pub use self::chunks::{Chunk, Holder, LARGEST_SOUND, SOUND, raw_chunks};
pub use self::write::tidy;
use super::picture::Picture;
use super::problem::Report;
use super::prop_card::colours;
use super::role::Role;
use super::text::{self, Section, Written};
use super::value;

/// What each keyword starts with.
pub const PREFIX: &str = "last-harvest-";
pub const DETAIL: &str = "detail";
pub const ROWS: &str = "rows";
pub const WORN: &str = "worn";
/// The keyword of each role's main text.
const MAIN: [(Role, &str); 4] = [
    (Role::Enemy, "enemy"),
    (Role::Player, "player"),
    (Role::Prop, "prop"),
    (Role::Sprite, "prop"),
];
const LARGEST_FIGURES: (u32, u32) = (1024, 768);
pub(super) const LARGEST_PROP: (u32, u32) = (4608, 512);

/// A PNG, which may or may not have a card's text.
#[derive(Clone, Debug, Default)]
pub struct Card {
    pub sheet: Picture,
    /// Those with our keywords.
    pub chunks: Vec<Chunk>,
    /// A whole Ogg or WAV file.
    pub sound: Option<Vec<u8>>,
}

/// What a card's text says, before its keys are read.
pub struct Heading {
    pub id: String,
    pub section: Section,
    pub lines: Vec<Written>,
    /// Sheet pixels to a game pixel.
    pub detail: usize,
}

impl Heading {
    /// The colours of its `#! glow` line.
    pub fn glow(&self, report: &mut Report) -> Vec<u32> {
        let line = text::annotation(&self.lines, "glow");
        line.and_then(|line| report.check(Some(&line.at), colours(&line.value))).unwrap_or_default()
    }
}

pub fn keyword(role: Role) -> Option<&'static str> {
    MAIN.iter().find(|(known, _)| *known == role).map(|&(_, keyword)| keyword)
}

impl Card {
    /// Refuses a sheet that is too large for a card with this role.
    pub fn read(bytes: &[u8], role: Role) -> Result<Self, String> {
        let mut reader = open(bytes, role)?;
        let (width, height) = reader.info().size();
        let mut samples = vec![0; width as usize * height as usize * 4];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
        // Text may follow the pixels.
        reader.finish().map_err(unreadable)?;
        let mut sheet = Picture::filled(frame.width as usize, frame.height as usize, 0);
        let pixels = sheet.pixels_mut().iter_mut();
        match frame.color_type {
            ColorType::GrayscaleAlpha => pixels
                .zip(samples.as_chunks().0)
                .for_each(|(it, &[grey, alpha])| *it = pixel([grey, grey, grey, alpha])),
            _ => pixels.zip(samples.as_chunks().0).for_each(|(it, &samples)| *it = pixel(samples)),
        }
        Ok(Self { sheet, chunks: chunks::ours(reader.info())?, sound: chunks::sound(bytes) })
    }

    /// By its keyword, without the prefix.
    pub fn chunk(&self, keyword: &str) -> Option<&Chunk> {
        self.chunks.iter().find(|chunk| chunk.keyword == keyword)
    }

    pub fn note(&self, keyword: &str) -> Option<&str> {
        self.chunk(keyword).map(|chunk| chunk.text.trim())
    }

    /// The role that its text is for, if it has any.
    pub fn role(&self) -> Option<Role> {
        MAIN.iter().find(|(_, keyword)| self.chunk(keyword).is_some()).map(|&(role, _)| role)
    }

    pub fn heading(&self, role: Role, report: &mut Report) -> Option<Heading> {
        let main = report.check(None, self.main_chunk(role))?;
        if main.is_ambiguous() {
            let why = "its text is in a Latin-1 chunk but looks like UTF-8, so accents are garbled";
            report.warn(None, format!("{why}; put it back with `last-harvest card`"));
        }
        let written = self.note(DETAIL).unwrap_or("1");
        let detail = value::keyword(&[("1", 1), ("2", 2), ("4", 4)])(written)
            .map_err(|_| format!("its detail is `{written}`, but must be 1, 2 or 4"));
        let detail = report.check(None, detail).unwrap_or(1);
        let lines = text::lines(main.text.as_bytes(), report)?;
        let mut file = text::sections(&lines, report)?;
        if let Some(second) = text::headed(&file, report).get(1) {
            report.error(second.at(), "a card has only one [id] line; make a card for each");
        } else if file.len() == 1 && report.is_clean() {
            report.error(None, "its text needs an [id] line");
        }
        let section = file.swap_remove(usize::from(file.len() > 1));
        let read = if role == Role::Enemy { value::zombie_id } else { value::id };
        let id = section.at().and_then(|at| report.check(Some(at), read(&section.name)));
        Some(Heading { id: id.unwrap_or_else(|| "_".into()), section, lines, detail })
    }

    fn main_chunk(&self, role: Role) -> Result<&Chunk, String> {
        let wanted = keyword(role).unwrap_or_default();
        self.chunk(wanted).ok_or_else(|| match self.role() {
            Some(other) => {
                let (noun, ending) = (other.noun(), other.endings()[0]);
                format!("its text is that of a {noun}, so its name should end in {ending}")
            }
            None => format!(
                "the PNG has no `{PREFIX}{wanted}` text. Many image editors strip it when they \
                 save: put it back with `last-harvest card`"
            ),
        })
    }
}

/// The text chunks that [`Card::read`] would give, without decoding the pixels.
pub fn read_chunks(bytes: &[u8], role: Role) -> Result<Vec<Chunk>, String> {
    let mut reader = open(bytes, role)?;
    reader.finish().map_err(unreadable)?;
    chunks::ours(reader.info())
}

fn open(bytes: &[u8], role: Role) -> Result<Reader<Cursor<&[u8]>>, String> {
    let is_figure = matches!(role, Role::Enemy | Role::Player);
    let (widest, tallest) = if is_figure { LARGEST_FIGURES } else { LARGEST_PROP };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    if width > widest || height > tallest {
        return Err(format!(
            "the sheet is {width} x {height}; the most is {widest} x {tallest}, so scale it down"
        ));
    }
    decoder.read_info().map_err(unreadable)
}

fn pixel([red, green, blue, alpha]: [u8; 4]) -> u32 {
    if alpha < 128 { 0 } else { u32::from_be_bytes([0xFF, red, green, blue]) }
}

pub(super) fn unreadable(error: DecodingError) -> String {
    let cause = error.to_string();
    format!("this is not a readable PNG ({}); save or copy it again", cause.trim_end_matches('.'))
}
