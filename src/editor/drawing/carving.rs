//! How a prop stands in 3D, and the views that a carving is cut by.

use std::rc::Rc;

use glam::IVec2;

use super::{Drawing, Part};
use crate::content::picture::Picture;
use crate::content::prop_card::sheet::LARGEST_FRAME;
use crate::content::value::finite;
use crate::editor::easel::pictures::{cut, mirrored};

/// Each one's word in a `stand` line, its name, and what it means.
pub const STANDS: [(&str, &str, &str); 7] = [
    ("prop", "Prop", "Upright, facing south, with some depth."),
    (
        "fold",
        "Fold",
        "Rows under the fold line are the front wall, and those over it are the roof.",
    ),
    ("slab", "Slab", "Lying flat, with some thickness."),
    ("carve", "Carve", "Solid wherever the drawing from above and the South and East views agree."),
    ("turned", "Turned", "The East view, upright from north to south."),
    ("figure", "Figure", "Upright, and always facing the camera."),
    ("ground", "Ground", "A picture on the ground, which blocks nothing."),
];

/// In game pixels.
const FIRST_VIEW_HEIGHT: usize = 12;
const GREY: u32 = 0xFF6B_6A80;

impl Drawing {
    /// The first word of its `stand` line.
    pub fn stand(&self) -> String {
        self.get("stand")
            .and_then(|it| it.split_whitespace().next())
            .unwrap_or("prop")
            .to_lowercase()
    }

    /// The number that is so many words into its `stand` line.
    pub fn stand_number(&self, word: usize) -> Option<f32> {
        finite(self.get("stand")?.split_whitespace().nth(word)?).ok()
    }

    /// Any views stay, so that trying another stand loses no drawing.
    pub fn set_stand(&mut self, word: &str) {
        let line = match word {
            _ if word == self.stand() => return,
            "prop" => None,
            "fold" => Some(format!("fold {}", (self.size().1 / self.detail / 2).max(1))),
            "slab" => Some("slab 3".into()),
            _ => Some(word.into()),
        };
        self.set("stand", line.as_deref());
        if self.needs_views() && self.view_height() == 0 {
            self.start_views();
        }
    }

    pub fn needs_views(&self) -> bool {
        matches!(&*self.stand(), "carve" | "turned")
    }

    /// At a row of the sheet's.
    pub fn set_fold(&mut self, row: i32) {
        let last = (self.size().1.div_ceil(self.detail) as i32 - 1).max(1);
        self.set("stand", Some(&format!("fold {}", (row / self.detail as i32).clamp(1, last))));
    }

    /// A plain block, each column in the commonest colour of the sprite behind it.
    fn start_views(&mut self) {
        let (frame, (width, height)) = (&self.frames(Part::Frames)[0], self.size());
        let commonest = |mut pixels: Vec<u32>| {
            pixels.retain(|&it| it != 0);
            pixels.sort_unstable();
            pixels.chunk_by(u32::eq).max_by_key(|run| run.len()).map(|run| run[0])
        };
        let usual = commonest(frame.pixels().into()).unwrap_or(GREY);
        let column = |x| commonest((0..height).map(|y| frame.row(y)[x]).collect()).unwrap_or(usual);
        let row = |y| commonest(frame.row(y).into()).unwrap_or(usual);
        let (south, east) =
            ((0..width).map(column).collect(), (0..height).rev().map(row).collect());
        for (part, colours) in [(Part::South, south), (Part::East, east)] {
            let (colours, tall): (Vec<u32>, _) = (colours, FIRST_VIEW_HEIGHT * self.detail);
            let view = Picture::from_fn(colours.len(), tall, |x, _| colours[x]);
            self.cels.insert(part, vec![Rc::new(view)]);
        }
        self.describe_layout();
    }

    /// They grow and shrink at the top.
    pub fn set_view_height(&mut self, height: i32) {
        let height = height.clamp(1, LARGEST_FRAME as i32);
        self.redraw(|part, old| match part.is_view() {
            true => cut(
                old,
                IVec2::new(0, old.height() as i32 - height),
                IVec2::new(old.width() as i32, height),
            ),
            false => old.clone(),
        });
    }

    /// One of [`Part::OPTIONAL`], as it would look if it were left out.
    pub fn add_part(&mut self, part: Part) {
        let first = |part| self.frames(part).first().filter(|_| self.view_height() > 0);
        let start = match part {
            Part::Footprint | Part::Top => first(Part::Frames).cloned(),
            Part::North => first(Part::South).map(|view| Rc::new(mirrored(view))),
            Part::West => first(Part::East).map(|view| Rc::new(mirrored(view))),
            _ => None,
        };
        if let Some(start) = start {
            self.cels.entry(part).or_insert(vec![start]);
            self.describe_layout();
        }
    }

    pub fn remove_part(&mut self, part: Part) {
        if Part::OPTIONAL.iter().any(|it| it.0 == part) {
            self.cels.remove(&part);
            self.describe_layout();
        }
    }

    /// For a prop that no longer carves or turns.
    pub fn remove_views(&mut self) {
        if self.view_height() > 0 && !self.needs_views() {
            Part::OPTIONAL.into_iter().for_each(|(part, _)| self.remove_part(part));
            self.cels.retain(|part, _| !part.is_view());
            self.describe_layout();
        }
    }
}
