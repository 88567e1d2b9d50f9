//! The stock firmware's menu switches touch off in the kernel before it starts a game.

use std::io::{self, Write};
use std::sync::Once;
use std::{fs, path::PathBuf};

const OPEN: &str = "0";

/// Lets touches through until it is dropped.
pub struct TouchGate {
    path: PathBuf,
    before: String,
    /// The gate is checked all the time, and a lasting fight over it must not fill the log.
    first_closing: Once,
    first_failure: Once,
}

impl TouchGate {
    /// `None` on a machine with no gate.
    pub fn open(path: impl Into<PathBuf>) -> Option<Self> {
        let path = path.into();
        let before = fs::read_to_string(&path).ok()?;
        let gate = Self { path, before, first_closing: Once::new(), first_failure: Once::new() };
        gate.reopen();
        Some(gate)
    }

    /// Whatever it reads: a driver that slept with its panel may need telling again.
    pub fn reopen(&self) {
        self.write(OPEN);
    }

    /// The firmware's overlay starts beside the game, and may close the gate after it was opened.
    pub fn keep_open(&self) {
        if fs::read_to_string(&self.path).is_ok_and(|value| value.trim() != OPEN) {
            self.first_closing.call_once(|| log::info!("input: the touch gate was closed again"));
            self.reopen();
        }
    }

    fn write(&self, value: &str) {
        let write = || -> io::Result<()> {
            let mut file = fs::File::options().write(true).truncate(true).open(&self.path)?;
            file.write_all(value.as_bytes())
        };
        if let Err(error) = write() {
            let path = self.path.display();
            self.first_failure.call_once(|| log::warn!("cannot write {value} to {path}: {error}"));
        }
    }
}

impl Drop for TouchGate {
    fn drop(&mut self) {
        self.write(self.before.trim());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gate_is_kept_open_and_put_back_but_never_created() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tpctrl");
        assert!(TouchGate::open(&path).is_none() && !path.exists());
        fs::write(&path, "1\n").unwrap();
        let gate = TouchGate::open(&path).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "0");
        fs::write(&path, "1\n").unwrap();
        gate.keep_open();
        assert_eq!(fs::read_to_string(&path).unwrap(), "0");
        drop(gate);
        assert_eq!(fs::read_to_string(&path).unwrap(), "1");
    }
}
