//! `device.txt`: the player's own lines, laid over the device's profile.

use std::io::ErrorKind;
use std::path::Path;

use last_harvest_platform::{Backend, Profile};

use crate::content::problem::{Problem, unknown};
use crate::content::text::{self, Line};

pub const NAME: &str = "device.txt";
const FORMAT: u32 = 1;
/// A file with more is not the right file at all.
const MOST_PROBLEMS: usize = 40;

pub struct DeviceFile {
    pub profile: Profile,
    /// The keys that it set.
    pub given: Vec<&'static str>,
    /// Each cost only its own line.
    pub problems: Vec<Problem>,
}

impl DeviceFile {
    /// No file is the same as an empty one.
    pub fn read(home: &Path) -> Self {
        let bytes = std::fs::read(home.join(NAME));
        let mut file = Self::parse(bytes.as_deref().unwrap_or_default(), Profile::detect());
        match bytes.err().map(|error| (error.kind(), error)) {
            // Windows hides the ending that it adds.
            Some((ErrorKind::NotFound, _)) if home.join(format!("{NAME}.txt")).exists() => {
                file.refuse(None, format!("there is only a {NAME}.txt; rename it"));
            }
            Some((ErrorKind::NotFound, _)) | None => {}
            Some((_, error)) => file.refuse(None, format!("it cannot be read: {error}")),
        }
        file
    }

    pub fn parse(bytes: &[u8], detected: Profile) -> Self {
        let mut file = Self { profile: detected, given: Vec::new(), problems: Vec::new() };
        let mut lines = Vec::new();
        for written in text::each_line(bytes, &<_>::default()) {
            match written {
                Ok(written) => lines.extend(written.split()),
                Err(at) => file.refuse(Some(at.number), text::NOT_TEXT.into()),
            }
        }
        // Wherever it stands, `profile` is what the other lines are laid over.
        lines.sort_by_key(|line| line.key != "profile");
        for line in &lines {
            if let Err(cause) = file.take(line) {
                file.refuse(Some(line.at.number), cause);
            }
        }
        file.problems.sort_by_key(|problem| problem.line);
        file.problems.truncate(MOST_PROBLEMS);
        file
    }

    /// The back end that the player has asked for here.
    pub fn backend(&self) -> Option<Backend> {
        Some(self.profile.backend)
            .filter(|&backend| backend != Backend::Auto && self.given.contains(&"backend"))
    }

    pub fn log(&self) {
        log::info!("profile: {}", self.profile.name);
        for (key, value) in self.profile.lines().iter().filter(|it| self.given.contains(&it.0)) {
            log::info!("{NAME} sets {key} {value}");
        }
        self.problems.iter().for_each(|problem| log::warn!("ignored: {problem}"));
    }

    fn take(&mut self, line: &Line) -> Result<(), String> {
        let keys = || Profile::KEYS.iter().copied().chain(["format", "profile"]);
        let key = keys().find(|&key| key == line.key);
        let key = key.ok_or_else(|| unknown("key", &line.key, keys()))?;
        let value = line.value.replace(char::is_whitespace, " ");
        let taken = match (key, value.trim_matches(['"', '\''])) {
            (_, "" | "=") => Err("it needs a value".into()),
            ("format", number) => check_format(number),
            ("profile", name) if name.eq_ignore_ascii_case("auto") => Ok(()),
            ("profile", name) => Profile::named(name)
                .map(|profile| self.profile = profile)
                .map_err(|error| error.to_string()),
            (key, value) => self.profile.set(key, value).map(|()| self.given.push(key)),
        };
        taken.map_err(|cause| format!("`{key}`: {cause}"))
    }

    fn refuse(&mut self, line: Option<usize>, message: String) {
        self.problems.push(Problem { file: NAME.into(), line, message, ..Problem::default() });
    }
}

fn check_format(number: &str) -> Result<(), String> {
    match number.parse::<u32>() {
        Ok(FORMAT) => Ok(()),
        Ok(newer) if newer > FORMAT => {
            Err(format!("{newer} is from a newer release, and is read as format {FORMAT}"))
        }
        _ => Err(format!("`{number}` should be {FORMAT}")),
    }
}
