//! Telling a panel that has hung from one that is asleep.

use std::io;
use std::time::Duration;

use crate::{Event, MemoryScreens};

/// The longest that a frame waits for a flip. A longer gap between frames is a suspend or a slow
/// frame, and no fault of the panel's.
pub const STALL: Duration = Duration::from_millis(250);
const RELIGHT_AFTER: Duration = Duration::from_secs(2);
/// Waiting on would leave the player at a frozen picture.
const GIVE_UP_AFTER: Duration = Duration::from_secs(5);

#[derive(PartialEq)]
pub enum Verdict {
    CarryOn,
    Relight,
}

/// What has happened since a panel last finished a flip.
#[derive(Default)]
struct Wait {
    time: Duration,
    refusal: Option<io::Error>,
}

#[derive(Default)]
pub struct Watchdog {
    waits: [Wait; MemoryScreens::MAX_COUNT],
    is_asleep: bool,
}

impl Watchdog {
    pub fn hear_flip(&mut self, panel: usize) {
        self.waits[panel] = Wait::default();
    }

    pub fn hear_refusal(&mut self, panel: usize, error: io::Error) {
        self.waits[panel].refusal = Some(error);
    }

    /// Call it each frame, with whether each panel has a flip under way.
    pub fn check(
        &mut self,
        elapsed: Duration,
        events: &[Event],
        flipping: impl Iterator<Item = bool>,
    ) -> io::Result<Verdict> {
        let mut verdict = Verdict::CarryOn;
        for event in events {
            match event {
                Event::GoingToSleep => self.is_asleep = true,
                Event::Woke => (*self, verdict) = (Self::default(), Verdict::Relight),
                _ => {}
            }
        }
        for (wait, is_flipping) in self.waits.iter_mut().zip(flipping) {
            if self.is_asleep || !is_flipping {
                continue;
            }
            let before = wait.time;
            wait.time += elapsed.min(STALL);
            if wait.time >= GIVE_UP_AFTER {
                let hung = || io::Error::other("it no longer finishes page flips");
                return Err(wait.refusal.take().unwrap_or_else(hung));
            }
            if before < RELIGHT_AFTER && wait.time >= RELIGHT_AFTER {
                verdict = Verdict::Relight;
            }
        }
        Ok(verdict)
    }
}
