//! The power key and the lid.

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use super::facts::Facts;
use super::raw::Raw;

const POWER: u16 = 116;
/// Its lid sends the codes that are Insert and Delete on a keyboard.
const LID_KEYS_DEVICE: &str = "rk805 pwrkey";
const LID_CLOSED: u16 = 110;
const LID_OPENED: u16 = 111;

/// A driver may report the press that woke the machine some time after it has woken.
const WAKING: Duration = Duration::from_secs(1);
/// More than the two clocks can differ by for being read one after the other.
const SHORTEST_SLEEP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Default, PartialEq)]
enum Press {
    #[default]
    None,
    Begun,
    Made,
}

#[derive(Default)]
pub struct SleepKeys {
    has_power_key: bool,
    has_lid_keys: bool,
    has_lid_switch: bool,
    waits_for_release: bool,
    was_power_down: bool,
    was_lid_closed: bool,
    press: Press,
    has_lid_just_closed: bool,
}

impl SleepKeys {
    /// If it is the game that suspends, a press counts when it ends: letting go of the key could
    /// wake the machine again. A firmware will not wait, so there it counts at once.
    pub fn of(facts: &Facts, game_suspends: bool) -> Option<Self> {
        let keys = Self {
            has_power_key: facts.has_key(POWER),
            has_lid_keys: facts.name == LID_KEYS_DEVICE && facts.has_key(LID_CLOSED),
            has_lid_switch: facts.has_lid_switch,
            waits_for_release: game_suspends,
            ..Self::default()
        };
        (keys.names().count() > 0).then_some(keys)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let has_lid = self.has_lid_keys || self.has_lid_switch;
        self.has_power_key.then_some("power key").into_iter().chain(has_lid.then_some("lid"))
    }

    pub fn feed(&mut self, raw: Raw) {
        match raw {
            Raw::Key(POWER, down) if down != self.was_power_down => {
                self.was_power_down = down;
                self.press = match (self.press, down) {
                    (Press::None, false) => Press::None,
                    (Press::None, true) if self.waits_for_release => Press::Begun,
                    _ => Press::Made,
                };
            }
            // The key's own state stands in for the lid's, whose opening may be lost in a sleep.
            Raw::Key(LID_CLOSED, down) if self.has_lid_keys => {
                self.has_lid_just_closed |= down && !self.was_lid_closed;
                self.was_lid_closed = down;
            }
            Raw::Key(LID_OPENED, true) if self.has_lid_keys => self.has_lid_just_closed = false,
            Raw::Lid(closed) if closed != self.was_lid_closed && self.has_lid_switch => {
                (self.was_lid_closed, self.has_lid_just_closed) = (closed, closed);
            }
            _ => {}
        }
    }

    /// Whether sleep has been asked for since the last call.
    pub fn take_request(&mut self, is_waking: bool) -> bool {
        let is_pressed = self.press == Press::Made && !is_waking;
        if is_pressed || is_waking {
            self.press = Press::None;
        }
        std::mem::take(&mut self.has_lid_just_closed) || is_pressed
    }

    /// Only a switch can tell: keys say when the lid moves, not where it is.
    pub fn is_lid_closed(&self) -> bool {
        self.has_lid_switch && self.was_lid_closed
    }

    pub fn release(&mut self) {
        (self.press, self.has_lid_just_closed) = (Press::None, false);
    }
}

/// How long the machine has spent in each state since it started.
#[derive(Clone, Copy, Default)]
pub struct Uptime {
    pub awake: Duration,
    pub asleep: Duration,
}

impl Uptime {
    pub fn now() -> Self {
        let read = |clock| Duration::try_from(clock_gettime(clock)).unwrap_or_default();
        let awake = read(ClockId::Monotonic);
        Self { awake, asleep: read(ClockId::Boottime).saturating_sub(awake) }
    }
}

/// Knows whether the machine has only just woken. After a sleep that the firmware made, the waking
/// press can be read before anything else has noticed, so this watches the clocks too.
pub struct Waking {
    asleep: Duration,
    until: Duration,
}

impl Waking {
    pub fn new(now: Uptime) -> Self {
        Self { asleep: now.asleep, until: Duration::ZERO }
    }

    pub fn begin(&mut self, now: Uptime) {
        *self = Self { asleep: now.asleep, until: now.awake + WAKING };
    }

    pub fn is_on(&mut self, now: Uptime) -> bool {
        if now.asleep > self.asleep + SHORTEST_SLEEP {
            self.begin(now);
        }
        now.awake < self.until
    }
}
