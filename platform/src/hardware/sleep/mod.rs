//! From the lid or the power key, through the game's save and the machine's sleep, to waking.
//!
//! Frames go on throughout, and every `GoingToSleep` that the game sees is followed by a `Woke`.

mod clocks;
pub(super) mod suspender;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::{Event, TouchPhase};
pub use clocks::{Clocks, Moment};
use suspender::{Means, Suspender};

/// Time for a pulse to end, since a motor that is on would run all night.
const SHORTEST_SAVE: Duration = Duration::from_millis(300);
const LONGEST_SAVE: Duration = Duration::from_secs(3);
/// The clocks part by less than this for other reasons.
const SHORTEST_SLEEP: Duration = Duration::from_millis(200);
/// A suspend that has taken so long, awake, may have hung: a press ends the wait for it.
const SUSPEND_PATIENCE: Duration = Duration::from_secs(10);
/// Between waking with the lid closed and sleeping again. It doubles while sleeps do not last.
const FIRST_REST: Duration = Duration::from_secs(2);
const LONGEST_REST: Duration = Duration::from_secs(256);
const LASTING_SLEEP: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Awake,
    Saving { since: Duration },
    Suspending { since: Duration },
}

pub struct Sleep {
    suspender: Suspender,
    state: State,
    now: Moment,
    asleep_at_last_waking: Duration,
    was_lid_closed: bool,
    /// When a closed lid may next cause a sleep. Never until it has been seen open, nor after the
    /// player has pressed something through it, so that a stuck switch cannot lock anyone out.
    lid_due: Option<Duration>,
    rest: Duration,
}

impl Sleep {
    pub(super) fn new(means: Means, now: Moment) -> Self {
        Self {
            suspender: Suspender::new(means),
            state: State::Awake,
            now,
            asleep_at_last_waking: now.asleep,
            was_lid_closed: false,
            lid_due: None,
            rest: FIRST_REST,
        }
    }

    pub fn is_awake(&self) -> bool {
        self.state == State::Awake
    }

    /// Call it first in each frame. True once for each sleep, whoever made it.
    pub fn has_ended(&mut self, now: Moment) -> bool {
        self.now = now;
        let slept = now.asleep.saturating_sub(self.asleep_at_last_waking);
        let is_ours =
            matches!(self.state, State::Suspending { .. }) && !self.suspender.is_left_to_firmware();
        if is_ours && self.suspender.is_busy() {
            return false;
        } else if slept >= SHORTEST_SLEEP {
            log::info!("sleep: woke after {:.1} s", slept.as_secs_f32());
        } else if now.was_continued {
            log::info!("sleep: woke after being stopped");
        } else if is_ours {
            log::info!("sleep: woke without having slept");
        } else {
            return false;
        }
        self.asleep_at_last_waking = now.asleep;
        if slept >= LASTING_SLEEP {
            self.rest = FIRST_REST;
        }
        self.wake();
        true
    }

    /// Adds `GoingToSleep` to a frame's input, or removes it, so that a sleep has exactly one.
    /// True if the player is back from a sleep that never came.
    pub fn follow(&mut self, input: &mut Vec<Event>, is_lid_closed: bool) -> bool {
        let (now, has_press) = (self.now.awake, input.iter().any(is_press));
        let has_opened = self.was_lid_closed && !is_lid_closed;
        self.was_lid_closed = is_lid_closed;
        let is_asked = input.contains(&Event::GoingToSleep);
        input.retain(|event| *event != Event::GoingToSleep);
        if !is_lid_closed {
            (self.lid_due, self.rest) = (Some(now), FIRST_REST);
        }
        let is_lid_due = is_lid_closed && self.lid_due.is_some_and(|due| due <= now);
        let patience =
            if self.suspender.is_left_to_firmware() { Duration::ZERO } else { SUSPEND_PATIENCE };
        match self.state {
            State::Awake if is_asked || is_lid_due => {
                let cause = if is_lid_closed { "the lid is closed" } else { "asked for" };
                log::info!("sleep: {cause}; saving");
                self.state = State::Saving { since: now };
                input.push(Event::GoingToSleep);
            }
            State::Awake if is_lid_closed && has_press => self.lid_due = None,
            State::Saving { .. } if has_opened => return self.call_off(),
            State::Suspending { since } if (has_press || has_opened) && now >= since + patience => {
                return self.call_off();
            }
            _ => {}
        }
        false
    }

    /// Call it after each step.
    pub fn hear_game(&mut self, is_ready: bool) {
        let State::Saving { since } = self.state else { return };
        if self.now.awake >= since + if is_ready { SHORTEST_SAVE } else { LONGEST_SAVE } {
            if !is_ready {
                log::warn!("sleep: the save is late, and is not waited for");
            }
            self.state = State::Suspending { since: self.now.awake };
            self.suspender.start();
        }
    }

    fn call_off(&mut self) -> bool {
        log::info!("sleep: woke because the player is back");
        self.wake();
        true
    }

    fn wake(&mut self) {
        self.state = State::Awake;
        let sleeps_again = self.lid_due.is_some() && !self.suspender.is_left_to_firmware();
        self.lid_due = sleeps_again.then_some(self.now.awake + self.rest);
        self.rest = (self.rest * 2).min(LONGEST_REST);
    }
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::Button { down: true, .. } | Event::Touch { phase: TouchPhase::Down, .. })
}
