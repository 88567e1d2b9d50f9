//! The sound thread's work: from the ring to a card, and word back of how that is going.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use rtrb::Consumer;

use super::Stereo;

/// 5.3 ms. A card with less than this is about to run dry.
pub const PERIOD: usize = 256;
/// Between feeds. Under a period, so that the card cannot run dry unnoticed.
pub const NAP: Duration = Duration::from_millis(4);

pub trait Card {
    type Error;

    fn capacity(&self) -> usize;

    /// Frames written and not yet played.
    fn queued(&mut self) -> Result<usize, Self::Error>;

    fn write(&mut self, frames: &[Stereo]) -> Result<(), Self::Error>;
}

#[derive(Default)]
pub struct Gauges {
    /// The frames taken from the ring, less all that the card has still to play.
    pub heard: AtomicI64,
    /// Frames of silence played for want of sound, since this was last emptied.
    pub gaps: AtomicUsize,
}

pub struct Feeder {
    ring: Consumer<Stereo>,
    gauges: Arc<Gauges>,
    taken: i64,
    /// Until it has, an empty card is no gap.
    has_fed_card: bool,
}

impl Feeder {
    pub(super) fn new(ring: Consumer<Stereo>, gauges: Arc<Gauges>) -> Self {
        Self { ring, gauges, taken: 0, has_fed_card: false }
    }

    /// Until the game lets go of the ring.
    pub fn is_wanted(&self) -> bool {
        !self.ring.is_abandoned()
    }

    pub fn change_card(&mut self) {
        self.has_fed_card = false;
    }

    /// Gives the card as much as it has room for.
    pub fn feed<C: Card>(&mut self, card: &mut C) -> Result<(), C::Error> {
        let mut queued = card.queued()?;
        let mut gap = usize::from(queued == 0 && self.has_fed_card);
        let count = self.ring.slots().min(card.capacity() - queued);
        let chunk = self.ring.read_chunk(count).expect("only this thread empties the ring");
        card.write(chunk.as_slices().0)?;
        card.write(chunk.as_slices().1)?;
        chunk.commit_all();
        (queued, self.taken) = (queued + count, self.taken + count as i64);
        self.has_fed_card |= count > 0;
        // The card is kept running, since an amplifier that has stopped loses the next sound's start.
        if queued < PERIOD {
            card.write(&[[0; 2]; PERIOD])?;
            (queued, gap) = (queued + PERIOD, PERIOD);
        }
        self.gauges.gaps.fetch_add(gap, Relaxed);
        self.gauges.heard.store(self.taken - queued as i64, Relaxed);
        Ok(())
    }
}
