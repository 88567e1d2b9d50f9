//! Named bytes that outlast the game.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Names are relative, with `/` between folders. Any call may block.
/// A change that has returned `Ok` survives a power cut.
pub trait Storage: Send {
    /// Takes the storage for this program alone, until it is dropped. False if another has it.
    fn claim(&mut self) -> bool;

    fn exists(&self, name: &str) -> bool;

    /// `None` if there is no such thing; an error if there may be, but it cannot be read.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Leaves the old bytes or the new, never a part of either.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// It is no error if there is nothing to remove.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Where the player will find a picture that was written under this name.
    fn whereabouts(&self, name: &str) -> String {
        name.into()
    }
}

/// Files in a folder, which is made when it is needed.
pub struct Folder {
    root: PathBuf,
    lock: Option<File>,
}

impl Folder {
    pub fn new(root: &Path) -> Self {
        // The dot gives every file a parent that can be opened, even if `root` is empty.
        Self { root: Path::new(".").join(root), lock: None }
    }
}

impl Storage for Folder {
    /// Locks the folder itself, which works on a read-only card and leaves nothing after a crash.
    /// Where there can be no lock, there is taken to be no rival.
    fn claim(&mut self) -> bool {
        if self.lock.is_none()
            && let Ok(folder) = make_folder(&self.root).and_then(|()| File::open(&self.root))
        {
            if let Err(TryLockError::WouldBlock) = folder.try_lock() {
                return false;
            }
            self.lock = Some(folder);
        }
        true
    }

    fn exists(&self, name: &str) -> bool {
        self.root.join(name).symlink_metadata().is_ok()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.root.join(name)) {
            Err(error) if is_absence(&error) => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (path, temporary) = (self.root.join(name), self.root.join(format!("{name}.tmp")));
        make_folder(parent(&path))?;
        let fill = |mut file: File| file.write_all(bytes).and_then(|()| file.sync_all());
        let written = File::create(&temporary).and_then(fill);
        written.and_then(|()| rename_for_good(&temporary, &path)).inspect_err(|_| {
            fs::remove_file(&temporary).ok();
        })
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        rename_for_good(&self.root.join(from), &self.root.join(to))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.root.join(name);
        // A read-only card refuses even to remove what is not there.
        if !self.exists(name) {
            return Ok(());
        }
        fs::remove_file(&path)?;
        sync_folder(parent(&path))
    }
}

impl Drop for Folder {
    /// Closing is not enough while a child process that is being started shares the descriptor.
    fn drop(&mut self) {
        if let Some(folder) = &self.lock {
            folder.unlock().ok();
        }
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// On FAT a name says where its file's bytes are, and only syncing the file writes that. Until then
/// it points at those of the file that was replaced, which is held open so that they are not freed.
fn rename_for_good(from: &Path, to: &Path) -> io::Result<()> {
    let (moved, _replaced) = (File::open(from), File::open(to));
    fs::rename(from, to)?;
    sync_folder(parent(to))?;
    // One that cannot be opened is being put aside for that very reason.
    moved.map_or(Ok(()), |file| file.sync_all())
}

fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync_folder(parent(folder))
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder)?.sync_all() {
        // Some file systems cannot sync a folder.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        result => result,
    }
}
