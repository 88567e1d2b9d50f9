//! Which buffer to draw in, which to flip to, and when to start a frame. No device, and no clock.
//!
//! The two panels refresh out of phase, so waiting for both would waste up to half a frame. Each
//! flips on its own, and only the top one decides when a frame starts.

use std::time::Duration;

pub const BUFFERS: usize = 3;

/// The parts that one panel's buffers are playing. Buffer 0 is on show at first.
#[derive(Default)]
pub struct Swapchain {
    shown: usize,
    /// Handed to the kernel, to be shown from the next vblank.
    flipping: Option<usize>,
    /// Drawn, and waiting for that flip to finish.
    queued: Option<usize>,
}

impl Swapchain {
    /// A buffer to draw in. A panel that has fallen behind gives up its queued picture.
    pub fn acquire(&mut self) -> usize {
        self.queued = None;
        let free = |&buffer: &usize| buffer != self.shown && Some(buffer) != self.flipping;
        (0..BUFFERS).find(free).expect("at most two buffers are with the kernel")
    }

    /// Takes a drawn buffer. Returns the buffer to flip to now, if any.
    #[must_use]
    pub fn present(&mut self, buffer: usize) -> Option<usize> {
        self.queued = Some(buffer);
        self.next_flip()
    }

    /// Notes that a flip has finished. Returns the buffer to flip to now, if any.
    #[must_use]
    pub fn flipped(&mut self) -> Option<usize> {
        self.shown = self.flipping.take().unwrap_or(self.shown);
        self.next_flip()
    }

    fn next_flip(&mut self) -> Option<usize> {
        if self.flipping.is_some() {
            return None;
        }
        self.flipping = self.queued.take();
        self.flipping
    }

    /// How long after the last frame's start the next is due, or `None` until a flip finishes.
    pub fn frame_gap(&self, refresh: Duration) -> Option<Duration> {
        match (self.flipping, self.queued) {
            // Starting at the vblank gives the least lag. The floor is for virtual displays,
            // which finish a flip at once.
            (None, _) => Some(refresh * 15 / 16),
            // A late frame must not idle until the next vblank, or 59 frames a second would become
            // 30. The gap is a little over a refresh, so that starts drift back to the vblank.
            (Some(_), None) => Some(refresh * 17 / 16),
            (Some(_), Some(_)) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Times are in microseconds.
    const REFRESH: u64 = 16_600;
    const TICK: u64 = 50;
    const RUN: u64 = 600 * REFRESH;

    /// A panel and the kernel behind it.
    #[derive(Default)]
    struct Panel {
        chain: Swapchain,
        phase: u64,
        period: u64,
        scanning: usize,
        requested: Option<usize>,
        unread_flip: bool,
        /// When the frame in each buffer was started.
        started: [u64; BUFFERS],
        /// For each picture shown: when its frame was started, and when it appeared.
        shown: Vec<(u64, u64)>,
    }

    impl Panel {
        fn new(phase: u64, period: u64) -> Self {
            Self { phase, period, ..Self::default() }
        }

        fn request(&mut self, flip: Option<usize>) {
            if flip.is_some() {
                assert_eq!(self.requested, None, "the kernel takes one flip at a time");
                self.requested = flip;
            }
        }

        fn scan(&mut self, now: u64) {
            if now % self.period == self.phase
                && let Some(buffer) = self.requested.take()
            {
                (self.scanning, self.unread_flip) = (buffer, true);
                self.shown.push((self.started[buffer], now));
            }
        }

        fn read_flip(&mut self) {
            if std::mem::take(&mut self.unread_flip) {
                let flip = self.chain.flipped();
                self.request(flip);
            }
        }

        fn last_lag(&self) -> u64 {
            self.shown.last().map(|(started, appeared)| appeared - started).unwrap()
        }
    }

    /// Runs the frame loop, which reads no flips while it draws. Returns the frames drawn.
    fn play(panels: &mut [Panel], cost: impl Fn(usize) -> u64) -> usize {
        let (mut frames, mut start) = (0, 0);
        let mut drawing: Vec<usize> = Vec::new();
        for now in (0..RUN).step_by(TICK as usize) {
            panels.iter_mut().for_each(|panel| panel.scan(now));
            for (panel, &buffer) in panels.iter().zip(&drawing) {
                assert!(panel.scanning != buffer && panel.requested != Some(buffer), "tearing");
            }
            if !drawing.is_empty() && now < start + cost(frames) {
                continue;
            }
            panels.iter_mut().for_each(Panel::read_flip);
            for (panel, buffer) in panels.iter_mut().zip(drawing.drain(..)) {
                panel.started[buffer] = start;
                let flip = panel.chain.present(buffer);
                panel.request(flip);
            }
            let gap = panels[0].chain.frame_gap(Duration::from_micros(REFRESH));
            if gap.is_some_and(|gap| gap <= Duration::from_micros(now - start)) {
                (frames, start) = (frames + 1, now);
                drawing.extend(panels.iter_mut().map(|panel| panel.chain.acquire()));
            }
        }
        for panel in panels {
            assert!(panel.shown.is_sorted_by(|a, b| a.0 < b.0), "pictures appear in order");
        }
        frames
    }

    fn out_of_phase() -> [Panel; 2] {
        [Panel::new(0, REFRESH), Panel::new(8000, REFRESH)]
    }

    #[test]
    fn both_panels_show_every_frame_that_fits_a_refresh() {
        for cost in [1000, 7950, 8050, 12_000, 16_000] {
            let mut panels = out_of_phase();
            let frames = play(&mut panels, |_| cost);
            assert!((597..=601).contains(&frames), "{frames} frames at {cost} us");
            assert!(panels.iter().all(|panel| panel.shown.len() >= frames - 2), "{cost} us");
            assert_eq!(panels[0].last_lag(), REFRESH);
        }
    }

    #[test]
    fn frames_that_end_either_side_of_the_bottom_vblank_all_show() {
        let mut panels = out_of_phase();
        let frames = play(&mut panels, |frame| [7000, 9000][frame % 2]);
        assert!(frames >= 597 && panels[1].shown.len() >= frames - 2);
    }

    #[test]
    fn slow_frames_do_not_halve_the_rate() {
        let mut panels = out_of_phase();
        play(&mut panels, |_| 20_000);
        let possible = (RUN / 20_000) as usize;
        assert!(panels[0].shown.len() >= possible - 3, "{}", panels[0].shown.len());
    }

    #[test]
    fn lag_returns_to_one_refresh_after_a_hiccup() {
        let mut panels = out_of_phase();
        play(&mut panels, |frame| if frame == 500 { 20_000 } else { 5000 });
        assert!(panels[0].shown.len() >= 596);
        assert_eq!(panels[0].last_lag(), REFRESH);
    }

    #[test]
    fn a_slow_bottom_panel_does_not_hold_up_the_top() {
        let mut panels = [Panel::new(0, REFRESH), Panel::new(8000, 3 * REFRESH)];
        play(&mut panels, |_| 5000);
        assert!(panels[0].shown.len() >= 597 && panels[1].shown.len() >= 198);
    }

    #[test]
    fn a_lone_display_that_flips_at_once_is_still_paced() {
        let frames = play(&mut [Panel::new(0, TICK)], |_| 1000);
        assert!((600..=645).contains(&frames), "{frames}");
    }
}
