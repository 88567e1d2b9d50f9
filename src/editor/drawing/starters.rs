//! New drawings: plain ones, the game's own figures, and those cut from a PNG with no text.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Drawing, Part};
use crate::content::card::{self, Card, DETAIL, Holder, ROWS};
use crate::content::picture::Picture;
use crate::content::{Content, Look, Role};
use crate::editor::palette::code;
use crate::editor::text::{Text, name_for};

const SIDE: usize = 16;
/// From the front, the side and the back, down to the hips. `#` is outline, and `o` and `.` greys.
const BODIES: [[&str; 12]; 3] = [
    [
        "                ",
        "     ######     ",
        "    #oooooo#    ",
        "    #oooooo#    ",
        "    #o#oo#o#    ",
        "    #oooooo#    ",
        "     #oooo#     ",
        "   ###....###   ",
        "  #o#......#o#  ",
        "  #o#......#o#  ",
        "  #o#......#o#  ",
        "   ##......##   ",
    ],
    [
        "                ",
        "     ######     ",
        "    #oooooo#    ",
        "    #oooooo#    ",
        "    #oooo#o#    ",
        "    #oooooo#    ",
        "     #oooo#     ",
        "     #....#     ",
        "     #.oo.#     ",
        "     #.oo.#     ",
        "     #.oo.#     ",
        "     #....#     ",
    ],
    [
        "                ",
        "     ######     ",
        "    #oooooo#    ",
        "    #oooooo#    ",
        "    #oooooo#    ",
        "    #oooooo#    ",
        "     #oooo#     ",
        "   ###....###   ",
        "  #o#......#o#  ",
        "  #o#......#o#  ",
        "  #o#......#o#  ",
        "   ##......##   ",
    ],
];
/// Standing, and each stride: from the front or back, and then from the side.
const LEGS: [[[&str; 4]; 3]; 2] = [
    [
        ["    #..##..#    ", "    #..##..#    ", "    #..##..#    ", "    ########    "],
        ["    #..##..#    ", "    #..##..#    ", "    #..#####    ", "    ####        "],
        ["    #..##..#    ", "    #..##..#    ", "    #####..#    ", "        ####    "],
    ],
    [
        ["      #..#      ", "      #..#      ", "      #..##     ", "      #####     "],
        ["     #....#     ", "    #..##..#    ", "   #..#  #..#   ", "   ####  ####   "],
        ["     #....#     ", "     #.##..#    ", "    #..##..#    ", "    #########   "],
    ],
];

/// How a plain sheet is to be cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub role: Role,
    /// Of a prop, or of a zombie's walk.
    pub frames: usize,
    /// Of a figure: 3, 5 or 6.
    pub rows: usize,
    pub detail: usize,
}

impl Cut {
    /// The likeliest: a figure if square frames make one, and otherwise a prop.
    pub fn guess(sheet: &Picture) -> Self {
        let (width, height) = (sheet.width(), sheet.height());
        let as_figure = |rows: usize| {
            let side = Some(height / rows).filter(|side| side * rows == height && *side >= 8)?;
            Some(width / side).filter(|walk| walk * side == width && (3..=8).contains(walk))
        };
        let strip = if width.is_multiple_of(height) { (width / height).min(16) } else { 1 };
        let (role, frames, rows) = match (as_figure(5), as_figure(6)) {
            _ if width == height => (Role::Prop, 1, 3),
            (Some(walk), _) => (Role::Enemy, walk, 5),
            (_, Some(walk)) => (Role::Enemy, walk, 6),
            _ => (Role::Prop, strip, 5),
        };
        Self { role, frames, rows, detail: 1 }
    }

    pub fn as_a(self, role: Role) -> Self {
        let usual = if role == Role::Prop { 1 } else { 3 };
        Self { role, frames: if role == self.role { self.frames } else { usual }, ..self }
    }
}

fn opening(role: Role, id: &str) -> Text {
    let name = name_for(id);
    Text(match role {
        Role::Enemy | Role::Player => format!("[{id}]\nname {name}\n"),
        _ => format!("[{id}]\n"),
    })
}

