//! Plain PNGs: portraits, icons, painted maps and the art of themes.

use std::io::Cursor;
use std::sync::Arc;

use bytes::Bytes;
use png::{ColorType, Decoder, Transformations};

use super::card::unreadable;
use super::files::{File, Files};
use super::picture::Picture;
use super::problem::unknown;
use super::role::Role;

pub const LONGEST_SIDE: u32 = 2048;

/// Each is decoded when a file first names it, so that one that none names costs nothing.
#[derive(Clone, Debug, Default)]
pub struct Pictures(Vec<Held>);

#[derive(Clone, Debug)]
struct Held {
    key: String,
    bytes: Bytes,
    decoded: Option<Arc<Picture>>,
}

impl Pictures {
    pub(super) fn add(&mut self, files: &Files) {
        let is_png = |file: &&File| file.key().ends_with(".png");
        for role in [Role::Picture, Role::Theme] {
            files.with_role(role).into_iter().filter(is_png).for_each(|file| self.put(file));
        }
    }

    /// In place of any with its key.
    pub(super) fn put(&mut self, file: &File) {
        let held = Held { key: file.key(), bytes: file.bytes.clone(), decoded: None };
        match self.0.binary_search_by(|it| it.key.cmp(&held.key)) {
            Ok(index) => self.0[index] = held,
            Err(index) => self.0.insert(index, held),
        }
    }

    /// Afresh, by its stem.
    pub fn decoded(&self, stem: &str) -> Result<Picture, String> {
        let key = Role::Picture.path_of(stem);
        self.0
            .iter()
            .find(|held| held.key == key)
            .map_or(Err("it has gone".into()), |it| decode(&it.bytes))
    }

    /// Whether any file has named the one with this key.
    pub(super) fn is_named(&self, key: &str) -> bool {
        self.0.iter().any(|held| held.key == key && held.decoded.is_some())
    }

    /// By its file's name alone, in whichever folder it is written to be.
    pub fn named(&mut self, written: &str) -> Result<Arc<Picture>, String> {
        let path = plain_path(written);
        self.within("pictures/", path.rsplit('/').next().unwrap_or_default())
    }

    /// By its path from a folder, which ends in `/`.
    pub(super) fn within(&mut self, folder: &str, written: &str) -> Result<Arc<Picture>, String> {
        let name = plain_path(written);
        let wanted = [".png", ""].map(|ending| format!("{folder}{name}{ending}"));
        let Some(held) = self.0.iter_mut().find(|held| wanted.contains(&held.key)) else {
            let is_other = [".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".xpm", ".webp"];
            return Err(match name.as_str() {
                "" => "a picture's name is missing".into(),
                _ if is_other.iter().any(|ending| name.ends_with(ending)) => {
                    format!("`{written}` is not a PNG; save it as one")
                }
                _ => unknown(
                    "picture",
                    &name,
                    self.0.iter().filter_map(|it| it.key.strip_prefix(folder)),
                ),
            });
        };
        if held.decoded.is_none() {
            held.decoded =
                Some(decode(&held.bytes).map_err(|why| format!("{name}: {why}"))?.into());
        }
        Ok(held.decoded.clone().unwrap_or_default())
    }
}

/// A path as a file may write it, in lower case and with `/` between its parts.
pub fn plain_path(written: &str) -> String {
    written.trim_matches('"').replace('\\', "/").trim_start_matches("./").to_lowercase()
}

/// Unlike a card, it keeps its alpha.
pub fn decode(bytes: &[u8]) -> Result<Picture, String> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    if width.max(height) > LONGEST_SIDE {
        return Err(format!("it is {width} x {height}; the most is {LONGEST_SIDE} a side"));
    }
    let mut samples = vec![0; width as usize * height as usize * 4];
    let frame = decoder.read_info().and_then(|mut reader| reader.next_frame(&mut samples));
    let frame = frame.map_err(unreadable)?;
    let is_grey = frame.color_type == ColorType::GrayscaleAlpha;
    let (step, channels) = if is_grey { (2, [0, 0, 0]) } else { (4, [0, 1, 2]) };
    Ok(Picture::from_fn(frame.width as usize, frame.height as usize, |x, y| {
        let pixel = &samples[y * frame.line_size + x * step..][..step];
        let alpha = u32::from(pixel[step - 1]);
        let weighed = |channel: usize| (u32::from(pixel[channel]) * alpha + 127) / 255;
        channels.into_iter().fold(alpha, |so_far, channel| so_far << 8 | weighed(channel))
    }))
}
