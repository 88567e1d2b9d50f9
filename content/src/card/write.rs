//! Writes cards as the original game reads them.

use png::chunk::ChunkType;
use png::text_metadata::ITXtChunk;
use png::{ColorType, Encoder, EncodingError};

use super::chunks::SOUND;
use super::{Card, Chunk, Holder, PREFIX};
use crate::text::Written;

impl Card {
    /// Replaces a chunk, or removes it.
    pub fn set(&mut self, keyword: &str, text: Option<String>, holder: Holder) {
        self.chunks.retain(|chunk| chunk.keyword != keyword);
        self.chunks.extend(text.map(|text| Chunk { keyword: keyword.into(), text, holder }));
    }

    pub fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let (mut bytes, sheet) = (Vec::new(), &self.sheet);
        let mut encoder = Encoder::new(&mut bytes, sheet.width() as u32, sheet.height() as u32);
        encoder.set_color(ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        for Chunk { keyword, text, holder } in &self.chunks {
            let keyword = format!("{PREFIX}{keyword}");
            if *holder == Holder::Unicode {
                let mut chunk = ITXtChunk::new(keyword, text);
                chunk.compress_text()?;
                writer.write_text_chunk(&chunk)?;
            } else {
                writer.write_text_chunk(&png::text_metadata::TEXtChunk::new(keyword, text))?;
            }
        }
        let samples = sheet.pixels().iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes());
        writer.write_image_data(&Vec::from_iter(samples))?;
        if let Some(sound) = &self.sound {
            writer.write_chunk(ChunkType(SOUND), sound)?;
        }
        writer.finish()?;
        Ok(bytes)
    }
}

/// A card's text in the one spelling that the original takes. Lines keep their numbers and comments.
pub fn tidy(lines: &[Written]) -> String {
    let (mut text, mut written) = (String::new(), 0);
    for line in lines {
        text.extend(std::iter::repeat_n('\n', line.at.number - written - 1));
        let tidied = match (tidy_code(line), line.at.text.find('#')) {
            (code, None) => code,
            (code, Some(comment)) => format!("{code} {}", &line.at.text[comment..]),
        };
        text.extend([tidied.trim_start(), "\n"]);
        written = line.at.number;
    }
    text
}

fn tidy_code(written: &Written) -> String {
    if let Some(id) = written.code.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return format!("[{}]", id.trim().to_lowercase());
    }
    let Some(line) = written.split() else { return String::new() };
    let value = Vec::from_iter(line.value.split_whitespace()).join(" ");
    match (&*line.key, &*value.to_lowercase()) {
        ("name" | "about", _) => format!("{} {value}", line.key),
        ("heavy" | "leader" | "harvester", "" | "yes") => line.key,
        ("heavy" | "leader" | "harvester", "no") => String::new(),
        ("footprint" | "roof" | "north" | "west" | "cover" | "broken", "") => line.key + " yes",
        (key, value) => format!("{key} {value}"),
    }
}
