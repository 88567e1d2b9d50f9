//! Painting on a farm while the game runs.

use glam::Vec2;
use last_harvest_platform::Button::*;
use last_harvest_platform::TouchPhase;

use crate::rig::{Rig, usual};

fn opened() -> Rig {
    let mut rig = Rig::on_title(usual(), None);
    rig.tap_each(&["Chapters"]);
    rig.press_each(&[Down, A]);
    rig.wait(60);
    assert_eq!((rig.page(), rig.app.zombies_alive()), ("night", 0));
    rig
}

/// Across the open ground that the player starts on.
fn stroke(rig: &mut Rig) {
    let player = rig.night().player.at;
    for (phase, x) in [(TouchPhase::Down, -40.0), (TouchPhase::Up, 40.0)] {
        let at = rig.app.view().on_map(player + Vec2::new(x, -40.0));
        rig.touch(phase, at.x, at.y);
    }
}

#[test]
fn the_stylus_raises_zombies_paints_ground_drops_props_and_erases() {
    let rig = &mut opened();
    let (ground, props) = (rig.night().farm.ground.clone(), rig.night().farm.props.len());
    stroke(rig);
    assert!(rig.app.zombies_alive() > 2);
    rig.tap_each(&["Erase"]);
    stroke(rig);
    assert_eq!(rig.app.zombies_alive(), 0);
    let props = props.min(rig.night().farm.props.len());
    rig.tap_each(&["Ground"]);
    rig.press_each(&[R2; 8]);
    stroke(rig);
    assert!(rig.night().farm.ground != ground);
    rig.tap_each(&["Props"]);
    stroke(rig);
    assert!(rig.night().farm.props.len() > props);
}

#[test]
fn a_button_paints_ahead_and_nothing_is_kept() {
    let rig = &mut opened();
    rig.press(L2);
    assert_eq!(rig.app.zombies_alive(), 1);
    rig.wait(1200);
    assert!(rig.night().outcome().is_none() && rig.night().stats.kills <= 1);
    rig.app.close();
    assert_eq!((rig.app.save().progress.nights, rig.app.save().progress.kills), (0, 0));
}

#[test]
fn a_button_drops_even_a_barn_clear_of_the_player() {
    let rig = &mut opened();
    let props = rig.night().farm.props.len();
    rig.press_each(&[X; 3]);
    rig.expect("Barn");
    for _ in 0..4 {
        rig.press_each(&[L2, B]);
        rig.wait(30);
    }
    assert!(rig.night().farm.props.len() > props);
}

#[test]
fn on_one_screen_buttons_change_between_the_map_and_the_view() {
    let rig = &mut opened();
    rig.screens = 1;
    rig.wait(2);
    for row in ["Show the view", "Show the map"] {
        rig.press_each(&[Start]);
        rig.expect(row);
        rig.press_each(&[Down, A]);
    }
}
