//! The title's and the pause's menus, by buttons and by touch.

use last_harvest::app::scenes::Scene;
use last_harvest::content::Difficulty;
use last_harvest_platform::Button::{self, A, B, Down, Left, Right, Start, Up};
use last_harvest_platform::{Flow, TouchPhase};
use tempfile::TempDir;

use crate::rig::{Rig, usual};

pub const YARD: &str = include_str!("yard.map.txt");

fn title() -> Rig {
    Rig::on_title(usual(), None)
}

#[test]
fn the_title_lists_its_pages_in_the_manuals_order_and_b_goes_back() {
    let mut rig = title();
    rig.expect(concat!("v", env!("CARGO_PKG_VERSION")));
    for page in ["map", "settings", "stats", "credits"] {
        rig.press_each(&[Down, A]);
        assert_eq!(rig.page(), page);
        rig.press(B);
        assert_eq!(rig.page(), "title");
    }
    rig.press_each(&[Right, A]);
    assert_eq!(rig.page(), "mods");
    rig.press_each(&[B, Right]);
    assert_eq!(rig.press(A), Flow::Quit);
}

#[test]
fn every_page_opens_and_closes_by_touch_on_one_screen_or_two() {
    for screens in [1, 2] {
        let mut rig = Rig { screens, ..title() };
        rig.wait(1);
        for (taps, page) in [
            (&["Map"][..], "map"),
            (&["Unlocks"], "unlocks"),
            (&["Stats"], "stats"),
            (&["How to play"], "how-to-play"),
            (&["Credits"], "credits"),
            (&["Settings", "Player"], "player"),
            (&["Settings", "Enemies"], "enemies"),
            (&["Settings", "Buttons", "Screenshot"], "binding"),
        ] {
            rig.tap_each(taps);
            assert_eq!(rig.page(), page);
            rig.tap_each(&["Back"].repeat(taps.len()));
            assert_eq!(rig.page(), "title");
        }
    }
}

#[test]
fn the_title_sets_the_difficulty_by_button_and_by_touch() {
    let mut rig = title();
    rig.expect("Easy");
    rig.press(Right);
    let play = rig.find("Play");
    rig.tap(1, 940.0, play.y);
    rig.tap(0, play.x, play.y);
    assert_eq!(rig.page(), "title", "the top screen has no menu to tap");
    rig.tap_each(&["Play"]);
    assert_eq!(rig.night().difficulty, Difficulty::Hard);
}

#[test]
fn the_title_says_how_far_the_player_has_got() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("save.txt"), "kills=450\nfound=scythe\n").unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.expect(
        "9 of 34 powerups unlocked 1 waiting to be found Next: Hunting rifle, 450 of 500 kills",
    );
    rig.tap_each(&["Unlocks"]);
    rig.press_each(&[Right, Right]);
    rig.expect("Locked: 450 of 500 kills");
}

#[test]
fn a_players_map_is_listed_counted_chosen_and_kept_and_a_bad_one_is_named() {
    let home = TempDir::new().unwrap();
    let maps = home.path().join("data/maps");
    std::fs::create_dir_all(&maps).unwrap();
    std::fs::write(maps.join("yard.map.txt"), YARD).unwrap();
    std::fs::write(maps.join("bad.map.txt"), YARD.replace("size 16", "size 3")).unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.expect("bad.map.txt");
    rig.tap_each(&["Stats"]);
    rig.expect("Maps 1 Mod packs 0 Problems 1");
    rig.tap_each(&["Back", "Map", "The yard", "Back"]);
    drop(rig);

    let mut rig = Rig::at_home(home.path());
    rig.press_each(&[A, Start]);
    rig.tap_each(&["New farm"]);
    assert_eq!(rig.night().farm.size.to_array(), [16, 12]);
    drop(rig);

    std::fs::remove_file(maps.join("yard.map.txt")).unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.tap_each(&["Play"]);
    assert_eq!(rig.night().farm.size.to_array(), [72, 54]);
    assert_eq!(rig.app.save().settings.map.as_deref(), Some("yard"));
}

#[test]
fn the_game_ships_two_maps_and_shows_each() {
    let mut rig = title();
    assert_eq!(rig.app.content().maps.len(), 2);
    rig.tap_each(&["Map"]);
    let pictures = [(); 3].map(|()| {
        rig.press(Down);
        rig.app.picture((320, 240), 2).crop(40, 40, 240, 160)
    });
    assert!(pictures[0] != pictures[1] && pictures[1] != pictures[2] && pictures[2] != pictures[0]);
}

#[test]
fn the_pause_menu_shows_the_build_and_leads_on() {
    let mut rig = Rig::in_night(usual());
    rig.press(Start);
    rig.expect("Pistol");
    rig.expect("Health 100/100");
    for (label, page) in
        [("Settings", "settings"), ("Photo mode", "photo"), ("How to play", "how-to-play")]
    {
        rig.tap_each(&[label]);
        assert_eq!(rig.page(), page);
        rig.press(B);
    }
    rig.tap_each(&["Resume"]);
    rig.press(Start);
    rig.tap_each(&["New farm"]);
    assert_eq!((rig.page(), rig.night().seed), ("night", 2));
    rig.press_each(&[Start, Up, A]);
    assert_eq!(rig.page(), "title");
    rig.tap_each(&["Play"]);
    rig.press(Button::Back);
    assert_eq!(rig.page(), "title");
}

#[test]
fn giving_up_a_long_night_takes_a_second_press() {
    for (scene, label) in [(Scene::Pause, "New farm"), (Scene::Continue, "Play")] {
        let mut rig = Rig::in_scene(scene);
        rig.tap_each(&[label]);
        rig.press(A);
        rig.expect("Press again");
        rig.wait(30);
        rig.press(A);
        assert_eq!((rig.page(), rig.night().seed), ("night", 2));
    }
}

#[test]
fn the_ending_ranks_the_weapons_and_names_what_the_night_opened() {
    let mut rig = Rig::in_scene(Scene::Fell);
    let (night, content) = (rig.night(), rig.app.content());
    let damage = |id: &_| night.stats.damage_by_powerup[content.powerups.find(id).unwrap().index()];
    let lines = ["Pistol", "Knife"].map(|name| format!("{:.0} {name}", damage(name)));
    let is_pistol_first = damage("pistol") > damage("knife");
    let text = rig.text();
    let [pistol, knife] = lines.map(|line| text.find(&line).unwrap());
    assert_eq!(pistol < knife, is_pistol_first);
    rig.expect("You fell");
    rig.expect("Now findable: ");
}

#[test]
fn a_long_list_scrolls_under_a_finger_and_a_held_button_stops_at_its_end() {
    let mut rig = Rig::in_scene(Scene::Settings);
    rig.touch(TouchPhase::Down, 700.0, 650.0);
    rig.touch(TouchPhase::Moved, 700.0, 500.0);
    rig.touch(TouchPhase::Up, 700.0, 500.0);
    let text = rig.text();
    assert!(text.contains("Flashes") && !text.contains("Volume"), "{text}");
    assert_eq!(rig.app.save().settings, Default::default(), "a drag is not a tap");
    rig.hold(Down, 200);
    rig.expect("Clears records");
    rig.press_each(&[Down, Down]);
    rig.hold(Left, 200);
    assert_eq!(rig.app.save().settings.volume, 0);
}
