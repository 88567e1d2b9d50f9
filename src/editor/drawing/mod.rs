//! A card as separate pictures, and its text.
//!
//! The text is the truth for everything but the sheet's layout, whose lines follow the pictures.

mod carving;
mod coats;
mod reshape;
mod sheet;
mod starters;
mod worn;

use std::collections::BTreeMap;
use std::rc::Rc;

use bytes::Bytes;

pub use self::carving::STANDS;
pub use self::starters::Cut;
use super::text::Text;
use crate::content::picture::Picture;
use crate::content::{Role, value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Front,
    Side,
    Back,
    /// These three have a frame for each facing.
    Flash,
    Hurt,
    Dead,
    /// A prop's own frames. The rest are a carving's, and have one picture each.
    Frames,
    South,
    East,
    Footprint,
    Top,
    North,
    West,
}

impl Part {
    pub const OF_FIGURE: [Self; 6] =
        [Self::Front, Self::Side, Self::Back, Self::Flash, Self::Hurt, Self::Dead];
    pub const WALKS: [Self; 3] = [Self::Front, Self::Side, Self::Back];
    /// Each with the flag that says a prop has it.
    pub const OPTIONAL: [(Self, &str); 4] = [
        (Self::Footprint, "footprint"),
        (Self::Top, "roof"),
        (Self::North, "north"),
        (Self::West, "west"),
    ];

    pub fn name(self) -> String {
        format!("{self:?}")
    }

    /// Which way it walks, if it is one of [`Self::WALKS`].
    pub fn facing(self) -> Option<usize> {
        Self::WALKS.iter().position(|walk| *walk == self)
    }

    pub fn is_reaction(self) -> bool {
        matches!(self, Self::Flash | Self::Hurt | Self::Dead)
    }

    /// Whether it shows a carving from one side.
    pub fn is_view(self) -> bool {
        matches!(self, Self::South | Self::East | Self::North | Self::West)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub role: Role,
    pub text: Text,
    pub sound: Option<Bytes>,
    /// Sheet pixels to a game pixel.
    detail: usize,
    worn: Text,
    /// No list is empty.
    cels: BTreeMap<Part, Vec<Rc<Picture>>>,
}

impl Drawing {
    pub fn is_figure(&self) -> bool {
        matches!(self.role, Role::Enemy | Role::Player)
    }

    pub fn detail(&self) -> usize {
        self.detail
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        self.cels.keys().copied()
    }

    pub fn main_part(&self) -> Part {
        if self.is_figure() { Part::Front } else { Part::Frames }
    }

    /// Empty for a part that it lacks.
    pub fn frames(&self, part: Part) -> &[Rc<Picture>] {
        self.cels.get(&part).map_or(&[], Vec::as_slice)
    }

    pub fn picture_mut(&mut self, part: Part, frame: usize) -> Option<&mut Picture> {
        self.cels.get_mut(&part)?.get_mut(frame).map(Rc::make_mut)
    }

    /// A frame's width and height, in the sheet's pixels.
    pub fn size(&self) -> (usize, usize) {
        let first = &self.frames(self.main_part())[0];
        (first.width(), first.height())
    }

    /// The name of its text's section.
    pub fn id(&self) -> String {
        self.text.sections().into_iter().find(|name| !name.is_empty()).unwrap_or_default().into()
    }

    pub fn set_id(&mut self, id: &str) {
        match self.text.rows().iter().position(|row| row.header().is_some()) {
            Some(index) => self.text.set_code(index, &format!("[{id}]")),
            None => self.text.insert(0, &format!("[{id}]")),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.text.get(&self.id(), key)
    }

    pub fn number(&self, key: &str) -> Option<f32> {
        value::finite(self.get(key)?).ok()
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        value::flag(self.get(key)?).ok()
    }

    pub fn set(&mut self, key: &str, value: Option<&str>) {
        self.text.set_or_unset(&self.id(), key, value);
    }

    /// For one that is off unless it is given.
    pub fn set_flag(&mut self, key: &str, is_on: bool) {
        if self.flag(key).unwrap_or(false) != is_on {
            // The original game takes each kind of card's flags in only one spelling.
            self.set(key, is_on.then_some(if self.is_figure() { "" } else { "yes" }));
        }
    }

    /// Makes the lines that describe the sheet agree with the pictures.
    pub fn describe_layout(&mut self) {
        let frames = self.frames(self.main_part()).len();
        let counts = match self.role {
            Role::Player | Role::Picture => vec![],
            Role::Enemy => vec![("walk", frames, 3)],
            _ => vec![("frames", frames, 1), ("views", self.view_height(), 0)],
        };
        for (key, count, usual) in counts {
            if self.get(key).map_or(Ok(usual as f32), value::finite) != Ok(count as f32) {
                self.set(key, Some(count.to_string()).filter(|_| count != usual).as_deref());
            }
        }
        if self.view_height() > 0 {
            for (part, key) in Part::OPTIONAL {
                self.set_flag(key, self.cels.contains_key(&part));
            }
        }
    }

    /// 0 for a drawing with no views.
    pub fn view_height(&self) -> usize {
        self.frames(Part::South).first().map_or(0, |view| view.height())
    }
}
