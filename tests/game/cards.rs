//! Level-ups, as a player meets them.

use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::sim::{Hand, Phase};
use last_harvest_platform::Button::{A, B, Down, Start, X, Y};
use last_harvest_platform::TouchPhase;

use crate::rig::{Rig, usual};

fn hand(rig: &Rig) -> Hand {
    let Phase::Choosing { cards } = &rig.night().phase else { panic!("no cards") };
    cards.clone()
}

fn just_dealt() -> Rig {
    let mut rig = Rig::in_night(usual());
    rig.wait_for_page("level-up", 3600);
    rig
}

#[test]
fn x_takes_the_card_in_focus_and_a_does_not() {
    let mut rig = just_dealt();
    let card = hand(&rig)[1];
    rig.wait(22);
    rig.press_each(&[A, B, Down]);
    assert_eq!(rig.page(), "level-up");
    rig.press(X);
    assert_eq!((rig.page(), rig.night().build.level_of(card.powerup)), ("night", card.level));
}

#[test]
fn a_card_can_be_tapped_on_either_screen() {
    for screen in [0, 1] {
        let mut rig = Rig::in_scene(Scene::LevelUp);
        let card = hand(&rig)[2];
        rig.tap(screen, 512.0, 530.0);
        assert_eq!(rig.night().build.level_of(card.powerup), card.level);
    }
}

#[test]
fn whatever_carries_on_from_the_fight_takes_nothing_and_moves_nothing() {
    let habits: [fn(&mut Rig); 4] = [
        |rig| rig.press_each(&[X]),
        |rig| rig.tap(1, 512.0, 384.0),
        |rig| rig.press_each(&[Down, Y, X]),
        |rig| {
            rig.set(X, false);
            rig.set(X, true);
        },
    ];
    for (habit, phase) in
        habits.into_iter().flat_map(|habit| [(habit, 0), (habit, 12), (habit, 24)])
    {
        let mut rig = Rig::in_night(usual());
        while rig.night().phase == Phase::Fighting {
            rig.app.update(&[], FRAME);
        }
        rig.wait(phase);
        for _ in 0..6 {
            habit(&mut rig);
            rig.wait(30);
        }
        rig.set(X, false);
        rig.wait(45);
        let first = hand(&rig)[0];
        rig.press(X);
        assert_eq!(rig.night().build.level_of(first.powerup), first.level);
    }
}

#[test]
fn a_player_who_never_stops_pressing_is_heard_in_the_end() {
    let mut rig = just_dealt();
    rig.press_each(&[X; 200]);
    rig.expect("Let go");
    rig.press_each(&[X; 45]);
    assert_eq!(rig.page(), "night");
}

#[test]
fn a_double_tap_on_a_card_throws_no_grenade() {
    let mut rig = Rig::in_scene(Scene::LevelUp);
    for (frames, thrown) in [(8, 0), (20, 0), (0, 1)] {
        rig.tap(1, 512.0, 180.0);
        rig.wait(frames);
        assert_eq!((rig.page(), rig.night().stats.grenades_thrown), ("night", thrown));
    }
}

#[test]
fn a_finger_or_a_button_that_was_already_down_takes_nothing() {
    let mut rig = Rig::in_night(usual());
    rig.set(X, true);
    rig.touch(TouchPhase::Down, 512.0, 184.0);
    rig.wait_for_page("level-up", 3600);
    rig.wait(300);
    rig.set(X, false);
    rig.touch(TouchPhase::Up, 512.0, 184.0);
    assert_eq!(rig.page(), "level-up");
}

#[test]
fn a_turn_button_held_over_a_pick_does_nothing_until_it_is_pressed_anew() {
    for button in [Y, A] {
        let mut rig = Rig::in_scene(Scene::LevelUp);
        rig.set(button, true);
        rig.press(X);
        rig.wait(10);
        assert_eq!(rig.night().player.heading, 0.0);
        rig.hold(button, 2);
        assert_ne!(rig.night().player.heading, 0.0);
    }
}

#[test]
fn reroll_deals_anew_until_none_is_left() {
    let mut rig = Rig::in_scene(Scene::LevelUp);
    for left in (0..=rig.night().deck.rerolls_left).rev() {
        let before = hand(&rig);
        rig.tap_each(&[&format!("Reroll ({left})")]);
        rig.wait(30);
        assert_eq!(hand(&rig) == before, left == 0);
    }
}

#[test]
fn banish_asks_which_and_can_be_called_off() {
    let mut rig = Rig::in_scene(Scene::Banish);
    let before = hand(&rig);
    rig.press(B);
    assert_eq!((rig.page(), hand(&rig)), ("level-up", before.clone()));
    rig.press(X);
    rig.wait(10);
    rig.press_each(&[Down, X]);
    assert_eq!(
        (rig.page(), &rig.night().deck.banished[..]),
        ("level-up", &[before[1].powerup][..])
    );
    assert_eq!((hand(&rig)[0], hand(&rig)[2]), (before[0], before[2]));
}

#[test]
fn skip_pays_what_it_says() {
    let mut rig = Rig::in_scene(Scene::LevelUp);
    let build = rig.night().build.clone();
    rig.tap_each(&["Skip"]);
    assert_eq!(rig.night().build.money, build.money + build.skip_money(rig.app.content()));
    assert_eq!((rig.page(), &rig.night().build.held), ("night", &build.held));
}

#[test]
fn the_same_cards_wait_behind_a_pause() {
    let mut rig = Rig::in_scene(Scene::LevelUp);
    let before = hand(&rig);
    rig.press_each(&[Start, Start]);
    assert_eq!((rig.page(), hand(&rig)), ("level-up", before));
}

#[test]
fn a_find_is_marked_and_is_saved_as_it_is_taken() {
    let mut rig = Rig::in_scene(Scene::Chest);
    rig.expect("A chest!");
    let place = hand(&rig).iter().position(|card| card.find).unwrap();
    let id = rig.app.content().powerups[hand(&rig)[place].powerup].id.clone();
    assert!(!rig.app.save().progress.found.contains(&id));
    rig.tap_each(&["FOUND"]);
    assert!(rig.app.save().progress.found.contains(&id));
    while rig.page() != "ending" {
        rig.app.update(&[], FRAME * 30);
        if rig.page() == "level-up" {
            rig.wait(45);
            rig.tap_each(&["Skip"]);
        }
    }
    let name = rig.app.content().powerups[rig.night().deck.found[0]].name.clone();
    rig.expect(&format!("Found for good: {name}"));
}
