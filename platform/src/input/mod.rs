//! Pads, keys and touch from evdev. Devices are never grabbed: firmwares' hotkey daemons share them.
//!
//! On the [`watcher`]'s thread, the [`finder`] opens each new node and [`roles`] says what it is
//! for. On the frame's thread, the [`crowd`] reads them all without blocking.

mod crowd;
mod device;
mod facts;
mod finder;
mod gate;
pub mod layouts;
mod node;
mod pad;
mod raw;
mod roles;
mod sleep;
mod survey;
#[cfg(test)]
pub mod tests;
mod touch;
mod watcher;

use std::io;
use std::time::Duration;

use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};

use crate::{Event, device::Panels, profile::Profile};
use crowd::Crowd;
use finder::Finder;
use gate::TouchGate;
use roles::{Rules, Scope};
use sleep::{Uptime, Waking};
pub use survey::{has_touchscreen, survey};
use touch::Target;
use watcher::{News, Watcher};

/// The longest that the touch gate stays closed, or that a node goes unnoticed.
const ROUND: Duration = Duration::from_millis(500);

pub struct Input {
    scope: Scope,
    watcher: Watcher,
    crowd: Crowd,
    waking: Waking,
}

impl Input {
    /// Uses every device that has something for the game. Touches go to the last screen.
    pub fn open(profile: &Profile, panels: Panels) -> Self {
        let finder = Finder::new(Rules::new(profile, Scope::Everything));
        let gate = profile.touch_gate.given().and_then(TouchGate::open);
        Self::start(finder, Target::new(profile, panels), gate, ROUND)
    }

    /// Uses only pads, beside a desktop.
    #[cfg(feature = "window")]
    pub fn open_pads(profile: &Profile) -> Self {
        Self::start(Finder::new(Rules::new(profile, Scope::Pads)), Target::default(), None, ROUND)
    }

    fn start(finder: Finder, target: Target, gate: Option<TouchGate>, round: Duration) -> Self {
        Self {
            scope: finder.rules.scope,
            watcher: Watcher::start(finder, target, gate, round),
            crowd: Crowd::new(),
            waking: Waking::new(Uptime::now()),
        }
    }

    pub fn read(&mut self, events: &mut Vec<Event>) {
        self.hear(Crowd::read, events);
        if self.crowd.take_sleep_request(self.waking.is_on(Uptime::now())) {
            events.push(Event::GoingToSleep);
        }
    }

    /// Releases everything, and passes over all that has happened since the last read.
    pub fn start_afresh(&mut self, events: &mut Vec<Event>) {
        self.hear(Crowd::start_afresh, events);
    }

    /// Call it after a sleep. It releases everything, forgets the press that woke the machine,
    /// reopens the touch gate and looks for devices again.
    pub fn resume(&mut self, events: &mut Vec<Event>) {
        self.start_afresh(events);
        self.waking.begin(Uptime::now());
        self.watcher.tell(News::Woke);
    }

    /// As of the last read or resume. False without a lid switch.
    pub fn is_lid_closed(&self) -> bool {
        self.crowd.is_lid_closed()
    }

    fn hear(&mut self, hear: fn(&mut Crowd, &mut Vec<Event>), events: &mut Vec<Event>) {
        self.watcher.arrivals.try_iter().for_each(|device| self.crowd.add(device));
        hear(&mut self.crowd, events);
        // Closing a node waits for the kernel, so that is the watcher's to do.
        for (device, reason) in self.crowd.gone.drain(..) {
            self.watcher.tell(News::Gone(Box::new(device), reason));
        }
    }
}

impl Drop for Input {
    /// Keys pressed at a console also reach its terminal, whose shell would run them afterwards.
    fn drop(&mut self) {
        let is_in_front = tcgetpgrp(io::stdin()).is_ok_and(|it| it == rustix::process::getpgrp());
        if self.scope == Scope::Everything && is_in_front {
            tcflush(io::stdin(), QueueSelector::IFlush).ok();
        }
    }
}
