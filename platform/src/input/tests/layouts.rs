//! Each kind of device is recognised, and each of its codes means what is printed beside it.

use super::rig::*;
use crate::Button::{self, *};
use crate::input::facts::Facts;
use crate::{Event, Stick};

const LABELS: [Button; 11] = [A, B, X, Y, L1, R1, L2, R2, Select, Start, Home];
const D_PAD: [Button; 4] = [Up, Down, Left, Right];
const HAT: [Control; 4] = [Axis(17, -1), Axis(17, 1), Axis(16, -1), Axis(16, 1)];
const STOCK_CODES: [u16; 11] = [304, 305, 307, 306, 308, 309, 314, 315, 310, 311, 312];
const KERNEL_CODES: [u16; 11] = [305, 304, 307, 308, 310, 311, 312, 313, 314, 315, 316];

#[derive(Clone, Copy, Debug)]
enum Control {
    Key(u16),
    Axis(u16, i32),
}
use Control::*;

fn meaning_under(settings: &[(&str, &str)], facts: &Facts, control: Control) -> Vec<Event> {
    let desk = Desk::new(settings);
    let plug = desk.plug(0, facts.clone());
    let raw = match control {
        Key(code) => Raw::Key(code, true),
        Axis(code, value) => Raw::Axis(code, value),
    };
    desk.handheld().after(&plug, &[raw])
}

fn meaning(facts: &Facts, control: Control) -> Vec<Event> {
    meaning_under(&[], facts, control)
}

fn check<const N: usize>(facts: &Facts, controls: [Control; N], buttons: [Button; N]) {
    for (control, label) in controls.into_iter().zip(buttons) {
        assert_eq!(meaning(facts, control), [button(label, true)], "{} {control:?}", facts.name);
    }
}

fn check_stick(facts: &Facts, stick: Stick, [across, down]: [u16; 2]) {
    let pushed = |axis| meaning(facts, Axis(axis, facts.range(axis).unwrap().max));
    assert_eq!(pushed(across), [Event::Stick { stick, x: 1.0, y: 0.0 }], "{}", facts.name);
    assert_eq!(pushed(down), [Event::Stick { stick, x: 0.0, y: 1.0 }], "{}", facts.name);
}

/// In the order of `LABELS`, with triggers that are only axes.
fn with_triggers(codes: [u16; 9], [left, right]: [u16; 2]) -> [Control; 11] {
    let [a, b, x, y, l1, r1, select, start, home] = codes.map(Key);
    [a, b, x, y, l1, r1, Axis(left, 255), Axis(right, 255), select, start, home]
}

#[test]
fn stock() {
    let pad = &stock_pad();
    check(pad, STOCK_CODES.map(Key), LABELS);
    check(pad, HAT, D_PAD);
    check(pad, [Key(114), Key(115)], [VolumeDown, VolumeUp]);
    check_stick(pad, Stick::Left, [2, 3]);
    assert_eq!(meaning(pad, Key(354)), []);
    check(&device("adc-keys", [158]), [Key(158)], [Back]);
}

#[test]
fn the_stock_d_pads_echo_is_not_counted() {
    let echo = &device("dierct-keys-polled", (1..=127).chain([304]));
    for code in [103, 105, 106, 108, 304] {
        assert_eq!(meaning(echo, Key(code)), []);
    }
}

#[test]
fn rocknix() {
    let pad = &device("retrogame_joypad", (304..=318).chain(544..=547));
    let pad = &pad.clone().with_axes(&[0, 1], -1800, 1800);
    check(pad, KERNEL_CODES.map(Key), LABELS);
    check(pad, [544, 545, 546, 547].map(Key), D_PAD);
    check_stick(pad, Stick::Left, [0, 1]);
    check(&device("adc-keys-back", [309]), [Key(309)], [Back]);
    check(&device("gpio-keys-volume", [114, 115]), [Key(114), Key(115)], [VolumeDown, VolumeUp]);
}

#[test]
fn the_two_muos_layouts_are_told_apart_by_vendor() {
    let old = &device("muOS-Keys", (304..=318).chain([114, 115])).with_hat().made_by(1);
    let new = &old.clone().made_by(0x756d).with_axes(&[0, 1], -32767, 32767);
    check(old, STOCK_CODES.map(Key), LABELS);
    check(new, [304, 305, 307, 308, 310, 311, 312, 313, 314, 315, 316].map(Key), LABELS);
    for pad in [old, new] {
        check(pad, HAT, D_PAD);
        check(pad, [Key(114), Key(115)], [VolumeDown, VolumeUp]);
    }
    check_stick(new, Stick::Left, [0, 1]);
}

