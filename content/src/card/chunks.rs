//! The parts of a PNG that make it a card.

use png::{DecodingError, Info};

use super::PREFIX;

const LONGEST_TEXT: usize = 1 << 16;
/// Far more than there are keywords. Each may be inflated.
const MOST_CHUNKS: usize = 32;
pub const SOUND: [u8; 4] = *b"lhSd";
/// In bytes, as the original game has it.
pub const LARGEST_SOUND: usize = 512 * 1024;
/// The bytes of a chunk before its data, and after.
const HEAD: usize = 8;
const CHECKSUM: usize = 4;

/// The kinds of text chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// `iTXt`.
    Unicode,
    /// `tEXt`.
    Latin,
    /// `zTXt`.
    CompressedLatin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    /// In lower case, without the prefix.
    pub keyword: String,
    pub text: String,
    pub holder: Holder,
}

impl Chunk {
    /// Some programs write UTF-8 where PNG allows only Latin-1. Its letters then come in such pairs.
    pub fn is_ambiguous(&self) -> bool {
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        self.holder != Holder::Unicode
            && pairs.any(|pair| matches!(pair, ('\u{c2}'..='\u{f4}', '\u{80}'..='\u{bf}')))
    }
}

pub fn ours(info: &Info) -> Result<Vec<Chunk>, String> {
    let mut chunks = Vec::new();
    let mut add = |keyword: &str, holder, read: &dyn Fn() -> Result<String, DecodingError>| {
        let whole = keyword.trim().to_lowercase();
        let Some(keyword) = whole.strip_prefix(PREFIX).filter(|_| chunks.len() < MOST_CHUNKS)
        else {
            return Ok(());
        };
        let text = read().ok().filter(|text| text.len() <= LONGEST_TEXT).ok_or_else(|| {
            let fix = "put it back with `last-harvest card`";
            format!("its `{whole}` text is not UTF-8, or is damaged or over 64 KiB; {fix}")
        })?;
        chunks.push(Chunk { keyword: keyword.into(), text, holder });
        Ok::<_, String>(())
    };
    for chunk in &info.utf8_text {
        add(&chunk.keyword, Holder::Unicode, &|| {
            let mut chunk = chunk.clone();
            chunk.decompress_text_with_limit(LONGEST_TEXT).and_then(|()| chunk.get_text())
        })?;
    }
    for chunk in &info.uncompressed_latin1_text {
        add(&chunk.keyword, Holder::Latin, &|| Ok(chunk.text.clone()))?;
    }
    for chunk in &info.compressed_latin1_text {
        add(&chunk.keyword, Holder::CompressedLatin, &|| {
            let mut chunk = chunk.clone();
            chunk.decompress_text_with_limit(LONGEST_TEXT).and_then(|()| chunk.get_text())
        })?;
    }
    Ok(chunks)
}

/// Each chunk's kind, and all its bytes. The decoder passes over those that it does not know.
pub fn raw_chunks(png: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    const SIGNATURE: usize = 8;
    let mut rest = png.get(SIGNATURE..).unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, after) = rest.split_first_chunk()?;
        let length = (u32::from_be_bytes(*length) as usize).checked_add(HEAD + CHECKSUM)?;
        Some((*after.first_chunk()?, rest.split_off(..length)?))
    })
}

pub fn sound(png: &[u8]) -> Option<Vec<u8>> {
    let (_, chunk) = raw_chunks(png).find(|(kind, _)| *kind == SOUND)?;
    Some(chunk[HEAD..chunk.len() - CHECKSUM].to_vec())
}
