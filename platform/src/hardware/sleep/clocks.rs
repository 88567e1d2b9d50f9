//! Noticing that the machine has slept, or that the game was stopped, whoever did it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};
use signal_hook::{SigId, consts::SIGCONT, flag, low_level};

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// All the time since boot that the machine has spent awake, and asleep.
    pub awake: Duration,
    pub asleep: Duration,
    /// SIGCONT has come since the last moment. Unlike a long gap, a slow frame cannot pass for it.
    pub was_continued: bool,
}

pub struct Clocks {
    was_continued: Arc<AtomicBool>,
    listener: Option<SigId>,
}

impl Clocks {
    pub fn start() -> Self {
        let was_continued = Arc::default();
        let listener = flag::register(SIGCONT, Arc::clone(&was_continued));
        let listener = listener.inspect_err(|error| log::warn!("cannot hear SIGCONT: {error}"));
        Self { was_continued, listener: listener.ok() }
    }

    pub fn now(&self) -> Moment {
        let read = |clock| Duration::try_from(clock_gettime(clock)).unwrap_or_default();
        // In this order, a delay between the two cannot look like a sleep.
        let [since_boot, awake] = [ClockId::Boottime, ClockId::Monotonic].map(read);
        let was_continued = self.was_continued.swap(false, Relaxed);
        Moment { awake, asleep: since_boot.saturating_sub(awake), was_continued }
    }
}

impl Drop for Clocks {
    fn drop(&mut self) {
        self.listener.map(low_level::unregister);
    }
}

#[test]
fn being_continued_is_told_once() {
    let clocks = Clocks::start();
    assert!(!clocks.now().was_continued);
    low_level::raise(SIGCONT).unwrap();
    assert_eq!([(); 2].map(|()| clocks.now().was_continued), [true, false]);
}
