//! How much sound to keep waiting, in the ring and the card together: the least that plays unbroken.

use super::feeder::PERIOD;

/// In frames of sound, as are the rest. 27 ms: a refresh, a quick frame and a nap of the feeder's.
const SHALLOWEST: usize = 1280;
/// 128 ms.
pub const DEEPEST: usize = 6144;
/// Two more refreshes: one more between frames, and one more to draw each.
const FOR_HALF_RATE: usize = 1600;
/// A gap of 50 ms is the game loading, which no depth worth having would hide.
const STALL: usize = 2400;
/// A gap that comes within so many steps of the last is a pattern. A lone one is a hiccup.
const PATTERN_STEPS: u32 = 600;

pub struct Depth {
    frames: usize,
    steps_since_gap: u32,
}

impl Default for Depth {
    fn default() -> Self {
        Self { frames: SHALLOWEST, steps_since_gap: PATTERN_STEPS }
    }
}

impl Depth {
    /// Takes the silence that was played for want of sound since the last step.
    pub fn follow(&mut self, gap: usize) {
        if (1..STALL).contains(&gap) && self.steps_since_gap < PATTERN_STEPS {
            self.frames = (self.frames + PERIOD).min(DEEPEST);
        }
        self.steps_since_gap = match gap {
            0 => self.steps_since_gap.saturating_add(1),
            1..STALL => 0,
            _ => PATTERN_STEPS,
        };
    }

    pub fn frames(&self, is_half_rate: bool) -> usize {
        self.frames + if is_half_rate { FOR_HALF_RATE } else { 0 }
    }
}