#[test]
fn xbox_pads_and_their_copies_on_xpad() {
    for pad in [&xbox_pad(), &xbox_pad().made_by(0x046d)] {
        check(pad, with_triggers([305, 304, 308, 307, 310, 311, 314, 315, 316], [2, 5]), LABELS);
        check(pad, HAT, D_PAD);
        check(pad, [706, 707, 704, 705].map(Key), D_PAD);
        check_stick(pad, Stick::Left, [0, 1]);
        check_stick(pad, Stick::Right, [3, 4]);
    }
}

#[test]
fn xbox_pads_over_bluetooth() {
    let named = |keys| device("Xbox Wireless Controller", keys).made_by(0x045e).with_hat();
    let new = &named(304..=318).with_axes(&[0, 1, 2, 5], 0, 65_535).with_axes(&[9, 10], 0, 255);
    check(new, with_triggers([305, 304, 308, 307, 310, 311, 314, 315, 316], [10, 9]), LABELS);
    check(new, [Key(158), Key(172)], [Select, Home]);
    check(new, HAT, D_PAD);
    check_stick(new, Stick::Right, [2, 5]);
    let old = &named(304..=313).with_axes(&[0, 1, 3, 4], 0, 65_535).with_axes(&[2, 5], 0, 255);
    check(old, with_triggers([305, 304, 307, 306, 308, 309, 310, 311, 139], [2, 5]), LABELS);
}

#[test]
fn playstation_and_switch_pads() {
    let pad = |name, vendor| device(name, KERNEL_CODES).made_by(vendor).with_hat();
    let sony = &pad("Wireless Controller", 0x054c).with_axes(&[0, 1, 2, 3, 4, 5], 0, 255);
    let nintendo = &pad("Pro Controller", 0x057e).with_axes(&[0, 1, 3, 4], -32767, 32767);
    for pad in [sony, nintendo] {
        check(pad, KERNEL_CODES.map(Key), LABELS);
        check(pad, HAT, D_PAD);
        check_stick(pad, Stick::Left, [0, 1]);
        check_stick(pad, Stick::Right, [3, 4]);
    }
    check(sony, [Axis(2, 255), Axis(5, 255)], [L2, R2]);
}

#[test]
fn pads_that_call_themselves_joysticks() {
    let retro = &device("USB Gamepad", 288..=300).with_axes(&[0, 1], 0, 255);
    let twin = &retro.clone().with_hat();
    for pad in [retro, twin] {
        check(pad, [289, 290, 288, 291, 292, 293, 294, 295, 296, 297, 300].map(Key), LABELS);
    }
    check(retro, [Axis(1, 1), Axis(1, 255), Axis(0, 1), Axis(0, 255)], D_PAD);
    check(twin, HAT, D_PAD);
    check_stick(twin, Stick::Left, [0, 1]);
}

#[test]
fn a_keyboard_has_every_button() {
    let codes = [45, 44, 31, 30, 2, 17, 16, 3, 14, 28, 102];
    check(&keyboard(), codes.map(Key), LABELS);
    check(&keyboard(), [103, 108, 105, 106].map(Key), D_PAD);
    check(&keyboard(), [15, 1, 13, 12].map(Key), [Back, Escape, VolumeUp, VolumeDown]);
}

#[test]
fn pad_layout_is_for_pads_alone() {
    let under = |name, facts, code| meaning_under(&[("pad_layout", name)], &facts, Key(code));
    assert_eq!(under("ROCKNIX", stock_pad(), 304), [button(B, true)]);
    assert_eq!(under("rocknix", keyboard(), 45), [button(A, true)]);
    assert_eq!(under("none", stock_pad(), 304), []);
}

#[test]
fn buttons_moves_a_button_and_takes_its_code_from_any_other() {
    let under = |facts, code| meaning_under(&[("buttons", "x 306, r1 313")], &facts, Key(code));
    assert_eq!(under(stock_pad(), 306), [button(X, true)]);
    assert_eq!(under(stock_pad(), 313), [button(R1, true)]);
    assert_eq!(under(stock_pad(), 307), []);
    assert_eq!(under(stock_pad(), 304), [button(A, true)]);
    assert_eq!(under(keyboard(), 31), [button(X, true)]);
}

#[test]
fn volume_keys_can_be_left_to_the_firmware() {
    let under = |facts, code| meaning_under(&[("volume_keys", "firmware")], &facts, Key(code));
    assert_eq!(under(stock_pad(), 115), []);
    assert_eq!(under(device("adc-keys", [114, 158]), 114), []);
    assert_eq!(under(device("adc-keys", [114, 158]), 158), [button(Back, true)]);
    assert_eq!(under(keyboard(), 13), [button(VolumeUp, true)]);
}
