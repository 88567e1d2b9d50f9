//! Pictures by signed coordinates, since a pointer strays outside them.

use glam::IVec2;

use crate::content::picture::Picture;

pub fn size_of(picture: &Picture) -> IVec2 {
    IVec2::new(picture.width() as i32, picture.height() as i32)
}

fn index(picture: &Picture, at: IVec2) -> Option<usize> {
    let is_inside = at.min_element() >= 0 && at.cmplt(size_of(picture)).all();
    is_inside.then(|| at.y as usize * picture.width() + at.x as usize)
}

/// `None` outside it.
pub fn pixel(picture: &Picture, at: IVec2) -> Option<u32> {
    index(picture, at).map(|index| picture.pixels()[index])
}

pub fn plot(picture: &mut Picture, at: IVec2, colour: u32) {
    if let Some(index) = index(picture, at) {
        picture.pixels_mut()[index] = colour;
    }
}

/// Row by row, from one corner to the other.
pub fn between(one: IVec2, other: IVec2) -> impl Iterator<Item = IVec2> {
    let (first, last) = (one.min(other), one.max(other));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

/// Clear wherever it reaches outside.
pub fn cut(picture: &Picture, corner: IVec2, size: IVec2) -> Picture {
    Picture::from_fn(size.x as usize, size.y as usize, |x, y| {
        pixel(picture, corner + IVec2::new(x as i32, y as i32)).unwrap_or(0)
    })
}

fn each(piece: &Picture) -> impl Iterator<Item = (IVec2, u32)> {
    between(IVec2::ZERO, size_of(piece) - 1).zip(piece.pixels().iter().copied())
}

pub fn overwrite(picture: &mut Picture, piece: &Picture, corner: IVec2) {
    each(piece).for_each(|(at, colour)| plot(picture, corner + at, colour));
}

/// What is under the piece's clear pixels shows through.
pub fn overlay(picture: &mut Picture, piece: &Picture, corner: IVec2) {
    each(piece).filter(|it| it.1 != 0).for_each(|(at, colour)| plot(picture, corner + at, colour));
}

pub fn mirrored(picture: &Picture) -> Picture {
    let width = picture.width();
    Picture::from_fn(width, picture.height(), |x, y| picture.row(y)[width - 1 - x])
}

pub fn upside_down(picture: &Picture) -> Picture {
    let height = picture.height();
    Picture::from_fn(picture.width(), height, |x, y| picture.row(height - 1 - y)[x])
}
