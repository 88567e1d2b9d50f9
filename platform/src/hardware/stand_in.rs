//! A stand-in for a machine's files, for tests.

use std::path::{Path, PathBuf};
use std::{fs, process::Command, thread, time::Duration};

use super::sysfs::text;
use crate::Profile;

pub struct Tree(tempfile::TempDir);

impl Tree {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let tree = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| tree.put(name, text));
        tree
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    /// All at once, as a driver would.
    pub fn put(&self, name: &str, text: &str) {
        let (draft, path) = (self.root().join("draft"), self.root().join(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&draft, format!("{text}\n")).unwrap();
        fs::rename(draft, path).unwrap();
    }

    pub fn get(&self, name: &str) -> String {
        text(&self.root().join(name)).unwrap_or_default()
    }

    /// A shell script that runs in the root. Another process writes it, since a file that is open
    /// here leaks into other tests' children for a moment, and cannot be run meanwhile.
    pub fn program(&self, script: &str) -> PathBuf {
        self.put("script", &format!("#!/bin/sh\ncd \"${{0%/*}}\"\n{script}"));
        let mut install = Command::new("install");
        assert!(
            install
                .args(["script", "program"])
                .current_dir(self.root())
                .status()
                .unwrap()
                .success()
        );
        self.root().join("program")
    }

    /// The stock profile, with every path that it names moved into this tree.
    pub fn stock_profile(&self) -> Profile {
        let mut profile = Profile::named("stock").unwrap();
        for (key, value) in profile.lines().into_iter().filter(|line| line.1.starts_with('/')) {
            profile.set(key, &format!("{}{value}", self.root().display())).unwrap();
        }
        profile
    }
}

/// For what another thread does. It gives up only so that a failing test ends.
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    for _ in 0..12_000 {
        if is_done() {
            return;
        }
        thread::sleep(Duration::from_millis(5));
    }
    panic!("it never happened");
}
