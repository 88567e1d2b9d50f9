//! Packs: `<name>.pak`, a ZIP archive laid out like the data folder.

use std::io::{Read, Seek};
use std::path::Path;

use zip::ZipArchive;
use zip::read::root_dir_common_filter;

use super::{Entry, is_on_a_shelf, read_capped, unreadable};
use crate::content::problem::{Problem, Problems};
use crate::content::{shelf, text};

const MANIFEST: &str = "manifest.toml";
const RULES: [&str; 7] = [
    "tuning.txt",
    "props.txt",
    "ground.txt",
    "farm.txt",
    "effects.txt",
    "powerups.txt",
    "enemies.txt",
];
/// Folders that a pack may hold, but that the game does not read.
const UNREAD: [&str; 3] = ["art", "fonts", "sounds"];

pub struct Pack {
    pub name: String,
    pub entries: Vec<Entry>,
    unread: Vec<&'static str>,
}

impl Pack {
    /// Unpacks what the game can use, unless that is more than `room` bytes.
    pub fn read(name: &str, source: impl Read + Seek, mut room: usize) -> Result<Self, String> {
        let mut archive = ZipArchive::new(source)
            .map_err(|_| "this is not a whole ZIP archive; try copying it again")?;
        // Zipping a folder puts everything inside it.
        let wrapper = archive.root_dir(root_dir_common_filter).map_err(unreadable)?;
        let wrapper = wrapper.filter(|folder| !is_data_folder(folder)).unwrap_or_default();
        let mut pack = Self { name: name.into(), entries: Vec::new(), unread: Vec::new() };
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(unreadable)?;
            let Some(path) = file.enclosed_name().filter(|_| file.is_file()) else { continue };
            let Ok(path) = path.strip_prefix(&wrapper) else { continue };
            let path = path.to_string_lossy().replace('\\', "/");
            let is_manifest = path.eq_ignore_ascii_case(MANIFEST);
            if !is_manifest && !is_rules(&path) && !is_on_a_shelf(&path) {
                let folder = path.split('/').next().unwrap_or_default();
                pack.unread.extend(UNREAD.iter().find(|it| it.eq_ignore_ascii_case(folder)));
                continue;
            }
            let bytes = read_capped(&path, file, room).map_err(|why| format!("{path}: {why}"))?;
            if is_manifest {
                check_format(&bytes)?;
            } else {
                room -= bytes.len();
                pack.entries.push((path, bytes));
            }
        }
        if pack.entries.is_empty() && pack.unread.is_empty() {
            return Err(
                "it holds no data file, and nothing in enemies, players, props or maps".into()
            );
        }
        Ok(pack)
    }

    /// Whether it holds a file that the game cannot do without, and so could break it.
    pub fn changes_rules(&self) -> bool {
        self.entries.iter().any(|(path, _)| is_rules(path))
    }

    pub fn problem(&self, message: String) -> Problem {
        Problem { file: self.name.clone(), line: None, message }
    }

    pub fn notices(&self) -> impl Iterator<Item = Problem> {
        let unread = UNREAD.iter().filter(|folder| self.unread.contains(folder));
        unread.map(|folder| self.problem(format!("its `{folder}` folder is not used")))
    }
}

fn is_rules(path: &str) -> bool {
    RULES.iter().any(|name| name.eq_ignore_ascii_case(path))
}

fn is_data_folder(folder: &Path) -> bool {
    let mut known = shelf::ALL.iter().map(|shelf| shelf.folder).chain(UNREAD);
    known.any(|name| folder.as_os_str().eq_ignore_ascii_case(name))
}

/// The manifest's top-level lines fit the game's own grammar.
fn check_format(manifest: &[u8]) -> Result<(), String> {
    let file = text::parse(manifest, &mut Problems::default().about(MANIFEST));
    let format = file[0].lines.iter().find(|line| line.key == "format");
    match format.map(|line| line.value.trim_matches('"')) {
        None | Some("1") => Ok(()),
        Some(other) => Err(format!("it is in format {other}, and this game reads format 1")),
    }
}
