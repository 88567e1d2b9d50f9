//! Where the screens and the grips sit in a window.

use arrayvec::ArrayVec;

use crate::{Thumbs, Wishes};

/// A width and a height, or a place across and down.
type Pair = (usize, usize);

/// No side of a window may be shorter, so that everything in it has some pixels.
pub const SHORTEST_SIDE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub corner: Pair,
    pub size: Pair,
}

impl Place {
    fn centred(size: Pair, within: Self) -> Self {
        let along = |start, room, length| start + (room - length) / 2;
        let Self { corner: (left, top), size: (width, height) } = within;
        Self { corner: (along(left, width, size.0), along(top, height, size.1)), size }
    }

    /// The upper one first.
    fn stacked_halves(self) -> [Self; 2] {
        let size = (self.size.0, self.size.1 / 2);
        [0, size.1].map(|down| Self { corner: (self.corner.0, self.corner.1 + down), size })
    }

    fn side_by_side_halves(self) -> [Self; 2] {
        let size = (self.size.0 / 2, self.size.1);
        [0, size.0].map(|across| Self { corner: (self.corner.0 + across, self.corner.1), size })
    }

    /// A point of the window, from this place's corner.
    pub(super) fn offset(self, (x, y): (f32, f32)) -> (f32, f32) {
        (x - self.corner.0 as f32, y - self.corner.1 as f32)
    }

    pub(super) fn contains(self, point: (f32, f32)) -> bool {
        let (x, y) = self.offset(point);
        (0.0..self.size.0 as f32).contains(&x) && (0.0..self.size.1 as f32).contains(&y)
    }
}

/// Whether two screens may leave the handheld's arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    Always,
    /// They go side by side where that makes them larger.
    WhereLarger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub window: Pair,
    /// They are all of one size, as are the grips.
    pub screens: ArrayVec<Place, 2>,
    pub grips: Option<[Place; 2]>,
}

impl Layout {
    pub fn fit(window: Pair, wishes: Wishes, stacking: Stacking) -> Self {
        let whole = Place { corner: (0, 0), size: window };
        let is_upright = window.1 > window.0;
        // Each is square at the tallest. The picture keeps the upper, whatever is in the lower.
        let halves = Place::centred((window.0, window.1.min(2 * window.0)), whole).stacked_halves();
        let (room, grips) = match (wishes.thumbs, is_upright, wishes.one_screen) {
            (Thumbs::OnAMenu, true, true) => {
                return Self { window, screens: halves.into(), grips: None };
            }
            (Thumbs::OnGrips, true, true) => (halves[0], Some(halves[1].side_by_side_halves())),
            (Thumbs::OnGrips, true, false) => grips_under(window),
            (Thumbs::OnGrips, false, _) => grips_beside(window),
            _ => (whole, None),
        };
        let screens = match wishes.one_screen {
            true => ArrayVec::from_iter([one(room)]),
            false => two(room, stacking).into(),
        };
        Self { window, screens, grips }
    }

    pub fn is_upright(&self) -> bool {
        self.window.1 > self.window.0
    }
}

/// Gives what is left for the screens too.
fn grips_under((width, height): Pair) -> (Place, Option<[Place; 2]>) {
    let top = height - height * 3 / 10;
    let grips = Place { corner: (0, top), size: (width, height - top) };
    (Place { corner: (0, 0), size: (width, top) }, Some(grips.side_by_side_halves()))
}

/// They take what a 4:3 picture leaves, but no less than a thumb needs and no more than it reaches.
fn grips_beside((width, height): Pair) -> (Place, Option<[Place; 2]>) {
    let across = (width.saturating_sub(height * 4 / 3) / 2).clamp(width * 19 / 100, width / 4);
    let grip = |left| Place { corner: (left, 0), size: (across, height) };
    let room = Place { corner: (across, 0), size: (width - 2 * across, height) };
    (room, Some([grip(0), grip(width - across)]))
}

/// The room's own shape, up to 12:5 either way.
fn one(room: Place) -> Place {
    let (width, height) = room.size;
    Place::centred((width.min(height * 12 / 5), height.min(width * 12 / 5)), room)
}

