//! What a file counts as, towards the total of all mods. It is known without reading much of the
//! file, so a pack that would take too long or too much memory is refused at once.

use std::io::Cursor;

use super::source::{LARGEST_TOTAL, MEBIBYTE};
use crate::card::LARGEST_PROP;
use crate::pictures::LONGEST_SIDE;

/// Text is about this much slower to read than pixels are.
const TEXT_TIMES: u64 = 16;
const LEAST_TEXT: u64 = 4096;
const A_PIXEL: u64 = 4;

/// By its size once unpacked.
pub fn listed(path: &str, size: u64) -> u64 {
    if path.to_lowercase().ends_with(".txt") { TEXT_TIMES * size.max(LEAST_TEXT) } else { size }
}

/// A picture that is too large for any use will not be decoded, so its pixels do not count.
pub fn of(path: &str, bytes: &[u8]) -> u64 {
    let size = png::Decoder::new(Cursor::new(bytes)).read_header_info().map(|info| info.size());
    let pixels = size.map_or(0, |(width, height)| u64::from(width) * u64::from(height));
    let is_decoded =
        pixels <= u64::from((LARGEST_PROP.0 * LARGEST_PROP.1).max(LONGEST_SIDE.pow(2)));
    listed(path, bytes.len() as u64).max(if is_decoded { A_PIXEL * pixels } else { 0 })
}

pub fn check(cost: u64, room: u64) -> Result<(), String> {
    (cost <= room).then_some(()).ok_or_else(|| {
        format!(
            "with it, the mods come to over {} MiB unpacked, counting a pixel as {A_PIXEL} bytes and \
             text {TEXT_TIMES} times over; turn some off, or split it up",
            LARGEST_TOTAL / MEBIBYTE
        )
    })
}
