//! Changes to many of a drawing's pictures at once: frames, size, detail, and generated reactions.

use std::rc::Rc;

use glam::IVec2;

use super::{Drawing, Part};
use crate::content::picture::Picture;
use crate::content::prop_card::sheet::LARGEST_FRAME;
use crate::content::{Role, figure};
use crate::editor::easel::pictures::{cut, size_of};

impl Drawing {
    /// The parts whose frames come and go with those of `part`, and the most that each may have.
    fn stepping_with(&self, part: Part) -> (&'static [Part], usize) {
        match (self.role, part) {
            (Role::Enemy, Part::Front | Part::Side | Part::Back) => (&Part::WALKS, 8),
            (_, Part::Frames) => (&[Part::Frames], 16),
            _ => (&[], 0),
        }
    }

    pub fn can_add_frame(&self, part: Part) -> bool {
        self.frames(part).len() < self.stepping_with(part).1
    }

    pub fn can_remove_frame(&self, part: Part) -> bool {
        self.frames(part).len() > 1 && !self.stepping_with(part).0.is_empty()
    }

    fn change_frames(&mut self, part: Part, change: impl Fn(&mut Vec<Rc<Picture>>)) {
        for part in self.stepping_with(part).0 {
            self.cels.get_mut(part).into_iter().for_each(&change);
        }
        self.describe_layout();
    }

    /// A copy of the frame, just after it.
    pub fn add_frame(&mut self, part: Part, frame: usize) {
        if self.can_add_frame(part) && frame < self.frames(part).len() {
            self.change_frames(part, |frames| frames.insert(frame, frames[frame].clone()));
        }
    }

    pub fn remove_frame(&mut self, part: Part, frame: usize) {
        if self.can_remove_frame(part) && frame < self.frames(part).len() {
            self.change_frames(part, |frames| drop(frames.remove(frame)));
            if self.frames(Part::Frames).len() == 1 {
                self.set_flag("broken", false);
            }
        }
    }

    pub fn swap_frames(&mut self, part: Part, one: usize, other: usize) {
        if let Some(frames) = self.cels.get_mut(&part).filter(|it| one.max(other) < it.len()) {
            frames.swap(one, other);
        }
    }

    /// A frame's longest side at some detail.
    fn largest(&self, detail: usize) -> usize {
        if self.is_figure() { figure::largest_frame(detail) } else { LARGEST_FRAME }
    }

    pub(super) fn redraw(&mut self, redrawn: impl Fn(Part, &Picture) -> Picture) {
        for (&part, frames) in &mut self.cels {
            frames.iter_mut().for_each(|frame| *frame = Rc::new(redrawn(part, frame)));
        }
        self.describe_layout();
    }

    /// About the bottom centre. A carving's views keep in line with its frames.
    pub fn resize(&mut self, width: i32, height: i32) {
        let old = size_of(&self.frames(self.main_part())[0]);
        let new = IVec2::new(width, height)
            .clamp(IVec2::ONE, IVec2::splat(self.largest(self.detail) as i32));
        // Each size has its own middle, so that steps of one go to either side in turn.
        let (left, top) = (old.x / 2 - new.x / 2, old.y - new.y);
        self.redraw(|part, picture| {
            let tall = picture.height() as i32;
            let (corner, size) = match part {
                Part::South => ([left, 0], [new.x, tall]),
                Part::North => ([old.x - new.x - left, 0], [new.x, tall]),
                Part::East => ([0, 0], [new.y, tall]),
                Part::West => ([top, 0], [new.y, tall]),
                _ => ([left, top], new.into()),
            };
            cut(picture, corner.into(), size.into())
        });
        self.move_grenades(|pixel| pixel - IVec2::new(left, top));
    }

    pub fn can_refine(&self) -> bool {
        let (width, height) = self.size();
        let longest = width.max(height).max(self.view_height());
        self.detail < 4 && 2 * longest <= self.largest(2 * self.detail)
    }

    /// Each pixel becomes a block of four.
    pub fn refine(&mut self) {
        if self.can_refine() {
            self.detail *= 2;
            self.redraw(|_, old| {
                Picture::from_fn(2 * old.width(), 2 * old.height(), |x, y| old.row(y / 2)[x / 2])
            });
            self.move_grenades(|pixel| pixel * 2);
        }
    }

    /// Each block of four becomes its commonest colour.
    pub fn coarsen(&mut self) {
        if self.detail > 1 {
            self.detail /= 2;
            self.redraw(|_, old| {
                Picture::from_fn(old.width().div_ceil(2), old.height().div_ceil(2), |x, y| {
                    let block = [3, 2, 1, 0].map(|at| old.solid(2 * x + at % 2, 2 * y + at / 2));
                    let rank = |it: &_| {
                        (block.iter().filter(|other| *other == it).count(), Option::is_some(it))
                    };
                    block.into_iter().max_by_key(rank).flatten().unwrap_or(0)
                })
            });
            self.move_grenades(|pixel| pixel / 2);
        }
    }

    /// What the game draws for a flash, hurt or dead frame that is left clear.
    pub fn generated(&self, part: Part, facing: usize) -> Option<Picture> {
        let stance =
            self.frames(*Part::WALKS.get(facing).filter(|_| part.is_reaction())?).first()?;
        let recolour =
            |pixel| if part == Part::Flash { figure::FLASH } else { figure::reddened(pixel) };
        Some(Picture::from_fn(stance.width(), stance.height(), |x, y| {
            stance.solid(x, y).map_or(0, recolour)
        }))
    }

    /// Draws those in, to edit from.
    pub fn generate(&mut self, part: Part) {
        let frames = (0..Part::WALKS.len()).map(|facing| self.generated(part, facing).map(Rc::new));
        if let Some(frames) = frames.collect() {
            self.cels.insert(part, frames);
        }
    }

    pub fn clear(&mut self, part: Part) {
        for frame in self.cels.get_mut(&part).into_iter().flatten() {
            *frame = Rc::new(Picture::filled(frame.width(), frame.height(), 0));
        }
    }

    /// Over all the other frames of its part, to change them from there.
    pub fn spread_frame(&mut self, part: Part, frame: usize) {
        if let Some(frames) = self.cels.get_mut(&part).filter(|frames| frame < frames.len()) {
            *frames = vec![frames[frame].clone(); frames.len()];
        }
    }
}
