//! What the editor asks of wherever it runs: a folder, a browser, or a browser and a server.
//!
//! Orders are carried out in turn, and their replies come later. Both travel as JSON.

#[cfg(target_os = "linux")]
pub mod desk;
#[cfg(target_os = "linux")]
pub mod folder;
#[cfg(target_os = "linux")]
mod git;
#[cfg(target_os = "linux")]
pub mod server;

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use serde::{Deserialize, Serialize};

pub trait Host {
    fn order(&mut self, order: Order);

    fn reply(&mut self) -> Option<Reply>;

    /// Has `mix` fill as much sound as the speaker has room for.
    fn sound(&mut self, mix: &mut dyn FnMut(&mut [[i16; 2]]));
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum Order {
    Load,
    /// Only if the file is still as `over` has it. No bytes are no file.
    Save {
        path: String,
        bytes: Option<Blob>,
        over: Option<Blob>,
    },
    /// For what is no part of the mod: drafts, preferences and game data.
    Keep {
        name: String,
        bytes: Option<Blob>,
    },
    Versions {
        path: String,
    },
    Recall {
        path: String,
        commit: String,
    },
    Download {
        name: String,
        bytes: Blob,
    },
    Pick,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "reply", rename_all = "snake_case")]
pub enum Reply {
    Loaded(Holdings),
    Saved {
        path: String,
    },
    /// The file is not as the order expected, and was left alone.
    Changed {
        path: String,
        theirs: Option<Blob>,
    },
    NotSaved {
        path: String,
        why: String,
    },
    Kept,
    NotKept {
        why: String,
    },
    Versions {
        versions: Vec<Version>,
    },
    Recalled {
        commit: String,
        bytes: Blob,
    },
    Downloaded {
        whereabouts: String,
    },
    /// By a file chooser, or by dropping them.
    Picked {
        files: Vec<(String, Blob)>,
    },
    Failed {
        why: String,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Holdings {
    /// Its name, if the work is in one.
    pub folder: Option<String>,
    /// The game's home, if it is on this machine.
    pub home: Option<String>,
    /// The address of the game's site, if that is known.
    pub site: Option<String>,
    /// A browser gives none to a page that came over plain HTTP.
    pub lacks_clipboard: bool,
    pub files: BTreeMap<String, Blob>,
    pub kept: BTreeMap<String, Blob>,
    /// A line for each file that could not be read.
    pub skipped: Vec<String>,
}

/// A commit that touched a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub commit: String,
    pub date: String,
    pub author: String,
    pub subject: String,
}

/// Bytes, which JSON has in Base64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Blob(pub Bytes);

impl From<Blob> for String {
    fn from(blob: Blob) -> Self {
        BASE64_STANDARD.encode(blob.0)
    }
}

impl TryFrom<String> for Blob {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(BASE64_STANDARD.decode(text)?.into()))
    }
}
