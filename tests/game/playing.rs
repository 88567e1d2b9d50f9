//! Buttons, touches and time, from the title to both endings.

use std::f32::consts::PI;
use std::time::Duration;

use glam::Vec2;
use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::sim::{BotKind, Outcome, Setup};
use last_harvest_platform::{Button, Event, Flow, Stick};

use crate::rig::{Rig, usual};

#[test]
fn the_d_pad_and_the_stick_walk_and_sidestep() {
    let mut rig = Rig::in_night(usual());
    let start = rig.night().player.at;
    rig.hold(Button::Up, 15);
    rig.hold(Button::Right, 15);
    assert!(rig.night().player.at.abs_diff_eq(start + Vec2::new(12.0, -12.0), 0.1));
    rig.frame(&[Event::Stick { stick: Stick::Left, x: -0.5, y: 0.5 }], FRAME);
    rig.wait(29);
    assert!(rig.night().player.at.abs_diff_eq(start, 0.1));
}

#[test]
fn y_and_a_turn_and_b_turns_about() {
    let mut rig = Rig::in_night(usual());
    rig.hold(Button::A, 30);
    assert!((rig.night().player.heading - 1.3).abs() < 0.01);
    rig.hold(Button::Y, 30);
    rig.press(Button::B);
    rig.wait(15);
    assert!((rig.night().player.heading.abs() - PI).abs() < 0.01);
}

#[test]
fn the_press_that_starts_a_night_does_not_turn_the_player() {
    let mut rig = Rig::on_title(usual(), None);
    rig.hold(Button::A, 20);
    assert_eq!(rig.night().player.heading, 0.0);
}

#[test]
fn a_grenade_lands_where_the_map_was_tapped() {
    let mut rig = Rig::in_night(usual());
    rig.tap(0, 612.0, 184.0);
    assert!(rig.night().thrown.is_empty(), "the main view is not the map");
    rig.tap(1, 612.0, 184.0);
    assert_eq!(rig.night().thrown[0].to, rig.night().player.at + Vec2::new(50.0, -100.0));
}

#[test]
fn the_map_is_still_while_the_player_is() {
    let mut rig = Rig::in_night(usual());
    for _ in 0..200 {
        rig.frame(&[], Duration::from_millis(7));
        assert_eq!(rig.app.view().on_farm(Vec2::new(512.0, 384.0)), rig.night().player.at);
    }
}

#[test]
fn the_map_stops_at_the_farms_edge_and_taps_still_land_true() {
    let mut rig = Rig::in_night(Setup { immortal: true, kit: Some(Vec::new()), ..usual() });
    rig.hold(Button::Down, 900);
    let bottom = rig.app.view().on_farm(Vec2::new(0.0, 768.0)).y;
    assert!(rig.night().player.at.y > bottom - 150.0, "{}", rig.night().player.at);
    assert_eq!(bottom, rig.night().farm.extent().y + 40.0);
    rig.tap(1, 512.0, 5000.0);
    rig.tap(1, 512.0, 0.0);
    assert_eq!(rig.night().thrown.iter().map(|it| it.to.y).collect::<Vec<_>>(), [bottom - 384.0]);
}

#[test]
fn the_night_waits_while_the_whole_map_is_held_up() {
    let mut rig = Rig::in_night(usual());
    let before = rig.night().ticks;
    rig.set(Button::L1, true);
    rig.wait(20);
    assert_eq!((rig.app.page_name(), rig.night().ticks), ("whole-map", before));
    rig.set(Button::L1, false);
    assert_eq!(rig.app.page_name(), "night");
}

#[test]
fn the_night_keeps_its_speed_at_any_frame_rate() {
    for rate in [7, 30, 60, 144] {
        let mut rig = Rig::in_night(usual());
        let before = rig.night().ticks;
        for _ in 0..3 * rate {
            rig.frame(&[], Duration::from_secs(1) / rate + Duration::from_nanos(1));
        }
        assert_eq!(rig.night().ticks - before, 180, "at {rate} frames a second");
    }
}

#[test]
fn a_stall_lost_focus_and_start_each_pause_the_night() {
    let start = Event::Button { button: Button::Start, down: true };
    let stall = Duration::from_secs(5);
    for (events, elapsed) in [(&[][..], stall), (&[Event::FocusLost], FRAME), (&[start], FRAME)] {
        let mut rig = Rig::in_night(usual());
        let before = rig.night().hash();
        rig.frame(events, elapsed);
        rig.wait(30);
        assert_eq!((rig.app.page_name(), rig.night().hash()), ("pause", before));
        rig.press(Button::B);
        assert_ne!(rig.night().hash(), before);
    }
}

