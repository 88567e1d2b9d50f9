//! Swap screens, Display, and the input and display test.

use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::app::{Device, DisplayChoice, Options};
use last_harvest_platform::{Button, Event, Frame, Game, MemoryScreens, Stick, TouchPhase};

use crate::rig::{Rig, usual};

fn step(rig: &mut Rig, memory: &mut MemoryScreens, events: &[Event]) {
    rig.app.step(Frame { events, elapsed: FRAME, screens: &mut memory.surfaces(), sound: &mut [] });
}

fn press(button: Button) -> [Event; 2] {
    [true, false].map(|down| Event::Button { button, down })
}

#[test]
fn swapping_exchanges_the_pictures_at_once_and_the_map_still_takes_taps() {
    let (mut rig, mut memory) = (Rig::in_night(usual()), MemoryScreens::new(128, 96, 2));
    rig.press(Button::Start);
    rig.tap_each(&["Settings", "Swap screens", "Swap screens"]);
    rig.wait(30);
    for is_swapped in [true, false, true] {
        step(&mut rig, &mut memory, &press(Button::A));
        let picture = rig.app.picture((128, 96), 2);
        let top = memory.rows(usize::from(is_swapped)).flatten();
        assert!(top.zip(picture.pixels()).all(|(shown, drawn)| shown << 8 == drawn << 8));
    }
    rig.press_each(&[Button::B, Button::B]);
    rig.wait(30);
    step(&mut rig, &mut memory, &[]);
    let tap = Event::Touch { finger: 0, phase: TouchPhase::Down, screen: 1, x: 64.0, y: 20.0 };
    step(&mut rig, &mut memory, &[tap]);
    assert_eq!(rig.night().stats.grenades_thrown, 1);
}

#[test]
fn no_backlight_goes_off_while_the_screens_are_swapped() {
    for swap_screens in [false, true] {
        let mut keeper = Keeper::in_memory();
        (keeper.save.settings.one_screen, keeper.save.settings.swap_screens) = (true, swap_screens);
        let mut rig = Rig::with(Options::default(), keeper);
        rig.press(Button::A);
        assert_eq!(rig.app.wishes().one_screen, !swap_screens);
    }
}

#[test]
fn a_row_is_there_only_where_it_means_something() {
    for (device, screens, display_choice, expected) in [
        (Device::Pad, 2, DisplayChoice::Open, [true, true]),
        (Device::Pad, 1, DisplayChoice::None, [false, false]),
        (Device::Keyboard, 2, DisplayChoice::None, [false, false]),
    ] {
        let options = Options { setup: usual(), device, display_choice, ..Options::default() };
        let mut rig = Rig { screens, ..Rig::with(options, Keeper::in_memory()) };
        rig.wait(1);
        rig.tap_each(&["Settings"]);
        rig.press_each(&[Button::Up; 6]);
        let text = rig.text();
        assert_eq!(["Swap screens", "Direct"].map(|row| text.contains(row)), expected, "{text}");
    }
}

fn input_test() -> Rig {
    let mut rig = Rig::in_scene(Scene::Settings);
    rig.tap_each(&["Input and display test"]);
    rig
}

#[test]
fn the_test_shows_every_button_stick_and_finger_and_none_of_them_leaves() {
    let mut rig = input_test();
    rig.expect("Top screen, 1024x768");
    rig.expect("Bottom screen, 1024x768");
    let settings = rig.app.save().settings.clone();
    for button in Button::ALL.into_iter().filter(|&button| button != Button::Escape) {
        let lamps = |rig: &mut Rig| rig.app.picture((256, 192), 2).crop(0, 52, 256, 86);
        let untried = lamps(&mut rig);
        rig.set(button, true);
        rig.expect(&format!("{} is held", Device::Pad.name(button)));
        assert_eq!(rig.app.wishes().rumble, f32::from(button == Button::Y));
        let held = lamps(&mut rig);
        rig.set(button, false);
        let tried = lamps(&mut rig);
        assert!(untried != held && held != tried && tried != untried, "{button}");
    }
    rig.frame(&[Event::Stick { stick: Stick::Right, x: 0.5, y: -1.0 }], FRAME);
    rig.expect("Right stick at 0.50, -1.00");
    rig.touch(TouchPhase::Down, 100.0, 50.0);
    rig.expect("Fingers: 1, the last at 100, 50");
    rig.touch(TouchPhase::Up, 100.0, 50.0);
    assert!(!rig.text().contains("Fingers"));
    assert_eq!((rig.page(), &rig.app.save().settings), ("input-test", &settings));
}

#[test]
fn the_test_is_left_by_a_hold_or_by_waiting() {
    let mut rig = input_test();
    rig.hold(Button::B, 50);
    assert_eq!(rig.page(), "input-test");
    rig.hold(Button::B, 90);
    assert_eq!(rig.page(), "settings");
    input_test().wait_for_page("settings", 31 * 60);
}
