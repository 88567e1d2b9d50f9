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
        let json = serde_json::to_vec(self)?;
        // JSON has no infinity or NaN. A night that would not open must not replace one that does.
        serde_json::from_slice::<Self>(&json)?;
        let mut file = GzEncoder::new(Vec::new(), Compression::default());
        file.write_all(&json)?;
        file.finish()
    }
}

fn sources_of_rules(content: &Content) -> impl Iterator<Item = &str> {
    let rules = content.ledger.taken.iter().filter(|taken| taken.role.is_rules());
    rules.map(|Taken { origin, path, .. }| origin.pack().unwrap_or(path))
}

/// `None` unless the file is whole.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
    }

    let mut json = Vec::new();
    GzDecoder::new(bytes).take(LARGEST_JSON).read_to_end(&mut json).ok()?;
    if serde_json::from_slice::<Heading>(&json).ok()?.format > FORMAT {
        return Some(Reading::Newer);
    }
    let night = serde_json::from_slice(&json);
    night.inspect_err(|error| log::warn!("the stored night: {error}")).ok().map(Reading::Night)
}
