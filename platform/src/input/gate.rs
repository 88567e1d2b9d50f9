//! The stock firmware's menu switches touch off in the kernel before it starts a game.

use std::{fs, path::PathBuf};

/// Lets touches through until it is dropped.
pub struct TouchGate {
    path: PathBuf,
    before: String,
}

impl TouchGate {
    /// `None` on a machine with no gate.
    pub fn open(path: impl Into<PathBuf>) -> Option<Self> {
        let path = path.into();
        let gate = Self { before: fs::read_to_string(&path).ok()?, path };
        gate.write("0");
        Some(gate)
    }

    fn write(&self, value: &str) {
        if let Err(error) = fs::write(&self.path, value) {
            log::warn!("cannot write {value} to {}: {error}", self.path.display());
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
    fn the_gate_is_opened_and_put_back_but_never_created() {
        let path = std::env::temp_dir().join(format!("tpctrl-{}", std::process::id()));
        fs::write(&path, "1\n").unwrap();
        let gate = TouchGate::open(&path);
        assert_eq!(fs::read_to_string(&path).unwrap(), "0");
        drop(gate);
        assert_eq!(fs::read_to_string(&path).unwrap(), "1");
        fs::remove_file(&path).unwrap();
        assert!(TouchGate::open(&path).is_none() && !path.exists());
    }
}
