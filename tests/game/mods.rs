//! The Mods page, and files that change while the game runs.

use last_harvest::app::Options;
use last_harvest::app::library::Library;
use last_harvest::app::save::Keeper;
use last_harvest::content::samples::{enemy, prop};
use last_harvest_platform::Button::{A, B, Down, Left, Right, Start};

use crate::rig::{Rig, usual};
use crate::shell::Shell;

const TUNING: &str = "data/mods/tough/tuning.txt";

fn open(home: &Shell, is_blocking: bool) -> Rig {
    let (keeper, mut library) =
        (Keeper::open(&home.path("")), Library::new(home.path("data"), is_blocking));
    let assets = library.first_assets(&keeper.save.settings.packs_off, false).unwrap();
    Rig::with_assets(
        assets,
        Options { setup: usual(), library: Some(library), ..<_>::default() },
        keeper,
    )
}

fn health(rig: &Rig) -> f32 {
    rig.app.content().tuning.player.hp
}

#[test]
fn a_pack_is_turned_off_and_on_at_once_and_stays_so() {
    let home = Shell::new();
    home.write(TUNING, "[player]\nhp 500");
    let mut rig = open(&home, true);
    rig.tap_each(&["Mods"]);
    rig.expect("Loaded: 1 data file.");
    rig.press_each(&[Down, Down, Down, Down, A]);
    assert_eq!((rig.page(), health(&rig)), ("mods", 100.0));
    rig.app.close();
    assert_eq!(health(&open(&home, true)), 100.0);
    rig.press(A);
    assert_eq!(health(&rig), 500.0);
}

#[test]
fn files_load_behind_a_page_of_progress() {
    let home = Shell::new();
    home.write(TUNING, "[player]\nhp 500");
    let mut rig = open(&home, false);
    assert_eq!((rig.page(), health(&rig)), ("loading", 100.0));
    while rig.app.is_loading() {
        rig.wait(1);
    }
    assert_eq!((rig.page(), health(&rig)), ("title", 500.0));
}

#[test]
fn a_new_night_rereads_what_has_changed_and_the_title_shows_a_mistake() {
    let home = Shell::new();
    home.write(TUNING, "[player]\nhp 5,0");
    let mut rig = open(&home, true);
    rig.expect("Left out: tough: tuning.txt:2:");
    rig.tap_each(&["Mods", "Problems", "Problems"]);
    rig.expect("hp 5,0");
    home.write(TUNING, "[player]\nhp 50");
    rig.press_each(&[B, B]);
    rig.tap_each(&["Play"]);
    assert_eq!(rig.night().player.hp, 50.0);
}

#[test]
fn a_trial_night_has_its_minute_kit_and_zombie_and_keeps_no_records() {
    let home = Shell::new();
    home.write("data/enemies/a.enemy.png", enemy("[ghoul]\nname Вурдалак 鬼\nchance 0\nafter 99"));
    let mut rig = open(&home, true);
    rig.tap_each(&["Mods"]);
    rig.press_each(&[A, Down, Right, Right, Right, Down, A]);
    rig.press_each(&[Down; 6]);
    rig.press_each(&[A, Down, Left]);
    rig.tap_each(&["Start"]);
    rig.wait(120);
    let (night, content) = (rig.night(), rig.app.content());
    assert!((181.0..183.0).contains(&night.clock()));
    assert!(!night.zombies.is_empty());
    assert!(night.zombies.iter().all(|it| content.enemies[it.kind].id == "ghoul"));
    let kit = Vec::from_iter(
        night.build.held.iter().map(|it| (&*content.powerups[it.powerup].id, it.level)),
    );
    assert_eq!(kit, [("flare", 8)]);
    rig.press(Start);
    rig.app.close();
    assert!(!home.path("night.json.gz").exists());
}

#[test]
fn a_stored_night_says_which_mod_it_needs_and_the_save_keeps_what_the_mod_earned() {
    let home = Shell::new();
    home.write("save.txt", "found=gourd\n");
    home.write("data/mods/pumpkins.pak", include_bytes!("../../examples/pumpkin-patch.pak"));
    let mut rig = open(&home, true);
    rig.press(A);
    rig.wait(600);
    rig.app.close();
    std::fs::rename(home.path("data/mods"), home.path("away")).unwrap();

    let mut rig = open(&home, true);
    rig.expect("The stored night needs pumpkins.pak");
    rig.press(A);
    assert_eq!(rig.page(), "title");
    std::fs::rename(home.path("away"), home.path("data/mods")).unwrap();
    rig.app.close();
    assert!(home.read("save.txt").contains("gourd"));

    let mut rig = open(&home, true);
    rig.press(A);
    assert!(rig.page() == "pause" && rig.night().clock() > 9.0);
}

#[test]
fn ground_and_icons_of_any_size_fill_the_same_room() {
    let picture = |ground: usize, icon: usize| {
        let home = Shell::new();
        home.write("data/sprites/dirt.prop.png", prop("[dirt]\nstand ground", ground, ground));
        home.write("data/sprites/icon_heart.prop.png", prop("[icon_heart]", icon, icon));
        home.shot("--scene quiet --size 320x240")
    };
    assert!(picture(8, 64) == picture(16, 256));
}
