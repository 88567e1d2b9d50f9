//! What the editor remembers of its user.

use serde::{Deserialize, Serialize};

use super::palette::Palette;
use super::workspace::Target;

/// What a store keeps them under.
pub const NAME: &str = "preferences";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    format: u32,
    pub author: String,
    /// Where links to shared maps lead, if not to the host's own site.
    pub site: String,
    /// In place of the game's.
    pub palette: Option<Palette>,
    pub open: Option<Target>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { format: 1, author: String::new(), site: String::new(), palette: None, open: None }
    }
}
