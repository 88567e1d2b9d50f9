//! Each setting, from its row to what it changes.

use last_harvest::app::scenes::Scene;
use last_harvest::sim::Setup;
use last_harvest_platform::Button::{self, A, B, Down, L1, Left, Right, Start, Y};
use last_harvest_platform::Game;
use tempfile::TempDir;

use crate::rig::{HANDHELD, Rig, usual};

fn unarmed() -> Setup {
    Setup { kit: Some(Vec::new()), immortal: true, ..usual() }
}

/// Works a row of the pause's Settings, and goes back to the night.
fn change(rig: &mut Rig, label: &str, buttons: &[Button]) {
    rig.press(Start);
    rig.tap_each(&["Settings", label]);
    rig.press_each(buttons);
    rig.press_each(&[B, B]);
    assert_eq!(rig.page(), "night");
}

#[test]
fn the_pauses_settings_leave_out_the_look_the_zombies_and_the_reset() {
    let rows = |scene| {
        let mut rig = Rig::in_scene(scene);
        let first = rig.text();
        rig.press(Button::Up);
        let last = rig.text();
        rig.press_each(&[Button::Up; 7]);
        let text = first + &last + &rig.text();
        ["Player", "Enemies", "Reset progress", "Volume", "Rumble"].map(|row| text.contains(row))
    };
    assert_eq!(rows(Scene::Settings), [true; 5]);
    assert_eq!(rows(Scene::PauseSettings), [false, false, false, true, true]);
}

#[test]
fn turn_speed_scales_the_turn() {
    for (buttons, turned) in [([Left; 4], 0.78), ([Right; 4], 1.82)] {
        let mut rig = Rig::in_night(usual());
        change(&mut rig, "Turn speed", &buttons);
        rig.hold(A, 30);
        assert!((rig.night().player.heading - turned).abs() < 0.01);
    }
}

#[test]
fn a_button_can_be_mapped_and_the_prompts_follow() {
    let mut rig = Rig::in_night(usual());
    rig.press(Start);
    rig.tap_each(&["Settings", "Buttons", "Turn left"]);
    rig.press_each(&[L1, B, B, B]);
    rig.expect("L1 and A turn");
    rig.hold(L1, 30);
    assert!((rig.night().player.heading + 1.3).abs() < 0.01);
    rig.set(Y, true);
    assert_eq!(rig.page(), "whole-map");
    rig.set(Y, false);
    rig.press(Start);
    rig.tap_each(&["Settings", "Buttons", "Back to the usual"]);
    assert_eq!(rig.app.save().settings.buttons, "");
}

#[test]
fn shake_flashes_and_damage_numbers_reach_the_view() {
    let mut rig = Rig::in_night(usual());
    change(&mut rig, "Shake", &[Left; 5]);
    change(&mut rig, "Flashes", &[]);
    assert!(rig.app.view().comfort.damage_numbers);
    change(&mut rig, "Damage numbers", &[]);
    let comfort = rig.app.view().comfort;
    assert_eq!((comfort.shake, comfort.flashes, comfort.damage_numbers), (0.5, false, false));
}

#[test]
fn music_and_effects_are_turned_down_apart() {
    let is_heard = |labels: &[&str]| {
        let mut rig = Rig::in_night(usual());
        labels.iter().for_each(|label| change(&mut rig, label, &[Left; 10]));
        rig.app.wait_for_cues();
        let mut sound = vec![[0_i16; 2]; 240_000];
        rig.app.mix(&mut sound);
        rig.press(Start);
        rig.press(Start);
        rig.app.mix(&mut sound);
        sound.into_iter().flatten().any(|sample| sample.abs() > 50)
    };
    assert!(is_heard(&["Music"]) && is_heard(&["Effects"]) && !is_heard(&["Music", "Effects"]));
}

