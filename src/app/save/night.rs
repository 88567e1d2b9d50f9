//! The stored night as bytes: JSON in gzip, whose length and checksum show any damage.

use std::io::{self, Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use crate::content::{Content, Taken};
use crate::sim::State;

/// Raised only for a change that `#[serde(default)]` cannot bridge: see `docs/saves.md`.
const FORMAT: u32 = 1;
/// In bytes. The fullest map's night is a tenth of it.
const LARGEST_JSON: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
pub struct StoredNight {
    format: u32,
    /// Which night this is, as the save numbers them.
    pub number: u32,
    pub state: State,
    /// The player's files that its rules came from: a pack's name, or a loose file's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
}

/// What a whole file holds.
pub enum Reading {
    Night(Box<StoredNight>),
    Newer,
}

impl StoredNight {
    pub fn new(number: u32, state: State, content: &Content) -> Self {
        let mut rules = Vec::from_iter(sources_of_rules(content).map(String::from));
        rules.sort();
        rules.dedup();
        Self { format: FORMAT, number, state, rules }
    }

    pub fn gone(&self, content: &Content) -> Vec<String> {
        let is_gone = |name: &&String| !sources_of_rules(content).any(|it| it == *name);
        self.rules.iter().filter(is_gone).cloned().chain(self.state.gone_from(content)).collect()
    }

    pub fn encode(&self) -> io::Result<Vec<u8>> {
        pack(&serde_json::to_vec(self)?, |json| serde_json::from_slice::<Self>(json).map(drop))
    }
}

/// JSON has no infinity or NaN. A file that `reads` would not open must not replace one that does.
pub(super) fn pack(json: &[u8], reads: fn(&[u8]) -> serde_json::Result<()>) -> io::Result<Vec<u8>> {
    reads(json)?;
    let mut file = GzEncoder::new(Vec::new(), Compression::default());
    file.write_all(json)?;
    file.finish()
}

pub(super) enum Unpacked {
    Json(Vec<u8>),
    Newer,
}

/// `None` unless the file is whole.
pub(super) fn unpack(bytes: &[u8], format: u32) -> Option<Unpacked> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
    }

    let mut json = Vec::new();
    GzDecoder::new(bytes).take(LARGEST_JSON).read_to_end(&mut json).ok()?;
    let is_newer = serde_json::from_slice::<Heading>(&json).ok()?.format > format;
    Some(if is_newer { Unpacked::Newer } else { Unpacked::Json(json) })
}

fn sources_of_rules(content: &Content) -> impl Iterator<Item = &str> {
    let rules = content.ledger.taken.iter().filter(|taken| taken.role.is_rules());
    rules.map(|Taken { origin, path, .. }| origin.pack().unwrap_or(path))
}

/// `None` unless the file is whole.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    let Unpacked::Json(json) = unpack(bytes, FORMAT)? else { return Some(Reading::Newer) };
    let night = serde_json::from_slice(&json);
    night.inspect_err(|error| log::warn!("the stored night: {error}")).ok().map(Reading::Night)
}
