//! The kinds of panel, and the small stencils that they are stretched from.
//!
//! A stencil is a square of dots, whose middle row and column stretch. `#` is the outline; `L`, `e`
//! and `s` are the rim where it is lit, plain and shaded; `f` is the face; `n` and `m` are metal.

use glam::UVec2;

use super::theme::*;
use crate::content::picture::Picture;
use crate::raster::{Colour, with_opacity};

type Stencil = &'static [&'static str];

#[rustfmt::skip]
const NAILED: Stencil = &[
    ".#########.",
    "#LLLLLLLLe#",
    "#efffffffe#",
    "#efnfffnfe#",
    "#efmfffmfe#",
    "#efffffffe#",
    "#efnfffnfe#",
    "#efmfffmfe#",
    "#efffffffe#",
    "#sssssssss#",
    ".#########.",
];

#[rustfmt::skip]
const BOUND: Stencil = &[
    ".#########.",
    "#nnnLLLnnm#",
    "#nmm###mmm#",
    "#nm#fff#mm#",
    "#e#fffff#e#",
    "#e#fffff#e#",
    "#e#fffff#e#",
    "#nm#fff#nm#",
    "#nmm###nmm#",
    "#mmmsssmmm#",
    ".#########.",
];

#[rustfmt::skip]
const BRACKETS: Stencil = &[
    "#######.#######",
    "#LLLLL#.#LLLLL#",
    "#Leeee#.#eeeeL#",
    "#Le####.####eL#",
    "#Le#.......#eL#",
    "#Le#.......#eL#",
    "####.......####",
    "...............",
    "####.......####",
    "#Le#.......#eL#",
    "#Le#.......#eL#",
    "#Le####.####eL#",
    "#Leeee#.#eeeeL#",
    "#LLLLL#.#LLLLL#",
    "#######.#######",
];

#[rustfmt::skip]
const ROUND: Stencil = &[
    "....#####....",
    "..##LLLLL##..",
    ".#LLfffffLL#.",
    ".#Lfffffffe#.",
    "#Lfffffffffe#",
    "#Lfffffffffe#",
    "#Lfffffffffe#",
    "#efffffffffe#",
    "#efffffffffe#",
    ".#efffffffe#.",
    ".#eefffffee#.",
    "..##eeeee##..",
    "....#####....",
];

#[rustfmt::skip]
const BEVELLED: Stencil = &[
    ".###.",
    "#LLe#",
    "#efe#",
    "#sss#",
    ".###.",
];

const OUTLINED: Stencil = &[".#.", "#f#", ".#."];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    /// Holds text or icons, and cannot be chosen.
    Plate,
    /// A lighter plate, for an icon or a line over the farm.
    Slot,
    /// A row that can be chosen.
    Board,
    LitBoard,
    Card,
    LitCard,
    Rare,
    LitRare,
    Found,
    LitFound,
    /// Carries a heading or news.
    Sign,
    /// Waits for a second press.
    Warning,
    /// Round whatever has the focus.
    Brackets,
    NewTag,
    RareTag,
    FoundTag,
    Button,
    Key,
    /// These two are hollow, and go round bars.
    Gauge,
    Outline,
}

#[derive(Clone, Copy)]
pub struct Look {
    stencil: Stencil,
    /// The side of a dot, in page units.
    pub dot: f32,
    rim: Ramp,
    face: Colour,
    face_opacity: f32,
    metal: [Colour; 2],
    pub has_grain: bool,
}

impl Panel {
    /// How it looks with the focus.
    pub fn lit(self) -> Self {
        match self {
            Self::Board => Self::LitBoard,
            Self::Card => Self::LitCard,
            Self::Rare => Self::LitRare,
            Self::Found => Self::LitFound,
            other => other,
        }
    }

    /// Its place in a theme's strip, if it has one.
    pub fn tile(self) -> Option<usize> {
        [Self::Board, Self::Card, Self::Rare, Self::Found].iter().position(|&it| it == self)
    }

