//! Dropping to every other refresh on a device that cannot hold them all, and coming back.
//!
//! A steady 30 frames a second looks better than an uneven 50.

use std::time::Duration;

use crate::Wishes;

/// A flip asked for later than this before a vblank misses it.
pub const FLIP_DEADLINE: Duration = Duration::from_micros(600);
/// So many late frames among the last 128 start it. A stall or a short burst does not.
const LATE_TO_START: u32 = 16;
/// It ends when no more than these, of the last 128, were without room to spare.
const TIGHT_TO_END: u32 = 2;
const SHARE_WITH_ROOM: f32 = 0.8;

#[derive(Default)]
pub struct HalfRate {
    is_on: bool,
    /// A bit for each recent frame that drew, set if it was too slow for the full rate.
    slow: u128,
    is_resting: bool,
}

impl HalfRate {
    /// Takes a frame's cost, if it drew: one that did not says nothing of the device's speed.
    pub fn follow(&mut self, cost: Option<Duration>, refresh: Duration, wishes: Wishes) {
        self.is_resting = cost.is_none();
        if wishes.every_refresh {
            *self = Self::default();
        } else if let Some(cost) = cost {
            let (limit, least_slow) = match self.is_on {
                false => (refresh.saturating_sub(FLIP_DEADLINE), LATE_TO_START),
                true => (refresh.mul_f32(SHARE_WITH_ROOM), TIGHT_TO_END + 1),
            };
            self.slow = self.slow << 1 | u128::from(cost > limit);
            if self.is_on != (self.slow.count_ones() >= least_slow) {
                self.is_on = !self.is_on;
                self.slow = if self.is_on { u128::MAX } else { 0 };
            }
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Refreshes from the start of the last frame to the start of the next.
    pub fn stride(&self) -> u32 {
        if self.is_on && !self.is_resting { 2 } else { 1 }
    }
}
