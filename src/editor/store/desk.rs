//! The desktop as a host. Drafts and exports go in the game's home, to keep the mod's folder clean.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use last_harvest_platform::{Folder, Sound, Storage};

use super::folder::ModFolder;
use super::{Blob, Host, Order, Reply};
use crate::content::check::{name_of, read};

/// Stands for `/` in the name of a file that is kept.
const SLASH: &str = "%";

pub struct Desk {
    folder: ModFolder,
    shelf_path: PathBuf,
    shelf: Folder,
    home: PathBuf,
    replies: VecDeque<Reply>,
    /// Opened when it is first needed.
    speaker: Option<Sound>,
}

impl Desk {
    pub fn open(root: &Path, home: &Path) -> Result<Self> {
        let folder = ModFolder::open(root)
            .with_context(|| format!("cannot open the folder {}", root.display()))?;
        let shelf_path = home.join("editor").join(folder.id());
        let mut shelf = Folder::new(&shelf_path);
        ensure!(shelf.claim(), "{} is already open in another editor", root.display());
        let home = std::path::absolute(home)?;
        Ok(Self { folder, shelf_path, shelf, home, replies: VecDeque::new(), speaker: None })
    }

    fn kept(&self) -> BTreeMap<String, Blob> {
        let paths =
            fs::read_dir(&self.shelf_path).into_iter().flatten().flatten().map(|it| it.path());
        let whole = paths.filter(|path| path.extension().is_none_or(|it| it != "tmp"));
        let read = |path: PathBuf| {
            Some((name_of(&path).replacen(SLASH, "/", 2), Blob(fs::read(path).ok()?.into())))
        };
        whole.filter_map(read).collect()
    }

    fn keep(&mut self, name: &str, bytes: Option<Blob>) -> Reply {
        let name = name.replace('/', SLASH);
        let kept = match bytes {
            Some(Blob(bytes)) => self.shelf.write(&name, &bytes),
            None => self.shelf.remove(&name),
        };
        kept.map_or_else(|error| Reply::NotKept { why: error.to_string() }, |()| Reply::Kept)
    }

    fn download(&self, name: &str, bytes: &[u8]) -> Reply {
        let exports = self.home.join("exports");
        let whereabouts = exports.join(name).display().to_string();
        match Folder::new(&exports).write(name, bytes) {
            Ok(()) => Reply::Downloaded { whereabouts },
            Err(error) => Reply::Failed { why: format!("cannot write {whereabouts}: {error}") },
        }
    }
}

/// For files that were chosen or dropped.
pub fn picked(paths: impl IntoIterator<Item = PathBuf>) -> Reply {
    let read = |path: PathBuf| match read(&path, None) {
        Ok(bytes) => Ok((name_of(&path), Blob(bytes.into()))),
        Err(why) => Err(format!("{}: {why}", name_of(&path))),
    };
    let files: Result<_, _> = paths.into_iter().map(read).collect();
    files.map_or_else(|why| Reply::Failed { why }, |files| Reply::Picked { files })
}

impl Host for Desk {
    fn order(&mut self, order: Order) {
        let mut reply = match order {
            Order::Keep { name, bytes } => self.keep(&name, bytes),
            Order::Download { name, bytes } => self.download(&name, &bytes.0),
            Order::Pick => picked(rfd::FileDialog::new().pick_files().unwrap_or_default()),
            order => self.folder.carry_out(order),
        };
        if let Reply::Loaded(holdings) = &mut reply {
            (holdings.kept, holdings.home) = (self.kept(), Some(self.home.display().to_string()));
        }
        self.replies.push_back(reply);
    }

    fn reply(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }

    fn sound(&mut self, mix: &mut dyn FnMut(&mut [[i16; 2]])) {
        // As for half the frame rate, since the editor's frames are less even than the game's.
        self.speaker.get_or_insert_with(|| Sound::start(&<_>::default())).top_up(true, mix);
    }
}
