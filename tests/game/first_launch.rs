//! `play --handed-over`: the check of the panels, and what a launcher is told.

use std::time::Duration;

use last_harvest::app::DisplayCheck;
use last_harvest::app::save::{Keeper, Save};
use last_harvest::app::scenes::Scene;
use last_harvest_platform::{Backend, Button, Flow};

use crate::rig::{HANDHELD, Rig};
use crate::shell::Shell;

/// The target's middle, on screens of 256x192.
const ON_TARGET: &str = "tap 200 105";

fn launch(shell: &Shell, options: &str, steps: &str) -> Option<i32> {
    shell.write("steps.txt", steps.replace(", ", "\n"));
    let line = "play --backend headless --handed-over --size 256x192 --script steps.txt";
    shell.run(&format!("{line} {options}")).status.code()
}

#[test]
fn only_a_player_who_sees_the_picture_passes() {
    let tapped = format!("skip 890, press l1, tap 10 10, skip 890, {ON_TARGET}, skip 2000");
    let stayed = format!("press a, press l1, {}skip 2000", "press r1, ".repeat(4));
    let woken = format!("skip 800, sleep, wake, skip 800, press l1, {ON_TARGET}");
    let blind_tap = format!("{ON_TARGET}, skip 2000");
    for (options, steps, status, line) in [
        ("", &*tapped, 0, "display check: passed\n"),
        ("", &stayed, 0, "passed, without touch"),
        ("--screens 1", "press l1, skip 2000", 0, "display check: passed\n"),
        ("", &woken, 0, "passed"),
        ("", "skip 901", 3, "falling back: no press came"),
        ("", "press a, press r1, skip 900", 3, "no press came"),
        ("", &blind_tap, 3, "no press came"),
        ("", "press a, press b, press start, press l1, press r1", 3, "the wrong buttons"),
        ("", "press l1, press r1, press r1, skip 901", 3, "no tap came"),
        ("", "press l1, press r1, press l1, press l2, press r2", 3, "the wrong buttons"),
        ("", "press l1, tap 128 96, press a, skip 901", 3, "falling back: no tap came"),
    ] {
        let shell = Shell::new();
        assert_eq!(launch(&shell, options, steps), Some(status), "{steps}");
        assert!(shell.read("log.txt").contains(line), "{steps}: {}", shell.read("log.txt"));
        assert_eq!(shell.wanted(), if status == 0 { "kms" } else { "wayland" }, "{steps}");
        // It is asked again only if it failed.
        assert_eq!(launch(&shell, options, "skip 1000"), Some(status), "{steps}");
    }
}

#[test]
fn the_fallback_is_on_the_card_before_the_check_and_quitting_leaves_it() {
    let shell = Shell::new();
    let mut keeper = Keeper::open(&shell.path("."));
    assert!(DisplayCheck::prepare(&mut keeper));
    assert_eq!(Save::peek(&shell.path(".")).settings.display.backend(), Backend::Wayland);

    let shell = Shell::new();
    assert_eq!(launch(&shell, "", "hold home, skip 2000"), Some(0));
    assert_eq!(shell.wanted(), "wayland");
}

#[test]
fn a_display_that_cannot_be_opened_falls_back_but_does_not_undo_a_passed_check() {
    for (save, wanted) in [("kills=1", "wayland"), ("display=direct\ndisplay_checked=on", "kms")] {
        let shell = Shell::new();
        shell.write("device.txt", format!("card {}", shell.path("nowhere").display()));
        shell.write("save.txt", save);
        assert_eq!(shell.run("play --backend kms --handed-over").status.code(), Some(3));
        assert_eq!(shell.wanted(), wanted);
        assert_eq!(shell.run("play --backend kms").status.code(), Some(1));
        assert!(shell.read("log-previous.txt").contains("falling back: kms: "));
    }
}

#[test]
fn choosing_direct_asks_the_check_again() {
    let shell = Shell::new();
    let toggle = format!("press down, press down, press a, {}press a", "press up, ".repeat(5));
    for wanted in ["wayland", "kms"] {
        shell.write("save.txt", "display=direct\ndisplay_checked=on");
        let twice = if wanted == "kms" { ", press a" } else { "" };
        assert_eq!(launch(&shell, "", &format!("{toggle}{twice}")), Some(0));
        assert_eq!(shell.wanted(), wanted);
    }
    assert_eq!(launch(&shell, "", "skip 901"), Some(3));
}

#[test]
fn both_screens_count_down_even_if_every_frame_stalls() {
    let mut rig = Rig::in_scene(Scene::Title);
    rig.app.start_display_check();
    for left in (1..=15).rev() {
        for (screen, proof) in rig.app.proofs(HANDHELD, 2).into_iter().enumerate() {
            let says = |words: &str| proof.lines.iter().any(|(line, _)| line.starts_with(words));
            assert!(says("Press L1") == (screen == 0) && says(&format!("In {left} s")));
        }
        assert_eq!(rig.frame(&[], Duration::from_secs(3)) == Flow::Quit, left == 1);
    }
}

#[test]
fn a_player_who_stays_without_touch_is_not_told_to_tap_until_a_touch_comes() {
    let mut rig = Rig::in_scene(Scene::TouchCheck);
    rig.press_each(&[Button::R1; 4]);
    rig.press(Button::A);
    rig.expect("Hold L2 to aim a grenade");
    assert!(!rig.app.save().settings.touch);
    rig.tap(0, 5.0, 5.0);
    rig.expect("Tap the map");
    assert!(rig.app.save().settings.touch);
}
