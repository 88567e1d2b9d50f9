//! Screens as a PNG file, the top above the bottom.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use last_harvest_platform::MemoryScreens;

/// The first `shot-NNNN.png` that `folder` does not have.
pub fn unused_path(folder: &Path) -> PathBuf {
    let mut paths = (1_u32..).map(|number| folder.join(format!("shot-{number:04}.png")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

pub fn save(screens: &MemoryScreens, path: &Path) -> Result<()> {
    let write = || -> Result<()> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        Ok(std::fs::write(path, encode(screens)?)?)
    };
    write().with_context(|| format!("cannot save {}", path.display()))
}

fn encode(screens: &MemoryScreens) -> Result<Vec<u8>> {
    let pixels = (0..screens.count()).flat_map(|screen| screens.rows(screen)).flatten();
    let rgb: Vec<u8> =
        pixels.flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)).collect();
    let mut file = Vec::new();
    let (width, height) = (screens.width() as u32, (screens.height() * screens.count()) as u32);
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(file)
}
