//! The frame rate, for the overlay.

use std::fmt;
use std::time::Duration;

const READ_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default)]
struct Span {
    frames: u32,
    total: Duration,
    longest: Duration,
}

#[derive(Default)]
pub struct Meter {
    open: Span,
    shown: Span,
}

impl Meter {
    pub fn count(&mut self, frame: Duration) {
        let Span { frames, total, longest } = self.open;
        self.open = Span { frames: frames + 1, total: total + frame, longest: longest.max(frame) };
        if self.open.total >= READ_EVERY {
            self.shown = std::mem::take(&mut self.open);
        }
    }
}

impl fmt::Display for Meter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Span { frames, total, longest } = self.shown;
        let rate = frames as f32 / total.max(READ_EVERY).as_secs_f32();
        write!(out, "{rate:.0} fps, slowest {:.0} ms", longest.as_secs_f32() * 1000.0)
    }
}

#[test]
fn it_gives_the_mean_rate_and_the_slowest_frame() {
    let mut meter = Meter::default();
    [20; 23].into_iter().chain([40, 5]).for_each(|ms| meter.count(Duration::from_millis(ms)));
    assert_eq!(meter.to_string(), "48 fps, slowest 40 ms");
}