    pub fn look(self) -> Look {
        const WOOD: Ramp = [PINE, OAK, BARK];
        let fine = |stencil, rim, face| Look {
            stencil,
            dot: 3.0,
            rim,
            face,
            face_opacity: 1.0,
            metal: [MIST, IRON],
            has_grain: false,
        };
        let bold = |stencil, rim, face| Look { dot: 3.6, ..fine(stencil, rim, face) };
        let board = |rim, face, nail| Look {
            metal: [nail, INK],
            has_grain: true,
            ..bold(NAILED, rim, face)
        };
        let prize = |rim, face| Look { metal: [GOLD, AMBER], ..bold(BOUND, rim, face) };
        match self {
            Self::Plate => Look { face_opacity: 0.88, ..bold(BOUND, WOOD, INK) },
            Self::Slot => Look { face_opacity: 0.8, ..fine(BEVELLED, WOOD, INK) },
            Self::Board | Self::Card => board([OAK, BARK, SLATE], PEAT, MIST),
            Self::LitBoard | Self::LitCard => board(GOLDS, BARK.lerp(OAK, 0.4), BONE),
            Self::Rare => prize([ORCHID, ORCHID, PLUM], PLUM.lerp(INK, 0.35)),
            Self::LitRare => prize(GOLDS, PLUM),
            Self::Found => prize(GREENS, THICKET),
            Self::LitFound => prize(GOLDS, MOSS),
            Self::Sign => board([BLOOD, BARN, SLATE], WINE, STRAW),
            Self::Warning => board([DANGER, DANGER, BLOOD], BARN, BONE),
            Self::Brackets => bold(BRACKETS, [BONE, GOLD, GOLD], INK),
            Self::NewTag => fine(BEVELLED, [RIVER, DENIM, NAVY], DENIM),
            Self::RareTag => fine(BEVELLED, [GOLD, AMBER, BLOOD], EMBER),
            Self::FoundTag => fine(BEVELLED, [LEAF, GRASS, MOSS], FERN),
            Self::Button => fine(ROUND, [ASH, MIST, MIST], STONE),
            Self::Key => fine(BEVELLED, [ASH, MIST, IRON], STONE),
            Self::Gauge => Look { face_opacity: 0.0, ..fine(BEVELLED, [STRAW, PINE, OAK], INK) },
            Self::Outline => Look { face_opacity: 0.0, ..fine(OUTLINED, WOOD, INK) },
        }
    }
}

impl Look {
    /// Plain and opaque, where a theme gives a colour.
    pub fn repainted(mut self, face: Option<Colour>, rim: Option<Colour>) -> Self {
        if let Some(face) = face {
            (self.face, self.face_opacity, self.has_grain) = (face, 1.0, false);
        }
        if let Some(rim) = rim {
            (self.rim, self.metal) = ([rim, rim, rim * 0.7], [rim, rim * 0.7]);
        }
        self
    }

    /// How many dots each corner is across. The next dot is the one that stretches.
    pub fn corner(&self) -> usize {
        self.stencil.len() / 2
    }

    /// The colour and opacity of a dot, unless it is clear.
    pub fn ink(&self, x: usize, y: usize) -> Option<(Colour, f32)> {
        let colour = match self.stencil[y].as_bytes()[x] {
            b'f' if self.face_opacity > 0.0 => return Some((self.face, self.face_opacity)),
            b'#' => INK,
            b'L' => self.rim[0],
            b'e' => self.rim[1],
            b's' => self.rim[2],
            b'n' => self.metal[0],
            b'm' => self.metal[1],
            _ => return None,
        };
        Some((colour, 1.0))
    }

    /// Stretched to `size`, with dots `dot` pixels across.
    pub fn picture(&self, dot: usize, size: UVec2) -> Picture {
        let (size, corner) = (size.as_usizevec2(), self.corner());
        let cell = |at: usize, length: usize| match (at / dot, (length - 1 - at) / dot) {
            (near, _) if near < corner => near,
            (_, far) => 2 * corner - far.min(corner),
        };
        Picture::from_fn(size.x, size.y, |x, y| {
            let ink = self.ink(cell(x, size.x), cell(y, size.y));
            ink.map_or(0, |(colour, opacity)| with_opacity(colour, opacity))
        })
    }

    /// One corner alone: 0 on an axis is the near one, and 1 the far.
    pub fn corner_picture(&self, dot: usize, which: UVec2) -> Picture {
        let side = self.corner() * dot;
        let from = which.as_usizevec2() * side;
        self.picture(dot, UVec2::splat(2 * side as u32)).crop(from.x, from.y, side, side)
    }
}
