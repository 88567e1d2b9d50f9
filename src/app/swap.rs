//! Swap screens, for a device whose top panel was taken for its bottom one.

use last_harvest_platform::{Event, Surface};

use super::Size;
use super::shell::Shell;

impl Shell {
    pub fn can_swap_screens(&self) -> bool {
        self.sizes.len() == 2 && !self.options.is_in_window()
    }

    fn wants_swap(&self) -> bool {
        self.settings().swap_screens && self.can_swap_screens()
    }

    /// Takes the sizes of the host's screens, in the order that the game last drew them.
    pub fn measure(&mut self, screens: &[Surface]) {
        self.sizes = screens.iter().map(|it| (it.width, it.height)).take(2).collect();
        if self.is_swapped {
            self.sizes.reverse();
        }
    }

    /// Takes up any change of the setting, and gives whether the surfaces are to be exchanged.
    pub fn follow_swap(&mut self) -> bool {
        if self.is_swapped != self.wants_swap() {
            self.is_swapped = !self.is_swapped;
            self.sizes.reverse();
            self.session.stills.shown = Default::default();
        }
        self.is_swapped
    }

    /// The touchscreen is still the bottom panel's, but the host counts in the other's pixels.
    pub fn unswapped(&self, mut event: Event) -> Event {
        if let (Event::Touch { x, y, .. }, &[counted, touched], true) =
            (&mut event, &self.sizes[..], self.is_swapped)
        {
            let ratio = |side: fn(Size) -> usize| side(touched) as f32 / side(counted) as f32;
            (*x, *y) = (*x * ratio(|size| size.0), *y * ratio(|size| size.1));
        }
        event
    }
}
