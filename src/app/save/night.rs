//! The stored night as bytes: JSON in gzip, whose length and checksum show any damage.

use std::io::{self, Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use crate::sim::State;

/// Raised only for a change that `#[serde(default)]` cannot bridge: see `docs/saves.md`.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct StoredNight {
    format: u32,
    /// Which night this is, as the save numbers them.
    pub number: u32,
    pub state: State,
}

/// What a whole file holds.
pub enum Reading {
    Night(Box<StoredNight>),
    Newer,
}

impl StoredNight {
    pub fn new(number: u32, state: State) -> Self {
        Self { format: FORMAT, number, state }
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

/// `None` unless the file is whole.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
    }

    let mut json = Vec::new();
    GzDecoder::new(bytes).read_to_end(&mut json).ok()?;
    if serde_json::from_slice::<Heading>(&json).ok()?.format > FORMAT {
        return Some(Reading::Newer);
    }
    let night = serde_json::from_slice(&json);
    night.inspect_err(|error| log::warn!("the stored night: {error}")).ok().map(Reading::Night)
}
