//! What all cards share: a PNG whose text chunks describe its pixels.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Info, Transformations};

use super::picture::Picture;
use super::problem::Report;
use super::text::{self, Section};
use super::value;

const LONGEST_TEXT: usize = 1 << 16;
const DETAIL_KEYWORD: &str = "last-harvest-detail";

pub struct Card {
    pub text: String,
    /// Sheet pixels to a game pixel.
    pub detail: usize,
    pub sheet: Picture,
    /// The keyword and text of each `tEXt` chunk.
    notes: Vec<(String, String)>,
}

impl Card {
    /// Reads a card whose text is under `keyword`, unless its sheet is over `largest`.
    pub fn read(bytes: &[u8], keyword: &str, largest: (u32, u32)) -> Result<Self, String> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder
            .set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        if width > largest.0 || height > largest.1 {
            let (widest, tallest) = largest;
            return Err(format!(
                "the sheet is {width} x {height}; the most is {widest} x {tallest}"
            ));
        }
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
        let notes = reader.info().uncompressed_latin1_text.iter();
        let notes = notes.map(|chunk| (chunk.keyword.clone(), chunk.text.clone())).collect();
        let card = Self { text: main_text(reader.info(), keyword)?, detail: 1, sheet, notes };
        Ok(Self { detail: detail(card.note(DETAIL_KEYWORD).unwrap_or("1"))?, ..card })
    }

    pub fn note(&self, keyword: &str) -> Option<&str> {
        self.notes.iter().find(|(found, _)| found == keyword).map(|(_, text)| text.trim())
    }

    /// The one section of its text, and that section's id.
    pub fn section(&self, report: &mut Report) -> Option<(String, Section)> {
        let file = text::parse(self.text.as_bytes(), report);
        let [section] = text::headed(&file, report) else {
            report.error(None, "its text needs exactly one [id] line");
            return None;
        };
        Some((report.check(section.line, value::id(&section.name))?, section.clone()))
    }
}

fn pixel([red, green, blue, alpha]: [u8; 4]) -> u32 {
    if alpha < 128 { 0 } else { u32::from_be_bytes([0xFF, red, green, blue]) }
}

fn unreadable(error: DecodingError) -> String {
    format!("this is not a readable PNG: {error}")
}

fn main_text(info: &Info, keyword: &str) -> Result<String, String> {
    let chunk = info.utf8_text.iter().find(|chunk| chunk.keyword == keyword);
    let mut chunk = chunk.cloned().ok_or(format!(
        "the PNG has no `{keyword}` text; some apps strip a picture's text when they save it"
    ))?;
    chunk.decompress_text_with_limit(LONGEST_TEXT).map_err(unreadable)?;
    chunk.get_text().map_err(unreadable)
}

fn detail(written: &str) -> Result<usize, String> {
    value::keyword(&[("1", 1), ("2", 2), ("4", 4)])(written)
        .map_err(|_| format!("its detail is `{written}`, but must be 1, 2 or 4"))
}
