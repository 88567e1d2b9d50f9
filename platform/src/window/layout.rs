//! Where the screens sit in the window.

use crate::MemoryScreens;

/// The handheld's screens are 1024x768.
const NATIVE_UNIT: usize = 256;

/// One screen or two, as large as they can be, in the middle of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub window: (usize, usize),
    /// The size of each screen.
    pub screen: (usize, usize),
    pub count: usize,
    origins: [(usize, usize); 2],
}

/// The largest arrangement in a space: a quarter of a screen's width, and screens across and down.
fn arrange((width, height): (usize, usize)) -> (usize, (usize, usize)) {
    let stacked = (width / 4).min(height / 6);
    let side_by_side = (width / 8).min(height / 3);
    if stacked >= side_by_side { (stacked, (1, 2)) } else { (side_by_side, (2, 1)) }
}

/// A window that leaves room for its frame and the desktop's bars, up to the handheld's own size.
pub fn opening_size((width, height): (usize, usize)) -> (usize, usize) {
    let (unit, (across, down)) = arrange((width * 9 / 10, height * 9 / 10));
    let unit = unit.clamp(1, NATIVE_UNIT);
    (4 * unit * across, 3 * unit * down)
}

impl Layout {
    /// `None` for a window with no room for two pictures, so that either count fits any layout.
    pub fn fit(window: (usize, usize), count: usize) -> Option<Self> {
        Self::two(window).map(|two| if count == 1 { Self::one(window) } else { two })
    }

    /// The window's own shape, kept between 4:3 and 16:9.
    fn one(window: (usize, usize)) -> Self {
        let screen = (window.0.min(window.1 * 16 / 9), window.1.min(window.0 * 3 / 4));
        let origin = ((window.0 - screen.0) / 2, (window.1 - screen.1) / 2);
        Self { window, screen, count: 1, origins: [origin; 2] }
    }

    /// Both are 4:3.
    fn two(window: (usize, usize)) -> Option<Self> {
        let (unit, (across, down)) = arrange(window);
        let (width, height) = (4 * unit, 3 * unit);
        let (left, top) = ((window.0 - width * across) / 2, (window.1 - height * down) / 2);
        let second = (left + width * (across - 1), top + height * (down - 1));
        (unit > 0).then_some(Self {
            window,
            screen: (width, height),
            count: 2,
            origins: [(left, top), second],
        })
    }

    pub fn screen_at(&self, (x, y): (f32, f32)) -> Option<usize> {
        let within = |at: f32, start: usize, size: usize| {
            (start as f32..(start + size) as f32).contains(&at)
        };
        let (width, height) = self.screen;
        self.origins
            .iter()
            .position(|&(left, top)| within(x, left, width) && within(y, top, height))
    }

    /// The point on a screen that is nearest to a point in the window.
    pub fn to_screen(self, screen: usize, (x, y): (f32, f32)) -> (f32, f32) {
        let along =
            |at: f32, start: usize, size: usize| (at - start as f32).clamp(0.0, size as f32 - 1.0);
        let (left, top) = self.origins[screen];
        (along(x, left, self.screen.0), along(y, top, self.screen.1))
    }

    /// Fills the window's pixels: the screens, and black around them.
    pub fn compose(&self, screens: &MemoryScreens, window: &mut [u32]) {
        window.fill(0);
        for (screen, (left, top)) in self.origins.into_iter().enumerate().take(self.count) {
            let targets = window.chunks_exact_mut(self.window.0).skip(top);
            for (target, row) in targets.zip(screens.rows(screen)) {
                for (target, pixel) in target[left..].iter_mut().zip(row) {
                    // softbuffer needs the top byte clear.
                    *target = pixel & 0x00ff_ffff;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_larger_arrangement_wins() {
        let tall = Layout::fit((1100, 1536), 2).unwrap();
        assert_eq!((tall.screen, tall.origins), ((1024, 768), [(38, 0), (38, 768)]));
        let wide = Layout::fit((1920, 1080), 2).unwrap();
        assert_eq!((wide.screen, wide.origins), ((960, 720), [(0, 180), (960, 180)]));
        assert_eq!([Layout::fit((0, 0), 2), Layout::fit((3, 900), 2)], [None, None]);
    }

    #[test]
    fn one_screen_fills_any_ordinary_window() {
        let fit = |window| Layout::fit(window, 1).map(|one| (one.screen, one.origins[0])).unwrap();
        for window in [(640, 480), (1280, 800), (1920, 1080)] {
            assert_eq!(fit(window), (window, (0, 0)));
        }
        assert_eq!(fit((1728, 648)), ((1152, 648), (288, 0)));
        assert_eq!(fit((972, 1458)), ((972, 729), (0, 364)));
    }

    #[test]
    fn the_window_opens_within_the_monitor_with_no_bars() {
        assert_eq!(opening_size((1920, 1080)), (1728, 648));
        assert_eq!(opening_size((3840, 2160)), (2048, 768));
        assert_eq!(opening_size((1080, 1920)), (972, 1458));
    }

    #[test]
    fn every_window_pixel_shows_the_screen_that_a_click_there_would_touch() {
        let windows = [(4, 6), (8, 3), (37, 61), (61, 37), (90, 11)];
        for (window, count) in windows.into_iter().flat_map(|window| [(window, 1), (window, 2)]) {
            let layout = Layout::fit(window, count).unwrap();
            let mut screens = MemoryScreens::new(layout.screen.0, layout.screen.1, count);
            for (surface, colour) in screens.surfaces().iter_mut().zip(0xff00_0001..) {
                surface.pixels.fill(colour);
            }
            let mut pixels = vec![9; window.0 * window.1];
            layout.compose(&screens, &mut pixels);
            for (index, pixel) in pixels.into_iter().enumerate() {
                let point = ((index % window.0) as f32, (index / window.0) as f32);
                assert_eq!(pixel, layout.screen_at(point).map_or(0, |screen| screen as u32 + 1));
            }
        }
    }
}
