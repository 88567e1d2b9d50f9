//! Which pixels, or tiles, a shape covers.

use std::collections::HashSet;

use glam::IVec2;

use super::pictures::between;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub fn line(from: IVec2, to: IVec2) -> Vec<IVec2> {
    let steps = (to - from).abs().max_element();
    let point = |step| from.as_vec2().lerp(to.as_vec2(), step as f32 / steps.max(1) as f32);
    (0..=steps).map(|step| (point(step) + 0.5).floor().as_ivec2()).collect()
}

/// The nearest end that makes a line level, upright or diagonal.
pub fn straightened(from: IVec2, to: IVec2) -> IVec2 {
    let length = (to - from).abs();
    match length {
        IVec2 { x, y } if x > 2 * y => to.with_y(from.y),
        IVec2 { x, y } if y > 2 * x => to.with_x(from.x),
        _ => from + (to - from).signum() * length.max_element(),
    }
}

pub fn rectangle(one: IVec2, other: IVec2, is_filled: bool) -> Vec<IVec2> {
    let is_edge = |at: &IVec2| (at.cmpeq(one) | at.cmpeq(other)).any();
    between(one, other).filter(|at| is_filled || is_edge(at)).collect()
}

pub fn oval(one: IVec2, other: IVec2, is_filled: bool) -> Vec<IVec2> {
    let middle = (one + other).as_vec2() / 2.0;
    // A little short of the pixels' far edges, so that a small one has no square corners.
    let radii = (other - one).abs().as_vec2() / 2.0 + 0.4;
    let is_inside = |at: IVec2| {
        let offset = at.as_vec2() - middle;
        let is_on_axis = offset.abs().min_element() <= 0.5 && offset.abs().cmplt(radii).all();
        is_on_axis || (offset / radii).length_squared() <= 1.0
    };
    let is_edge = |at: IVec2| SIDES.iter().any(|side| !is_inside(at + side));
    between(one, other).filter(|&at| is_inside(at) && (is_filled || is_edge(at))).collect()
}

/// All that is joined to `start` by a side, and is alike. `look` gives `None` outside.
pub fn flood<T: PartialEq>(start: IVec2, look: impl Fn(IVec2) -> Option<T>) -> HashSet<IVec2> {
    let (wanted, mut reached, mut frontier) = (look(start), HashSet::new(), vec![start]);
    while let Some(at) = frontier.pop() {
        if wanted.is_some() && look(at) == wanted && reached.insert(at) {
            frontier.extend(SIDES.map(|side| at + side));
        }
    }
    reached
}
