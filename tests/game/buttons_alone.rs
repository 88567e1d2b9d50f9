//! All of the game on one small screen with no touch, as on muOS's devices.

use clap::ValueEnum;
use last_harvest::app::Options;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::Scene;
use last_harvest::ui::{Proof, Rect};
use last_harvest_platform::Button::*;
use last_harvest_platform::Flow;

use crate::rig::{Rig, usual};

const SMALL: (usize, usize) = (640, 480);

fn in_scene(scene: Scene) -> Rig {
    let options = Options { setup: usual(), lacks_touch: true, ..Options::default() };
    let mut rig = Rig { screens: 1, size: SMALL, ..Rig::with(options, Keeper::in_memory()) };
    rig.app.compose([SMALL]);
    rig.app.stage(scene);
    rig
}

fn proof(rig: &mut Rig) -> Proof {
    rig.app.proofs(SMALL, 1).remove(0)
}

/// Moves the focus to the row with this label, by the d-pad.
#[track_caller]
fn focus(rig: &mut Rig, label: &str) {
    let place = |rig: &mut Rig| proof(rig).focused.first().copied().unwrap_or_default();
    let is_there = |rig: &mut Rig| {
        let focus = place(rig);
        proof(rig).lines.iter().any(|(text, at)| text.starts_with(label) && focus.encloses(*at))
    };
    for _ in 0..20 {
        // Only a row that shares its line has neighbours. On the others, Right changes a value.
        let is_shared = |row: Rect| row.size.x < 470.0 && label != "Kid";
        for _ in 0..if is_shared(place(rig)) { 3 } else { 1 } {
            if is_there(rig) {
                return;
            } else if is_shared(place(rig)) {
                rig.press(Right);
            }
        }
        rig.press(Down);
    }
    panic!("the focus never reaches `{label}` in: {}", rig.text());
}

#[track_caller]
fn choose(rig: &mut Rig, labels: &[&str]) {
    for label in labels {
        focus(rig, label);
        rig.press(X);
        rig.wait(45);
    }
}

#[test]
fn every_page_is_reached_and_left() {
    for (from, labels, page, leave) in [
        (Scene::Title, &["Map"][..], "map", B),
        (Scene::Title, &["Chapters"], "chapters", B),
        (Scene::Chapters, &["Who Rings"], "chapter", B),
        (Scene::Chapters, &["County Fair"], "single-map", B),
        (Scene::Finale, &["Journal"], "journal", B),
        (Scene::Title, &["Unlocks"], "unlocks", B),
        (Scene::Title, &["Stats"], "stats", B),
        (Scene::Title, &["How to play"], "how-to-play", B),
        (Scene::Title, &["Credits"], "credits", B),
        (Scene::Title, &["Settings"], "settings", B),
        (Scene::Settings, &["Player"], "player", B),
        (Scene::Settings, &["Enemies"], "enemies", B),
        (Scene::Settings, &["Buttons"], "buttons", B),
        (Scene::Settings, &["Input and display test"], "input-test", B),
        (Scene::Settings, &["Speed test"], "speed-test", B),
        (Scene::Buttons, &["Frame rate"], "binding", Start),
        (Scene::Pause, &["Settings"], "settings", B),
        (Scene::Pause, &["Photo mode"], "photo", B),
        (Scene::Pause, &["Resume"], "night", Start),
        (Scene::LevelUp, &["Banish"], "banish", B),
    ] {
        let mut rig = in_scene(from);
        let before = rig.page();
        choose(&mut rig, labels);
        assert_eq!(rig.page(), page);
        rig.hold(leave, 70);
        assert_eq!(rig.page(), before);
    }
}

#[test]
fn every_choice_can_be_made() {
    let mut rig = in_scene(Scene::Title);
    choose(&mut rig, &["Map", "County Fair"]);
    rig.press(B);
    choose(&mut rig, &["Settings", "Player"]);
    rig.press_each(&[Down, A, B]);
    choose(&mut rig, &["Enemies", "Kid"]);
    rig.press(B);
    choose(&mut rig, &["Rumble"]);
    focus(&mut rig, "Volume");
    rig.press(Left);
    let settings = &rig.app.save().settings;
    assert_eq!((settings.map.as_deref(), settings.volume), (Some("county_fair"), 5));
    assert!(!settings.player.is_empty() && settings.enemies_off == ["kid"] && !settings.rumble);
    rig.press(B);
    focus(&mut rig, "Quit");
    assert_eq!(rig.press(A), Flow::Quit);

    let mut rig = in_scene(Scene::LevelUp);
    let (rerolls, banishes) = (rig.night().deck.rerolls_left, rig.night().deck.banishes_left);
    choose(&mut rig, &["Reroll", "Banish"]);
    rig.press(X);
    rig.wait(45);
    let deck = &rig.night().deck;
    assert_eq!((deck.rerolls_left, deck.banishes_left), (rerolls - 1, banishes - 1));
    choose(&mut rig, &["Skip"]);
    assert_eq!(rig.page(), "night");

    for (label, page) in [("Play again", "night"), ("Title", "title")] {
        let mut rig = in_scene(Scene::Fell);
        choose(&mut rig, &[label]);
        assert_eq!(rig.page(), page);
    }
}

#[test]
fn a_night_has_its_maps_and_its_grenades_with_no_setting_changed() {
    let mut rig = in_scene(Scene::Title);
    choose(&mut rig, &["Play"]);
    rig.expect("Level 1");
    for (button, page) in [(L1, "night"), (R2, "whole-map"), (L2, "aim")] {
        rig.set(button, true);
        assert!(rig.page() == page && !rig.text().contains("Level 1"), "{button} shows no map");
        rig.set(button, false);
    }
    assert_eq!(rig.night().stats.grenades_thrown, 1);
}

#[test]
fn no_page_speaks_of_tapping() {
    // Its picture has a finger on it.
    for &scene in Scene::value_variants().iter().filter(|&&scene| scene != Scene::InputTest) {
        let text = in_scene(scene).text().to_lowercase();
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        assert!(
            !words.any(|it| ["tap", "touch", "click", "drag"].contains(&it)),
            "{scene}: {text}"
        );
    }
}
