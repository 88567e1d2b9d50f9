//! Screens as one picture, the top above the bottom.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::save::encode_png;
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
