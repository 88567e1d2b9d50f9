//! Screens as one picture, the top above the bottom.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::content::picture::Picture;

pub(super) const OPAQUE: u32 = 0xff00_0000;

/// The first `shot-NNNN.png` that `folder` does not have.
pub fn unused_path(folder: &Path) -> PathBuf {
    let mut paths = (1_u32..).map(|number| folder.join(format!("shot-{number:04}.png")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// As wide as the widest row.
pub(super) fn of_rows(rows: &[Vec<u32>]) -> Picture {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    Picture::from_fn(width, rows.len(), |x, y| rows[y].get(x).unwrap_or(&0) | OPAQUE)
}

pub fn save(picture: &Picture, path: &Path) -> Result<()> {
    let write = || -> Result<()> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        Ok(std::fs::write(path, encode_png(picture)?)?)
    };
    write().with_context(|| format!("cannot save {}", path.display()))
}

fn encode_png(picture: &Picture) -> Result<Vec<u8>> {
    let rgb: Vec<u8> = picture
        .pixels()
        .iter()
        .flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8))
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(file)
}
