//! Messages, on standard error and in `log.txt` in the home folder.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;

use env_logger::Target;
use log::LevelFilter;

pub const NAME: &str = "log.txt";
const PREVIOUS: &str = "log-previous.txt";
/// A log that outgrows this keeps a quarter of it from each end: what was found, and the latest.
pub const MOST_BYTES: usize = 64 * 1024;
const LONGEST_MESSAGE: usize = 4096;
/// Any more of one message in a row are only counted.
const MOST_REPEATS: u64 = 3;

/// Takes a message in each write. No failure of its own may stop the game.
pub struct Journal<Echo: Write> {
    echo: Echo,
    file: Option<File>,
    /// What the file holds.
    text: String,
    last: String,
    times: u64,
}

impl<Echo: Write> Journal<Echo> {
    pub fn new(file: Option<File>, echo: Echo) -> Self {
        Self { echo, file, text: String::new(), last: String::new(), times: 0 }
    }

    fn add(&mut self, lines: &str) {
        self.echo.write_all(lines.as_bytes()).ok();
        let Some(file) = &mut self.file else { return };
        self.text += lines;
        if self.text.len() <= MOST_BYTES {
            file.write_all(lines.as_bytes()).ok();
        } else {
            self.text = without_middle(&self.text);
            let emptied = file.set_len(0).and_then(|()| file.rewind());
            emptied.and_then(|()| file.write_all(self.text.as_bytes())).ok();
        }
    }
}

impl<Echo: Write> Write for Journal<Echo> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let message = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_MESSAGE)]);
        let message = format!("{}\n", message.trim_end());
        if message != self.last {
            if self.times > MOST_REPEATS {
                self.add(&format!("(that came {} times in all)\n", self.times));
            }
            (self.last, self.times) = (message.clone(), 0);
        }
        self.times += 1;
        if self.times <= MOST_REPEATS {
            self.add(&message);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn without_middle(text: &str) -> String {
    const CUT: &str = "(lines are left out here)\n";
    let line_start =
        |near: usize| text[..text.floor_char_boundary(near)].rfind('\n').map_or(0, |end| end + 1);
    let start = &text[..line_start(MOST_BYTES / 4)];
    let start = start.split_once(CUT).map_or(start, |(before, _)| before);
    [start, CUT, &text[line_start(text.len() - MOST_BYTES / 4)..]].concat()
}

/// Starts `log.txt` afresh in `home`. The last run's is kept, since a fallback follows it at once.
pub fn start(home: &Path) {
    let path = home.join(NAME);
    fs::rename(&path, home.join(PREVIOUS)).ok();
    let file = fs::create_dir_all(home).and_then(|()| File::create(&path));
    let failure = file.as_ref().err().map(ToString::to_string);
    install(LevelFilter::Info, file.ok());
    log::info!("Last Harvest {}", env!("CARGO_PKG_VERSION"));
    if let Some(failure) = failure {
        log::warn!("cannot write {}: {failure}", path.display());
    }
}

/// For a command that writes nothing in the home.
pub fn warn_on_stderr() {
    install(LevelFilter::Warn, None);
}

fn install(level: LevelFilter, file: Option<File>) {
    env_logger::Builder::new()
        .filter_module("last_harvest", level)
        .format(|out, record| writeln!(out, "{}", record.args()))
        .target(Target::Pipe(Box::new(Journal::new(file, io::stderr()))))
        .init();
}
