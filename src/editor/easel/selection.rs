//! Selecting, moving, flipping, copying and pasting.
//!
//! The picture always shows what floats over it, so it is whole whenever it is kept or saved.

use glam::IVec2;

use super::pictures::{between, cut, overlay, plot, size_of};
use super::{Easel, Tool};
use crate::content::picture::Picture;

#[derive(Clone, Debug)]
pub struct Selection {
    pub corner: IVec2,
    pub size: IVec2,
    float: Option<Float>,
}

#[derive(Clone, Debug)]
struct Float {
    piece: Picture,
    under: Picture,
}

impl Selection {
    pub(super) fn between(one: IVec2, other: IVec2, picture: &Picture) -> Self {
        let [one, other] = [one, other].map(|it| it.clamp(IVec2::ZERO, size_of(picture) - 1));
        Self { corner: one.min(other), size: (one - other).abs() + 1, float: None }
    }

    pub(super) fn holds(&self, at: IVec2) -> bool {
        at.cmpge(self.corner).all() && at.cmplt(self.corner + self.size).all()
    }

    fn lift(&mut self, picture: &Picture) -> &mut Float {
        self.float.get_or_insert_with(|| {
            let mut under = picture.clone();
            between(self.corner, self.corner + self.size - 1)
                .for_each(|at| plot(&mut under, at, 0));
            Float { piece: cut(picture, self.corner, self.size), under }
        })
    }

    pub(super) fn move_to(&mut self, corner: IVec2, picture: &mut Picture) {
        let Float { piece, under } = self.lift(picture);
        picture.clone_from(under);
        overlay(picture, piece, corner);
        self.corner = corner;
    }
}

impl Easel {
    pub fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    /// Sets down whatever floats. Call it whenever the picture is changed by anything else.
    pub fn let_go(&mut self) {
        (self.selection, self.gesture) = (None, None);
    }

    pub fn select_all(&mut self, picture: &Picture) {
        (self.tool, self.selection) = (Tool::Select, Some(whole(picture)));
    }

    pub fn nudge(&mut self, picture: &mut Picture, by: IVec2) {
        if let Some(selection) = &mut self.selection {
            selection.move_to(selection.corner + by, picture);
        }
    }

    /// The selection or, with none, the whole picture.
    pub fn flip(&mut self, picture: &mut Picture, flipped: fn(&Picture) -> Picture) {
        let Some(selection) = &mut self.selection else { return *picture = flipped(picture) };
        let float = selection.lift(picture);
        float.piece = flipped(&float.piece);
        selection.move_to(selection.corner, picture);
    }

    pub fn erase_selection(&mut self, picture: &mut Picture) {
        if let Some(mut selection) = self.selection.take() {
            *picture = selection.lift(picture).under.clone();
        }
    }

    /// The selection or, with none, the whole picture.
    pub fn copy(&mut self, picture: &Picture) {
        let mut selection = self.selection.clone().unwrap_or_else(|| whole(picture));
        self.clipboard = Some((selection.lift(picture).piece.clone(), selection.corner));
    }

    pub fn cut(&mut self, picture: &mut Picture) {
        self.copy(picture);
        self.selection.get_or_insert_with(|| whole(picture));
        self.erase_selection(picture);
    }

    /// It floats where it was copied from, or as near as fits.
    pub fn paste(&mut self, picture: &mut Picture) {
        let Some((piece, corner)) = self.clipboard.clone() else { return };
        let size = size_of(&piece);
        let corner = corner.min(size_of(picture) - size).max(IVec2::ZERO);
        let float = Some(Float { piece, under: picture.clone() });
        self.tool = Tool::Select;
        self.selection.insert(Selection { corner, size, float }).move_to(corner, picture);
    }
}

fn whole(picture: &Picture) -> Selection {
    Selection { corner: IVec2::ZERO, size: size_of(picture), float: None }
}
