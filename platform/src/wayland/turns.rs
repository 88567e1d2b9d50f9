//! When a surface may commit a buffer, and when that flip counts as finished. No socket, no clock.
//!
//! A compositor says nothing to a surface that is hidden, and the game must go on without it. Its
//! flips then finish at once, and only the latest is sent, when the compositor next speaks.

use std::time::Duration;

use crate::frames::BUFFERS;

/// A surface that has heard nothing for this long is taken to be hidden.
const PATIENCE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Turns {
    /// The compositor has shown the last buffer, or is ready for the first.
    is_ready: bool,
    unsent: Option<usize>,
    is_flipping: bool,
    committed: usize,
    committed_at: Duration,
    /// The buffers that the compositor may still read.
    held: [bool; BUFFERS],
}

impl Turns {
    pub fn flip_to(&mut self, buffer: usize) {
        (self.unsent, self.is_flipping) = (Some(buffer), true);
    }

    pub fn hear_ready(&mut self) {
        self.is_ready = true;
    }

    pub fn hear_release(&mut self, buffer: usize) {
        self.held[buffer] = false;
    }

    /// The buffer to commit now, if any.
    pub fn take_commit(&mut self, now: Duration) -> Option<usize> {
        let buffer = self.unsent.take_if(|_| self.is_ready)?;
        (self.committed, self.committed_at) = (buffer, now);
        (self.is_ready, self.held[buffer]) = (false, true);
        Some(buffer)
    }

    /// When the flip under way will finish at the latest.
    pub fn deadline(&self) -> Option<Duration> {
        self.is_flipping.then_some(self.committed_at + PATIENCE)
    }

    /// True once for each flip, when the other buffers may be drawn in.
    pub fn take_finished_flip(&mut self, now: Duration) -> bool {
        let are_others_free = (0..BUFFERS).all(|it| it == self.committed || !self.held[it]);
        let is_shown = self.is_ready && self.unsent.is_none() && are_others_free;
        let is_finished = self.deadline().is_some_and(|deadline| is_shown || now >= deadline);
        self.is_flipping &= !is_finished;
        is_finished
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::from_secs(9);

    fn flipping_to(buffer: usize) -> Turns {
        let mut turns = Turns::default();
        turns.flip_to(buffer);
        assert_eq!(turns.take_commit(NOW), None, "the surface is not yet configured");
        turns.hear_ready();
        assert_eq!(turns.take_commit(NOW), Some(buffer));
        turns
    }

    #[test]
    fn a_flip_finishes_when_it_is_shown_and_the_last_buffer_is_released() {
        let mut turns = flipping_to(1);
        assert!(!turns.take_finished_flip(NOW));
        turns.hear_ready();
        assert_eq!([(); 2].map(|()| turns.take_finished_flip(NOW)), [true, false]);
        turns.flip_to(0);
        assert_eq!(turns.take_commit(NOW), Some(0));
        turns.hear_ready();
        assert!(!turns.take_finished_flip(NOW));
        turns.hear_release(1);
        assert!(turns.take_finished_flip(NOW));
    }

    #[test]
    fn a_hidden_surface_waits_once_sends_nothing_and_then_shows_its_latest_picture() {
        let (mut turns, later) = (flipping_to(1), NOW + PATIENCE);
        assert!(turns.take_finished_flip(later));
        for buffer in [0, 1, 2] {
            turns.flip_to(buffer);
            assert_eq!((turns.take_commit(later), turns.take_finished_flip(later)), (None, true));
        }
        turns.hear_ready();
        assert_eq!(turns.take_commit(later), Some(2));
    }
}
