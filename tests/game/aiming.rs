//! Grenades by buttons alone, and the map on one screen.

use glam::Vec2;
use last_harvest::sim::{Setup, forward};
use last_harvest_platform::Button::{A, B, L1, L2, R2, Right, Up};
use last_harvest_platform::Event;

use crate::rig::{Rig, usual};

fn night(screens: usize) -> Rig {
    let setup = Setup { kit: Some(vec![("grenade_belt".into(), 1)]), immortal: true, ..usual() };
    let mut rig = Rig { screens, ..Rig::in_night(setup) };
    rig.wait(1);
    rig
}

/// From the player.
fn cursor(rig: &Rig) -> Vec2 {
    rig.app.view().aim.expect("a grenade is being aimed") - rig.night().player.at
}

fn thrown(rig: &Rig) -> u32 {
    rig.night().stats.grenades_thrown
}

/// The level is on the main view and nowhere else.
fn shows_map(rig: &mut Rig) -> bool {
    !rig.text().contains("Level")
}

#[test]
fn holding_l2_aims_at_half_speed_and_letting_go_throws() {
    for screens in [1, 2] {
        let mut rig = night(screens);
        let before = rig.night().ticks;
        rig.set(L2, true);
        assert_eq!((cursor(&rig), shows_map(&mut rig)), (Vec2::new(0.0, -64.0), screens == 1));
        rig.hold(Right, 30);
        assert_eq!(rig.night().ticks - before, 16);
        assert!(cursor(&rig).abs_diff_eq(Vec2::new(80.0, -64.0), 0.1));
        let target = rig.app.view().aim;
        rig.set(L2, false);
        assert_eq!((rig.page(), Some(rig.night().thrown[0].to)), ("night", target));
    }
}

#[test]
fn the_player_keeps_walking_as_they_were_while_the_buttons_steer_the_cursor() {
    let mut rig = night(1);
    rig.set(Right, true);
    rig.set(L2, true);
    rig.set(Right, false);
    let start = rig.night().player.at;
    rig.set(A, true);
    rig.hold(Up, 28);
    assert!((rig.night().player.at - start).abs_diff_eq(Vec2::new(12.0, 0.0), 0.9));
    assert_eq!(rig.night().player.heading, 0.0);
}

#[test]
fn the_grenade_throws_itself_after_three_seconds_and_only_once() {
    let mut rig = night(1);
    rig.set(L2, true);
    rig.set(Up, true);
    rig.wait(175);
    assert!(thrown(&rig) == 0 && cursor(&rig).y > -200.0, "the cursor stays on the map");
    rig.wait(8);
    assert_eq!((thrown(&rig), shows_map(&mut rig)), (1, false));
    rig.set(L2, false);
    assert_eq!(thrown(&rig), 1);
}

#[test]
fn b_or_a_lost_window_cancels_the_throw() {
    let release = Event::Button { button: L2, down: false };
    for cancel in [[Event::Button { button: B, down: true }, release], [release, Event::FocusLost]]
    {
        let mut rig = night(1);
        rig.set(L2, true);
        rig.frame(&cancel, last_harvest::app::scenes::FRAME);
        if rig.page() == "pause" {
            rig.press(B);
        }
        rig.wait(20);
        assert_eq!((rig.page(), thrown(&rig), rig.night().player.heading), ("night", 0, 0.0));
    }
}

#[test]
fn the_cursor_remembers_the_last_throw_as_the_player_faces_for_five_seconds() {
    for (frames, expected) in [(200, Vec2::new(64.0, 80.0)), (280, Vec2::new(64.0, 0.0))] {
        let mut rig = night(1);
        rig.set(L2, true);
        rig.hold(Right, 30);
        rig.set(L2, false);
        rig.hold(A, 30);
        rig.wait(frames);
        rig.set(L2, true);
        assert!(
            cursor(&rig).abs_diff_eq(forward(rig.night().player.heading).rotate(expected), 0.5)
        );
    }
}

#[test]
fn with_none_ready_l2_shows_the_map_at_full_speed() {
    let mut rig = night(1);
    rig.press_each(&[L2; 3]);
    assert_eq!((thrown(&rig), rig.night().player.grenades), (3, 0));
    let before = rig.night().ticks;
    rig.set(L2, true);
    rig.wait(19);
    assert_eq!((rig.night().ticks - before, rig.app.view().aim), (20, None));
    assert!(shows_map(&mut rig));
}

#[test]
fn on_one_screen_l1_is_the_live_map_and_r2_the_whole_farm_paused() {
    let mut rig = night(1);
    rig.tap(0, 612.0, 184.0);
    let before = rig.night().ticks;
    rig.set(L1, true);
    rig.tap(0, 612.0, 184.0);
    assert_eq!((thrown(&rig), rig.night().ticks - before, shows_map(&mut rig)), (1, 2, true));
    rig.set(L1, false);
    assert!(!shows_map(&mut rig));
    rig.set(R2, true);
    rig.wait(9);
    assert_eq!((rig.page(), rig.night().ticks - before), ("whole-map", 3));
}
