//! Screenshots and photos, as numbered PNG files.

use std::io;

use last_harvest_platform::Storage;

use crate::content::picture::Picture;

/// Pictures that share a number, each with the suffix of its name.
pub struct Pictures {
    pub stem: &'static str,
    pub pictures: Vec<(&'static str, Picture)>,
}

impl Pictures {
    /// Gives where they were saved, without a suffix.
    pub fn write(&self, storage: &mut dyn Storage) -> io::Result<String> {
        let name =
            |number: u32, suffix| format!("screenshots/{}-{number:04}{suffix}.png", self.stem);
        let is_free = |&number: &u32| {
            self.pictures.iter().all(|&(suffix, _)| !storage.exists(&name(number, suffix)))
        };
        let number = (1..).find(is_free).unwrap_or_default();
        for (suffix, picture) in &self.pictures {
            storage.write(&name(number, suffix), &encode(picture)?)?;
        }
        Ok(storage.whereabouts(&name(number, "")))
    }
}

/// An opaque PNG.
pub fn encode(picture: &Picture) -> io::Result<Vec<u8>> {
    let channels = |pixel: &u32| [16, 8, 0].map(|shift| (pixel >> shift) as u8);
    let rgb: Vec<u8> = picture.pixels().iter().flat_map(channels).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    // A save may be waiting behind this.
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(file)
}
