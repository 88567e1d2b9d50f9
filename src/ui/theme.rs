//! The interface's colours and text sizes. The colours are the art's own.

use crate::raster::{Colour, colour};

pub const INK: Colour = colour(0x14101e);
pub const SLATE: Colour = colour(0x2a2438);
pub const STONE: Colour = colour(0x45405a);
pub const IRON: Colour = colour(0x6b6a80);
pub const MIST: Colour = colour(0x9a9cab);
pub const ASH: Colour = colour(0xcfd0cc);
pub const BONE: Colour = colour(0xf7f1dc);
pub const PEAT: Colour = colour(0x3a2420);
pub const BARK: Colour = colour(0x5c3a28);
pub const OAK: Colour = colour(0x835634);
pub const PINE: Colour = colour(0xad7e4a);
pub const STRAW: Colour = colour(0xd4ad6e);
pub const CLAY: Colour = colour(0xc47a5a);
pub const THICKET: Colour = colour(0x16302c);
pub const MOSS: Colour = colour(0x22503a);
pub const FERN: Colour = colour(0x3b7440);
pub const GRASS: Colour = colour(0x66a044);
pub const LEAF: Colour = colour(0xa6cc58);
pub const WINE: Colour = colour(0x4e1626);
pub const BARN: Colour = colour(0x84222c);
pub const BLOOD: Colour = colour(0xb83a32);
pub const EMBER: Colour = colour(0xe2702c);
pub const AMBER: Colour = colour(0xf5a838);
pub const GOLD: Colour = colour(0xffe070);
pub const NAVY: Colour = colour(0x22305c);
pub const DENIM: Colour = colour(0x34568e);
pub const RIVER: Colour = colour(0x5a8cc0);
pub const SKY: Colour = colour(0xa0d4e4);
pub const PLUM: Colour = colour(0x5e3466);
pub const ORCHID: Colour = colour(0x9a5490);
pub const DANGER: Colour = colour(0xff2e3c);
/// What cannot be chosen is written in this.
pub const FAINT: Colour = colour(0x838396);

/// What a bar is filled with: its lit top, its middle and its underside.
pub type Ramp = [Colour; 3];

pub const REDS: Ramp = [CLAY, BLOOD, BARN];
pub const ALARM: Ramp = [BONE, DANGER, BLOOD];
pub const GOLDS: Ramp = [GOLD, AMBER, EMBER];
pub const GREENS: Ramp = [LEAF, GRASS, FERN];
pub const BLUES: Ramp = [SKY, RIVER, DENIM];
pub const WHITES: Ramp = [BONE, BONE, STRAW];
pub const GREYS: Ramp = [SLATE, STONE, STONE];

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

    /// For all that is read at length.
    pub fn for_reading(is_large: bool) -> Self {
        if is_large { Self::Heading } else { Self::Body }
    }

    /// The next size up from one that is hard to read.
    pub fn enlarged(self) -> Self {
        match self {
            Self::Small => Self::Body,
            Self::Body => Self::Heading,
            _ => self,
        }
    }

    /// This size, and then each smaller one.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        let all = [Self::Banner, Self::Heading, Self::Body, Self::Small];
        all.into_iter().skip_while(move |&size| size != self)
    }
}
