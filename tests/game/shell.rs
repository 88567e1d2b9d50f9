//! The real binary, in a folder of its own.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run in, which is also the game's home.
pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// What a launcher is told.
    pub fn wanted(&self) -> String {
        String::from_utf8(self.run("doctor --wanted").stdout).unwrap().replace('\n', "")
    }

    pub fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_last-harvest"));
        command.args(line.split_whitespace()).args(["--home", "."]).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
    }

    /// Every line of its output, each of which must be JSON.
    pub fn json(&self, line: &str) -> Vec<Value> {
        let output = self.run(&format!("{line} --json"));
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        let lines = String::from_utf8(output.stdout).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn shot(&self, options: &str) -> Vec<u8> {
        self.json(&format!("shot --out shot.png {options}"));
        std::fs::read(self.path("shot.png")).unwrap()
    }
}

pub fn size_of_png(file: &[u8]) -> (u32, u32) {
    png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().info().size()
}
