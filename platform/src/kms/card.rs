//! Finding a graphics card that is ours to draw on.

use std::fs::{self, File};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use drm::Device as _;

use super::holders::holders;
use super::outputs::{self, Output};
use crate::{Guess, Profile};

const RETRY_EVERY: Duration = Duration::from_millis(100);

pub struct Card(File);

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl drm::control::Device for Card {}

/// Why a card cannot be used.
enum Refusal {
    Held(PathBuf),
    Other(String),
}

impl Refusal {
    fn is_held(&self) -> bool {
        matches!(self, Self::Held(_))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = match self {
            Self::Held(path) => path,
            Self::Other(reason) => return f.write_str(reason),
        };
        write!(f, "{} is held by another program", path.display())?;
        let holders = holders(Path::new("/proc"), path);
        if !holders.is_empty() {
            write!(f, " ({})", holders.join("; "))?;
        }
        f.write_str(": stop the desktop or compositor first")
    }
}

/// The first free card with a panel, and its panels, the top one first.
pub fn find(profile: &Profile, patience: Duration) -> Result<(Card, Vec<Output>), String> {
    let deadline = Instant::now() + patience;
    loop {
        let mut refusals = Vec::new();
        for path in paths(profile)? {
            match open(&path, profile) {
                Ok(found) => return Ok(found),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if Instant::now() >= deadline || !refusals.iter().any(Refusal::is_held) {
            return Err(Vec::from_iter(refusals.iter().map(Refusal::to_string)).join(", and "));
        }
        thread::sleep(RETRY_EVERY);
    }
}

/// Says so, if another program is driving a display.
pub fn held_card(profile: &Profile) -> Option<String> {
    let paths = paths(profile).ok()?;
    let mut refusals = paths.iter().filter_map(|path| open(path, profile).err());
    refusals.find(Refusal::is_held).map(|refusal| refusal.to_string())
}

pub fn survey(profile: &Profile) -> Vec<String> {
    let describe = |path: &PathBuf| {
        let mut lines = vec![match open(path, profile) {
            Ok((_, outputs)) => {
                let outputs = Vec::from_iter(outputs.iter().map(Output::to_string));
                format!("{} is free, and would use {}", path.display(), outputs.join(" above "))
            }
            Err(refusal) => refusal.to_string(),
        }];
        lines.extend(open_file(path).iter().flat_map(outputs::survey));
        lines
    };
    paths(profile).map_or_else(|none| vec![none], |paths| paths.iter().flat_map(describe).collect())
}

fn paths(profile: &Profile) -> Result<Vec<PathBuf>, String> {
    match &profile.card {
        Guess::Is(path) => return Ok(vec![path.clone()]),
        Guess::None => return Err("`card` is set to none".into()),
        Guess::Auto => {}
    }
    let entries = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let cards = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"card"));
    let mut paths: Vec<_> = cards.map(|entry| entry.path()).collect();
    paths.sort();
    if paths.is_empty() { Err("/dev/dri has no card".into()) } else { Ok(paths) }
}

fn open_file(path: &Path) -> io::Result<Card> {
    File::options().read(true).write(true).open(path).map(Card)
}

fn open(path: &Path, profile: &Profile) -> Result<(Card, Vec<Output>), Refusal> {
    let refuse = |reason: String| Refusal::Other(format!("{} {reason}", path.display()));
    let card = open_file(path).map_err(|error| refuse(crate::error::cannot_open(&error)))?;
    let master = card.acquire_master_lock();
    let outputs = outputs::find(&card, profile)
        .map_err(|error| refuse(format!("cannot list its displays: {error}")))?;
    if outputs.is_empty() {
        return Err(refuse("has no display connected, or none that the settings allow".into()));
    }
    master.map_err(|_| Refusal::Held(path.into()))?;
    Ok((card, outputs))
}
