//! Devices that come and go, under the real watcher and inotify.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::rig::{Raw::*, *};
use crate::Button::*;
use crate::input::{Scope, facts::Facts, survey::survey_with};

#[test]
fn a_pad_that_comes_back_under_its_old_name_is_heard_again() {
    let desk = Desk::new(&[]);
    let mut input = desk.handheld();
    let pad = desk.plug(3, stock_pad());
    input.next_arrival();
    assert_eq!(input.after(&pad, &[Key(304, true)]), [button(A, true)]);
    pad.unplug();
    let pad = desk.plug(3, xbox_pad());
    assert_eq!(input.resumed(), [button(A, false)]);
    assert_eq!(input.next_arrival(), "Microsoft X-Box 360 pad");
    assert_eq!(input.after(&pad, &[Key(304, true)]), [button(B, true)]);
}

#[test]
fn a_node_is_opened_when_its_permissions_arrive() {
    let desk = Desk::new(&[]);
    let mut input = desk.desktop();
    let late = desk.plug_forbidden(0, xbox_pad());
    desk.plug(1, stock_pad());
    assert_eq!(input.next_arrival(), "ANBERNIC-rk3568-keys");
    late.permit();
    assert_eq!(input.next_arrival(), "Microsoft X-Box 360 pad");
}

#[test]
fn a_scan_tells_only_of_what_has_changed() {
    let desk = Desk::new(&[]);
    desk.plug(0, stock_pad());
    desk.plug(1, device("headset", []));
    desk.plug_forbidden(2, keyboard());
    let mut finder = desk.finder(Scope::Everything);
    assert_eq!([finder.scan().len(), finder.scan().len()], [3, 0]);
}

#[test]
fn a_desktop_keeps_all_but_its_pads() {
    let desk = Desk::new(&[]);
    let mut pad = xbox_pad();
    pad.keys.push(116);
    let devices = [pad, keyboard(), power_key(), touchscreen("gt9xx-0", "usb")];
    let plugs = Vec::from_iter((0..).zip(devices).map(|(number, it)| desk.plug(number, it)));
    let mut input = desk.desktop();
    for plug in &plugs {
        plug.send(&[Key(305, true), Key(45, true), Key(44, true), Key(116, true), Axis(57, 1)]);
    }
    assert_eq!(input.heard(), [button(A, true)]);
}

fn wait_until_open(gate: &Path) {
    let start = Instant::now();
    while fs::read_to_string(gate).unwrap() != "0" {
        assert!(start.elapsed() < PATIENCE, "the gate stayed closed");
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn the_touch_gate_is_reopened_each_round_and_on_waking_and_is_put_back() {
    let firmware = tempfile::tempdir().unwrap();
    let gate = firmware.path().join("tpctrl");
    let desk = Desk::new(&[("touch_gate", gate.to_str().unwrap())]);
    for round in [Duration::from_millis(1), NEVER] {
        fs::write(&gate, "1").unwrap();
        let mut input = desk.start(Scope::Everything, round);
        for _ in 0..3 {
            wait_until_open(&gate);
            fs::write(&gate, "1").unwrap();
            if round == NEVER {
                input.resumed();
            }
        }
        wait_until_open(&gate);
        drop(input);
        assert_eq!(fs::read_to_string(&gate).unwrap(), "1");
    }
}

#[test]
fn the_survey_says_what_each_node_is_for_or_why_not() {
    let settings = [("volume_keys", "firmware"), ("touch_bus", "fe5e")];
    let desk = Desk::new(&settings);
    let devices = [
        power_key(),
        touchscreen("top", "fe5c0000.i2c"),
        touchscreen("bottom", "fe5e0000.i2c"),
        device("headset", []),
        device("volume", [114, 115]),
        Facts { bus: 3, product: 0x028e, ..xbox_pad() },
        Facts { is_motion_sensor: true, ..device("Motion Sensors", []).with_axes(&[0, 1], -9, 9) },
        Facts { is_pointer: true, ..touchscreen("Touchpad", "usb") },
    ];
    (2..).zip(devices).for_each(|(number, facts)| drop(desk.plug(number, facts)));
    desk.plug_forbidden(1000, keyboard());
    let expected = [
        r#"event2 "rk805 pwrkey" 0000:0000:0000: power key, lid"#,
        r#"event3 "top" 0000:0000:0000: unused (another touchscreen is on touch_bus)"#,
        r#"event4 "bottom" 0000:0000:0000: touchscreen"#,
        r#"event5 "headset" 0000:0000:0000: unused (it has nothing for the game)"#,
        r#"event6 "volume" 0000:0000:0000: unused (volume_keys is firmware)"#,
        r#"event7 "Microsoft X-Box 360 pad" 0003:045e:028e: xbox pad"#,
        r#"event8 "Motion Sensors" 0000:0000:0000: unused (a motion sensor)"#,
        r#"event9 "Touchpad" 0000:0000:0000: unused (a touchpad)"#,
        "event1000 cannot be opened: Permission denied (os error 13)",
    ];
    assert_eq!(survey_with(desk.finder(Scope::Everything), &desk.profile), expected);
}
