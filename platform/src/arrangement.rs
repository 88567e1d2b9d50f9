//! Which panels to use, which screen each shows, and which way up.

use crate::device::Panels;
use crate::{Guess, Profile, Rotation, flags};

/// Takes the top panel and the bottom one from `found`, or the only one. A panel that the profile
/// does not name, or names in vain, is the first that is left.
pub fn choose<T>(mut found: Vec<T>, name: impl Fn(&T) -> String, profile: &Profile) -> Vec<T> {
    let mut wanted = vec![&profile.top_connector, &profile.bottom_connector];
    wanted.retain(|&guess| *guess != Guess::None);
    let take_named = |guess: &Guess<String>| {
        let given = guess.given()?;
        let index = found.iter().position(|panel| name(panel).eq_ignore_ascii_case(given))?;
        Some(found.remove(index))
    };
    let named: Vec<_> = wanted.into_iter().map(take_named).collect();
    let mut rest = found.into_iter();
    named.into_iter().filter_map(|panel| panel.or_else(|| rest.next())).collect()
}

/// Takes at least one panel, the top one first, and puts them in the order of the game's screens.
pub fn exchange<T>(panels: &mut [T], shape: impl Fn(&T) -> Shape, profile: &Profile) -> Panels {
    let count = panels.len();
    // The touch controller lies on the bottom panel, whichever screen that shows.
    let rotation = shape(&panels[count - 1]).rotation;
    let are_exchanged = count > 1 && flags::wants_screens_exchanged(profile);
    if are_exchanged {
        panels.reverse();
    }
    Panels {
        count,
        touched_size: shape(&panels[count - 1]).picture_size(),
        rotation,
        are_exchanged,
    }
}

/// A panel's size in its own rows and columns, and how far pictures are turned to lie on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub size: (usize, usize),
    pub rotation: Rotation,
}

impl Shape {
    /// `mounting` is the rotation that the machine asks for, if it says.
    pub fn of(size: (usize, usize), mounting: Option<Rotation>, profile: &Profile) -> Self {
        let by_size = if size.0 < size.1 { Rotation::ThreeQuarters } else { Rotation::Upright };
        let rotation = match profile.rotate {
            Guess::Auto => mounting.unwrap_or(by_size),
            Guess::None => Rotation::Upright,
            Guess::Is(rotation) => rotation,
        };
        Self { size, rotation }
    }

    pub fn picture_size(self) -> (usize, usize) {
        match self.rotation {
            Rotation::Upright | Rotation::Half => self.size,
            Rotation::Quarter | Rotation::ThreeQuarters => (self.size.1, self.size.0),
        }
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.size.0, self.size.1)?;
        match self.rotation {
            Rotation::Upright => Ok(()),
            turned => write!(f, " turned by {}", turned as u32 * 90),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn profile(name: &str, lines: &[(&str, &str)]) -> Profile {
        let mut profile = Profile::named(name).unwrap();
        lines.iter().for_each(|(key, value)| profile.set(key, value).unwrap());
        profile
    }

    #[test]
    fn the_profile_says_which_panel_is_on_top() {
        let chosen = |name, lines| {
            let found = vec!["HDMI-A-1", "DSI-1", "DSI-2"];
            choose(found, |name| name.to_string(), &profile(name, lines))
        };
        assert_eq!(chosen("stock", &[]), ["DSI-1", "DSI-2"]);
        assert_eq!(chosen("mainline", &[]), ["DSI-2", "DSI-1"]);
        assert_eq!(chosen("generic", &[]), ["HDMI-A-1", "DSI-1"]);
        assert_eq!(chosen("generic", &[("bottom_connector", "hdmi-a-1")]), ["DSI-1", "HDMI-A-1"]);
        assert_eq!(chosen("stock", &[("top_connector", "DSI-2")]), ["DSI-2", "HDMI-A-1"]);
        assert_eq!(chosen("stock", &[("top_connector", "DP-9")]), ["HDMI-A-1", "DSI-2"]);
        assert_eq!(chosen("stock", &[("bottom_connector", "none")]), ["DSI-1"]);
        assert_eq!(chosen("stock", &[("top_connector", "none")]), ["DSI-2"]);
        assert_eq!(choose(vec!["DSI-2"], |it| it.to_string(), &profile("stock", &[])), ["DSI-2"]);
    }

    #[test]
    fn the_swap_flag_exchanges_the_screens_but_not_the_way_that_touches_are_turned() {
        let flag = tempfile::NamedTempFile::new().unwrap();
        let profile = profile("generic", &[("swap_flag", flag.path().to_str().unwrap())]);
        let shape = |&size: &(usize, usize)| Shape::of(size, None, &profile);
        for (value, first, last) in
            [("0\n", (1024, 768), (640, 480)), ("1\n", (480, 640), (1024, 768))]
        {
            std::fs::write(&flag, value).unwrap();
            let mut sizes = [(1024, 768), (480, 640)];
            let panels = exchange(&mut sizes, shape, &profile);
            assert_eq!((sizes[0], panels.are_exchanged), (first, value == "1\n"));
            assert_eq!((panels.touched_size, panels.rotation), (last, Rotation::ThreeQuarters));
        }
        assert!(!exchange(&mut [(640, 480)], shape, &profile).are_exchanged);
    }

    #[test]
    fn the_profile_outranks_the_mounting_which_outranks_the_size() {
        use Rotation::*;
        for (key, mounting, size, expected) in [
            ("auto", None, (720, 720), Upright),
            ("auto", None, (480, 640), ThreeQuarters),
            ("auto", Some(Quarter), (480, 640), Quarter),
            ("180", Some(Quarter), (480, 640), Half),
            ("none", Some(Quarter), (480, 640), Upright),
        ] {
            let shape = Shape::of(size, mounting, &profile("generic", &[("rotate", key)]));
            assert_eq!(shape.rotation, expected, "{key} {mounting:?} {size:?}");
        }
    }
}
