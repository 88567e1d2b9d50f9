//! Which touchscreen is heard, and where its touches land.

use super::rig::{Raw::Axis, *};
use crate::TouchPhase::{self, Down, Up};
use crate::input::touch::{TRACKING_ID, X, Y};
use crate::{Event, Rotation};

const PRESS: [Raw; 3] = [Axis(TRACKING_ID, 1), Axis(X, 256), Axis(Y, 96)];

fn touch(phase: TouchPhase) -> Event {
    Event::Touch { finger: 0, phase, screen: 1, x: 256.0, y: 96.0 }
}

#[test]
fn a_touch_follows_the_picture_unless_the_profile_says_otherwise() {
    let landing = |rotation, touch_rotate| {
        let mut desk = Desk::new(&[("touch_rotate", touch_rotate)]);
        (desk.panels.count, desk.panels.touched_size) = (1, (800, 400));
        desk.panels.rotation = rotation;
        let panel = desk.plug(0, touchscreen("gt9xx-0", "i2c"));
        match desk.handheld().after(&panel, &PRESS)[..] {
            [Event::Touch { screen: 0, x, y, .. }] => (x, y),
            ref events => panic!("{events:?}"),
        }
    };
    // The press is near the panel's top left, where a quarter turn puts the picture's bottom left.
    assert_eq!(landing(Rotation::Upright, "auto"), (200.0, 50.0));
    assert_eq!(landing(Rotation::Quarter, "auto"), (100.0, 300.0));
    assert_eq!(landing(Rotation::Half, "auto"), (600.0, 350.0));
    assert_eq!(landing(Rotation::ThreeQuarters, "auto"), (700.0, 100.0));
    assert_eq!(landing(Rotation::Quarter, "180"), (600.0, 350.0));
    assert_eq!(landing(Rotation::Quarter, "none"), (200.0, 50.0));
}

#[test]
fn one_touchscreen_is_chosen() {
    let heard = |setting| {
        let desk = Desk::new(&[setting]);
        let top = desk.plug(9, touchscreen("Goodix", "fe5c0000.i2c"));
        let bottom = desk.plug(10, touchscreen("gt9xx-0", "fe5e0000.i2c"));
        let mut input = desk.handheld();
        [top, bottom].map(|panel| input.after(&panel, &PRESS) == [touch(Down)])
    };
    assert_eq!(heard(("touch_bus", "auto")), [true, false]);
    assert_eq!(heard(("touch_bus", "fe5e0000.i2c")), [false, true]);
    assert_eq!(heard(("touch_bus", "elsewhere")), [true, false]);
    assert_eq!(heard(("touch_device", "GT9XX-0")), [false, true]);
    assert_eq!(heard(("touch_device", "none")), [false, false]);
}

#[test]
fn the_bottom_panels_controller_displaces_the_top_ones_for_good() {
    let desk = Desk::new(&[("touch_bus", "fe5e0000.i2c")]);
    let top = desk.plug(0, touchscreen("top", "fe5c0000.i2c"));
    let mut input = desk.handheld();
    assert_eq!(input.after(&top, &PRESS), [touch(Down)]);
    let bottom = desk.plug(1, touchscreen("bottom", "fe5e0000.i2c"));
    input.next_arrival();
    assert_eq!(input.heard(), [touch(Up)]);
    bottom.unplug();
    input.heard();
    desk.plug(2, touchscreen("bottom again", "fe5e0000.i2c"));
    assert_eq!(input.next_arrival(), "bottom again");
}

#[test]
fn no_finger_outlasts_an_overflow_a_sleep_or_an_unplugging() {
    let desk = Desk::new(&[]);
    let panel = desk.plug(0, touchscreen("gt9xx-0", "i2c"));
    let mut input = desk.handheld();
    input.after(&panel, &PRESS);
    panel.overflow(&[Axis(TRACKING_ID, -1)]);
    assert_eq!(input.heard(), [touch(Up)]);
    assert_eq!(input.after(&panel, &[Axis(TRACKING_ID, 2)]), [touch(Down)]);
    assert_eq!(input.resumed(), [touch(Up)]);
    assert_eq!(input.after(&panel, &[Axis(TRACKING_ID, -1)]), []);
    assert_eq!(input.after(&panel, &[Axis(TRACKING_ID, 3)]), [touch(Down)]);
    panel.unplug();
    assert_eq!(input.heard(), [touch(Up)]);
}
