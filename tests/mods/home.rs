//! Makes files as a player would, and loads them.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use last_harvest::content::check::{Checker, Verdict};
use last_harvest::content::mods::Mods;
use last_harvest::content::{Content, Gauge, Problem};
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use crate::tone::wav;

pub type Entry<'a> = (&'a str, Vec<u8>);

pub fn zip(entries: &[Entry]) -> Vec<u8> {
    zip_as(SimpleFileOptions::default(), entries)
}

pub fn zip_as(options: SimpleFileOptions, entries: &[Entry]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        writer.start_file(*path, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn folder(files: &[Entry]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The game with a data folder that holds these files.
pub fn with(files: &[Entry]) -> Content {
    Content::with_player_files(folder(files).path()).unwrap()
}

/// The game with one file in each of the packs `a.pak`, `b.pak` and so on.
pub fn with_packs(files: &[(&str, &str)]) -> Content {
    let names = Vec::from_iter(('a'..).take(files.len()).map(|it| format!("mods/{it}.pak")));
    let packs = files.iter().map(|&(path, text)| zip(&[(path, text.into())]));
    with(&Vec::from_iter(names.iter().map(String::as_str).zip(packs)))
}

pub fn check_path(path: &Path) -> Verdict {
    Checker::new(Mods::default(), &[], &Gauge::default()).check(path).unwrap()
}

pub fn check(name: &str, bytes: impl Into<Vec<u8>>) -> Verdict {
    check_path(&folder(&[(name, bytes.into())]).path().join(name))
}

pub fn lines(problems: &[Problem]) -> String {
    Vec::from_iter(problems.iter().map(ToString::to_string)).join("\n")
}

pub fn warnings(content: &Content) -> String {
    lines(&content.ledger.problems.warnings)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in: {text}");
}

pub fn hp_of(content: &Content, kind: &str) -> f32 {
    content.enemies[content.enemies.find(kind).unwrap()].hp
}

/// The same cases at every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for others.
pub fn seeded(cases: u32) -> Config {
    let usual =
        Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() };
    proptest::test_runner::contextualize_config(Config { max_shrink_iters: 200, ..usual })
}
