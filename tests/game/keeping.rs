//! What is kept from one run of the game to the next: records, the stored night and pictures.

use std::path::Path;

use last_harvest::app::Options;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::FRAME;
use last_harvest::content::Difficulty;
use last_harvest::sim::Setup;
use last_harvest_platform::Button::{A, B, Down, R1, Right, Start, Up};
use tempfile::TempDir;

use crate::rig::{Rig, usual};
use crate::shell::size_of_png;

/// Takes every first card until `is_done`.
fn play(rig: &mut Rig, is_done: impl Fn(&Rig) -> bool) {
    while !is_done(rig) {
        rig.app.update(&[], FRAME);
        if rig.page() == "level-up" {
            rig.wait(45);
            rig.tap(1, 512.0, 180.0);
        }
    }
}

fn immortal(home: &Path) -> Rig {
    let setup = Setup { immortal: true, ..usual() };
    let mut rig = Rig::with(Options { setup, ..Options::default() }, Keeper::open(home));
    rig.press(A);
    rig
}

fn continued(home: &Path) -> Rig {
    let mut rig = Rig::at_home(home);
    rig.press(A);
    assert_eq!(rig.page(), "pause");
    rig
}

#[test]
fn a_night_is_stored_on_pausing_and_on_quitting_and_goes_on_exactly() {
    let leavings: [fn(&mut Rig); 2] = [|rig| rig.press_each(&[Start]), |rig| rig.app.close()];
    for leave in leavings {
        let (home, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let (mut left, mut unbroken) = (immortal(home.path()), immortal(other.path()));
        play(&mut left, |rig| rig.night().ticks >= 1500);
        leave(&mut left);
        let hash = left.night().hash();
        drop(left);
        let mut rig = continued(home.path());
        assert_eq!(rig.night().hash(), hash);
        rig.press(B);
        for rig in [&mut rig, &mut unbroken] {
            play(rig, |rig| rig.night().ticks >= 3000);
        }
        assert_eq!(rig.night().hash(), unbroken.night().hash());
    }
}

#[test]
fn after_a_power_cut_the_night_goes_on_from_its_last_bell_and_counts_once() {
    let home = TempDir::new().unwrap();
    let mut rig = immortal(home.path());
    play(&mut rig, |rig| rig.night().clock() >= 75.0);
    drop(rig);
    let mut rig = continued(home.path());
    assert_eq!(rig.night().clock(), 60.0);
    rig.press(B);
    play(&mut rig, |rig| rig.night().clock() >= 80.0);
    rig.press(Start);
    let (progress, night) = (&rig.app.save().progress, rig.night());
    assert_eq!(
        (progress.kills, progress.nights, progress.best_seconds),
        (night.stats.kills, 1, 80)
    );
}

#[test]
fn a_fall_is_recorded_at_once_and_cannot_be_continued() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.press_each(&[Right, Right, A, Start, B]);
    play(&mut rig, |rig| rig.night().fall().is_some());
    let kills = rig.night().stats.kills;
    drop(rig);
    let mut rig = Rig::at_home(home.path());
    assert!(!rig.text().contains("Continue"));
    assert_eq!(rig.app.save().settings.difficulty, Difficulty::Hard);
    rig.tap_each(&["Stats"]);
    rig.expect(&format!("Nights played 1 Dawns survived 0 Kills {kills} "));
}

#[test]
fn a_trial_keeps_no_records_and_leaves_the_stored_night_alone() {
    let home = TempDir::new().unwrap();
    immortal(home.path()).app.close();
    let setup = Setup { clock: 300.0, seed: 7, ..usual() };
    let options = Options { setup, is_trial: true, ..Options::default() };
    let mut trial = Rig::with(options, Keeper::open(home.path()));
    trial.press(A);
    play(&mut trial, |rig| rig.page() == "ending");
    trial.app.close();
    drop(trial);
    let rig = continued(home.path());
    assert_eq!((rig.night().seed, rig.app.save().progress.best_seconds), (1, 0));
}

#[test]
fn a_torn_save_is_owned_up_to_on_the_screen() {
    let home = TempDir::new().unwrap();
    for _ in 0..2 {
        Rig::at_home(home.path()).press(Right);
    }
    std::fs::write(home.path().join("save.txt"), "").unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.wait(1);
    rig.expect("using the previous copy");
    assert_ne!(rig.app.save().settings.difficulty, Difficulty::Easy);
}

#[test]
fn r1_saves_both_screens_and_in_photo_mode_the_bare_view_and_its_square() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path());
    rig.press_each(&[R1, A, R1, Start, Down, Down, A]);
    let hash = rig.night().hash();
    rig.hold(Up, 10);
    rig.press(R1);
    rig.tap(1, 300.0, 300.0);
    assert_eq!((rig.page(), rig.night().hash()), ("photo", hash));
    let seen = rig.app.picture((1024, 768), 2);
    rig.app.close();
    let read =
        |name: &str| std::fs::read(home.path().join(format!("screenshots/{name}.png"))).unwrap();
    for (name, size) in [
        ("shot-0001", (1024, 1536)),
        ("shot-0002", (1024, 1536)),
        ("photo-0001", (1024, 768)),
        ("photo-0002-square", (768, 768)),
    ] {
        assert_eq!(size_of_png(&read(name)), size, "{name}");
    }
    let with_guides = last_harvest::app::save::encode_png(&seen.crop(0, 0, 1024, 768)).unwrap();
    assert!(read("photo-0001") != with_guides);
}
