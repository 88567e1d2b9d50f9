//! `crash.txt`: a small report of a panic on any thread, beside the save.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::Write;
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::Once;

use last_harvest_platform::{Folder, Profile, Storage};

use super::logging;

pub const NAME: &str = "crash.txt";
/// A report's last line, once the player has been told of it.
const MENTIONED: &str = "The game has mentioned this report.\n";
const LOG_LINES: usize = 30;
/// In bytes, of each of the message, the backtrace and the log.
const LONGEST_PART: usize = 6000;

/// Only the first panic is reported, since any others follow from it.
pub fn report_panics(home: &Path, profile: &Profile) {
    let (home, profile) = (home.to_owned(), profile.clone());
    let (usual, first) = (panic::take_hook(), Once::new());
    panic::set_hook(Box::new(move |panic| {
        first.call_once(|| {
            Folder::new(&home).write(NAME, describe(panic, &home, &profile).as_bytes()).ok();
        });
        usual(panic);
    }));
}

fn describe(panic: &PanicHookInfo, home: &Path, profile: &Profile) -> String {
    let clipped = |text: &str| text[..text.floor_char_boundary(LONGEST_PART)].trim_end().to_owned();
    let log = fs::read_to_string(home.join(logging::NAME)).unwrap_or_default();
    let lines = Vec::from_iter(log.lines());
    let log = lines[lines.len().saturating_sub(LOG_LINES)..].join("\n");
    let log = &log[log.ceil_char_boundary(log.len().saturating_sub(LONGEST_PART))..];
    let values = profile.lines().into_iter().map(|(key, value)| format!("{key} {value}\n"));
    format!(
        "Last Harvest {} crashed, on {}.\nmessage: {}\nplace: {}\nthread: {}\n\n\
         backtrace:\n{}\n\nprofile {}\n{}\nthe end of the log:\n{log}\n",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::ARCH,
        clipped(panic.payload_as_str().unwrap_or("none")),
        panic.location().map_or("unknown".into(), ToString::to_string),
        std::thread::current().name().unwrap_or("unnamed"),
        clipped(&Backtrace::force_capture().to_string()),
        profile.name,
        String::from_iter(values),
    )
}

/// A report that the player has not been told of.
pub struct Unmentioned(PathBuf);

impl Unmentioned {
    pub fn find(home: &Path) -> Option<Self> {
        let path = home.join(NAME);
        (!fs::read(&path).ok()?.ends_with(MENTIONED.as_bytes())).then_some(Self(path))
    }

    /// Gives the words for the player.
    pub fn mention(self) -> String {
        let file = File::options().append(true).open(self.0);
        file.and_then(|mut file| write!(file, "\n{MENTIONED}")).ok();
        let words = format!("The game crashed last time. Please send us {NAME}");
        log::warn!("{words}");
        words
    }
}
