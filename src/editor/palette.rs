//! The colours to draw with.

use serde::{Deserialize, Serialize};

use super::text::Text;
use crate::content::value;

const MOST_COLOURS: usize = 256;
/// Its sixteen colours, and its sixteen hidden ones.
const PICO_8: [u32; 32] = [
    0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8, 0xff004d,
    0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa, 0x291814, 0x111d35,
    0x422136, 0x125359, 0x742f29, 0x49333b, 0xa28879, 0xf3ef7d, 0xbe1250, 0xff6c24, 0xa8e72e,
    0x00b543, 0x065ab5, 0x754665, 0xff6e59, 0xff9d81,
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Palette {
    pub name: String,
    pub colours: Vec<u32>,
}

impl Palette {
    pub fn of_the_game() -> Self {
        let text = include_bytes!("../../data/palette.txt");
        Self::read("The game's", text).expect("a test reads it")
    }

    pub fn pico_8() -> Self {
        Self { name: "PICO-8".into(), colours: PICO_8.map(|it| 0xFF00_0000 | it).into() }
    }

    /// A `.hex` file: a colour on each line, with or without a `#`.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let (text, mut colours) = (Text::decode(bytes), Vec::new());
        for row in text.rows() {
            let mistake = |_| {
                format!("{name}:{}: `{}` is not a colour; write RRGGBB", row.index + 1, row.code)
            };
            match row.code {
                "" => colours.extend(value::colour(row.comment)),
                code => colours.push(value::colour(code).map_err(mistake)?),
            }
        }
        match colours.len() {
            1..=MOST_COLOURS => Ok(Self { name: name.into(), colours }),
            count => Err(format!("{name} has {count} colours; a palette has 1 to {MOST_COLOURS}")),
        }
    }

    pub fn nearest(&self, colour: u32) -> u32 {
        let distance = |other: &u32| {
            let channels = colour.to_be_bytes().into_iter().zip(other.to_be_bytes());
            channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum::<u32>()
        };
        self.colours.iter().copied().min_by_key(distance).unwrap_or(colour)
    }
}

/// As the game's files write it.
pub fn code(colour: u32) -> String {
    format!("{:06x}", colour & 0xFF_FFFF)
}
