//! Unsaved work, as a store keeps it.

use serde::{Deserialize, Serialize};

use crate::editor::store::Blob;

const FORMAT: u32 = 1;
pub const PREFIX: &str = "draft/";

#[derive(Serialize, Deserialize)]
pub struct Draft {
    format: u32,
    pub path: String,
    /// The whole file, as Save would write it.
    pub bytes: Blob,
    /// The saved file that it began from, so that a change to that is still noticed.
    pub over: Option<Blob>,
}

impl Draft {
    pub fn new(path: String, bytes: Blob, over: Option<Blob>) -> Self {
        Self { format: FORMAT, path, bytes, over }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, &'static str> {
        match serde_json::from_slice::<Self>(bytes) {
            Ok(draft) if draft.format == FORMAT => Ok(draft),
            _ => Err("it is damaged, or from a later version of the editor"),
        }
    }

    pub fn write(&self) -> Blob {
        Blob(serde_json::to_vec(self).expect("it is only strings and a number").into())
    }
}
