//! Sleeps on a simulated clock, with stand-in suspend programs.

use super::*;
use crate::Button;
use crate::Event::{GoingToSleep, Woke};
use crate::hardware::stand_in::{Tree, wait_until};

const FRAME: Duration = Duration::from_millis(100);
const PRESS: Event = Event::Button { button: Button::A, down: true };
const COUNTS: &str = "echo slept >>sleeps";
/// Until the test lets it go, or ends.
const HANGS: &str = "echo slept >>sleeps; while [ -e sleeps ] && [ ! -e go ]; do sleep 0.01; done";

struct Handheld {
    tree: Tree,
    sleep: Sleep,
    now: Moment,
    is_lid_closed: bool,
    is_ready: bool,
    /// Whether simulated time stands still while the program runs.
    waits: bool,
}

impl Handheld {
    fn with(means: impl FnOnce(&Tree) -> Means) -> Self {
        let (tree, now) = (Tree::with(&[]), Moment { asleep: LASTING_SLEEP, ..Moment::default() });
        let sleep = Sleep::new(means(&tree), now);
        Self { tree, sleep, now, is_lid_closed: false, is_ready: true, waits: true }
    }

    fn running(script: &str) -> Self {
        let handheld = Self::with(|tree| Means::Program(tree.program(script)));
        Self { waits: script != HANGS, ..handheld }
    }

    fn frame(&mut self, input: &[Event]) -> Vec<Event> {
        self.now.awake += FRAME;
        let (has_ended, mut events) = (self.sleep.has_ended(self.now), input.to_vec());
        self.now.was_continued = false;
        if self.sleep.follow(&mut events, self.is_lid_closed) || has_ended {
            events.insert(0, Woke);
        }
        self.sleep.hear_game(self.is_ready);
        wait_until(|| !self.waits || !self.sleep.suspender.is_busy());
        events
    }

    /// Each event, with the number of its frame, from 1.
    fn idle(&mut self, frames: usize) -> Vec<(usize, Event)> {
        let numbered = |frame| self.frame(&[]).into_iter().map(move |event| (frame, event));
        (1..=frames).flat_map(numbered).collect()
    }

    fn sleeps(&self) -> usize {
        self.tree.get("sleeps").lines().count()
    }

    fn shut(&mut self) {
        assert_eq!(self.frame(&[]), []);
        self.is_lid_closed = true;
        assert_eq!(self.frame(&[]), [GoingToSleep]);
    }
}

#[test]
fn it_sleeps_once_the_game_has_saved_or_has_had_three_seconds() {
    for (is_ready, frames) in [(true, 3), (false, 30)] {
        let mut handheld = Handheld { is_ready, ..Handheld::running(COUNTS) };
        assert_eq!(handheld.frame(&[GoingToSleep; 2]), [GoingToSleep]);
        assert_eq!((handheld.idle(frames - 1), handheld.sleeps()), (vec![], 0));
        assert_eq!((handheld.idle(100), handheld.sleeps()), (vec![(2, Woke)], 1));
    }
}

#[test]
fn a_lid_that_is_told_of_twice_makes_one_sleep() {
    for is_flag_first in [true, false] {
        let mut handheld = Handheld::running(COUNTS);
        if is_flag_first {
            handheld.shut();
            assert_eq!(handheld.frame(&[GoingToSleep]), []);
        } else {
            assert_eq!(handheld.frame(&[GoingToSleep]), [GoingToSleep]);
            handheld.is_lid_closed = true;
            assert_eq!(handheld.frame(&[]), []);
        }
        // The flag is read a little after waking.
        assert_eq!(handheld.idle(8), [(3, Woke)]);
        handheld.is_lid_closed = false;
        assert_eq!((handheld.idle(100), handheld.sleeps()), (vec![], 1));
    }
}

