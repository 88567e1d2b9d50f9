//! Presses and pushes, on one pad and on several.

use super::rig::{Raw::*, *};
use crate::Button::*;
use crate::input::{Input, facts::Facts};

fn alone(settings: &[(&str, &str)], facts: Facts) -> (Desk, Plug, Input) {
    let desk = Desk::new(settings);
    let plug = desk.plug(0, facts);
    let input = desk.handheld();
    (desk, plug, input)
}

#[test]
fn a_tap_between_two_steps_is_heard() {
    let (_desk, pad, mut input) = alone(&[], stock_pad());
    assert_eq!(input.after(&pad, &tap(304)), [button(A, true), button(A, false)]);
}

#[test]
fn a_hat_can_jump_from_end_to_end() {
    let (_desk, pad, mut input) = alone(&[], stock_pad());
    assert_eq!(input.after(&pad, &[Axis(17, -1)]), [button(Up, true)]);
    assert_eq!(input.after(&pad, &[Axis(17, 1)]), [button(Up, false), button(Down, true)]);
}

#[test]
fn a_stick_starts_from_zero_at_the_edge_of_the_drivers_dead_zone() {
    let mut facts = stock_pad();
    facts.axes[2..].iter_mut().for_each(|(_, range)| range.flat = 1024);
    let (_desk, pad, mut input) = alone(&[], facts);
    assert_eq!(input.after(&pad, &[Axis(3, -1000)]), []);
    assert_eq!(input.after(&pad, &[Axis(3, -2560)]), [left_stick(0.0, -0.5)]);
    assert_eq!(input.after(&pad, &[Axis(3, 0), Axis(2, 5000)]), [left_stick(1.0, 0.0)]);
}

#[test]
fn the_profile_has_the_last_word_on_the_dead_zone() {
    let pushed = |dead_zone, value| {
        let (_desk, pad, mut input) = alone(&[("dead_zone", dead_zone)], stock_pad());
        input.after(&pad, &[Axis(2, value)])
    };
    assert_eq!(pushed("auto", 256), []);
    assert_eq!(pushed("none", 256), [left_stick(0.0625, 0.0)]);
    assert_eq!(pushed("75", 3000), []);
    assert_eq!(pushed("75", 3584), [left_stick(0.5, 0.0)]);
}

#[test]
fn an_axis_that_is_not_wired_does_not_drift() {
    let facts = device("pad", [304]).with_axes(&[0, 1], 0, 255).with_axes(&[3, 4], 0, 0);
    let (_desk, pad, mut input) = alone(&[], facts);
    pad.overflow(&[Axis(0, 0), Axis(1, 0), Axis(3, 9)]);
    assert_eq!(input.heard(), []);
}

#[test]
fn a_trembling_trigger_that_is_also_a_key_presses_once() {
    let (_desk, pad, mut input) = alone(&[], xbox_pad());
    assert_eq!(input.after(&pad, &[Axis(2, 160)]), []);
    assert_eq!(input.after(&pad, &[Axis(2, 170)]), [button(L2, true)]);
    assert_eq!(input.after(&pad, &[Axis(2, 160), Report, Key(312, true), Axis(2, 0)]), []);
    assert_eq!(input.after(&pad, &[Key(312, false)]), [button(L2, false)]);
}

#[test]
fn a_button_with_two_codes_is_down_until_both_are_up() {
    let (_desk, keys, mut input) = alone(&[], keyboard());
    assert_eq!(input.after(&keys, &[Key(28, true)]), [button(Start, true)]);
    assert_eq!(input.after(&keys, &tap(96)), []);
}

#[test]
fn a_button_held_at_the_start_is_neither_pressed_nor_released() {
    let desk = Desk::new(&[]);
    let pad = desk.plug(0, stock_pad());
    pad.send(&[Key(304, true)]);
    let mut input = desk.handheld();
    pad.overflow(&[]);
    assert_eq!(input.heard(), []);
    assert_eq!(input.after(&pad, &[Key(304, false)]), []);
    assert_eq!(input.after(&pad, &[Key(304, true)]), [button(A, true)]);
}

#[test]
fn an_overflow_leaves_nothing_stuck() {
    let (_desk, pad, mut input) = alone(&[], stock_pad());
    input.after(&pad, &[Key(304, true), Axis(2, 4096)]);
    pad.overflow(&[Key(304, false), Key(305, true), Axis(2, 0)]);
    pad.send(&tap(307));
    assert_eq!(input.heard(), [button(A, false), button(B, true), left_stick(0.0, 0.0)]);
}

#[test]
fn resuming_releases_everything_and_forgets_what_was_pressed_meanwhile() {
    let (_desk, pad, mut input) = alone(&[], stock_pad());
    input.after(&pad, &[Key(304, true), Axis(2, 4096)]);
    pad.send(&[Key(305, true)]);
    assert_eq!(input.resumed(), [button(A, false), left_stick(0.0, 0.0)]);
    assert_eq!(input.after(&pad, &[Key(304, false), Key(307, true)]), [button(X, true)]);
}

#[test]
fn two_pads_hold_a_button_until_both_let_go() {
    let (desk, stock, mut input) = alone(&[], stock_pad());
    input.heard();
    let xbox = desk.plug(1, xbox_pad());
    input.next_arrival();
    assert_eq!(input.after(&stock, &[Key(304, true)]), [button(A, true)]);
    assert_eq!(input.after(&xbox, &[Key(305, true)]), []);
    assert_eq!(input.after(&stock, &[Key(304, false)]), []);
    xbox.unplug();
    assert_eq!(input.heard(), [button(A, false)]);
}

#[test]
fn the_stick_that_is_pushed_furthest_speaks() {
    let desk = Desk::new(&[("dead_zone", "50")]);
    let (stock, xbox) = (desk.plug(0, stock_pad()), desk.plug(1, xbox_pad()));
    let mut input = desk.handheld();
    assert_eq!(input.after(&stock, &[Axis(2, 4096)]), [left_stick(1.0, 0.0)]);
    assert_eq!(input.after(&xbox, &[Axis(1, 900)]), []);
    assert_eq!(input.after(&xbox, &[Axis(1, 24_576)]), []);
    assert_eq!(input.after(&stock, &[Axis(2, 0)]), [left_stick(0.0, 0.5)]);
    xbox.unplug();
    assert_eq!(input.heard(), [left_stick(0.0, 0.0)]);
}
