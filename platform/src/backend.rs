//! The names of the back ends.

use std::{fmt, str::FromStr};

use crate::error::{UnknownName, find_by_name};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    /// What the profile says, or else the first of the next four that can be opened.
    #[default]
    Auto,
    Window,
    Kms,
    Wayland,
    Fbdev,
    Headless,
}

impl Backend {
    pub const ALL: [Backend; 6] =
        [Self::Auto, Self::Kms, Self::Wayland, Self::Fbdev, Self::Window, Self::Headless];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Kms => "kms",
            Self::Wayland => "wayland",
            Self::Fbdev => "fbdev",
            Self::Window => "window",
            Self::Headless => "headless",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        find_by_name(&Self::ALL, name)
    }
}
