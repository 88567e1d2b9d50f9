//! The interface's colours, text sizes and kinds of panel. The colours are the art's own.

use crate::raster::{Colour, colour};

pub const INK: Colour = colour(0x14101e);
pub const SLATE: Colour = colour(0x2a2438);
pub const STONE: Colour = colour(0x45405a);
pub const MIST: Colour = colour(0x9a9cab);
pub const BONE: Colour = colour(0xf7f1dc);
pub const BLOOD: Colour = colour(0xb83a32);
pub const DANGER: Colour = colour(0xff2e3c);
pub const AMBER: Colour = colour(0xf5a838);
pub const GOLD: Colour = colour(0xffe070);
pub const LEAF: Colour = colour(0xa6cc58);
pub const MOSS: Colour = colour(0x2f6a3a);
pub const PLUM: Colour = colour(0x5e3466);
pub const SKY: Colour = colour(0xa0d4e4);

/// The font's own pixels land on whole ones at multiples of 27.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Small = 27,
    Body = 40,
    Heading = 54,
    Banner = 108,
}

impl TextSize {
    pub fn units(self) -> f32 {
        self as u32 as f32
    }

    /// This size, and then each smaller one.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        let all = [Self::Banner, Self::Heading, Self::Body, Self::Small];
        all.into_iter().skip_while(move |&size| size != self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    /// Holds text or icons, and cannot be chosen.
    Plate,
    /// A row or card that can be chosen.
    Choice,
    Focused,
    Rare,
    RareFocused,
    Found,
    FoundFocused,
    /// Waits for a second press.
    Warning,
}

pub struct PanelLook {
    pub top: Colour,
    pub bottom: Colour,
    pub edge: Colour,
    pub edge_width: f32,
    pub opacity: f32,
}

impl Panel {
    pub fn look(self) -> PanelLook {
        let (top, bottom, edge, edge_width, opacity) = match self {
            Self::Plate => (INK, INK, SLATE, 3.0, 0.8),
            Self::Choice => (SLATE, INK, STONE, 3.0, 0.94),
            Self::Focused => (colour(0x5c3a28), colour(0x3a2420), GOLD, 6.0, 1.0),
            Self::Rare => (PLUM.lerp(INK, 0.4), INK, colour(0x9a5490), 3.0, 0.94),
            Self::RareFocused => (PLUM, SLATE, GOLD, 6.0, 1.0),
            Self::Found => (MOSS.lerp(INK, 0.4), INK, LEAF, 3.0, 0.94),
            Self::FoundFocused => (MOSS, MOSS.lerp(INK, 0.6), GOLD, 6.0, 1.0),
            Self::Warning => (BLOOD.lerp(INK, 0.3), BLOOD.lerp(INK, 0.7), DANGER, 6.0, 1.0),
        };
        PanelLook { top, bottom, edge, edge_width, opacity }
    }
}