fn plain_figure(facing: usize, frame: usize) -> Picture {
    let rows = Vec::from_iter(BODIES[facing].iter().chain(&LEGS[facing % 2][frame]));
    Picture::from_fn(SIDE, SIDE, |x, y| match rows[y].as_bytes()[x] {
        b'#' => 0xFF14_101E,
        b'o' => 0xFF9A_9CAB,
        b'.' => 0xFF6B_6A80,
        _ => 0,
    })
}

impl Drawing {
    /// A grey figure, or a clear prop.
    pub fn plain(role: Role, id: &str) -> Self {
        let clear = Rc::new(Picture::filled(SIDE, SIDE, 0));
        let part = |(row, part): (usize, Part)| match part.is_reaction() {
            true => (part, vec![clear.clone(); 3]),
            false => (part, (0..3).map(|frame| Rc::new(plain_figure(row, frame))).collect()),
        };
        let cels = match role {
            Role::Enemy | Role::Player => {
                Part::OF_FIGURE.into_iter().enumerate().map(part).collect()
            }
            _ => BTreeMap::from([(Part::Frames, vec![clear])]),
        };
        Self { role, text: opening(role, id), sound: None, detail: 1, worn: Text::default(), cels }
    }

    /// A card that looks like one of the game's figures, in its first coat.
    pub fn like(role: Role, id: &str, look: &Look, content: &Content) -> Self {
        let (sprites, mut drawing) = (&content.sprites, Self::plain(role, id));
        let front = &sprites[look.walk[0]];
        let walk =
            if role == Role::Player { 3 } else { sprites.placing(look.walk[0]).coat_frames.min(8) };
        let (width, height) = (front.frames[0].picture.width(), front.frames[0].picture.height());
        let sources =
            look.walk.map(Some).into_iter().chain([Some(look.flash), Some(look.hurt), look.dead]);
        for (part, source) in Part::OF_FIGURE.into_iter().zip(sources) {
            let frame = |index: usize| match source {
                Some(id) => sprites[id].frames[index % sprites.placing(id).coat_frames]
                    .picture
                    .crop(0, 0, width, height),
                None => Picture::filled(width, height, 0),
            };
            let count = if part.is_reaction() { 3 } else { walk };
            drawing.cels.insert(part, (0..count).map(frame).map(Rc::new).collect());
        }
        drawing.detail = front.detail;
        let glow = Vec::from_iter(front.glow.iter().map(|&it| code(it))).join(" ");
        drawing.text.annotate("glow", &glow, usize::MAX);
        drawing.describe_layout();
        drawing
    }

    pub fn cut_from(sheet: &Picture, id: &str, cut: Cut) -> Result<Self, String> {
        let (rows, height) = (if cut.role == Role::Prop { 5 } else { cut.rows }, sheet.height());
        if rows == 3 && !height.is_multiple_of(3) {
            return Err(format!("its height, {height}, does not divide into 3 rows"));
        }
        // The game wants room for the flash and hurt rows, though they may be clear.
        let sheet =
            sheet.crop(0, 0, sheet.width(), if rows == 3 { height / 3 * 5 } else { height });
        let (mut text, mut card) = (opening(cut.role, id), Card { sheet, ..Card::default() });
        match (cut.role, cut.frames) {
            (Role::Player, _) | (Role::Enemy, 3) | (Role::Prop, 1) => {}
            (Role::Enemy, frames) => text.set(id, "walk", &frames.to_string()),
            (_, frames) => text.set(id, "frames", &frames.to_string()),
        }
        card.set(card::keyword(cut.role).unwrap_or_default(), Some(text.0), Holder::Unicode);
        card.set(ROWS, (rows == 6).then(|| "6".into()), Holder::Latin);
        card.set(DETAIL, Some(cut.detail.to_string()), Holder::Latin);
        Self::of_card(cut.role, &card)
    }
}
