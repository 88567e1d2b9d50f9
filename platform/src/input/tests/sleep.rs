//! The power key and the lid.

use std::time::Duration;

use super::rig::{Raw::*, *};
use crate::Event::GoingToSleep;
use crate::input::{Uptime, Waking, facts::Facts};

fn stay_waking(waking: &mut Waking) {
    let now = Uptime::now();
    waking.begin(Uptime { awake: now.awake + NEVER, ..now });
}

fn finish_waking(waking: &mut Waking) {
    *waking = Waking::new(Uptime::now());
}

#[test]
fn the_power_key_counts_at_once_unless_it_is_the_game_that_suspends() {
    for (suspend, expected) in [("firmware", [1, 0]), ("kernel", [0, 1])] {
        let desk = Desk::new(&[("suspend", suspend)]);
        let key = desk.plug(0, power_key());
        let mut input = desk.handheld();
        for _ in 0..2 {
            let heard = [true, false].map(|down| input.after(&key, &[Key(116, down)]));
            assert_eq!(heard, expected.map(|count| vec![GoingToSleep; count]));
        }
    }
}

#[test]
fn the_press_that_wakes_the_machine_does_not_send_it_back_to_sleep() {
    for suspend in ["firmware", "kernel"] {
        let desk = Desk::new(&[("suspend", suspend)]);
        let key = desk.plug(0, power_key());
        let mut input = desk.handheld();
        let before = Uptime::now();
        key.send(&tap(116));
        assert_eq!(input.resumed(), []);
        assert!(input.waking.is_on(before));
        finish_waking(&mut input.waking);
        assert_eq!(input.heard(), [], "it was queued");

        stay_waking(&mut input.waking);
        assert_eq!(input.after(&key, &[Key(116, true)]), [], "it was reported late");
        assert_eq!(input.after(&key, &tap(110)), [GoingToSleep], "the lid still counts");
        finish_waking(&mut input.waking);
        assert_eq!(input.after(&key, &[Key(116, false)]), [], "it was held for long");
        assert_eq!(input.after(&key, &tap(116)), [GoingToSleep]);
    }
}

#[test]
fn a_sleep_that_nobody_announced_is_seen_on_the_clocks() {
    let at = |awake, asleep| Uptime {
        awake: Duration::from_millis(awake),
        asleep: Duration::from_millis(asleep),
    };
    let mut waking = Waking::new(at(5000, 700));
    let moments = [at(5016, 701), at(5032, 9000), at(6031, 9000), at(6032, 9000)];
    assert_eq!(moments.map(|now| waking.is_on(now)), [false, true, true, false]);
}

#[test]
fn the_stock_lid_is_two_keys_that_a_keyboard_also_has() {
    let desk = Desk::new(&[]);
    let (lid, keyboard) = (desk.plug(0, power_key()), desk.plug(1, keyboard()));
    let mut input = desk.handheld();
    assert_eq!(input.after(&keyboard, &tap(110)), []);
    assert_eq!(input.after(&lid, &tap(110)), [GoingToSleep]);
    assert_eq!(input.after(&lid, &tap(110)), [GoingToSleep], "its opening was never heard");
    assert_eq!(input.after(&lid, &tap(111)), []);
    assert_eq!(input.after(&lid, &[tap(110), tap(111)].concat()), [], "it is open again");
}

#[test]
fn a_lid_switch_counts_when_it_closes() {
    let desk = Desk::new(&[]);
    let lid = desk.plug(0, Facts { has_lid_switch: true, ..device("gpio-keys", []) });
    lid.send(&[Lid(true)]);
    let mut input = desk.handheld();
    lid.overflow(&[]);
    assert_eq!(input.heard(), [], "it was closed from the start");
    assert_eq!(input.after(&lid, &[Lid(false)]), []);
    lid.overflow(&[Lid(true)]);
    assert_eq!(input.heard(), [GoingToSleep]);
    assert_eq!(input.after(&lid, &[Lid(false), Lid(true), Lid(false)]), []);
    assert!(!input.is_lid_closed());
    lid.send(&[Lid(true)]);
    assert_eq!(input.resumed(), []);
    assert!(input.is_lid_closed());
}
