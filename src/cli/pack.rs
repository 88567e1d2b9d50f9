//! `pack`: a folder as one file.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use super::{Common, check, making};
use crate::content::Gauge;
use crate::content::check::{name_of, pack_id};
use crate::content::mods::source::{Folder, Reach};
use crate::content::mods::{DataFolder, layout, write};

#[derive(clap::Args)]
pub struct Pack {
    /// Laid out like the game's data, as `unpack` shows
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "F.pak")]
    out: PathBuf,
}

impl Pack {
    pub fn run(self, common: &Common) -> Result<()> {
        let (folder, name) = (&self.folder, name_of(&self.out));
        if !layout::is_pack_name(&name) {
            making::misuse("the name after --out must end in .pak or .zip");
        }
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        let holds_packs = DataFolder::is_one(folder) || DataFolder::is_one(&folder.join("data"));
        ensure!(!holds_packs, "{} holds other packs; name one pack's folder", folder.display());
        let gauge = &Gauge::default();
        let verdict =
            check::checker(common, &[], gauge)?.pack(&name_of(folder), folder, pack_id(&name))?;
        making::insist_on(&verdict, common)?;
        let read = || write::entries(&mut Folder::open(folder, Reach::Pack)?);
        let (mut entries, _) = read().map_err(|why| anyhow!("{}: {why}", folder.display()))?;
        // An earlier run may have left its pack in the folder.
        entries.retain(|(path, _)| !layout::is_pack_name(path) || layout::zipped(path).is_some());
        let files = entries.len();
        making::write(&self.out, &write::archive(pack_id(&name), entries)?)?;
        making::report(&self.out, files, common)
    }
}