/// Both are 4:3.
fn two(room: Place, stacking: Stacking) -> [Place; 2] {
    let (width, height) = room.size;
    let (stacked, side_by_side) = ((width / 4).min(height / 6), (width / 8).min(height / 3));
    if stacking == Stacking::WhereLarger && side_by_side > stacked {
        Place::centred((8 * side_by_side, 3 * side_by_side), room).side_by_side_halves()
    } else {
        Place::centred((4 * stacked, 6 * stacked), room).stacked_halves()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(window: Pair, one_screen: bool, thumbs: Thumbs, how: Stacking) -> Vec<(Pair, Pair)> {
        let layout = Layout::fit(window, Wishes { one_screen, thumbs, ..<_>::default() }, how);
        let places = layout.screens.into_iter().chain(layout.grips.into_iter().flatten());
        places.map(|place| (place.corner, place.size)).collect()
    }

    #[test]
    fn two_screens_are_stacked_unless_they_may_be_larger_side_by_side() {
        let two = |window, stacking| places(window, false, Thumbs::Unused, stacking);
        let tall = [((38, 0), (1024, 768)), ((38, 768), (1024, 768))];
        assert_eq!(two((1100, 1536), Stacking::WhereLarger), tall);
        let wide = [((0, 180), (960, 720)), ((960, 180), (960, 720))];
        assert_eq!(two((1920, 1080), Stacking::WhereLarger), wide);
        let stacked = [((600, 0), (720, 540)), ((600, 540), (720, 540))];
        assert_eq!(two((1920, 1080), Stacking::Always), stacked);
    }

    #[test]
    fn one_screen_fills_any_ordinary_window() {
        let one = |window| places(window, true, Thumbs::Unused, Stacking::Always);
        for window in [(640, 480), (720, 720), (500, 900), (1920, 1080), (2400, 1080), (3440, 1440)]
        {
            assert_eq!(one(window), [((0, 0), window)]);
        }
        assert_eq!(one((3840, 1080)), [((624, 0), (2592, 1080))]);
        assert_eq!(one((400, 1060)), [((0, 50), (400, 960))]);
    }

    #[test]
    fn grips_are_beside_the_picture_or_under_it() {
        let one = |window, thumbs| places(window, true, thumbs, Stacking::Always);
        let sideways = [((480, 0), (1440, 1080)), ((0, 0), (480, 1080)), ((1920, 0), (480, 1080))];
        assert_eq!(one((2400, 1080), Thumbs::OnGrips), sideways);
        assert_eq!(one((2400, 1080), Thumbs::OnAMenu), [((0, 0), (2400, 1080))]);
        let picture = ((0, 120), (1080, 1080));
        let upright = [picture, ((0, 1200), (540, 1080)), ((540, 1200), (540, 1080))];
        assert_eq!(one((1080, 2400), Thumbs::OnGrips), upright);
        assert_eq!(one((1080, 2400), Thumbs::OnAMenu), [picture, ((0, 1200), (1080, 1080))]);
    }

    #[test]
    fn in_any_window_every_place_has_pixels_of_its_own() {
        let sides = [SHORTEST_SIDE, 65, 97, 320, 391, 844, 1171, 5120];
        let windows = sides.into_iter().flat_map(|width| sides.map(|height| (width, height)));
        let thumbs = [Thumbs::Unused, Thumbs::OnGrips, Thumbs::OnAMenu];
        for (window, thumbs) in windows.flat_map(|window| thumbs.map(|it| (window, it))) {
            for (one_screen, how) in [
                (true, Stacking::Always),
                (false, Stacking::Always),
                (false, Stacking::WhereLarger),
            ] {
                let places = places(window, one_screen, thumbs, how);
                let end = |(corner, size): (Pair, Pair)| (corner.0 + size.0, corner.1 + size.1);
                for (index, &place) in places.iter().enumerate() {
                    assert!(place.1.0 > 0 && place.1.1 > 0, "{places:?}");
                    assert!(end(place).0 <= window.0 && end(place).1 <= window.1, "{places:?}");
                    let is_before = |a, b: (Pair, Pair)| end(a).0 <= b.0.0 || end(a).1 <= b.0.1;
                    let is_apart = |&other| is_before(place, other) || is_before(other, place);
                    assert!(places[..index].iter().all(is_apart), "{places:?}");
                }
            }
        }
    }
}