#[test]
fn with_the_lid_closed_it_sleeps_again_less_and_less_often() {
    let missing = Handheld::with(|tree| Means::Program(tree.root().join("missing")));
    for mut handheld in [Handheld::running(COUNTS), Handheld::running("exit 1"), missing] {
        handheld.shut();
        let events = handheld.idle(12_000);
        let rests = events.as_chunks().0.iter().map(|&[(woke, first), (slept, second)]| {
            assert_eq!([first, second], [Woke, GoingToSleep]);
            (slept - woke) / 10
        });
        assert_eq!(Vec::from_iter(rests), [2, 4, 8, 16, 32, 64, 128, 256, 256, 256]);
        handheld.now.asleep += LASTING_SLEEP;
        assert_eq!(handheld.idle(21), [(1, Woke), (21, GoingToSleep)]);
    }
}

#[test]
fn a_lid_that_is_stuck_closed_locks_nobody_out() {
    let mut handheld = Handheld { is_lid_closed: true, ..Handheld::running(COUNTS) };
    assert_eq!(handheld.idle(100), []);
    handheld.frame(&[GoingToSleep]);
    assert_eq!(handheld.idle(100), [(4, Woke)]);
    handheld.is_lid_closed = false;
    handheld.shut();
    assert_eq!(handheld.idle(5), [(4, Woke)]);
    assert_eq!(handheld.frame(&[PRESS]), [PRESS]);
    assert_eq!(handheld.idle(100), []);
}

#[test]
fn opening_the_lid_during_the_save_calls_the_sleep_off() {
    let mut handheld = Handheld::running(COUNTS);
    handheld.shut();
    handheld.is_lid_closed = false;
    assert_eq!((handheld.idle(100), handheld.sleeps()), (vec![(1, Woke)], 0));
}

#[test]
fn waking_waits_for_the_program_and_is_told_once() {
    let mut handheld = Handheld::running(HANGS);
    handheld.frame(&[GoingToSleep]);
    assert_eq!(handheld.idle(5), []);
    handheld.now.asleep += LASTING_SLEEP;
    assert_eq!(handheld.frame(&[GoingToSleep, PRESS]), [PRESS]);
    handheld.tree.put("go", "");
    wait_until(|| !handheld.sleep.suspender.is_busy());
    assert_eq!((handheld.idle(100), handheld.sleeps()), (vec![(1, Woke)], 1));
}

#[test]
fn a_program_that_hangs_holds_up_neither_the_player_nor_the_exit() {
    let mut handheld = Handheld::running(HANGS);
    for _ in 0..2 {
        assert_eq!(handheld.frame(&[GoingToSleep]), [GoingToSleep]);
        assert_eq!(handheld.idle(200), []);
        assert_eq!(handheld.frame(&[PRESS]), [Woke, PRESS]);
        wait_until(|| handheld.sleeps() == 1);
    }
    assert!(handheld.sleep.suspender.is_busy());
    drop(handheld.sleep);
}

#[test]
fn the_firmwares_own_sleeps_and_stops_are_noticed() {
    let mut handheld = Handheld::with(|_| Means::Firmware);
    handheld.now.asleep += Duration::from_millis(1);
    handheld.now.awake += LASTING_SLEEP;
    assert_eq!(handheld.idle(10), []);
    handheld.now.was_continued = true;
    assert_eq!(handheld.idle(10), [(1, Woke)]);
    handheld.shut();
    assert_eq!(handheld.idle(100), []);
    handheld.now.asleep += Duration::from_secs(1);
    assert_eq!(handheld.idle(100), [(1, Woke)], "sleeping again is up to the firmware");
}

#[test]
fn a_press_ends_the_wait_for_a_firmware_that_never_sleeps() {
    let mut handheld = Handheld::with(|_| Means::Firmware);
    handheld.frame(&[GoingToSleep]);
    assert_eq!(handheld.idle(5), []);
    assert_eq!(handheld.frame(&[PRESS]), [Woke, PRESS]);
}