#[test]
fn the_time_spent_making_a_farm_is_not_the_nights() {
    let mut rig = Rig::on_title(usual(), None);
    rig.press(Button::A);
    rig.frame(&[], Duration::from_secs(2));
    assert_eq!((rig.app.page_name(), rig.night().ticks), ("night", 2));
}

#[test]
fn losing_focus_under_the_whole_map_pauses_too() {
    let mut rig = Rig::in_night(usual());
    rig.set(Button::L1, true);
    rig.frame(&[Event::Button { button: Button::L1, down: false }, Event::FocusLost], FRAME);
    assert_eq!(rig.app.page_name(), "pause");
}

#[test]
fn a_turn_held_through_a_pause_goes_on() {
    let mut rig = Rig::in_night(usual());
    rig.set(Button::Y, true);
    rig.press_each(&[Button::Start, Button::Start]);
    rig.wait(28);
    assert!((rig.night().player.heading + 1.3).abs() < 0.01);
}

#[test]
fn slow_motion_lasts_as_long_at_any_frame_rate() {
    for rate in [4, 60] {
        let mut rig = Rig::in_night(usual());
        let mut seconds = 0.0;
        while rig.app.page_name() == "night" {
            rig.app.update(&[], Duration::from_secs(1) / rate);
            seconds += 1.0 / rate as f32;
        }
        let slowed = seconds - rig.night().clock();
        assert!((0.55..0.9).contains(&slowed), "{slowed} s lost at {rate} frames a second");
    }
}

#[test]
fn a_fall_leads_to_the_ending_and_on_to_another_night() {
    let mut rig = Rig::in_night(Setup { kit: Some(Vec::new()), clock: 400.0, ..usual() });
    rig.wait_for_page("ending", 3600);
    assert_eq!(rig.night().outcome(), Some(Outcome::Fell));
    for _ in 0..5 {
        rig.press(Button::A);
        rig.wait(30);
    }
    assert_eq!(rig.app.page_name(), "ending", "those presses were meant for turning");
    rig.wait(70);
    rig.press_each(&[Button::Right, Button::Start]);
    assert_eq!((rig.app.page_name(), rig.night().seed), ("night", 2));
    rig.wait_for_page("ending", 3600);
    rig.wait(70);
    rig.press(Button::B);
    assert_eq!(rig.app.page_name(), "title");
}

#[test]
fn pictures_and_sound_do_not_change_a_night() {
    let mut rig = Rig::on_title(usual(), Some(BotKind::Skilled));
    rig.app.start_night().unwrap();
    rig.wait_for_page("ending", 60_000);
    let unseen =
        last_harvest::sim::play(rig.app.content(), &usual(), BotKind::Skilled, None).unwrap();
    assert_eq!((unseen.outcome, unseen.hash), ("home", format!("{:016x}", rig.night().hash())));
}

#[test]
fn the_horde_scene_is_a_live_battle() {
    let mut rig = Rig::on_title(usual(), None);
    rig.app.stage(Scene::Horde);
    assert_eq!(rig.night().build.held.iter().filter(|held| held.level == 8).count(), 6);
    let (kills, heading) = (rig.night().stats.kills, rig.night().player.heading);
    for _ in 0..10 {
        rig.wait(30);
        assert!(!rig.night().fires.is_empty() && rig.app.view().particle_count() > 100);
    }
    assert!(rig.night().stats.kills > kills && rig.night().player.heading != heading);
    assert!(rig.night().stats.blast_damage > 0.0);
}

#[test]
fn holding_home_for_a_second_quits() {
    let mut rig = Rig::in_night(usual());
    rig.hold(Button::Home, 50);
    rig.set(Button::Home, true);
    rig.wait(58);
    assert_eq!(rig.frame(&[], FRAME), Flow::Quit);
}

#[test]
fn a_shot_is_heard_and_the_volume_keys_can_silence_it() {
    let loudest = |presses| {
        let mut rig = Rig::on_title(usual(), None);
        rig.press_each(&[Button::VolumeDown].repeat(presses));
        rig.app.wait_for_cues();
        let mut sound = vec![[0_i16; 2]; 24_000];
        rig.app.mix(&mut sound);
        rig.app.stage(Scene::Quiet);
        rig.app.mix(&mut sound);
        sound.into_iter().flatten().map(i16::unsigned_abs).max().unwrap()
    };
    assert!(loudest(0) > 3000);
    assert_eq!(loudest(10), 0);
}
