//! `unpack`: a pack, or the game's own files, as a folder to copy from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::{Common, making};
use crate::content::Files;
use crate::content::mods::disk;
use crate::content::mods::write::{self, Entry};
use crate::content::problem::printable;

#[derive(clap::Args)]
pub struct Unpack {
    /// [default: the game's own files]
    #[arg(value_name = "PAK")]
    pack: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files that are there already and differ
    #[arg(long)]
    force: bool,
}

impl Unpack {
    pub fn run(self, common: &Common) -> Result<()> {
        let entries = self.pack.as_deref().map_or_else(|| Ok(own_files()), read)?;
        for (path, bytes) in &entries {
            self.check_place(path, bytes)?;
        }
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot make {}", self.out.display()))?;
        for (path, bytes) in &entries {
            making::write(&self.out.join(path), bytes)?;
        }
        making::report(&self.out, entries.len(), common)
    }

    /// Before anything is written, so that a refusal changes nothing.
    fn check_place(&self, path: &str, bytes: &[u8]) -> Result<()> {
        let (whole, shown) = (self.out.join(path), printable(path, 200));
        if whole.ancestors().take_while(|it| *it != self.out).any(Path::is_symlink) {
            bail!("{shown} would be written through a link, which may lead out of the folder");
        }
        if !self.force && whole.exists() && fs::read(&whole).ok().as_deref() != Some(bytes) {
            bail!("{shown} is there already, and differs; use another folder, or --force");
        }
        Ok(())
    }
}

fn own_files() -> Vec<Entry> {
    Files::base().stacks().flatten().map(|file| (file.path.clone(), file.bytes.to_vec())).collect()
}

fn read(pack: &Path) -> Result<Vec<Entry>> {
    let read = || write::entries(&mut disk::open_archive(pack)?);
    let (entries, skipped) =
        read().map_err(|why| anyhow!("{}: {}", pack.display(), printable(&why, 400)))?;
    skipped.iter().for_each(|line| eprintln!("warning: {}", printable(line, 400)));
    Ok(entries)
}