#[test]
fn brightness_and_rumble_are_asked_of_the_device() {
    let mut rig = Rig::in_night(unarmed());
    let rumble = |rig: &mut Rig| {
        let at = rig.night().stats.damage_taken;
        while rig.night().stats.damage_taken == at {
            rig.wait(1);
        }
        rig.app.wishes().rumble
    };
    assert_eq!(rig.app.wishes().brightness, [None, None]);
    assert!(rumble(&mut rig) > 0.5);
    assert_eq!(rig.app.wishes().rumble, 0.0, "one pulse a bite");
    change(&mut rig, "Bottom brightness", &[Right; 2]);
    change(&mut rig, "Rumble", &[]);
    assert_eq!((rumble(&mut rig), rig.app.wishes().brightness), (0.0, [None, Some(6)]));
}

#[test]
fn one_screen_darkens_the_bottom_for_a_night_but_not_for_the_title() {
    let is_dark = |rig: &mut Rig| {
        let bottom = rig.app.picture((64, 48), 2).crop(0, 48, 64, 48);
        rig.wait(1);
        assert_eq!(rig.app.wishes().one_screen, rig.app.night().is_some());
        bottom.pixels().iter().all(|pixel| pixel << 8 == 0)
    };
    let mut rig = Rig::in_scene(Scene::Settings);
    rig.tap_each(&["Screens", "Back"]);
    assert!(!is_dark(&mut rig));
    rig.tap_each(&["Play"]);
    assert!(is_dark(&mut rig));
    rig.tap(1, 512.0, 200.0);
    assert_eq!(rig.night().stats.grenades_thrown, 0);
    rig.press(Start);
    assert!(rig.app.proofs(HANDHELD, 2)[0].lines.iter().any(|(text, _)| text == "Resume"));
}

#[test]
fn select_and_the_setting_both_show_the_frame_rate() {
    let mut rig = Rig::in_night(usual());
    rig.press(Button::Select);
    rig.wait(40);
    rig.expect("60 fps");
    change(&mut rig, "Frame rate", &[]);
    assert!(!rig.text().contains("fps"));
}

#[test]
fn a_player_card_is_shown_chosen_and_played() {
    let mut rig = Rig::in_scene(Scene::Player);
    let card = rig.app.content().players.as_ref()[1].clone();
    rig.wait(1);
    rig.expect(&card.about);
    assert_eq!(rig.app.view().portrait.map(|portrait| portrait.look), Some(card.look));
    rig.press_each(&[A, B, B]);
    rig.tap_each(&["Play"]);
    assert_eq!(rig.night().player_card(rig.app.content()).id, card.id);
}

#[test]
fn kinds_turned_off_do_not_rise_and_the_last_stays_on() {
    let mut rig = Rig::on_title(Setup { clock: 400.0, ..unarmed() }, None);
    rig.tap_each(&["Settings", "Enemies", "Kid"]);
    rig.expect("Health 10");
    assert!(rig.app.save().settings.enemies_off.is_empty(), "the first tap only looks");
    let kinds = rig.app.content().enemies.len();
    rig.press_each(&[Down, A].repeat(kinds));
    assert_eq!(rig.app.save().settings.enemies_off.len(), kinds - 1);
    rig.press_each(&[B, B]);
    rig.tap_each(&["Play"]);
    rig.wait(300);
    let kid = rig.app.content().enemies.find("kid").unwrap();
    assert!(rig.night().zombies.len() > 10 && rig.night().zombies.iter().all(|it| it.kind == kid));
}

#[test]
fn a_reset_takes_two_presses_and_keeps_the_settings() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("save.txt"), "kills=450\nfound=scythe\nvolume=2\n").unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.tap_each(&["Settings", "Reset progress"]);
    assert_eq!(rig.app.save().progress.kills, 450);
    rig.wait(30);
    rig.tap_each(&["Press again"]);
    drop(rig);
    let rig = Rig::at_home(home.path());
    assert_eq!(
        (&rig.app.save().progress, rig.app.save().settings.volume),
        (&Default::default(), 2)
    );
}
